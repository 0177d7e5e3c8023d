//! The proved claims. Run them with `cargo test proof`.
//!
//! `prove_for_all(bit_count, |[x]| ...)` does not sample. It executes the crate's generic code on a
//! symbolic word, and passes only if the assertions hold for every `x` below 2^`bit_count`.
//!
//! `find_hanoi_move` and `find_ring_move`, in `puzzles.rs`, specify the rules independently.
//!
//! The claims are about the source code, on a 64-bit word. They do not cover other widths, the
//! vector kernels or the compiler, which the ordinary tests do.

use num_traits::PrimInt;

use super::puzzles::{
    build_low_mask, build_position, contains_member, find_hanoi_move, find_ring_move,
    get_last_index,
};
use super::symbolic::{build_constant, prove_for_all};
use crate::gray;
use crate::hanoi::{Peg, Position, decode_planes};
use crate::rings::State;

#[test]
fn gray_codes_round_trip() {
    prove_for_all(64, |[value]| {
        assert_eq!(gray::decode(gray::encode(value)), value);
        assert_eq!(gray::encode(gray::decode(value)), value);
    });
}

#[test]
fn gray_step_flips_one_bit() {
    prove_for_all(64, |[index]| {
        let next_index =
            if index == get_last_index(64) { build_constant(0) } else { index + build_constant(1) };
        assert_eq!((gray::encode(index) ^ gray::encode(next_index)).count_ones(), 1);
    });
}

#[test]
fn hanoi_indexes_round_trip() {
    for disk_count in 0..=64 {
        prove_for_all(disk_count, |[index]| {
            let position = Position::from_index(disk_count, index).unwrap();
            assert_eq!(position.to_index(), Ok(index));
        });
    }
}

/// With the previous claim, this shows that `to_index` rejects exactly the positions that are not
/// on the optimal path.
#[test]
fn hanoi_positions_round_trip_or_are_rejected() {
    for disk_count in 0..=64 {
        prove_for_all(disk_count, |[off_left, on_right]| {
            let position = build_position(disk_count, off_left, on_right);
            if let Ok(index) = position.to_index() {
                assert_eq!(Position::from_index(disk_count, index), Ok(position));
            }
        });
    }
}

/// `encode_slice_into` calls the formula of `from_index` unchanged. `decode_slice_into` calls
/// `decode_planes`, which adds the validation of the bit planes to the formula of `to_index`.
#[test]
fn hanoi_slice_decoding_inverts_from_index() {
    for disk_count in 0..=64 {
        prove_for_all(disk_count, |[index]| {
            let [middle, right] = Position::from_index(disk_count, index).unwrap().to_bits();
            assert_eq!(decode_planes(disk_count, middle, right), (index, build_constant(0)));
        });
    }
}

#[test]
fn hanoi_slice_decoding_rejects_all_other_words() {
    for disk_count in 0..=64 {
        prove_for_all(64, |[middle, right]| {
            let (index, error_mask) = decode_planes(disk_count, middle, right);
            if error_mask == build_constant(0) {
                let position = Position::from_index(disk_count, index).unwrap();
                assert_eq!(position.to_bits(), [middle, right]);
            }
        });
    }
}

#[test]
fn hanoi_step_is_one_legal_move() {
    for disk_count in 0..=64 {
        prove_for_all(disk_count, |[index]| {
            if index < get_last_index(disk_count) {
                let before = Position::from_index(disk_count, index).unwrap();
                let after = Position::from_index(disk_count, index + build_constant(1)).unwrap();
                let legal_move = find_hanoi_move(before, after).expect("no legal move");
                assert_eq!(before.after(legal_move), Ok(after));
            }
        });
    }
}

/// With the previous claim, the indexes solve the puzzle in 2^n - 1 moves, which is the minimum.
#[test]
fn hanoi_path_leads_from_left_tower_to_right_tower() {
    for disk_count in 0..=64 {
        let get_bitboards = |index| Position::from_index(disk_count, index).unwrap().to_bitboards();
        let full = build_low_mask(disk_count);
        let empty = build_constant(0);
        assert_eq!(get_bitboards(build_constant(0)), [full, empty, empty]);
        assert_eq!(get_bitboards(get_last_index(disk_count)), [empty, empty, full]);
    }
}

/// This relates the private bitboards, which the other claims read, to the public API.
#[test]
fn hanoi_bitboards_agree_with_peg_of() {
    for disk in 1..=64 {
        prove_for_all(64, |[off_left, on_right]| {
            let position = build_position(64, off_left, on_right);
            let peg = position.peg_of(disk).unwrap();
            let has_disk = position.to_bitboards().map(|bitboard| contains_member(bitboard, disk));
            assert_eq!(has_disk, Peg::ALL.map(|other| other == peg));
        });
    }
}

#[test]
fn rings_round_trip() {
    for ring_count in 0..=64 {
        prove_for_all(ring_count, |[value]| {
            assert_eq!(State::from_index(ring_count, value).unwrap().to_index(), value);
            let state = State::from_bits(ring_count, value).unwrap();
            assert_eq!(State::from_index(ring_count, state.to_index()), Ok(state));
        });
    }
}

#[test]
fn rings_index_0_has_all_rings_off() {
    for ring_count in 0..=64 {
        let state = State::from_index(ring_count, build_constant(0)).unwrap();
        assert_eq!(state.to_bits(), build_constant(0));
    }
}

#[test]
fn rings_step_is_one_legal_move() {
    for ring_count in 0..=64 {
        prove_for_all(ring_count, |[index]| {
            if index < get_last_index(ring_count) {
                let before = State::from_index(ring_count, index).unwrap();
                let after = State::from_index(ring_count, index + build_constant(1)).unwrap();
                let legal_move = find_ring_move(before, after).expect("no legal move");
                assert_eq!(before.after(legal_move), Ok(after));
            }
        });
    }
}
