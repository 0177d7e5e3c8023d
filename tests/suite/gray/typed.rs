//! The `Gray` newtype, against the reference codes.

use onestep::Word;
use onestep::gray::Gray;

use super::scalar::{check_random_indexes, encode_bit_by_bit, encode_next_index};

at_every_width!(conversions_match_reference);
fn conversions_match_reference<W: Word>() {
    check_random_indexes(|index: W| {
        let code = Gray::from_index(index);
        assert_eq!(code.to_bits(), encode_bit_by_bit(index));
        assert_eq!(code.to_index(), index);
    });
}

at_every_width!(next_prev_and_ordering_follow_index);
fn next_prev_and_ordering_follow_index<W: Word>() {
    check_random_indexes(|index: W| {
        let code = Gray::from_index(index);
        let next_code = Gray::from_bits(encode_next_index(index));
        let has_next = index < W::max_value();
        assert_eq!(code.wrapping_next(), next_code);
        assert_eq!(next_code.wrapping_prev(), code);
        assert_eq!(code.checked_next(), has_next.then_some(next_code));
        assert_eq!(next_code.checked_prev(), has_next.then_some(code));
        assert_eq!(code < next_code, has_next);
    });
}

#[test]
fn formatting_prints_code_bits() {
    let code = Gray::from_bits(0xABu8);
    assert_eq!(format!("{code:b} {code:o} {code:#x} {code:X}"), "10101011 253 0xab AB");
}

#[test]
fn default_is_index_0() {
    assert_eq!(Gray::default(), Gray::from_index(0u8));
}
