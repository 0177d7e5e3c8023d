//! The crate's main invariants, on random inputs: conversions round-trip, and each step changes one
//! bit, one disk or one ring.
//!
//! `tests/proofs/claims.rs` proves the same for every input, but only on 64 bits. These tests run
//! on real integer types of many widths. They are seeded; set `ONESTEP_SEED` for other cases.

#[macro_use]
#[path = "suite/random.rs"]
#[allow(dead_code, unused_macros, reason = "the suite uses the rest")]
mod random;
#[path = "suite/reference.rs"]
#[allow(dead_code, reason = "the suite uses the rest")]
mod reference;

use onestep::hanoi::Position;
use onestep::rings::State;
use onestep::{Word, gray};
use proptest::prelude::*;

use random::{
    build_config, generate_number, generate_size_and_number, get_case_count, get_width, list_pegs,
    unpack_bits,
};
use reference::{list_hanoi_neighbours, list_ring_neighbours};

/// Repeats the tests in a module for each word type, where `W` is that type.
macro_rules! for_each_word_type {
    ({ $($tests:tt)* }: $name:ident = $word:ty) => {
        mod $name {
            use super::*;
            type W = $word;
            $($tests)*
        }
    };
    ($tests:tt: $($name:ident = $word:ty),*) => { $(for_each_word_type!($tests: $name = $word);)* };
    ($($tests:tt)*) => { with_word_types!(for_each_word_type!({ $($tests)* })); };
}

for_each_word_type! {
    proptest! {
        #![proptest_config(build_config(get_case_count::<W>()))]

        #[test]
        fn gray_codes_round_trip(value in generate_number::<W>(get_width::<W>())) {
            prop_assert_eq!(gray::decode(gray::encode(value)), value);
            prop_assert_eq!(gray::encode(gray::decode(value)), value);
        }

        #[test]
        fn gray_step_flips_one_bit((bit_count, index) in generate_size_and_number::<W>()) {
            let Some(next_index) = get_next_index(bit_count, index) else { return Ok(()) };
            prop_assert_eq!(list_flipped_bits(index, next_index).len(), 1);
        }

        #[test]
        fn hanoi_indexes_round_trip((disk_count, index) in generate_size_and_number::<W>()) {
            let position = Position::from_index(disk_count, index)?;
            prop_assert_eq!(position.to_index()?, index);
            prop_assert_eq!(position.disk_count(), disk_count);
        }

        #[test]
        fn hanoi_step_is_one_legal_move((disk_count, index) in generate_size_and_number::<W>()) {
            let Some(next_index) = get_next_index(disk_count, index) else { return Ok(()) };
            let before = Position::from_index(disk_count, index)?;
            let after = Position::from_index(disk_count, next_index)?;

            let neighbours = list_hanoi_neighbours(&list_pegs(before));
            let expected_move = find_move_to(list_pegs(after), neighbours);
            prop_assert!(before.legal_moves().any(|legal_move| legal_move == expected_move));
            prop_assert_eq!(before.after(expected_move)?, after);
            prop_assert_eq!(list_flipped_bits(index, next_index), [expected_move.disk - 1]);
        }

        #[test]
        fn rings_round_trip((ring_count, value) in generate_size_and_number::<W>()) {
            prop_assert_eq!(State::from_index(ring_count, value)?.to_index(), value);
            let state = State::from_bits(ring_count, value)?;
            prop_assert_eq!(State::from_index(ring_count, state.to_index())?, state);
        }

        #[test]
        fn rings_step_is_one_legal_move((ring_count, index) in generate_size_and_number::<W>()) {
            let Some(next_index) = get_next_index(ring_count, index) else { return Ok(()) };
            let before = State::from_index(ring_count, index)?;
            let after = State::from_index(ring_count, next_index)?;

            let neighbours = list_ring_neighbours(&unpack_bits(before.to_bits(), ring_count));
            let expected_move = find_move_to(unpack_bits(after.to_bits(), ring_count), neighbours);
            prop_assert_eq!(before.after(expected_move)?, after);
            prop_assert_eq!(list_flipped_bits(index, next_index), [expected_move.ring - 1]);
        }
    }
}

/// Returns `index + 1`, or `None` if that needs more than `bit_count` bits.
fn get_next_index<W: Word>(bit_count: u32, index: W) -> Option<W> {
    (index.count_ones() < bit_count).then(|| index + W::one())
}

/// Returns the indexes of the bits in which the Gray codes of `index` and `next_index` differ.
fn list_flipped_bits<W: Word>(index: W, next_index: W) -> Vec<u32> {
    let differences = unpack_bits(gray::encode(index) ^ gray::encode(next_index), get_width::<W>());
    (0..get_width::<W>()).filter(|&bit| differences[bit as usize] == 1).collect()
}

/// Returns the move to `target` among `neighbours`, the reference's legal moves and their results.
fn find_move_to<M>(target: Vec<u8>, neighbours: Vec<(M, Vec<u8>)>) -> M {
    let neighbour = neighbours.into_iter().find(|(_, digits)| *digits == target);
    neighbour.unwrap_or_else(|| panic!("no legal move leads to {target:?}")).0
}
