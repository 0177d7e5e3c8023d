//! Tests of `Solution`, for three-peg Hanoi and the rings.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use itertools::iproduct;
use num_traits::{One, Saturating, Zero};
use onestep::hanoi::{self, Position};
use onestep::rings::{self, State};
use onestep::{HanoiPosition, Peg, Puzzle, RingState, Solution, Word};
use proptest::prelude::*;

use crate::random::{
    build_position, check_property, generate_digits, generate_number, generate_size,
    get_case_count, pack_bits,
};
use crate::reference::{
    Digits, ListNeighbours, build_hanoi_move, compute_tower_distance, list_all_digits,
    list_hanoi_neighbours, list_ring_neighbours, search_breadth_first, solve_recursively,
};
use crate::rings::build_state;

fn assert_positions_equal<P: Puzzle<Index = u8>>(solution: Solution<P>, expected: &[P]) {
    assert!(solution.positions().eq(expected.iter().copied()));
    assert!(solution.positions().rev().eq(expected.iter().rev().copied()));
    for (index, position) in expected.iter().enumerate() {
        assert_eq!(solution.position_at(index as u8), Some(*position));
        assert_eq!(solution.index_of(position), Some(index as u8));
    }
    assert_eq!(solution.move_at(solution.distance()), None);
    if let Some(index_after_goal) = solution.distance().checked_add(1) {
        assert_eq!(solution.position_at(index_after_goal), None);
    }
}

/// Checks the solution between each pair of positions by replaying it in the reference's graph.
fn assert_all_pairs_optimal<P: Puzzle<Index = u8>>(
    all_digits: &[Digits],
    build: fn(&[u8]) -> P,
    list_neighbours: ListNeighbours<P::Move>,
) {
    let graph: HashMap<_, _> =
        all_digits.iter().map(|digits| (digits, list_neighbours(digits))).collect();
    let all_positions: Vec<P> = all_digits.iter().map(|digits| build(digits)).collect();
    for (start_digits, &start) in all_digits.iter().zip(&all_positions) {
        for (goal_digits, distance) in search_breadth_first(start_digits, list_neighbours) {
            let goal = build(&goal_digits);
            let solution = start.solve_to(&goal).unwrap();
            assert_eq!(start.distance_to(&goal).map(u64::from), Ok(distance));
            assert_eq!(u64::from(solution.distance()), distance);
            assert_eq!([solution.start(), solution.goal()], [start, goal]);

            let mut digits = start_digits;
            let mut path = vec![start];
            for (step, next_move) in solution.moves().enumerate() {
                assert_eq!(solution.move_at(step as u8), Some(next_move));
                let edge = graph[digits].iter().find(|(legal_move, _)| *legal_move == next_move);
                digits = &edge.unwrap().1;
                path.push(build(digits));
            }
            assert_eq!(digits, &goal_digits);
            assert_eq!(path.len() as u64, distance + 1);
            assert_positions_equal(solution, &path);

            // This check is cubic in the position count, so only small sizes run it.
            if start.size() <= 4 {
                let indexes =
                    all_positions.iter().filter_map(|position| solution.index_of(position));
                assert_eq!(indexes.count(), path.len());
            }
        }
    }
}

#[test]
fn solutions_match_breadth_first_search_up_to_5_disks() {
    for disk_count in 0..=5 {
        let all_digits = list_all_digits(disk_count, 3);
        assert_all_pairs_optimal(&all_digits, build_position::<u8>, list_hanoi_neighbours);
    }
}

#[test]
fn solutions_match_breadth_first_search_up_to_8_rings() {
    for ring_count in 0..=8 {
        let all_digits = list_all_digits(ring_count, 2);
        assert_all_pairs_optimal(&all_digits, build_state::<u8>, list_ring_neighbours);
    }
}

#[test]
fn full_width_distances_match_breadth_first_search() {
    for start in list_all_digits(8, 3).iter().step_by(331) {
        for (goal, expected) in search_breadth_first(start, list_hanoi_neighbours) {
            let distance = build_position::<u8>(start).distance_to(&build_position(&goal));
            assert_eq!(distance.map(u64::from), Ok(expected));
        }
    }
}

