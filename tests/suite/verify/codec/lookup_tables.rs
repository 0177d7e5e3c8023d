//! The checks detect one wrong entry in a lookup table.

use std::assert_matches;

use onestep::verify::{Coverage, Mismatch, ring_codec, round_trip};
use onestep::{HanoiPosition, Peg, RingState, gray};
use ruint::Uint;

use super::{check_decode, check_encode, check_to_index};

/// Returns 1 if the 16-bit field of `input` at `shift` selects the wrong entry, and otherwise 0.
fn get_entry_error(input: u64, shift: u32, wrong_entry: u16) -> u64 {
    u64::from((input >> shift) as u16 == wrong_entry)
}

#[test]
fn detects_wrong_entry_in_21_bit_table() {
    for wrong_entry in [0x1_2345, 0x15_9E37] {
        let mut encode = |index| gray::encode(index) ^ u64::from(index == wrong_entry);
        let result = check_encode(21, &mut encode);
        assert_matches!(result, Err(Mismatch::Encode { index, .. }) if index == wrong_entry);
    }
}

#[test]
fn detects_wrong_entry_for_high_half_of_32_bit_code() {
    for wrong_entry in [0x0123, 0x9E37, 0xFFFE] {
        let mut decode = |code| gray::decode(code) ^ get_entry_error(code, 16, wrong_entry);
        let expected = u64::from(wrong_entry) << 16;
        let result = check_decode(32, &mut decode);
        assert_matches!(result, Err(Mismatch::Decode { code, .. }) if code == expected);
    }
}

#[test]
fn detects_wrong_entry_of_table_that_small_inputs_bypass() {
    let mut decode = |code| match code {
        ..0x1_0000 => gray::decode(code),
        _ => gray::decode(code) ^ get_entry_error(code, 0, 0x9E37),
    };
    assert!(check_decode(32, &mut decode).is_err());
}

#[test]
fn detects_wrong_entry_of_table_that_large_inputs_bypass() {
    let mut decode = |code| match code {
        ..0x1_0000_0000 => gray::decode(code) ^ get_entry_error(code, 16, 0x9E37),
        _ => gray::decode(code),
    };
    assert!(check_decode(40, &mut decode).is_err());
}

#[test]
fn detects_wrong_entry_of_table_for_odd_parity() {
    let mut decode = |code: u64| {
        let parity = u64::from((code >> 16).count_ones() % 2);
        gray::decode(code) ^ (parity & get_entry_error(code, 0, 0x9E37))
    };
    assert!(check_decode(32, &mut decode).is_err());
}

#[test]
fn detects_wrong_entry_of_table_indexed_by_ring_state() {
    for shift in [0, 8, 16] {
        let to_index = |state: RingState| {
            Some(state.to_index() ^ get_entry_error(state.to_bits(), shift, 0x9E37))
        };
        let result = ring_codec(32, |index| RingState::from_index(32, index), to_index);
        assert_matches!(result, Err(Mismatch::RingsToIndex { .. }), "shift {shift}");
    }
}

#[test]
fn detects_wrong_entry_that_accepts_unreachable_placement_of_8_disks() {
    let wrong_entry = [2, 1, 1, 0, 2, 0, 1, 2].map(|peg_index| Some(Peg::ALL[peg_index]));
    for (disk_count, first_disk) in [(16, 1), (16, 9), (28, 13)] {
        let selects_wrong_entry = |position: HanoiPosition| {
            (first_disk..).zip(wrong_entry).all(|(disk, peg)| position.peg_of(disk) == peg)
        };
        let result = check_to_index(disk_count, &mut |position| {
            position.to_index().ok().or(selects_wrong_entry(position).then_some(0))
        });
        assert_matches!(result, Err(Mismatch::HanoiToIndex { expected: None, .. }));
    }
}

#[test]
fn tries_every_value_of_each_field_in_lowest_and_highest_64_bits() {
    type Wide = Uint<137, 3>;
    let shifts = (0..=48).step_by(8).chain((72..=128).step_by(8));
    let mut fields: Vec<(usize, Vec<bool>)> =
        shifts.map(|shift| (shift, vec![false; 1 << (137 - shift).min(16)])).collect();
    let record_fields = |index: Wide| {
        let bytes: [u8; 18] = index.to_le_bytes();
        for (shift, was_tried) in &mut fields {
            was_tried[usize::from(bytes[*shift / 8]) + 256 * usize::from(bytes[*shift / 8 + 1])] =
                true;
        }
        index
    };
    assert_eq!(round_trip(.., record_fields, |&index| index), Ok(Coverage::Sampled));
    for (shift, was_tried) in fields {
        assert!(!was_tried.contains(&false), "shift {shift}");
    }
}
