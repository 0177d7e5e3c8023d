//! `flip_at`, against the reference codes. `tests/suite/iter.rs` tests the `flips` iterator.

use onestep::Word;
use onestep::gray::{self, Flip};

use super::scalar::{check_random_indexes, encode_bit_by_bit, encode_next_index};

at_every_width!(flip_is_difference_of_consecutive_codes);
fn flip_is_difference_of_consecutive_codes<W: Word>() {
    check_random_indexes(|step: W| {
        let code = encode_bit_by_bit(step);
        let next_code = encode_next_index(step);
        let Flip { bit, on } = gray::flip_at(step);
        assert_eq!(code ^ next_code, W::one() << bit as usize);
        assert_eq!(on, next_code > code);
    });
}

#[test]
fn carry_propagates_past_bit_31() {
    assert_eq!(gray::flip_at(u64::from(u32::MAX)), Flip { bit: 32, on: true });
}

#[test]
fn last_step_clears_top_bit() {
    assert_eq!(gray::flip_at(u128::MAX), Flip { bit: 127, on: false });
}
