//! Tests of `Rules` and `Puzzle`, which call each puzzle only through the traits.

use std::assert_matches;
use std::collections::{BTreeMap, BTreeSet};

use onestep::verify::{Outcome, replay};
use onestep::{Peg, Puzzle, Rules, Solution};

use crate::hanoi::multi;
use crate::random::build_position;
use crate::reference::{
    Digits, list_all_digits, list_hanoi_neighbours, list_multi_neighbours, list_ring_neighbours,
};
use crate::rings::build_state;

/// Every position of one size, with its legal moves and their results according to the reference.
type Graph<P> = BTreeMap<P, BTreeMap<<P as Rules>::Move, P>>;

fn build_graph<P: Rules>(
    all_digits: &[Digits],
    build: impl Fn(&[u8]) -> P,
    list_neighbours: impl Fn(&Digits) -> Vec<(P::Move, Digits)>,
) -> Graph<P> {
    let build_node = |digits: &Digits| {
        let neighbours = list_neighbours(digits).into_iter();
        (build(digits), neighbours.map(|(legal_move, next)| (legal_move, build(&next))).collect())
    };
    let graph: Graph<P> = all_digits.iter().map(build_node).collect();
    assert_eq!(graph.len(), all_digits.len(), "distinct positions compare equal");
    graph
}

fn collect_moves<P: Rules>(graph: &Graph<P>) -> BTreeSet<P::Move> {
    graph.values().flat_map(BTreeMap::keys).copied().collect()
}

/// The peg count and disk count of each `multi` puzzle to test.
const MULTI_SIZES: [(u32, u32); 3] = [(3, 3), (4, 4), (8, 2)];

/// Calls a generic function with the [`Graph`] of each puzzle.
macro_rules! for_each_graph {
    ($check:ident) => {
        $check(build_graph(&list_all_digits(4, 3), build_position::<u8>, list_hanoi_neighbours));
        $check(build_graph(&list_all_digits(5, 2), build_state::<u8>, list_ring_neighbours));
        for (peg_count, disk_count) in MULTI_SIZES {
            $check(build_graph(
                &list_all_digits(disk_count, peg_count as u8),
                |pegs| multi::build_position::<u8>(peg_count, pegs),
                |pegs| list_multi_neighbours(peg_count, pegs),
            ));
        }
    };
}

/// Calls a generic function with a `Solution` of each puzzle.
macro_rules! for_each_solution {
    ($check:ident) => {
        $check(build_position::<u8>(&[0; 4]).solve());
        $check(build_state::<u8>(&[1; 5]).solve());
        for (peg_count, disk_count) in MULTI_SIZES {
            $check(multi::solve_tower::<u8>(peg_count, disk_count, 0, 2));
        }
    };
}

/// Consumes `items` from alternating ends, and checks `len` before each call.
fn assert_exact_size(mut items: impl DoubleEndedIterator + ExactSizeIterator + Clone) {
    for remaining in (0..=items.clone().count()).rev() {
        assert_eq!(items.len(), remaining);
        let item = if remaining % 2 == 0 { items.next() } else { items.next_back() };
        assert_eq!(item.is_some(), remaining > 0);
    }
}

#[test]
fn legal_moves_match_reference() {
    fn check_graph<P: Rules>(graph: Graph<P>) {
        for (position, neighbours) in graph {
            assert!(neighbours.keys().eq(&position.legal_moves().collect::<BTreeSet<_>>()));
            assert_exact_size(position.legal_moves());
        }
    }
    for_each_graph!(check_graph);
}

#[test]
fn play_and_after_accept_only_legal_moves() {
    fn check_graph<P: Rules>(graph: Graph<P>) {
        let all_moves = collect_moves(&graph);
        for (start, neighbours) in graph {
            for &candidate_move in &all_moves {
                let expected = neighbours.get(&candidate_move).copied();
                let mut position = start;
                assert_eq!(position.play(candidate_move).is_ok(), expected.is_some());
                assert_eq!(position, expected.unwrap_or(start));
                assert_eq!(start.after(candidate_move).ok(), expected);
            }
        }
    }
    for_each_graph!(check_graph);
}

#[test]
fn positions_and_moves_round_trip_through_text() {
    fn check_graph<P: Rules>(graph: Graph<P>) {
        for legal_move in collect_moves(&graph) {
            assert_eq!(legal_move.to_string().parse::<P::Move>().unwrap(), legal_move);
        }
        for position in graph.into_keys() {
            assert_eq!(position.to_string().parse::<P>().unwrap(), position);
        }
    }
    for_each_graph!(check_graph);
}

