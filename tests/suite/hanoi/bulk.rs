//! Slices of positions against a per-disk reference, at each length and alignment.

use std::collections::HashMap;
use std::fmt::Debug;

use onestep::Peg;
use onestep::gray::Lane;
use onestep::hanoi::{self, PositionError, SliceError};

use crate::lanes::{assert_converts_subslices, generate_values, get_lane_width, get_line_len};

/// Follows the recursive solution from the largest disk down.
fn encode_per_disk<T: Lane>(disk_count: u32, index: T) -> [T; 2] {
    let mut bitboards = [T::zero(); 3];
    let [mut from, mut spare, mut to] = [0, 1, 2];
    for disk_bit in (0..disk_count as usize).rev().map(|bit| T::one() << bit) {
        if index & disk_bit == disk_bit {
            bitboards[to] = bitboards[to] | disk_bit;
            std::mem::swap(&mut from, &mut spare);
        } else {
            bitboards[from] = bitboards[from] | disk_bit;
            std::mem::swap(&mut to, &mut spare);
        }
    }
    [bitboards[1], bitboards[2]]
}

/// A loop unrolled to four vectors and its remainder loops are all reached within this length.
fn get_max_len<T>() -> usize {
    5 * get_line_len::<T>() + 8
}

fn generate_cases<T: Lane>(disk_count: u32) -> (Vec<T>, Vec<[T; 2]>) {
    let indexes = generate_values(get_max_len::<T>() + get_line_len::<T>(), disk_count);
    let positions = indexes.iter().map(|&index| encode_per_disk(disk_count, index)).collect();
    (indexes, positions)
}

fn assert_round_trip<T: Lane>(disk_count: u32, lengths: impl Iterator<Item = usize> + Clone) {
    let (indexes, positions) = generate_cases::<T>(disk_count);
    assert_converts_subslices(&indexes, &positions, lengths.clone(), |source, destination| {
        hanoi::encode_slice_into(disk_count, source, destination).unwrap();
    });
    assert_converts_subslices(&positions, &indexes, lengths, |source, destination| {
        hanoi::decode_slice_into(disk_count, source, destination).unwrap();
    });
}

for_each_lane!(conversions_match_reference_at_each_length);
fn conversions_match_reference_at_each_length<T: Lane>() {
    assert_round_trip::<T>(get_lane_width::<T>(), 0..=get_max_len::<T>());
}

for_each_lane!(conversions_match_reference_at_each_disk_count);
fn conversions_match_reference_at_each_disk_count<T: Lane>() {
    for disk_count in 0..=get_lane_width::<T>() {
        assert_round_trip::<T>(disk_count, [3, get_max_len::<T>()].into_iter());
    }
}

/// Puts one of `invalid_cases` at each index of each length. Every other time, the last element
/// is invalid too.
fn assert_reports_first_invalid<S: Copy, D: Copy + PartialEq + Debug>(
    source: &[S],
    expected: &[D],
    invalid_cases: &[(S, PositionError)],
    convert: impl Fn(&[S], &mut [D]) -> Result<(), SliceError>,
) {
    for len in 1..=get_max_len::<D>().max(get_max_len::<S>()) {
        for element_index in 0..len {
            let (invalid, error) = invalid_cases[(len / 2 + element_index) % invalid_cases.len()];
            let mut source = source[..len].to_vec();
            source[element_index] = invalid;
            if len % 2 == element_index / invalid_cases.len() % 2 {
                source[len - 1] = invalid;
            }
            let mut destination = vec![expected[len]; len];
            let result = convert(&source, &mut destination);
            assert_eq!(result, Err(SliceError::InvalidElement { element_index, error }));
            assert_eq!(destination[..element_index], expected[..element_index]);
        }
    }
}

for_each_lane!(encode_reports_first_out_of_range_index);
fn encode_reports_first_out_of_range_index<T: Lane>() {
    let disk_count = get_lane_width::<T>() - 2;
    let (indexes, positions) = generate_cases::<T>(disk_count);
    let invalid_cases = [disk_count, disk_count + 1].map(|bit| {
        let index = T::one() << bit as usize;
        (index, PositionError::IndexOutOfRange { index: index.to_u64(), disks: disk_count })
    });
    assert_reports_first_invalid(&indexes, &positions, &invalid_cases, |source, destination| {
        hanoi::encode_slice_into(disk_count, source, destination)
    });
}

for_each_lane!(decode_reports_first_invalid_position);
fn decode_reports_first_invalid_position<T: Lane>() {
    let disk_count = get_lane_width::<T>() - 2;
    let (indexes, positions) = generate_cases::<T>(disk_count);
    let [zero, one] = [T::zero(), T::one()];
    let invalid_cases = [
        ([one, one], PositionError::DiskOnTwoPegs { disk: 1 }),
        // With an even disk count, disk 1 first moves to the middle peg.
        ([zero, one], PositionError::NotOnGame { disk: 1, peg: Peg::Right }),
        // This has an index with two more disks.
        ([zero, T::max_value()], PositionError::BitOutOfRange { disk: disk_count + 2, disk_count }),
    ];
    assert_reports_first_invalid(&positions, &indexes, &invalid_cases, |source, destination| {
        hanoi::decode_slice_into(disk_count, source, destination)
    });
}

#[test]
fn decode_accepts_exactly_the_encoded_u8_planes() {
    for disk_count in 0..=8 {
        let indexes = (0..1u16 << disk_count).map(|index| index as u8);
        let valid: HashMap<[u8; 2], u8> =
            indexes.map(|index| (encode_per_disk(disk_count, index), index)).collect();
        for planes in (0..=u16::MAX).map(u16::to_le_bytes) {
            let mut indexes = [0; 16];
            let result = hanoi::decode_slice_into(disk_count, &[planes; 16], &mut indexes);
            let expected = valid.get(&planes).map(|&index| [index; 16]);
            assert_eq!(result.ok().map(|()| indexes), expected);
        }
    }
}

#[test]
fn argument_errors_leave_destination_unchanged() {
    let mut positions = [[7u8; 2]; 2];
    let mut indexes = [7u8; 2];
    let length_errors = [
        hanoi::encode_slice_into(3, &[0; 3], &mut positions),
        hanoi::decode_slice_into(3, &[[0; 2]; 3], &mut indexes),
    ];
    for result in length_errors {
        let Err(SliceError::LengthMismatch(error)) = result else { panic!("{result:?}") };
        assert_eq!((error.source_len, error.destination_len), (3, 2));
    }
    for disk_count in [9, u32::MAX] {
        let expected = Err(SliceError::TooManyDisks { disk_count, limit: 8 });
        assert_eq!(hanoi::encode_slice_into(disk_count, &[0; 2], &mut positions), expected);
        assert_eq!(hanoi::decode_slice_into(disk_count, &[[0; 2]; 2], &mut indexes), expected);
    }
    assert_eq!((positions, indexes), ([[7; 2]; 2], [7; 2]));
}