#[test]
fn tower_moves_match_recursive_solver() {
    for disk_count in 0..=12 {
        let build_tower =
            |peg: u8| HanoiPosition::tower(disk_count, Peg::ALL[peg as usize]).unwrap();
        for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let solution = build_tower(from).solve_to(&build_tower(to)).unwrap();
            assert!(solution.moves().eq(solve_recursively(disk_count, from, to)));
        }
    }
}

fn parse_position(text: &str) -> HanoiPosition {
    text.parse().unwrap()
}

#[test]
fn solves_two_disk_tower() {
    let expected =
        [build_hanoi_move(1, 0, 1), build_hanoi_move(2, 0, 2), build_hanoi_move(1, 1, 2)];
    assert!(parse_position("[[2, 1], [], []]").solve().moves().eq(expected));
}

#[test]
fn solves_position_off_optimal_path() {
    let solution = parse_position("[[3], [1], [2]]").solve();
    assert_eq!(solution.distance(), 7);
    assert_eq!(solution.move_at(0), Some(build_hanoi_move(1, 1, 0)));
}

fn solve_tower_swap() -> Solution<HanoiPosition> {
    parse_position("[[3], [], [2, 1]]").solve_to(&parse_position("[[2, 1], [], [3]]")).unwrap()
}

#[test]
fn largest_disk_moves_twice_if_shorter() {
    assert!(solve_tower_swap().moves().map(|next_move| next_move.disk).eq([3, 1, 2, 1, 3]));
}

#[test]
fn debug_shows_start_goal_and_distance() {
    assert_eq!(
        format!("{:?}", solve_tower_swap()),
        "Solution { start: Position([[3], [], [2, 1]]), goal: Position([[2, 1], [], [3]]), distance: 5 }"
    );
}

/// A001511 of the On-Line Encyclopedia of Integer Sequences.
#[test]
fn moved_disks_match_ruler_sequence() {
    let solution = HanoiPosition::tower(64, Peg::Left).unwrap().solve();
    let disks = solution.moves().map(|next_move| next_move.disk);
    assert!(disks.take(16).eq([1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 5]));
}

#[test]
fn solve_matches_solve_to_right_tower() {
    let right_tower = Position::<u8>::tower(5, Peg::Right).unwrap();
    for pegs in list_all_digits(5, 3) {
        let start = build_position::<u8>(&pegs);
        let expected = start.solve_to(&right_tower).unwrap();
        assert!(start.solve().moves().eq(expected.moves()));
        assert!(start.solve().positions().eq(expected.positions()));
    }
}

#[test]
fn eq_and_hash_depend_on_start_and_goal() {
    let hasher = RandomState::new();
    let [left_tower, _, right_tower] = Peg::ALL.map(|peg| Position::<u8>::tower(5, peg).unwrap());
    for pegs in list_all_digits(5, 3) {
        let start = build_position::<u8>(&pegs);
        let solution = start.solve();
        let same_goal = start.solve_to(&right_tower).unwrap();
        assert_eq!(solution, same_goal);
        assert_eq!(hasher.hash_one(solution), hasher.hash_one(same_goal));
        let other_goal = start.solve_to(&left_tower).unwrap();
        assert_ne!(solution, other_goal);
        assert_ne!(hasher.hash_one(solution), hasher.hash_one(other_goal));
        assert_eq!(solution == right_tower.solve(), start == right_tower);
    }
}

#[test]
fn different_sizes_are_rejected() {
    fn check_puzzle<P: Puzzle>([start, goal]: [P; 2], expected: P::PositionError) {
        assert_eq!(start.distance_to(&goal), Err(expected));
        assert_eq!(start.solve_to(&goal), Err(expected));
        assert_eq!(start.solve().index_of(&goal), None);
        assert_eq!(goal.solve().index_of(&start), None);
    }
    let towers = [3, 4].map(|disk_count| HanoiPosition::tower(disk_count, Peg::Left).unwrap());
    check_puzzle(towers, hanoi::PositionError::DifferentSizes { start: 3, goal: 4 });
    let states = [3, 4].map(|ring_count| RingState::all_off(ring_count).unwrap());
    check_puzzle(states, rings::PositionError::DifferentSizes { start: 3, goal: 4 });
}

