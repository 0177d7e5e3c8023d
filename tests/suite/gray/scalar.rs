//! `encode` and `decode`, against the recursive reflection and a bit-by-bit reference.

use std::fmt::Debug;

use fixed_bigint::HeaplessBigInt;
use num_traits::{FromPrimitive, PrimInt, Zero};
use onestep::{Word, gray};

use crate::random::{
    check_property, generate_number, get_case_count, get_width, pack_bits, unpack_bits,
};
use crate::reference::{build_reflected_code, encode_digits};

pub(super) fn encode_bit_by_bit<W: Word>(index: W) -> W {
    pack_bits(&encode_digits(&unpack_bits(index, get_width::<W>())))
}

/// Returns the reference code of `index + 1`, which wraps to 0.
pub(super) fn encode_next_index<W: Word>(index: W) -> W {
    if index == W::max_value() { W::zero() } else { encode_bit_by_bit(index + W::one()) }
}

/// Calls `check` on random indexes. As a function pointer, it needs one test runner for each `W`.
pub(super) fn check_random_indexes<W: Word>(check: fn(W)) {
    check_property(get_case_count::<W>(), generate_number::<W>(get_width::<W>()), check);
}

#[track_caller]
fn assert_converts<T: PrimInt + Debug>(index: T, code: T) {
    assert_eq!(gray::encode(index), code);
    assert_eq!(gray::decode(code), index);
}

#[test]
fn matches_oeis_a003188_and_a006068() {
    assert!((0..16).map(gray::encode).eq([0, 1, 3, 2, 6, 7, 5, 4, 12, 13, 15, 14, 10, 11, 9, 8]));
    assert!((0..16).map(gray::decode).eq([0, 1, 3, 2, 7, 6, 4, 5, 15, 14, 12, 13, 8, 9, 11, 10]));
}

#[test]
fn encode_does_not_extend_the_top_bit() {
    assert_eq!(gray::encode(u64::MAX), 1 << 63);
    assert_eq!(gray::encode(-12i16) as u16, 0x800E);
}

#[test]
fn every_u8_matches_reflected_code() {
    for (index, code) in build_reflected_code(8).into_iter().enumerate() {
        assert_converts(index as u8, code as u8);
    }
}

#[test]
fn every_u16_and_i16_matches_reflected_code() {
    for (index, code) in build_reflected_code(16).into_iter().enumerate() {
        assert_converts(index as u16, code as u16);
        assert_converts(index as i16, code as i16);
    }
}

#[test]
fn codes_iterator_matches_reflected_code() {
    assert!(gray::codes::<u16>(..).map(u32::from).eq(build_reflected_code(16)));
}

at_every_width!(random_indexes_match_reference);
fn random_indexes_match_reference<W: Word>() {
    check_random_indexes(|index: W| assert_converts(index, encode_bit_by_bit(index)));
}

#[test]
fn i128_matches_reference() {
    check_random_indexes(|index: u128| {
        assert_converts(index as i128, encode_bit_by_bit(index) as i128);
    });
}

#[test]
fn const_functions_match_reference() {
    check_random_indexes(|index: u128| {
        let code = encode_bit_by_bit(index);
        assert_eq!(gray::const_encode(index), code);
        assert_eq!(gray::const_decode(code), index);
    });
}

#[test]
fn variable_width_integers_match_reflected_code() {
    fn check_type<T: PrimInt + FromPrimitive + Debug>() {
        for (index, code) in (0..).zip(build_reflected_code(10)) {
            assert_converts(T::from_u32(index).unwrap(), T::from_u32(code).unwrap());
        }
        assert_eq!(gray::decode(T::max_value() ^ (T::max_value() >> 1)), T::max_value());
    }
    check_type::<HeaplessBigInt<u8, 12>>();
    check_type::<HeaplessBigInt<u32, 4>>();
}

#[test]
fn variable_width_integers_decode_below_their_capacity() {
    assert_eq!(gray::decode(HeaplessBigInt::<u8, 4>::from(4u8)), 7u8.into());
    assert!(gray::decode(gray::encode(HeaplessBigInt::<u8, 4>::zero())).is_zero());
}
