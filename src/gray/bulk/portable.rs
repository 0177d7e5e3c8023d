//! The bulk conversions as scalar loops.
//!
//! They serve short inputs and builds without vectors. They are always inlined, so that `simd`
//! can also compile them once for each instruction set.

use super::Source;
use crate::gray::{decode, encode};
use crate::word::{Bits, Word};

/// Calls `convert` on each pair of elements, and returns the OR of the results.
#[inline(always)]
pub(crate) fn map_slice<S, D, W: Word>(
    source: &[S],
    destination: &mut [D],
    convert: impl Fn(&S, &mut D) -> W,
) -> W {
    let mut all_flags = W::zero();
    for (input, output) in source.iter().zip(destination) {
        all_flags = all_flags | convert(input, output);
    }
    all_flags
}

#[inline(always)]
pub(super) fn encode_slice<W: Word>(source: impl Source<W>, destination: &mut [W]) {
    convert_slice(source.as_slice(), destination, encode);
}

#[inline(always)]
pub(super) fn decode_slice<W: Word>(source: impl Source<W>, destination: &mut [W]) {
    let source = source.as_slice();
    // The auto-vectorized loop takes eight `u32`s at a time, and would leave up to seven to scalar
    // code. Four of those can still share a vector.
    let has_half_chunk = size_of::<W>() == 4 && destination.len() % 8 >= 4;
    match destination.split_first_chunk_mut::<4>() {
        Some((head, tail)) if has_half_chunk => {
            let source = source.and_then(<[W]>::split_first_chunk);
            *head = source.map_or(*head, |(source_head, _)| *source_head).map(decode);
            convert_slice(source.map(|(_, source_tail)| source_tail), tail, decode);
        }
        _ => convert_slice(source, destination, decode),
    }
}

#[inline(always)]
fn convert_slice<W: Word>(source: Option<&[W]>, destination: &mut [W], convert: impl Fn(W) -> W) {
    if let Some(source) = source {
        for (output, &input) in destination.iter_mut().zip(source) {
            *output = convert(input);
        }
    } else {
        for value in destination {
            *value = convert(*value);
        }
    }
}

#[inline(always)]
pub(super) fn encode_limbs(limbs: &mut [u64]) {
    // The lowest bit of each limb also belongs in the top bit of the limb below it.
    for index in 1..limbs.len() {
        limbs[index - 1] = encode(limbs[index - 1]) ^ (limbs[index] << 63);
    }
    if let Some(top) = limbs.last_mut() {
        *top = encode(*top);
    }
}

#[inline(always)]
pub(super) fn decode_limbs(limbs: &mut [u64]) {
    decode_low_limbs(limbs, false);
}

/// Decodes the low limbs of a long code. `has_odd_parity` is the parity of the limbs above them.
/// Returns the parity of all those limbs together.
#[inline(always)]
pub(super) fn decode_low_limbs(limbs: &mut [u64], has_odd_parity: bool) -> bool {
    // Each limb is decoded separately, and inverted if the code has odd parity above it. The
    // lowest bit of a separately decoded limb is the parity of that limb.
    let mut parity_mask = u64::expand_bool_to_mask(has_odd_parity);
    for limb in limbs.iter_mut().rev() {
        let decoded = decode(*limb);
        *limb = decoded ^ parity_mask;
        parity_mask ^= (decoded & 1).wrapping_neg();
    }
    parity_mask != 0
}

/// Subtracts `amount` from each value, with wrapping, and returns the largest result.
#[inline(always)]
pub(in crate::gray) fn subtract_from_each<W: Word>(values: &mut [W], amount: W) -> W {
    let mut maximum = W::zero();
    for value in values {
        *value = value.wrapping_sub(&amount);
        maximum = maximum.max(*value);
    }
    maximum
}
