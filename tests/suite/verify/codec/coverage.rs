//! The codec checks try the inputs that `Coverage` documents.

use std::assert_matches;

use onestep::verify::{Coverage, Mismatch, gray_codec};
use onestep::{HanoiPosition, gray};
use rustc_hash::FxHashSet;

use super::{check_encode, check_to_index};

/// Returns the sorted inputs of `encode` in a check that must be sampled.
fn collect_sample(bit_count: u32) -> Vec<u128> {
    let mut inputs = vec![];
    let encode = |index| {
        inputs.push(index);
        gray::encode(index)
    };
    assert_eq!(gray_codec(bit_count, encode, gray::decode), Ok(Coverage::Sampled));
    inputs.sort();
    inputs.dedup();
    inputs
}

#[test]
fn tries_every_input_up_to_24_bits() {
    let mut was_tried = vec![false; 1 << 24];
    let result = check_encode(24, &mut |index| {
        was_tried[index as usize] = true;
        gray::encode(index)
    });
    assert_eq!(result, Ok(Coverage::Exhaustive));
    assert!(was_tried == vec![true; 1 << 24]);
}

#[test]
fn sample_covers_both_ends_and_every_magnitude() {
    for bit_count in [25, 100] {
        let inputs = collect_sample(bit_count);
        let end = 1 << bit_count;
        let powers = (0..bit_count).flat_map(|bit| [(1 << bit) - 1, 1 << bit, (1 << bit) + 1]);
        let mut expected = powers.chain(0..1 << 16).chain(end - 1024..end);
        assert!(expected.all(|input| inputs.binary_search(&input).is_ok()));
        assert!(inputs.iter().all(|&input| input < end));

        // Exclude the field sweeps, which would satisfy the next assertions on their own.
        let is_in_sweep = |bits: u128| bits == 0 || bits >> (bits.trailing_zeros() & !7) < 1 << 16;
        let is_random = |&input: &u128| !is_in_sweep(input) && !is_in_sweep(end - 1 - input);
        let inputs: Vec<u128> = inputs.into_iter().filter(is_random).collect();
        for bit in 16..bit_count {
            assert!(inputs.iter().filter(|&input| input >> bit == 1).count() >= 20, "bit {bit}");
        }
        for shift in 0..=bit_count - 6 {
            let windows =
                inputs.iter().fold(0u64, |seen, input| seen | 1 << ((input >> shift) % 64));
            assert_eq!(windows, u64::MAX, "shift {shift}");
        }
    }
}

#[test]
fn sample_is_stable() {
    // A different sample could fail a user's test with no change on their side.
    let mut checksum = 0u64;
    let result = check_encode(64, &mut |index| {
        checksum = checksum.wrapping_mul(31).wrapping_add(index);
        gray::encode(index)
    });
    assert_eq!((result, checksum), (Ok(Coverage::Sampled), 13_758_040_727_334_397_234));
}

#[test]
fn reports_smallest_failing_input_of_sample() {
    let is_faulty = |index: u64| index >> 16 != 0 && index.count_ones() == 9;
    let inputs = collect_sample(25).into_iter().map(|index| index as u64);
    let smallest = inputs.filter(|&index| is_faulty(index)).min().unwrap();
    let result = check_encode(25, &mut |index| gray::encode(index) ^ u64::from(is_faulty(index)));
    assert_matches!(result, Err(Mismatch::Encode { index, .. }) if index == smallest);
}

#[test]
fn tries_nearly_every_input_after_distant_input() {
    let mut previous_index = 0;
    let mut inputs_after_jump = FxHashSet::default();
    let result = check_encode(16, &mut |index| {
        if std::mem::replace(&mut previous_index, index).abs_diff(index) > 256 {
            inputs_after_jump.insert(index);
        }
        gray::encode(index)
    });
    assert_eq!(result, Ok(Coverage::Exhaustive));
    assert!(inputs_after_jump.len() > 64_000, "{}", inputs_after_jump.len());
}

#[test]
fn hanoi_result_is_exhaustive_only_if_every_position_was_tried() {
    for disk_count in [0, 1, 5, 12, 13] {
        let mut positions = FxHashSet::default();
        let result = check_to_index(disk_count, &mut |position: HanoiPosition| {
            positions.insert(position);
            position.to_index().ok()
        });
        assert_eq!(positions.len() == 3_usize.pow(disk_count), disk_count <= 12);
        let expected = if disk_count <= 12 { Coverage::Exhaustive } else { Coverage::Sampled };
        assert_eq!(result, Ok(expected));
    }
}
