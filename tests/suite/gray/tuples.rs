//! `Tuples`, against the recursive reflection.

use onestep::gray::{self, OrderError, Tuples, Turn};
use onestep::{Word, verify};
use proptest::collection::vec;
use proptest::prelude::*;
use ruint::Uint;
use ruint::aliases::U256;

use super::scalar::check_random_indexes;
use super::{generate_range, list_consecutive_indexes, select_range};
use crate::iter::{assert_matches_model, generate_calls};
use crate::random::{check_property, generate_number, get_case_count, get_width, unpack_bits};

/// Repeats the order of the lower digits for each value of the last, reversing it each time.
fn build_reflected_order(radices: &[u32]) -> Vec<Vec<u32>> {
    let Some((&last_radix, lower_radices)) = radices.split_last() else { return vec![vec![]] };
    let mut lower_tuples = build_reflected_order(lower_radices);
    let mut tuples = vec![];
    for value in 0..last_radix {
        tuples.extend(lower_tuples.iter().map(|tuple| [tuple, &[value][..]].concat()));
        lower_tuples.reverse();
    }
    tuples
}

/// Returns `None` unless exactly one digit changes, by 1.
fn find_turn(from: &[u32], to: &[u32]) -> Option<Turn> {
    let mut changed = (0..from.len()).filter(|&digit| from[digit] != to[digit]);
    let digit = changed.next().filter(|&digit| from[digit].abs_diff(to[digit]) == 1)?;
    changed.next().is_none().then(|| Turn { digit: digit as u32, up: to[digit] > from[digit] })
}

fn list_turns(tuples: &[Vec<u32>]) -> Vec<Turn> {
    tuples.array_windows().map(|[from, to]| find_turn(from, to).unwrap()).collect()
}

fn encode_tuple<W: Word>(radices: &[u32], index: W) -> Vec<u32> {
    let mut digits = vec![u32::MAX; radices.len()];
    Tuples::new(radices).unwrap().encode(index, &mut digits).unwrap();
    digits
}

/// Generates a small radix, or one near a size limit of the iterator's table.
fn generate_radix() -> impl Strategy<Value = u32> {
    prop_oneof![
        6 => 1..5u32,
        3 => 5..13u32,
        1 => 31..35u32,
        1 => 62..67u32,
        1 => 126..132u32,
        1 => 255..259u32,
    ]
}

/// Generates the radices of an order of at most 3,000 tuples.
fn generate_small_order() -> impl Strategy<Value = Vec<u32>> {
    vec(generate_radix(), 0..10).prop_map(|mut radices| {
        while radices.iter().map(|&radix| f64::from(radix)).product::<f64>() > 3000.0 {
            radices.pop();
        }
        radices
    })
}

#[test]
fn conversions_match_reflected_order() {
    check_property(500, generate_small_order(), |radices| {
        let order = Tuples::<u16>::new(&radices).unwrap();
        let tuples = build_reflected_order(&radices);
        let turns = list_turns(&tuples);
        assert_eq!(usize::from(order.last_index()), turns.len());
        for (index, tuple) in (0..).zip(&tuples) {
            assert_eq!(&encode_tuple(&radices, index), tuple);
            assert_eq!(order.decode(tuple), Ok(index));
            assert_eq!(order.change_at(index), turns.get(usize::from(index)).copied());
        }
    });
}

#[test]
fn iterator_matches_reflected_order() {
    let inputs = (generate_small_order(), generate_range(), generate_calls());
    check_property(500, inputs, |(radices, range, calls)| {
        let order = Tuples::<u16>::new(&radices).unwrap();
        let turns = list_turns(&build_reflected_order(&radices));
        assert_matches_model(order.changes(..), turns.clone(), &calls);
        assert_matches_model(order.changes(range), select_range(turns, range), &calls);
    });
}

