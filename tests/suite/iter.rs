//! The seekable iterators under random sequences of calls, against a slice iterator as the model.

use std::fmt::Debug;
use std::iter::FusedIterator;
use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::ops::RangeBounds;
use std::panic::catch_unwind;

use onestep::gray::{Combinations, Tuples};
use onestep::hanoi::Position;
use onestep::rings::State;
use onestep::{HanoiPosition, Peg, Rules, Solution, Word, gray};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::random::{
    build_position, check_property, generate_digits, generate_number, get_case_count, get_width,
};

/// An iterator call. `Next` and `NextBack` hold a repeat count, and the others their argument.
#[derive(Clone, Copy, Debug)]
pub enum Call {
    Next(usize),
    NextBack(usize),
    Nth(usize),
    NthBack(usize),
}

pub fn generate_calls() -> impl Strategy<Value = Vec<Call>> {
    let generate_skip = || prop_oneof![9 => 0..4usize, 9 => 0..300usize, 1 => Just(usize::MAX)];
    let call = prop_oneof![
        (1..140usize).prop_map(Call::Next),
        (1..140usize).prop_map(Call::NextBack),
        generate_skip().prop_map(Call::Nth),
        generate_skip().prop_map(Call::NthBack),
    ];
    vec(call, 0..10)
}

/// Generates a range with any kind of bound at each end.
pub fn generate_bounds<T: Clone + Debug>(
    values: impl Strategy<Value = T> + Clone,
) -> impl Strategy<Value = (Bound<T>, Bound<T>)> {
    let bounds =
        prop_oneof![values.clone().prop_map(Included), values.prop_map(Excluded), Just(Unbounded)];
    (bounds.clone(), bounds)
}

/// Applies `calls` to `actual` and to an iterator over `expected`. Before the first call and after
/// each one, it also compares their lengths and their remaining items in both directions.
pub fn assert_matches_model<I>(mut actual: I, expected: Vec<I::Item>, calls: &[Call])
where
    I: DoubleEndedIterator<Item: Copy + PartialEq + Debug> + FusedIterator + Clone + Debug,
{
    let mut model = expected.iter().copied();
    let push = |mut list: Vec<_>, item| {
        list.push(item);
        list
    };
    for &call in [Call::Next(0)].iter().chain(calls) {
        match call {
            Call::Next(count) => (0..count).for_each(|_| assert_eq!(actual.next(), model.next())),
            Call::NextBack(count) => {
                (0..count).for_each(|_| assert_eq!(actual.next_back(), model.next_back()))
            }
            Call::Nth(skipped) => assert_eq!(actual.nth(skipped), model.nth(skipped)),
            Call::NthBack(skipped) => assert_eq!(actual.nth_back(skipped), model.nth_back(skipped)),
        }
        assert_eq!(actual.size_hint(), model.size_hint());
        assert_eq!(actual.clone().count(), model.len());
        assert_eq!(actual.clone().last(), model.clone().next_back());
        assert_eq!(actual.clone().fold(vec![], push), model.clone().fold(vec![], push));
        assert_eq!(actual.clone().rfold(vec![], push), model.clone().rfold(vec![], push));
    }
}

/// Compares the iterators of `solution` with its `move_at` and `position_at`.
pub fn assert_solution<P: Rules<Index: From<u16>>>(solution: Solution<P>, calls: &[Call]) {
    let moves = (0..).map_while(|step| solution.move_at(step.into()));
    assert_matches_model(solution.moves(), moves.collect(), calls);
    let positions = (0..).map_while(|index| solution.position_at(index.into()));
    assert_matches_model(solution.positions(), positions.collect(), calls);
}

fn assert_codes_and_flips<W: Word>(range: (Bound<W>, Bound<W>), steps: Vec<W>, calls: &[Call]) {
    assert_matches_model(
        gray::codes(range),
        steps.iter().copied().map(gray::encode).collect(),
        calls,
    );
    assert_matches_model(gray::flips(range), steps.into_iter().map(gray::flip_at).collect(), calls);
}

fn solve_tower<W: Word>(disk_count: u32) -> Solution<Position<W>> {
    Position::tower(disk_count, Peg::Left).unwrap().solve()
}

#[test]
fn codes_and_flips_match_model_on_u8_ranges() {
    let ranges = generate_bounds(prop_oneof![any::<u8>(), Just(0), Just(255)]);
    check_property(2000, (ranges, generate_calls()), |(range, calls)| {
        let steps = (0..=255).filter(|step| range.contains(step)).collect();
        assert_codes_and_flips(range, steps, &calls);
    });
}

at_every_width!(codes_and_flips_match_model_on_short_ranges);
fn codes_and_flips_match_model_on_short_ranges<W: Word>() {
    let increment = |&step: &W| (step < W::max_value()).then(|| step + W::one());
    let inputs = (generate_number::<W>(get_width::<W>()), 1..600usize, generate_calls());
    check_property(get_case_count::<W>(), inputs, |(start, len, calls)| {
        let steps: Vec<W> = std::iter::successors(Some(start), increment).take(len).collect();
        let range = (Included(start), Included(steps[steps.len() - 1]));
        assert_codes_and_flips(range, steps, &calls);
    });
}

