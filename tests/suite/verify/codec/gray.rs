//! `gray_codec` detects bugs in stateless codecs.

use onestep::gray;
use onestep::verify::{Coverage, Mismatch, gray_codec};

use super::{check_decode, check_encode};

/// Returns the input reported for an `encode` that is wrong wherever `is_faulty`.
fn find_reported_index(bit_count: u32, is_faulty: impl Fn(u64) -> bool) -> Option<u64> {
    let mut encode = |index| gray::encode(index) ^ u64::from(is_faulty(index));
    match check_encode(bit_count, &mut encode).err()? {
        Mismatch::Encode { index, .. } => Some(index),
        other => panic!("{other}"),
    }
}

#[test]
fn detects_identity_codec() {
    for bit_count in [3, 32] {
        assert_eq!(
            gray_codec(bit_count, |index: u32| index, |code| code).unwrap_err().to_string(),
            "encode(2) should be 3, but is 2; in binary, encode(10) should be 11, but is 10"
        );
    }
}

#[test]
fn detects_swapped_functions() {
    for bit_count in [3, 32] {
        let mismatch = gray_codec::<u32>(bit_count, gray::decode, gray::encode).unwrap_err();
        assert_eq!(mismatch, Mismatch::Encode { index: 4, expected: 6, found: 7, swapped: true });
        assert_eq!(
            mismatch.to_string(),
            "encode(4) should be 6, but is 7: encode and decode look swapped"
        );
        let mismatch = check_encode(bit_count, &mut gray::decode).unwrap_err();
        assert!(!mismatch.to_string().contains("swapped"));
    }
}

#[test]
fn detects_decoder_with_missing_shift() {
    let mut decode = |code| [1, 2, 4, 8, 16].iter().fold(code, |bits, shift| bits ^ bits >> shift);
    assert_eq!(check_decode(32, &mut decode), Ok(Coverage::Sampled));
    assert_eq!(
        check_decode(64, &mut decode),
        Err(Mismatch::Decode { code: 1 << 32, expected: (1 << 33) - 1, found: (1 << 33) - 2 })
    );
}

#[test]
fn detects_arithmetic_shift() {
    let encode = |index: u16| index ^ (index.cast_signed() >> 1).cast_unsigned();
    assert_eq!(
        gray_codec(16, encode, gray::decode),
        Err(Mismatch::Encode { index: 0x8000, expected: 0xC000, found: 0x4000, swapped: false })
    );
}

#[test]
fn detects_fast_path_with_swapped_entries() {
    let table = [0, 1, 3, 2, 6, 7, 5, 4, 12, 13, 14, 15, 10, 11, 9, 8];
    let mut encode = |index| table.get(index as usize).copied().unwrap_or(gray::encode(index));
    for bit_count in [4, 21, 32, 64] {
        assert_eq!(
            check_encode(bit_count, &mut encode),
            Err(Mismatch::Encode { index: 10, expected: 15, found: 14, swapped: false })
        );
    }
}

#[test]
fn detects_single_error_in_first_65536_inputs() {
    for bit_count in [16, 21, 32, 64] {
        assert_eq!(find_reported_index(bit_count, |index| index == 54_321), Some(54_321));
    }
}

#[test]
fn detects_error_within_one_magnitude() {
    for bit in 16..64 {
        let indexes = (1 << bit) + 1000..=u64::MAX >> (63 - bit) & !1023;
        assert!(find_reported_index(64, |index| indexes.contains(&index)).is_some(), "bit {bit}");
    }
}

#[test]
fn detects_carry_lost_only_below_other_set_bits() {
    for carry_len in [20, 32, 47] {
        let is_faulty = |index: u64| {
            index.trailing_ones() >= carry_len
                && index.count_zeros() > 2
                && index.count_ones() > carry_len + 2
        };
        assert!(find_reported_index(64, is_faulty).is_some());
    }
}

#[test]
fn detects_floating_point_rounding() {
    let mut encode = |index| index ^ (index as f64 / 2.0) as u64;
    assert_eq!(check_encode(53, &mut encode), Ok(Coverage::Sampled));
    assert!(check_encode(54, &mut encode).is_err());
}