/// Repeats `pattern` and then appends radices of 2, until no further digit fits an index in `W`.
fn build_full_width_radices<W: Word>(pattern: &[u32]) -> Vec<u32> {
    let mut radices = vec![];
    let mut capacity = Uint::<4160, 65>::from(1) << get_width::<W>();
    for &radix in pattern.iter().cycle().take(get_width::<W>() as usize).chain(&[2; 4096]) {
        if capacity >= Uint::from(radix) {
            capacity /= Uint::from(radix);
            radices.push(radix);
        }
    }
    radices
}

#[track_caller]
fn assert_extra_digit_overflows<W: Word>(radices: &[u32]) {
    let expected =
        OrderError::TooManyTuples { digit: radices.len() as u32, width: get_width::<W>() };
    assert_eq!(Tuples::<W>::new(&[radices, &[2]].concat()), Err(expected));
}

at_every_width!(full_width_orders_agree_with_encode_on_random_ranges);
fn full_width_orders_agree_with_encode_on_random_ranges<W: Word>() {
    let max_len = if get_width::<W>() > 256 { 4 } else { 300 };
    let patterns = vec(prop_oneof![9 => generate_radix(), 1 => 1..=u32::MAX], 1..6);
    let inputs = (patterns, generate_number::<W>(get_width::<W>()), generate_calls());
    check_property(get_case_count::<W>() / 4, inputs, |(pattern, seed, calls)| {
        let radices = build_full_width_radices::<W>(&pattern);
        assert_extra_digit_overflows::<W>(&radices);
        let order = Tuples::<W>::new(&radices).unwrap();
        let indexes = list_consecutive_indexes(seed, order.last_index(), max_len);
        let tuples: Vec<_> = indexes.iter().map(|&index| encode_tuple(&radices, index)).collect();
        let first = indexes[0];
        let last = indexes[indexes.len() - 1];
        assert_eq!(order.decode(&tuples[0]), Ok(first));
        assert_eq!(order.change_at(first), list_turns(&tuples).first().copied());
        assert_matches_model(order.changes(first..last), list_turns(&tuples), &calls);
    });
}

at_every_width!(radix_2_matches_binary_gray_code);
fn radix_2_matches_binary_gray_code<W: Word>() {
    check_random_indexes(|index: W| {
        let radices = vec![2; get_width::<W>() as usize];
        let order = Tuples::<W>::new(&radices).unwrap();
        assert_eq!(order.last_index(), W::max_value());
        assert_eq!(order.change_at(W::max_value()), None);
        let bits = unpack_bits(gray::encode(index), get_width::<W>());
        assert!(encode_tuple(&radices, index).into_iter().eq(bits.into_iter().map(u32::from)));
        let flips = gray::flips(index..W::max_value()).take(300);
        let turns = flips.map(|flip| Turn { digit: flip.bit, up: flip.on });
        assert!(order.changes(index..).take(300).eq(turns));
    });
}

#[test]
fn passes_round_trip_and_step_checks() {
    fn check_order<W: Word>(radices: &[u32]) {
        let order = Tuples::<W>::new(radices).unwrap();
        let encode = |index: W| encode_tuple(radices, index);
        for indexes in super::list_check_ranges(order.last_index()) {
            verify::round_trip(indexes.clone(), encode, |digits| order.decode(digits).unwrap())
                .unwrap();
            verify::single_steps(indexes, encode, |from, to| find_turn(from, to).is_some())
                .unwrap();
        }
    }
    check_order::<u16>(&[5, 1, 2, 7, 3, 10]);
    check_order::<u64>(&[3; 40]);
    check_order::<u128>(&[u32::MAX, 6, 1, u32::MAX, 1000, 1 << 31]);
}

#[test]
fn order_of_radices_3_2_2_matches_manual() {
    let format_tuple =
        |index: u8| encode_tuple(&[3, 2, 2], index).iter().map(u32::to_string).collect();
    let tuples: Vec<String> = (0..12).map(format_tuple).collect();
    assert_eq!(tuples.join(" "), "000 100 200 210 110 010 011 111 211 201 101 001");
}

#[test]
fn decimal_carry_changes_one_digit() {
    assert_eq!(encode_tuple(&[10; 3], 199u32), [0, 0, 1]);
    assert_eq!(encode_tuple(&[10; 3], 200u32), [0, 0, 2]);
}