#[test]
fn diagrams_are_distinct() {
    fn check_graph<P: Rules>(graph: Graph<P>) {
        let diagrams = graph.keys().map(|position| position.diagram().to_string());
        assert_eq!(diagrams.collect::<BTreeSet<_>>().len(), graph.len());
    }
    for_each_graph!(check_graph);
}

#[test]
fn replay_of_prefix_is_unfinished_until_last_move() {
    fn check_solution<P: Rules<Index = u8>>(solution: Solution<P>) {
        let moves: Vec<P::Move> = solution.moves().collect();
        assert!(replay(&solution, moves.clone()).is_optimal());
        for (step, position) in solution.positions().enumerate().take(moves.len()) {
            let report = replay(&solution, moves[..step].to_vec());
            assert_eq!(report.outcome(), Outcome::Unfinished);
            assert_eq!(report.end(), position);
            assert_eq!(report.played(), step as u64);
        }
    }
    for_each_solution!(check_solution);
}

/// Lists each step of `solution` with each move that is legal before it, and that move's inverse.
fn list_detours<P: Rules<Index = u8>>(solution: Solution<P>) -> Vec<(usize, [P::Move; 2])> {
    let mut detours = vec![];
    for (step, position) in solution.positions_in(..solution.distance()).enumerate() {
        for extra_move in position.legal_moves() {
            let neighbour = position.after(extra_move).unwrap();
            let inverse =
                neighbour.legal_moves().find(|&next| neighbour.after(next) == Ok(position));
            detours.push((step, [extra_move, inverse.unwrap()]));
        }
    }
    detours
}

fn insert_moves<P: Rules>(
    solution: Solution<P>,
    step: usize,
    extra_moves: [P::Move; 2],
) -> Vec<P::Move> {
    let mut moves: Vec<P::Move> = solution.moves().collect();
    moves.splice(step..step, extra_moves);
    moves
}

#[test]
fn replay_with_reverted_move_is_solved_but_not_optimal() {
    fn check_solution<P: Rules<Index = u8>>(solution: Solution<P>) {
        for (step, extra_moves) in list_detours(solution) {
            let report = replay(&solution, insert_moves(solution, step, extra_moves));
            assert!(report.is_solved());
            assert!(!report.is_optimal());
        }
    }
    for_each_solution!(check_solution);
}

#[test]
fn replay_with_repeated_move_is_illegal_at_repetition() {
    fn check_solution<P: Rules<Index = u8>>(solution: Solution<P>) {
        for (step, [extra_move, _]) in list_detours(solution) {
            let report = replay(&solution, insert_moves(solution, step, [extra_move; 2]));
            let expected = step as u64 + 1;
            assert_matches!(report.outcome(), Outcome::Illegal { step, .. } if step == expected);
        }
    }
    for_each_solution!(check_solution);
}

#[test]
fn distance_to_and_solve_to_match_solve() {
    fn check_puzzle<P: Puzzle<Index = u8>>(start: P, expected_distance: u8) {
        let goal = start.solve().goal();
        assert_eq!(start.distance_to(&goal), Ok(expected_distance));
        assert_eq!(start.solve_to(&goal), Ok(start.solve()));
    }
    check_puzzle(build_position(&[0; 4]), 15);
    check_puzzle(build_state(&[1; 4]), 10);
}

#[test]
fn index_conversions_round_trip_and_check_range() {
    fn check_puzzle<P: Puzzle<Index = u8>>(index: u8, position: P) {
        assert_eq!(P::from_index(3, index), Ok(position));
        assert_eq!(position.size(), 3);
        assert_eq!(position.to_index(), Ok(index));
        assert_matches!(P::from_index(3, 8), Err(_));
        assert_matches!(P::from_index(9, 0), Err(_));
    }
    check_puzzle(5, build_position(&[0, 1, 2]));
    check_puzzle(5, build_state(&[1, 1, 1]));
}

#[test]
fn to_index_rejects_position_off_optimal_path() {
    assert_matches!(Puzzle::to_index(build_position::<u8>(&[1])), Err(_));
}

#[test]
fn inherent_to_index_takes_precedence_through_reference() {
    let state = &build_state::<u8>(&[1, 1, 1]);
    assert_eq!(state.to_index(), 5);
}

#[test]
fn stack_and_empty_move_iterators_have_exact_size() {
    let pegs: Digits = (0..128).map(|disk| disk % 7 % 3).collect();
    assert_exact_size(build_position::<u128>(&pegs).stack(Peg::Middle));
    assert_exact_size(multi::build_position::<u128>(4, &pegs).stack(0));
    assert_exact_size(build_state::<u8>(&[]).legal_moves());
}
