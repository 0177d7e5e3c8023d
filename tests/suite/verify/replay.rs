//! Grading of moves that are given as values.

use onestep::hanoi::{IllegalMove, multi};
use onestep::verify::{Outcome, replay};
use onestep::{HanoiPosition, Peg, Puzzle, RingState, Solution, rings};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::random::{build_position, check_property, generate_digits};
use crate::reference::{
    Digits, ListNeighbours, build_hanoi_move, list_all_digits, list_hanoi_neighbours,
    list_ring_neighbours, search_breadth_first,
};
use crate::rings::build_state;

/// Generates moves from `choices`, and compares their report with a breadth-first search. Kind 0 is
/// `illegal`, kinds 1 and 2 are any legal move, and the others reduce the distance.
fn assert_graded<P: Puzzle<Index = u8>>(
    (start, goal, choices): (Digits, Digits, Vec<(u8, usize)>),
    solution: Solution<P>,
    build: fn(&[u8]) -> P,
    neighbours: ListNeighbours<P::Move>,
    illegal: P::Move,
) {
    let distances = search_breadth_first(&goal, neighbours);
    let mut current = start.clone();
    let mut moves = vec![];
    let mut first_detour = None;
    let ends_illegally = choices.iter().any(|&(kind, _)| kind == 0);
    for (kind, option_index) in choices.into_iter().take_while(|&(kind, _)| kind != 0) {
        let mut options = neighbours(&current);
        options.retain(|(_, next)| kind < 3 || distances[next] < distances[&current]);
        let Some((chosen, next)) = options.get(option_index % options.len().max(1)) else {
            continue;
        };
        if distances[next] >= distances[&current] {
            first_detour.get_or_insert(moves.len() as u64);
        }
        moves.push(*chosen);
        current = next.clone();
    }
    let played = moves.len() as u64;
    if ends_illegally {
        moves.extend(
            [illegal].into_iter().chain(neighbours(&current).iter().map(|(legal, _)| *legal)),
        );
    }

    let report = replay(&solution, moves);
    assert_eq!((report.played(), report.first_detour()), (played, first_detour));
    assert_eq!(
        (report.end(), u64::from(report.remaining())),
        (build(&current), distances[&current])
    );
    match report.outcome() {
        Outcome::Illegal { step, .. } => assert!(ends_illegally && step == played),
        Outcome::Solved => assert!(!ends_illegally && current == goal),
        Outcome::Unfinished => assert!(!ends_illegally && current != goal),
    }
    assert_eq!(report.is_solved(), !ends_illegally && current == goal);
    assert_eq!(report.is_optimal(), report.is_solved() && played == distances[&start]);
}

fn generate_cases(base: u8) -> impl Strategy<Value = (Digits, Digits, Vec<(u8, usize)>)> {
    let generate_choices = move || vec((0..40u8, 0..6usize), 0..30);
    (0..5u32).prop_flat_map(move |size| {
        (generate_digits(size, base), generate_digits(size, base), generate_choices())
    })
}

#[test]
fn hanoi_report_matches_breadth_first_search() {
    check_property(2000, generate_cases(3), |case| {
        let solution = build_position(&case.0).solve_to(&build_position(&case.1)).unwrap();
        assert_graded(
            case,
            solution,
            build_position,
            list_hanoi_neighbours,
            build_hanoi_move(1, 1, 1),
        );
    });
}

#[test]
fn ring_report_matches_breadth_first_search() {
    check_property(1000, generate_cases(2), |case| {
        let solution = build_state(&case.0).solve_to(&build_state(&case.1)).unwrap();
        assert_graded(
            case,
            solution,
            build_state,
            list_ring_neighbours,
            rings::Move { ring: 9, on: true },
        );
    });
}

#[test]
fn every_shortest_path_is_optimal() {
    let mut alternative_path_count = 0;
    for goal in list_all_digits(3, 3) {
        let distances = search_breadth_first(&goal, list_hanoi_neighbours);
        for start in distances.keys() {
            let solution = build_position::<u8>(start).solve_to(&build_position(&goal)).unwrap();
            let mut paths = vec![(start.clone(), vec![])];
            while let Some((current, moves)) = paths.pop() {
                if current == goal {
                    assert!(replay(&solution, moves.iter().copied()).is_optimal());
                    alternative_path_count +=
                        usize::from(solution.moves().ne(moves.iter().copied()));
                }
                let closer = list_hanoi_neighbours(&current)
                    .into_iter()
                    .filter(|(_, next)| distances[next] < distances[&current]);
                paths.extend(closer.map(|(chosen, next)| (next, [&moves[..], &[chosen]].concat())));
            }
        }
    }
    assert!(alternative_path_count > 0);
}

#[test]
fn move_count_can_exceed_index_type() {
    let solution = build_position::<u8>(&[0; 8]).solve();
    let detours = [build_hanoi_move(1, 0, 2), build_hanoi_move(1, 2, 0)].repeat(200);
    let report = replay(&solution, detours.into_iter().chain(solution.moves()));
    assert_eq!((report.outcome(), report.played()), (Outcome::Solved, 655));
}

#[test]
fn report_prints_as_sentence() {
    let solution = HanoiPosition::tower(1, Peg::Left).unwrap().solve();
    let grade = |pairs: &[(u8, u8)]| {
        replay(&solution, pairs.iter().map(|&(from, to)| build_hanoi_move(1, from, to))).to_string()
    };
    assert_eq!(grade(&[(0, 2)]), "Solved in 1 move, the fewest possible.");
    assert_eq!(
        grade(&[(0, 1), (1, 2)]),
        "Solved in 2 moves, where 1 would do; the first detour is move 1 (step 0)."
    );
    assert_eq!(grade(&[]), "Unfinished after 0 moves, 1 move from the goal.");
    assert_eq!(
        grade(&[(0, 2), (2, 1)]),
        "Unfinished after 2 moves, 1 move from the goal; the first detour is move 2 (step 1)."
    );
    let error = IllegalMove::WrongPeg { disk: 1, from: Peg::Left, actual: Peg::Right };
    assert_eq!(grade(&[(0, 2), (0, 1)]), format!("Move 2 (step 1) is illegal: {error}."));

    let rings = replay(&RingState::all_on(2).unwrap().solve(), [rings::Move { ring: 2, on: true }]);
    let error = rings::IllegalMove::AlreadyThere { ring: 2, on: true };
    assert_eq!(rings.to_string(), format!("Move 1 (step 0) is illegal: {error}."));
}

#[test]
fn report_on_five_pegs_claims_no_proof() {
    let build_tower = |peg| multi::Position::<u64>::tower(5, 2, peg).unwrap();
    let solution = build_tower(0).solve_to(&build_tower(4)).unwrap();
    let report = replay(&solution, solution.moves());
    assert_eq!(report.to_string(), "Solved in 3 moves, the fewest known.");
}