#[test]
fn gillham_radices_match_known_values() {
    let radices = [5, 2, 2, 2, 2, 2, 2, 2, 2];
    assert_eq!(Tuples::<u16>::new(&radices).unwrap().last_index(), 1279);
    assert_eq!(encode_tuple(&radices, 5u16), [4, 1, 0, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn u8_index_supports_radix_256() {
    let order = Tuples::<u8>::new(&[1, 256, 1]).unwrap();
    assert_eq!(encode_tuple(&[1, 256, 1], 255u8), [0, 255, 0]);
    assert_eq!(order.decode(&[0, 255, 0]), Ok(255));
    assert_matches_model(order.changes(..), vec![Turn { digit: 1, up: true }; 255], &[]);
}

#[test]
fn u8_index_rejects_more_than_256_tuples() {
    for (radices, digit) in [(&[257][..], 0), (&[2, 256], 1), (&[256, 2], 1), (&[2, 129], 1)] {
        assert_eq!(Tuples::<u8>::new(radices), Err(OrderError::TooManyTuples { digit, width: 8 }));
    }
}

/// If each step searched the radices, the largest spacing would take 10^11 reads.
#[test]
fn interleaved_radices_of_1_only_shift_digit_indexes() {
    let dense_radices = [3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 2];
    for spacing in [40, 127, 255, 256, 100_000] {
        let mut radices = vec![1; dense_radices.len() * spacing];
        for (slot, radix) in radices.iter_mut().step_by(spacing).zip(dense_radices) {
            *slot = radix;
        }
        let scale_digit = |turn: Turn| Turn { digit: turn.digit * spacing as u32, ..turn };
        let expected = Tuples::<u32>::new(&dense_radices).unwrap().changes(..).map(scale_digit);
        let order = Tuples::<u32>::new(&radices).unwrap();
        assert!(order.changes(..).eq(expected.clone()));
        assert!(order.changes(..).rev().eq(expected.rev()));
    }
}

/// The iterator's table stores digit indexes as `u8`.
#[test]
fn iterator_supports_digit_indexes_around_256() {
    for first_digit in [254, 255, 256, 257] {
        let radices = [vec![1; first_digit], vec![3, 2]].concat();
        let turns = list_turns(&build_reflected_order(&radices));
        assert_matches_model(Tuples::<u8>::new(&radices).unwrap().changes(..), turns, &[]);
    }
}

#[test]
fn new_rejects_invalid_radices() {
    let get_message = |radices: &[u32]| Tuples::<u64>::new(radices).unwrap_err().to_string();
    assert_eq!(get_message(&[3, 1, 0, 0]), "radices[2] is 0, but each radix must be at least 1");
    assert_eq!(
        get_message(&[2; 65]),
        "the product of radices[..=64] exceeds 2^64: use a wider integer type"
    );
}

#[test]
fn encode_rejects_invalid_arguments_without_writing() {
    let order = Tuples::<U256>::new(&[3, 1, 2]).unwrap();
    for (index, len, expected) in [
        (U256::from(6), 3, "index 6 is out of range: the last index is 5"),
        (U256::MAX, 3, "index 2^128 or more is out of range: the last index is 5"),
        (U256::ZERO, 2, "`digits` has length 2, but `radices` has length 3"),
    ] {
        let mut digits = vec![9; len];
        assert_eq!(order.encode(index, &mut digits).unwrap_err().to_string(), expected);
        assert_eq!(digits, vec![9; len]);
    }
}

#[test]
fn decode_rejects_invalid_digits() {
    let order = Tuples::<U256>::new(&[3, 1, 2]).unwrap();
    let get_error = |digits: &[u32]| order.decode(digits).unwrap_err();
    assert_eq!(get_error(&[0; 4]), OrderError::WrongLength { len: 4, expected: 3 });
    assert_eq!(get_error(&[0, 1, 0]), OrderError::DigitOutOfRange { digit: 1, value: 1, radix: 1 });
    assert_eq!(get_error(&[3, 0, 1]).to_string(), "digits[0] is 3, which is not below its radix 3");
}
