//! Frame–Stewart solutions.

use onestep::hanoi::multi::{Move, Position};
use onestep::hanoi::{self, PositionError};
use onestep::{Peg, Solution, Word};

use super::{build_position, solve_tower};
use crate::iter::{assert_solution, generate_calls};
use crate::random::{check_property, generate_number, generate_size, get_case_count, get_width};
use crate::reference::{
    compute_frame_stewart_distances, list_all_digits, list_multi_neighbours, search_breadth_first,
};

#[test]
fn distance_matches_breadth_first_search() {
    for (peg_count, max_disk_count) in [(3, 6), (4, 7), (5, 6), (6, 4), (8, 3)] {
        let list_neighbours = |pegs: &_| list_multi_neighbours(peg_count, pegs);
        for disk_count in 0..=max_disk_count {
            let distances = search_breadth_first(&vec![0; disk_count], list_neighbours);
            for to in 0..peg_count {
                let distance = solve_tower::<u8>(peg_count, disk_count as u32, 0, to).distance();
                assert_eq!(u64::from(distance), distances[&vec![to as u8; disk_count]]);
            }
        }
    }
}

#[test]
fn distance_matches_frame_stewart_recurrence() {
    for peg_count in 3..=8 {
        for (disk_count, expected) in (0..).zip(compute_frame_stewart_distances(peg_count, 127)) {
            assert_eq!(solve_tower::<u128>(peg_count, disk_count, 1, 0).distance(), expected);
        }
    }
}

/// A007664 and A007665 of the On-Line Encyclopedia of Integer Sequences.
#[test]
fn distance_matches_oeis_sequences() {
    let iter_distances = |peg_count| {
        (0..=12).map(move |disk_count| solve_tower::<u16>(peg_count, disk_count, 0, 1).distance())
    };
    assert!(iter_distances(4).eq([0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81]));
    assert!(iter_distances(5).eq([0, 1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47]));
}

#[test]
fn distance_of_64_disks_fits_u64() {
    let distances =
        [3, 4, 5, 8].map(|peg_count| solve_tower::<u64>(peg_count, 64, 0, 1).distance());
    assert_eq!(distances, [u64::MAX, 18_433, 1_535, 385]);
}

/// Calls `check` with a solution for each peg count and disk count, and its start and goal pegs.
fn for_each_tower_size(check: impl Fn(Solution<Position>, u32, u32)) {
    for peg_count in 3..=8 {
        for size in 0..=64 {
            let disk_count = if peg_count == 3 { size % 12 } else { size };
            let from = size % peg_count;
            let to = size / peg_count % peg_count;
            check(solve_tower(peg_count, disk_count, from, to), from, to);
        }
    }
}

#[test]
fn moves_and_positions_match_stack_simulation() {
    for_each_tower_size(|solution, from, to| {
        let goal = solution.goal();
        assert_eq!(
            Position::tower(goal.peg_count(), goal.disk_count(), from),
            Ok(solution.start())
        );
        let mut stacks: Vec<Vec<u32>> =
            (0..goal.peg_count()).map(|peg| solution.start().stack(peg).collect()).collect();
        let mut positions = solution.positions();
        assert_eq!(positions.next(), Some(solution.start()));
        for Move { disk, from, to } in solution.moves() {
            assert_eq!(stacks[from as usize].pop(), Some(disk));
            assert!(stacks[to as usize].last().is_none_or(|&top| top > disk));
            stacks[to as usize].push(disk);
            let position = positions.next().unwrap();
            for (peg, stack) in (0..).zip(&stacks) {
                assert!(position.stack(peg).eq(stack.iter().copied()));
            }
        }
        assert_eq!(stacks[to as usize].len() as u32, goal.disk_count());
    });
}

#[test]
fn random_access_matches_iteration() {
    for_each_tower_size(|solution, _, _| {
        for (step, next_move) in (0..).zip(solution.moves()) {
            assert_eq!(solution.move_at(step), Some(next_move));
        }
        for (index, position) in (0..).zip(solution.positions()) {
            assert_eq!(solution.position_at(index), Some(position));
            assert_eq!(solution.index_of(&position), Some(index));
        }
    });
}

