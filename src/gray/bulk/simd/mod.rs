//! The choice between the scalar loops and those of the CPU's instruction set, by input length.

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod gfni;
mod loops;
mod vector;

use fearless_simd::Level;

pub(super) use self::vector::Element;
use super::{Source, portable};
use crate::word::Word;

/// The size of a cache line, and of the widest vector.
const CACHE_LINE_BYTES: usize = 64;

/// The number of input words from which vectors repay the dispatch in [`map_slice`].
const MIN_MAP_WORD_COUNT: usize = 16;

/// [`portable::map_slice`], compiled for each instruction set. `convert` must be always inlined.
#[inline(always)]
pub(crate) fn map_slice<S, D, W: Word>(
    source: &[S],
    destination: &mut [D],
    convert: impl Fn(&S, &mut D) -> W + Copy,
) -> W {
    // No instruction set has 128-bit lanes.
    let has_lanes = size_of::<W>() <= size_of::<u64>();
    if has_lanes && size_of_val(source) >= MIN_MAP_WORD_COUNT * size_of::<W>() {
        return loops::map_slice(detect_level(), source, destination, convert);
    }
    portable::map_slice(source, destination, convert)
}

#[inline]
pub(super) fn encode_slice<T: Element>(source: impl Source<T>, destination: &mut [T]) {
    if should_use_simd(destination, 4) {
        return loops::encode_slice(detect_level(), source, destination);
    }
    portable::encode_slice(source, destination);
}

#[inline]
pub(super) fn decode_slice<T: Element>(source: impl Source<T>, destination: &mut [T]) {
    if should_use_simd(destination, 2) {
        return loops::decode_slice(detect_level(), source, destination);
    }
    portable::decode_slice(source, destination);
}

#[inline]
pub(super) fn encode_limbs(limbs: &mut [u64]) {
    if should_use_simd(limbs, 4) {
        return loops::encode_limbs(detect_level(), limbs);
    }
    portable::encode_limbs(limbs);
}

#[inline]
pub(super) fn decode_limbs(limbs: &mut [u64]) {
    if should_use_simd(limbs, 1) {
        return loops::decode_limbs(detect_level(), limbs);
    }
    portable::decode_limbs(limbs);
}

#[inline]
pub(in crate::gray) fn subtract_from_each<T: Element>(values: &mut [T], amount: T) -> T {
    if should_use_simd(values, 4) {
        return loops::subtract_from_each(detect_level(), values, amount);
    }
    portable::subtract_from_each(values, amount)
}

/// The best instruction set of this CPU. Without `std`, the best that the compiler may assume.
#[inline]
fn detect_level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// Whether vectors save more time on `values` than the dispatch costs. The break-even length is
/// about `line_count` cache lines, and is higher where the scalar loop is fast.
#[inline]
fn should_use_simd<T>(values: &[T], line_count: usize) -> bool {
    // The compiler does not vectorize a scalar loop over `u128`, so there one line is enough.
    let line_count = if size_of::<T>() > 8 { 1 } else { line_count };
    // SSE2 alone gains less, so it needs four lines. This test also keeps the scalar loop
    // auto-vectorized: the compiler would unroll it if it could prove that it is always short.
    spans_cache_lines(values, line_count)
        && (spans_cache_lines(values, 4) || vector::has_byte_shuffle(detect_level()))
}

#[inline]
fn spans_cache_lines<T>(values: &[T], line_count: usize) -> bool {
    size_of_val(values) >= line_count * CACHE_LINE_BYTES
}
