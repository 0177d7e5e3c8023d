//! The checks detect bugs in codecs whose results depend on earlier calls.

use std::cell::Cell;
use std::mem::replace;

use onestep::verify::{hanoi_codec, ring_codec, round_trip, single_steps};
use onestep::{HanoiPosition, RingState, gray};
use rustc_hash::FxHashMap;

use super::{check_decode, check_encode, check_to_index};
use crate::verify::round_trip::is_one_bit_apart;

/// A stateful function that should be the identity.
type Lookup = Box<dyn FnMut(u64) -> u64>;

/// Returns which of five checks pass a codec that first maps its index through a new lookup.
fn run_checks(bit_count: u32, build_lookup: &dyn Fn() -> Lookup) -> [bool; 5] {
    let last_index = u64::MAX >> (64 - bit_count);
    let build_encoder = || {
        let mut look_up = build_lookup();
        move |index| gray::encode(look_up(index))
    };
    let mut look_up = build_lookup();
    let to_state = |index| RingState::from_index(bit_count, look_up(index));
    let mut look_up = build_lookup();
    let to_position = |index| HanoiPosition::from_index(bit_count, look_up(index));
    [
        check_encode(bit_count, &mut build_encoder()).is_ok(),
        ring_codec(bit_count, to_state, |state| Some(state.to_index())).is_ok(),
        hanoi_codec(bit_count, to_position, HanoiPosition::to_index).is_ok(),
        round_trip(..=last_index, build_encoder(), |&code| gray::decode(code)).is_ok(),
        single_steps(..=last_index, build_encoder(), is_one_bit_apart).is_ok(),
    ]
}

/// Asserts that every check fails a lookup that is correct on its first call, and then returns
/// `step(previous_result, index)`.
#[track_caller]
fn assert_detects_incremental_lookup(
    bit_count: u32,
    step: impl Fn(u64, u64) -> u64 + Copy + 'static,
) {
    let build_lookup = || -> Lookup {
        let mut previous = None;
        Box::new(move |index| {
            *previous.insert(previous.map_or(index, |result| step(result, index)))
        })
    };
    assert_eq!(run_checks(bit_count, &build_lookup), [false; 5], "{bit_count} bits");
}

#[test]
fn accepts_correct_cache() {
    let build_cache = || -> Lookup {
        let mut cache = [None; 251];
        Box::new(move |index| {
            let slot = &mut cache[(index % 251) as usize];
            slot.take_if(|(key, _)| *key != index);
            slot.get_or_insert((index, index)).1
        })
    };
    for bit_count in [1, 6, 64] {
        assert_eq!(run_checks(bit_count, &build_cache), [true; 5]);
    }
}

#[test]
fn detects_counter_that_ignores_index() {
    for bit_count in [1, 2, 3, 12, 64] {
        let mask = u64::MAX >> (64 - bit_count);
        assert_detects_incremental_lookup(bit_count, move |previous, _| {
            previous.wrapping_add(1) & mask
        });
    }
}

#[test]
fn detects_lookup_that_cannot_step_backward() {
    for bit_count in [2, 12, 64] {
        assert_detects_incremental_lookup(bit_count, u64::max);
    }
}

#[test]
fn detects_long_borrow_lost_on_decrement() {
    for (bit_count, borrow_len) in [(14, 12), (64, 40)] {
        assert_detects_incremental_lookup(bit_count, move |previous, index| {
            let is_decrement = previous.checked_sub(1) == Some(index);
            if is_decrement && previous.trailing_zeros() >= borrow_len { previous } else { index }
        });
    }
}

#[test]
fn detects_cache_key_that_omits_bits() {
    for (bit_count, key_mask) in
        [(12, 0xFF), (12, 0x7FF), (64, 0xFFFF_FFFF), (64, !0 >> 1), (64, !(1 << 40))]
    {
        assert_detects_incremental_lookup(bit_count, move |previous, index| {
            if (previous ^ index) & key_mask == 0 { previous } else { index }
        });
    }
}

#[test]
fn detects_cache_that_truncates_result() {
    let build_cache =
        || -> Lookup {
            let mut previous = None;
            Box::new(move |index| {
                if previous.replace(index) == Some(index) { index & 0xFFFF_FFFF } else { index }
            })
        };
    assert_eq!(run_checks(32, &build_cache), [true; 5]);
    assert_eq!(run_checks(33, &build_cache), [false; 5]);
}

#[test]
fn detects_table_entry_corrupted_by_first_use() {
    for (bit_count, entry) in [(14, 5432), (64, 54_321)] {
        let build_table = || -> Lookup {
            let mut was_used = false;
            Box::new(
                move |index| if index == entry && replace(&mut was_used, true) { 0 } else { index },
            )
        };
        assert_eq!(run_checks(bit_count, &build_table), [false; 5], "{bit_count} bits");
    }
}

#[test]
fn detects_decoder_that_caches_input_as_result() {
    for bit_count in [2, 8, 64] {
        let mut previous = None;
        let mut decode =
            |code| if previous.replace(code) == Some(code) { code } else { gray::decode(code) };
        assert!(check_decode(bit_count, &mut decode).is_err());

        let mut cache = FxHashMap::default();
        let mut decode = |code| cache.insert(code, code).unwrap_or(gray::decode(code));
        assert!(check_decode(bit_count, &mut decode).is_err());
    }
}

#[test]
fn detects_decoder_that_uses_result_as_cache_key() {
    for (bit_count, min_cached_code) in [(8, 0), (64, 1 << 40)] {
        let mut result = 0;
        let mut decode = |code| {
            if code != result || code < min_cached_code {
                result = gray::decode(code);
            }
            result
        };
        assert!(check_decode(bit_count, &mut decode).is_err());
    }
}

#[test]
fn detects_stateful_decoder_with_single_error() {
    for (bit_count, index) in [(16, 5001), (21, 100_001)] {
        let faulty_transition = [index, index + 1].map(gray::encode);
        let mut previous = 0;
        let mut decode = |code| {
            gray::decode(code)
                + u64::from([replace(&mut previous, code), code] == faulty_transition)
        };
        assert!(check_decode(bit_count, &mut decode).is_err());
    }
}

#[test]
fn detects_to_index_that_returns_last_argument_of_from_index() {
    let last_argument = Cell::new(0);
    let encode = |index: u64| {
        last_argument.set(index);
        gray::encode(index)
    };
    for bit_count in [1, 7, 64] {
        let from_index = |index| RingState::from_bits(bit_count, encode(index));
        assert!(ring_codec(bit_count, from_index, |_| Some(last_argument.get())).is_err());
        let indexes = ..=u64::MAX >> (64 - bit_count);
        assert!(round_trip(indexes, encode, |_| last_argument.get()).is_err());
    }
    // Such a cache must not mask a bug at any single index.
    for faulty_index in 0..50 {
        let decode = |&code: &u64| match gray::decode(code) {
            index if index == faulty_index && index != last_argument.get() => index + 1,
            index => index,
        };
        assert_eq!(round_trip(0..50, encode, decode).unwrap_err().index(), faulty_index);
    }
}

#[test]
fn detects_cache_key_that_omits_largest_disk() {
    let mut cached: Option<(HanoiPosition, Option<u64>)> = None;
    let result = check_to_index(40, &mut |position| {
        let is_hit =
            |key: HanoiPosition| (1..40).all(|disk| key.peg_of(disk) == position.peg_of(disk));
        match cached {
            Some((key, index)) if is_hit(key) => index,
            _ => cached.insert((position, position.to_index().ok())).1,
        }
    });
    assert!(result.is_err());
}
