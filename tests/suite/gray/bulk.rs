//! Slices and limbs against a bit-by-bit reference, at each length and alignment.

use onestep::gray::{self, Cycle, Lane};

use crate::lanes::{assert_converts_subslices, generate_values, get_lane_width, get_line_len};

/// Decodes one number, given lowest word first.
fn decode_bitwise<T: Lane>(code: &[T]) -> Vec<T> {
    let mut number = vec![T::zero(); code.len()];
    let mut parity = false;
    for (&input, output) in code.iter().zip(&mut number).rev() {
        for bit in (0..8 * size_of::<T>()).rev().map(|bit| T::one() << bit) {
            parity ^= input & bit == bit;
            *output = if parity { *output | bit } else { *output };
        }
    }
    number
}

/// Slices are aligned from 8 cache lines, so 10 lines reach every branch.
fn assert_round_trip<T: Lane>(encode: fn(&[T], &mut [T]), decode: fn(&[T], &mut [T])) {
    let line_len = get_line_len::<T>();
    let codes = generate_values::<T>(12 * line_len, get_lane_width::<T>());
    let numbers: Vec<T> = codes.chunks(1).flat_map(decode_bitwise).collect();
    assert_converts_subslices(&numbers, &codes, 0..10 * line_len, encode);
    assert_converts_subslices(&codes, &numbers, 0..10 * line_len, decode);
}

for_each_lane!(in_place_conversions_match_reference);
fn in_place_conversions_match_reference<T: Lane>() {
    assert_round_trip::<T>(
        |numbers, buffer| {
            buffer.copy_from_slice(numbers);
            gray::encode_slice(buffer);
        },
        |codes, buffer| {
            buffer.copy_from_slice(codes);
            gray::decode_slice(buffer);
        },
    );
}

for_each_lane!(conversions_into_destination_match_reference);
fn conversions_into_destination_match_reference<T: Lane>() {
    assert_round_trip::<T>(
        |numbers, codes| gray::encode_slice_into(numbers, codes).unwrap(),
        |codes, numbers| gray::decode_slice_into(codes, numbers).unwrap(),
    );
}

#[test]
fn length_mismatch_leaves_destination_unchanged() {
    for convert in [gray::encode_slice_into::<u32>, gray::decode_slice_into] {
        for source_len in [0, 99, 101] {
            let mut destination = [7; 100];
            let error = convert(&vec![1; source_len], &mut destination).unwrap_err();
            assert_eq!((error.source_len, error.destination_len), (source_len, 100));
            assert_eq!(destination, [7; 100]);
        }
    }
}

#[test]
fn length_mismatch_message_names_both_lengths() {
    let error = gray::encode_slice_into(&[1u8], &mut []).unwrap_err();
    assert_eq!(error.to_string(), "source length 1 differs from destination length 0");
}

/// Limbs are aligned from 32 cache lines.
#[test]
fn limb_conversions_match_reference() {
    let codes = generate_values::<u64>(34 * 8, 64);
    let mut buffer = codes.clone();
    for len in (0..10 * 8).chain(32 * 8..33 * 8) {
        for range in (0..8).map(|offset| offset..offset + len) {
            let mut expected = codes.clone();
            expected[range.clone()].copy_from_slice(&decode_bitwise(&codes[range.clone()]));
            gray::decode_limbs(&mut buffer[range.clone()]);
            assert_eq!(buffer, expected, "decode {range:?}");
            gray::encode_limbs(&mut buffer[range.clone()]);
            assert_eq!(buffer, codes, "encode {range:?}");
        }
    }
}

for_each_lane!(cycle_decode_slice_rejects_invalid_reading_at_each_index);
fn cycle_decode_slice_rejects_invalid_reading_at_each_index<T: Lane>() {
    let cycle = Cycle::with_len(10).unwrap();
    let positions: Vec<T> = (0..300).map(|index| T::from_u32(index % 10).unwrap()).collect();
    // A cycle of 10 has the middle ten of the 16 codes of four bits.
    let codes = [0b0010, 0b0110, 0b0111, 0b0101, 0b0100, 0b1100, 0b1101, 0b1111, 0b1110, 0b1010];
    let readings: Vec<T> = (0..300).map(|index| T::from_u8(codes[index % 10]).unwrap()).collect();
    let mut buffer = readings.clone();
    cycle.decode_slice(&mut buffer).unwrap();
    assert_eq!(buffer, positions);
    for index in 0..readings.len() {
        let mut buffer = readings.clone();
        buffer[index] = T::from_u8([0b0011, 0b1011][index % 2]).unwrap();
        assert!(cycle.decode_slice(&mut buffer).is_err(), "index {index}");
    }
}