#[test]
fn hanoi_solutions_match_model() {
    let peg_pairs = (0..=11u32).prop_flat_map(|disk_count| {
        (generate_digits(disk_count, 3), generate_digits(disk_count, 3))
    });
    check_property(1000, (peg_pairs, generate_calls()), |((start, goal), calls)| {
        let solution = build_position::<u16>(&start).solve_to(&build_position(&goal)).unwrap();
        assert_solution(solution, &calls);
    });
}

#[test]
fn ring_solutions_match_model() {
    check_property(500, (0..1024u16, 0..1024u16, generate_calls()), |(start, goal, calls)| {
        let [start, goal] = [start, goal].map(|index| State::from_index(10, index).unwrap());
        assert_solution(start.solve_to(&goal).unwrap(), &calls);
    });
}

#[test]
fn ranges_are_clamped_to_solution() {
    let ranges = generate_bounds(prop_oneof![any::<u8>(), 0..20u8, 125..130u8, Just(255)]);
    check_property(2000, (0..=8u32, ranges, generate_calls()), |(disk_count, range, calls)| {
        let solution = solve_tower::<u8>(disk_count);
        let steps = (0..=255).filter(|step| range.contains(step));
        let moves = steps.clone().filter_map(|step| solution.move_at(step));
        assert_matches_model(solution.moves_in(range), moves.collect(), &calls);
        let positions = steps.filter_map(|index| solution.position_at(index));
        assert_matches_model(solution.positions_in(range), positions.collect(), &calls);
    });
}

#[test]
fn range_bounds_may_exceed_u64() {
    let midpoint = 1u128 << 99;
    let solution = solve_tower(100);
    assert_eq!(solution.positions_in(midpoint..).next(), Position::from_index(100, midpoint).ok());
    assert_eq!(solution.moves_in(..midpoint).next_back().unwrap().disk, 100);
}

#[test]
fn core_range_types_match_legacy_ranges() {
    use core::range::{Range, RangeFrom, RangeInclusive, RangeToInclusive};

    let range = Range { start: 2u8, end: 5 };
    assert!(gray::codes(range).eq([3, 2, 6]));
    assert!(gray::flips(RangeInclusive { start: 2u8, last: 5 }).eq(gray::flips(2..=5u8)));
    let tuples = Tuples::new(&[3, 4]).unwrap();
    assert!(tuples.changes(RangeFrom { start: 7u8 }).eq(tuples.changes(7..)));
    let combinations = Combinations::new(5, 3).unwrap();
    assert!(combinations.sets(RangeToInclusive { last: 4u8 }).eq(combinations.sets(..=4)));
    assert!(combinations.changes(range).eq(combinations.changes(2..5)));
    let solution = solve_tower(3);
    assert!(solution.moves_in(range).eq(solution.moves_in(2..5)));
    assert!(solution.positions_in(range).eq(solution.positions_in(2..5)));
}

#[test]
fn count_panics_only_above_usize_max() {
    assert!(catch_unwind(|| solve_tower::<u64>(64).positions().count()).is_err());
    assert!(catch_unwind(|| solve_tower::<u128>(100).moves().count()).is_err());
    assert!(catch_unwind(|| gray::codes::<usize>(..).count()).is_err());
    assert!(catch_unwind(|| gray::flips::<u128>(..).count()).is_err());
    assert_eq!(gray::codes(..usize::MAX).count(), usize::MAX);
}

#[test]
fn size_hint_saturates_above_usize_max() {
    assert_eq!(solve_tower::<u64>(64).positions().size_hint(), (usize::MAX, None));
    assert_eq!(gray::codes::<u128>(..).size_hint(), (usize::MAX, None));
    assert_eq!(gray::codes(..usize::MAX).size_hint(), (usize::MAX, Some(usize::MAX)));
}

/// These calls would not terminate if they visited each skipped item.
#[test]
fn nth_and_last_seek_without_iterating() {
    let skip = usize::MAX - 1;
    let index = skip as u64;
    let solution = solve_tower(64);
    assert_eq!(solution.positions().nth(skip), HanoiPosition::from_index(64, index).ok());
    assert_eq!(solution.positions().nth_back(skip), HanoiPosition::from_index(64, !index).ok());
    assert_eq!(solution.moves().nth(skip), solution.move_at(index));
    assert_eq!(solution.moves().last(), solution.move_at(u64::MAX - 1));
    assert_eq!(gray::codes::<u128>(..).nth_back(skip), Some(gray::encode(!(skip as u128))));
    assert_eq!(gray::flips::<u128>(..).last(), Some(gray::flip_at(u128::MAX)));
}