/// Returns the distance, and how often the largest disk that differs moves: 0, 1 or 2 times.
fn compute_reference_distance<W: Word>(start: &[u8], goal: &[u8]) -> (W, usize) {
    let Some(largest) = (0..start.len()).rfind(|&bit| start[bit] != goal[bit]) else {
        return (W::zero(), 0);
    };
    // The moves that stack the smaller disks on `peg`.
    let count_moves =
        |pegs: &[u8], peg| pack_bits::<W>(&compute_tower_distance(&pegs[..largest], peg));
    let from = start[largest];
    let to = goal[largest];
    let spare = 3 - from - to;
    let direct = count_moves(start, spare) + count_moves(goal, spare) + W::one();
    let via_spare = count_moves(start, to) + count_moves(goal, from) + W::one();
    match via_spare.checked_add(&(W::one() << largest)) {
        Some(via_spare) if via_spare < direct => (via_spare, 2),
        _ => (direct, 1),
    }
}

#[test]
fn largest_disk_moves_once_in_tie() {
    let all_digits = list_all_digits(4, 3);
    for (start, goal) in iproduct!(&all_digits, &all_digits) {
        let solution = build_position::<u8>(start).solve_to(&build_position(goal)).unwrap();
        let move_count = solution.moves().filter(|next_move| next_move.disk == 4).count();
        let expected =
            if start[3] == goal[3] { 0 } else { compute_reference_distance::<u8>(start, goal).1 };
        assert_eq!(move_count, expected);
    }
}

/// Checks that the moves near `step` and near both ends are legal and reduce the distance by 1.
fn assert_seeks_consistent<P: Puzzle>(solution: Solution<P>, step: P::Index) {
    let one = P::Index::one();
    let distance = solution.distance();
    for center in [P::Index::zero(), step.min(distance), step >> 1, distance] {
        let mut index = center.saturating_sub(one).min(distance);
        let mut position = solution.position_at(index).unwrap();
        for _ in 0..3 {
            assert_eq!(solution.index_of(&position), Some(index));
            assert_eq!(position.solve_to(&solution.goal()).unwrap().distance(), distance - index);
            let Some(next_move) = solution.move_at(index) else { break };
            position = position.after(next_move).unwrap();
            index = index + one;
            assert_eq!(solution.position_at(index), Some(position));
        }
    }
}

/// Checks that the first 300 moves from each end connect the positions.
fn assert_iterators_consistent<P: Puzzle>(solution: Solution<P>) {
    let mut position = solution.start();
    for (next_move, expected) in solution.moves().zip(solution.positions().skip(1)).take(300) {
        position = position.after(next_move).unwrap();
        assert_eq!(position, expected);
    }
    let mut position = solution.goal();
    let previous_positions = solution.positions().rev().skip(1);
    for (previous_move, previous) in solution.moves().rev().zip(previous_positions).take(300) {
        assert_eq!(previous.after(previous_move), Ok(position));
        position = previous;
    }
}

at_every_width!(solves_random_hanoi_pairs);
fn solves_random_hanoi_pairs<W: Word>() {
    let inputs = generate_size::<W>().prop_flat_map(|size| {
        (generate_digits(size, 3), generate_digits(size, 3), generate_number::<W>(size))
    });
    check_property(get_case_count::<W>(), inputs, |(start, goal, step)| {
        let solution = build_position::<W>(&start).solve_to(&build_position(&goal)).unwrap();
        assert_eq!(solution.distance(), compute_reference_distance(&start, &goal).0);
        let tower_distance = pack_bits(&compute_tower_distance(&start, 2));
        assert_eq!(solution.start().solve().distance(), tower_distance);
        assert_seeks_consistent(solution, step);
        assert_iterators_consistent(solution);
    });
}

at_every_width!(solves_random_ring_pairs);
fn solves_random_ring_pairs<W: Word>() {
    let inputs = generate_size::<W>().prop_flat_map(|size| {
        (Just(size), generate_number::<W>(size), generate_number(size), generate_number(size))
    });
    check_property(get_case_count::<W>(), inputs, |(ring_count, start_index, goal_index, step)| {
        let start = State::from_index(ring_count, start_index).unwrap();
        let goal = State::from_index(ring_count, goal_index).unwrap();
        let solution = start.solve_to(&goal).unwrap();
        assert_eq!(solution.distance(), start_index.max(goal_index) - start_index.min(goal_index));
        assert_seeks_consistent(solution, step);
        assert_iterators_consistent(solution);
    });
}
