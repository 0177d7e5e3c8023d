//! Tests of the proptest strategies.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::Bound::{Excluded, Included, Unbounded};

use onestep::hanoi::{Position, multi};
use onestep::rings::State;
use onestep::{Peg, strategy};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestError, TestRng, TestRunner};
use ruint::Uint;
use ruint::aliases::{U1024, U4096};

use crate::random::build_config;

fn build_runner() -> TestRunner {
    let config = ProptestConfig { failure_persistence: None, ..Default::default() };
    let random = TestRng::deterministic_rng(config.rng_algorithm);
    TestRunner::new_with_rng(config, random)
}

fn collect_values<S: Strategy<Value: Eq + Hash>>(strategy: S) -> HashSet<S::Value> {
    let mut runner = build_runner();
    (0..2000).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

fn shrink_failure<S: Strategy<Value: ToString>>(
    strategy: S,
    is_failure: impl Fn(&S::Value) -> bool,
) -> String {
    match build_runner().run(&strategy, |value| {
        if is_failure(&value) { Err(TestCaseError::fail("")) } else { Ok(()) }
    }) {
        Err(TestError::Fail(_, value)) => value.to_string(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn generates_every_value_in_range() {
    assert_eq!(collect_values(strategy::position::<u8>(2..4)).len(), 9 + 27);
    assert_eq!(collect_values(strategy::ring_state::<u8>(..=3)).len(), 1 + 2 + 4 + 8);
    let on_path = collect_values(strategy::position_on_game::<u8>(4..=4));
    assert_eq!(on_path, (0..16).map(|index| Position::from_index(4, index).unwrap()).collect());
}

#[test]
fn any_generates_every_size() {
    let every_size: HashSet<u32> = (0..=8).collect();
    assert_eq!(
        every_size,
        collect_values(any::<Position<u8>>()).iter().map(Position::disk_count).collect()
    );
    assert_eq!(
        every_size,
        collect_values(any::<State<u8>>()).iter().map(State::ring_count).collect()
    );
}

#[test]
fn shrinks_to_smallest_case() {
    let uses_middle_peg = |position: &Position<u128>| position.top(Peg::Middle).is_some();
    assert_eq!(shrink_failure(strategy::position(..), uses_middle_peg), "[[], [1], []]");
    assert_eq!(
        shrink_failure(strategy::position_on_game::<u64>(3..), |_| true),
        "[[3, 2, 1], [], []]"
    );
    assert_eq!(
        shrink_failure(strategy::ring_state::<u64>(..), |state| state.to_bits().count_ones() > 1),
        "11"
    );
}

#[test]
fn shrinks_to_threshold_index() {
    let cases =
        [(20..=20, 100_000, 20), (0..=64, 100_000, 17), (9..=64, 5, 9), (64..=64, 3 << 62, 64)];
    for (sizes, threshold, size) in cases {
        let states = strategy::ring_state::<u64>(sizes.clone());
        assert_eq!(
            shrink_failure(states, |state| state.to_index() >= threshold),
            State::from_index(size, threshold).unwrap().to_string()
        );
        let positions = strategy::position_on_game::<u64>(sizes);
        assert_eq!(
            shrink_failure(positions, |position| position.to_index().unwrap() >= threshold),
            Position::from_index(size, threshold).unwrap().to_string()
        );
    }
}

#[test]
fn shrinks_to_small_threshold_index_in_wide_word() {
    let threshold = U4096::from(100_000);
    let states = strategy::ring_state::<U4096>(4000..);
    assert_eq!(
        shrink_failure(states, |state| state.to_index() >= threshold),
        State::from_index(4000, threshold).unwrap().to_string()
    );
}

#[test]
fn wide_index_needs_higher_max_shrink_iters() {
    let threshold = U1024::MAX / U1024::from(3);
    let shrink_index = |max_shrink_iters| {
        let mut runner = TestRunner::new(ProptestConfig { max_shrink_iters, ..build_config(256) });
        let result = runner.run(&strategy::ring_state::<U1024>(1024..), |state| {
            if state.to_index() < threshold { Ok(()) } else { Err(TestCaseError::fail("")) }
        });
        let Err(TestError::Fail(_, state)) = result else { panic!("{result:?}") };
        state.to_index()
    };
    assert!(shrink_index(ProptestConfig::default().max_shrink_iters) > threshold);
    assert_eq!(shrink_index(10_000), threshold);
}

#[test]
fn shrinks_other_failures_toward_index_0() {
    let build_strategy = || strategy::ring_state::<u64>(8..=8);
    assert_eq!(shrink_failure(build_strategy(), |_| true), "00000000");
    assert_eq!(shrink_failure(build_strategy(), |state| state.to_index() % 2 == 1), "00000001");
    assert_eq!(shrink_failure(build_strategy(), |state| state.is_on(5) == Some(true)), "00011000");
}

#[test]
fn shrinks_under_filter() {
    let odd = strategy::ring_state::<u8>(4..).prop_filter("odd", |state| state.to_index() % 2 == 1);
    assert_eq!(shrink_failure(odd, |state| state.to_index() > 5), "0100");
}

#[test]
fn shrinks_in_narrowest_words() {
    assert_eq!(shrink_failure(strategy::ring_state::<Uint<1, 1>>(1..), |_| true), "0");
    assert_eq!(
        shrink_failure(strategy::position_on_game::<Uint<0, 0>>(..), |_| true),
        "[[], [], []]"
    );
}

#[test]
fn invalid_size_range_aborts_with_reason() {
    fn get_abort_reason(strategy: impl Strategy) -> String {
        match build_runner().run(&strategy, |_| Ok(())) {
            Err(TestError::Abort(reason)) => reason.to_string(),
            other => panic!("{other:?}"),
        }
    }
    let too_wide = "size 9 exceeds the integer width of 8 bits";
    for (sizes, cause) in [
        ((Included(0), Excluded(10)), too_wide),
        ((Included(9), Unbounded), too_wide),
        ((Unbounded, Included(u32::MAX)), "size 4294967295 exceeds"),
        ((Included(3), Excluded(3)), "is empty"),
        ((Included(5), Included(2)), "is empty"),
    ] {
        for reason in [
            get_abort_reason(strategy::position::<u8>(sizes)),
            get_abort_reason(strategy::position_on_game::<u8>(sizes)),
            get_abort_reason(strategy::ring_state::<u8>(sizes)),
        ] {
            assert!(reason.contains(cause), "{sizes:?} gave: {reason}");
        }
    }
}

#[test]
fn multi_position_generates_every_value_in_range() {
    assert_eq!(collect_values(strategy::multi_position::<u8>(4..6, 1..=2)).len(), 4 + 16 + 5 + 25);
    let get_sizes = |position: &multi::Position<u8>| (position.peg_count(), position.disk_count());
    let positions = collect_values(any::<multi::Position<u8>>());
    assert_eq!(positions.iter().map(get_sizes).collect::<HashSet<_>>().len(), 6 * 9);
}

#[test]
fn multi_position_shrinks_to_smallest_case() {
    let uses_peg_d = |position: &multi::Position| position.top(3).is_some();
    assert_eq!(
        shrink_failure(strategy::multi_position(4..=4, ..), uses_peg_d),
        "[[], [], [], [1]]"
    );
}

#[test]
fn invalid_peg_range_aborts_with_reason() {
    for peg_counts in [2..5, 4..4, 8..10] {
        let result =
            build_runner().run(&strategy::multi_position::<u8>(peg_counts, ..), |_| Ok(()));
        assert!(result.unwrap_err().to_string().contains("the range of pegs"));
    }
}
