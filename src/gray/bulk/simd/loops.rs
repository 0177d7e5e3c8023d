//! The loops over a slice, compiled once for each instruction set.
//!
//! Everything that they call is inlined, since only code inside `dispatch!` is compiled with the
//! selected instructions.
//!
//! A vector that straddles two cache lines is slower, so the loops start at an aligned address if
//! the slice is long enough for that to save time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::spans_cache_lines;
use super::vector::{self, DECODED_BYTES, Element};
use crate::gray::bulk::{Source, portable};
use crate::word::{Bits, Word};

pub(super) fn map_slice<S, D, W: Word>(
    level: Level,
    source: &[S],
    destination: &mut [D],
    convert: impl Fn(&S, &mut D) -> W + Copy,
) -> W {
    dispatch!(level, _ => portable::map_slice(source, destination, convert))
}

pub(super) fn encode_slice<T: Element>(
    level: Level,
    source: impl Source<T>,
    destination: &mut [T],
) {
    dispatch!(level, simd => convert_slice(
        simd,
        source.as_slice(),
        destination,
        #[inline(always)] |values| vector::encode::<_, T>(simd, values),
    ));
}

pub(super) fn decode_slice<T: Element>(
    level: Level,
    source: impl Source<T>,
    destination: &mut [T],
) {
    dispatch!(level, simd => convert_slice(
        simd,
        source.as_slice(),
        destination,
        #[inline(always)] |codes| vector::decode::<_, T>(simd, codes),
    ));
}

pub(super) fn encode_limbs(level: Level, limbs: &mut [u64]) {
    dispatch!(level, _ => portable::encode_limbs(limbs));
}

pub(super) fn decode_limbs(level: Level, limbs: &mut [u64]) {
    dispatch!(level, simd => decode_limb_vectors(simd, limbs));
}

pub(super) fn subtract_from_each<T: Element>(level: Level, values: &mut [T], amount: T) -> T {
    dispatch!(level, _ => portable::subtract_from_each(values, amount))
}

/// Converts `source` into `destination` or, without a source, `destination` in place.
///
/// The loop may skip some values at each end, so the first and the last vector are converted
/// separately. They may overlap the loop's vectors. Loading them before the loop stores anything
/// keeps a value from being converted twice.
#[inline(always)]
fn convert_slice<S: Simd, T: Element>(
    simd: S,
    source: Option<&[T]>,
    destination: &mut [T],
    convert_vector: impl Fn(S::u8s) -> S::u8s,
) {
    let len = destination.len();
    let lane_count = S::u8s::LEN / size_of::<T>();
    debug_assert!(len >= lane_count, "length {len} is below the lane count {lane_count}");
    let input = &source.unwrap_or(destination)[..len];
    let last = convert_vector(T::load(simd, &input[len - lane_count..]));
    let first = convert_vector(T::load(simd, &input[..lane_count]));
    // The loop takes only vectors that extend past `first` and end before the last value.
    let start = if spans_cache_lines(destination, 8) {
        lane_count - destination.as_ptr().addr() % S::u8s::LEN / size_of::<T>()
    } else {
        lane_count.min(len - 1)
    };
    let chunks = destination[start..len - 1].chunks_exact_mut(lane_count);
    if let Some(source) = source {
        for (chunk, input) in chunks.zip(source[start..len - 1].chunks_exact(lane_count)) {
            T::store::<S>(convert_vector(T::load(simd, input)), chunk);
        }
    } else {
        for chunk in chunks {
            T::store::<S>(convert_vector(T::load(simd, chunk)), chunk);
        }
    }
    T::store::<S>(first, &mut destination[..lane_count]);
    T::store::<S>(last, &mut destination[len - lane_count..]);
}

/// [`portable::decode_limbs`], a vector at a time.
#[inline(always)]
fn decode_limb_vectors<S: Simd>(simd: S, limbs: &mut [u64]) {
    // Decoding goes from the top down. The limbs above the last aligned address, and the remainder
    // at the bottom, use the scalar loop.
    let unaligned_len = limbs.as_ptr_range().end.addr() % S::u8s::LEN / size_of::<u64>();
    let top_len = if spans_cache_lines(limbs, 32) { unaligned_len } else { 0 };
    let (limbs, top) = limbs.split_at_mut(limbs.len() - top_len);
    let (bottom, middle) = limbs.split_at_mut(limbs.len() % S::u64s::LEN);
    let has_odd_parity = portable::decode_low_limbs(top, false);
    let has_odd_parity = decode_whole_vectors(simd, middle, has_odd_parity);
    portable::decode_low_limbs(bottom, has_odd_parity);
}

/// [`portable::decode_low_limbs`], for a length that is a multiple of the lane count.
#[inline(always)]
fn decode_whole_vectors<S: Simd>(simd: S, limbs: &mut [u64], mut has_odd_parity: bool) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx512) = simd.level().as_avx512() {
        return super::gfni::decode_low_limbs(avx512, limbs, has_odd_parity);
    }
    for chunk in limbs.rchunks_exact_mut(S::u64s::LEN) {
        let decoded: S::u64s = vector::decode::<S, u64>(simd, u64::load(simd, chunk)).bitcast();
        // The lanes' parities, one bit each, are a small Gray code. Decoding it gives the parity
        // of all the lanes from each one up.
        let lane_parities = (decoded << 63).cast_signed().simd_lt(0).to_bitmask() as u8;
        let suffix_parities = DECODED_BYTES[usize::from(lane_parities)];
        let inverted_lanes = (suffix_parities >> 1) ^ u8::expand_bool_to_mask(has_odd_parity);
        let mask = S::mask64s::from_bitmask(simd, inverted_lanes.into());
        mask.select(!decoded, decoded).store_slice(chunk);
        has_odd_parity ^= suffix_parities & 1 == 1;
    }
    has_odd_parity
}