#[test]
fn index_of_accepts_only_positions_on_path() {
    for (from, to) in [(0, 3), (2, 0), (1, 1)] {
        let solution = solve_tower::<u8>(4, 5, from, to);
        let positions = list_all_digits(5, 4).into_iter().map(|pegs| build_position(4, &pegs));
        let indexes = positions.filter_map(|position| solution.index_of(&position));
        assert_eq!(indexes.count(), usize::from(solution.distance()) + 1);
        for (peg_count, disk_count) in [(5, 5), (4, 4), (4, 8)] {
            let other_size = Position::tower(peg_count, disk_count, from).unwrap();
            assert_eq!(solution.index_of(&other_size), None);
        }
    }
}

#[test]
fn three_peg_solution_matches_hanoi_position() {
    for disk_count in 0..10 {
        let build_tower = |peg| hanoi::Position::<u16>::tower(disk_count, peg).unwrap();
        for (from, to) in itertools::iproduct!(Peg::ALL, Peg::ALL) {
            let expected = build_tower(from).solve_to(&build_tower(to)).unwrap();
            let actual = solve_tower(3, disk_count, from.index() as u32, to.index() as u32);
            assert!(expected.moves().map(Move::from).eq(actual.moves()));
            assert!(expected.positions().map(Position::from).eq(actual.positions()));
        }
    }
}

#[test]
fn iterators_match_vec_for_small_towers() {
    check_property(300, (3..=8u32, 0..=16u32, generate_calls()), |(peg_count, size, calls)| {
        let disk_count = if peg_count == 3 { size % 11 } else { size };
        assert_solution(solve_tower::<u16>(peg_count, disk_count, 2, 0), &calls);
    });
}

#[test]
fn iterators_match_vec_for_towers_larger_than_move_table() {
    check_property(
        60,
        (4..=6u32, 22..=40u32, generate_calls()),
        |(peg_count, disk_count, calls)| {
            assert_solution(solve_tower::<u64>(peg_count, disk_count, 1, 3), &calls);
        },
    );
}

at_every_width!(iteration_resumes_from_any_step);
fn iteration_resumes_from_any_step<W: Word>() {
    let inputs = (3..=8u32, generate_size::<W>(), generate_number::<W>(get_width::<W>()));
    check_property(get_case_count::<W>(), inputs, |(peg_count, disk_count, number)| {
        let solution = solve_tower::<W>(peg_count, disk_count, peg_count - 1, 1);
        let step = if disk_count == 0 { W::zero() } else { number % solution.distance() };
        let mut position = solution.position_at(step).unwrap();
        assert_eq!(solution.index_of(&position), Some(step));
        let next_positions = solution.positions_in(step..).skip(1);
        for (next_move, expected) in solution.moves_in(step..).zip(next_positions).take(20) {
            position.play(next_move).unwrap();
            assert_eq!(position, expected);
        }
        let goal = Position::tower(peg_count, disk_count, 1).unwrap();
        assert_eq!(solution.positions().next_back(), Some(goal));
    });
}

#[test]
fn solve_to_rejects_different_sizes() {
    let start = build_position::<u8>(4, &[0; 3]);
    let expected = PositionError::DifferentPegCounts { start: 4, goal: 3 };
    assert_eq!(start.solve_to(&build_position(3, &[0; 3])), Err(expected));
    let expected = PositionError::DifferentSizes { start: 3, goal: 1 };
    assert_eq!(start.solve_to(&build_position(4, &[0])), Err(expected));
}

#[test]
fn solve_to_rejects_non_towers() {
    let tower = build_position::<u8>(4, &[0; 3]);
    let non_tower = build_position(4, &[0, 2, 1]);
    assert_eq!(non_tower.solve_to(&tower), Err(PositionError::StartNotATower { disk: 2 }));
    assert_eq!(tower.solve_to(&non_tower), Err(PositionError::GoalNotATower { disk: 2 }));
}
