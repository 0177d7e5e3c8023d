//! One vector of values, which is passed as its bytes.
//!
//! No CPU has 128-bit lanes, so a `u128` takes two of 64 bits: its low limb, and then its high one.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16};

use crate::gray::const_decode;
use crate::word::Word;

/// A value that vectors can hold. The slices given to its methods must be exactly one vector long.
pub(in crate::gray) trait Element: Word {
    fn load<S: Simd>(simd: S, values: &[Self]) -> S::u8s;
    fn store<S: Simd>(vector: S::u8s, values: &mut [Self]);
}

macro_rules! impl_native_element {
    ($($type:ty: $vector:ident),*) => {$(
        impl Element for $type {
            #[inline(always)]
            fn load<S: Simd>(simd: S, values: &[Self]) -> S::u8s {
                S::$vector::from_slice(simd, values).to_bytes()
            }

            #[inline(always)]
            fn store<S: Simd>(vector: S::u8s, values: &mut [Self]) {
                S::$vector::from_bytes(vector).store_slice(values);
            }
        }
    )*};
}
impl_native_element!(u8: u8s, u16: u16s, u32: u32s, u64: u64s);

/// For the types with no vector of their own. The compiler makes each loop one instruction.
macro_rules! impl_bytewise_element {
    ($($type:ty),*) => {$(
        impl Element for $type {
            #[inline(always)]
            fn load<S: Simd>(simd: S, values: &[Self]) -> S::u8s {
                let mut vector = S::u8s::splat(simd, 0);
                for (value, bytes) in values.iter().zip(vector.as_mut_slice().as_chunks_mut().0) {
                    *bytes = value.to_le_bytes();
                }
                vector
            }

            #[inline(always)]
            fn store<S: Simd>(vector: S::u8s, values: &mut [Self]) {
                for (value, bytes) in values.iter_mut().zip(vector.as_slice().as_chunks().0) {
                    *value = Self::from_le_bytes(*bytes);
                }
            }
        }
    )*};
}
impl_bytewise_element!(u128, usize);

#[inline(always)]
pub(super) fn encode<S: Simd, T: Element>(_: S, values: S::u8s) -> S::u8s {
    let encoded = values ^ shift_right::<S, T>(values, 1);
    if size_of::<T>() <= 8 {
        return encoded;
    }
    // The lowest bit of each high limb also belongs in the top bit of its low limb.
    encoded ^ (values.bitcast::<S::u64s>() << 63).slide_within_blocks::<1>(0).to_bytes()
}

#[inline(always)]
pub(super) fn decode<S: Simd, T: Element>(simd: S, codes: S::u8s) -> S::u8s {
    let decoded = decode_lanes::<S, T>(simd, codes);
    if size_of::<T>() <= 8 {
        return decoded;
    }
    // A low limb is inverted if its high limb had an odd number of ones, and so decoded to an odd
    // number. 0 - 1 makes the mask of all ones.
    let high_parity = (decoded.bitcast::<S::u64s>() & 1).slide_within_blocks::<1>(0);
    decoded ^ (S::u64s::splat(simd, 0) - high_parity).to_bytes()
}

/// Decodes each lane separately.
#[inline(always)]
fn decode_lanes<S: Simd, T: Element>(simd: S, mut lanes: S::u8s) -> S::u8s {
    let lane_bytes = size_of::<T>().min(8);
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx512) = simd.level().as_avx512() {
        let codes = SimdBase::from_slice(avx512, lanes.as_slice());
        return S::u8s::from_slice(simd, super::gfni::decode(avx512, codes, lane_bytes).as_slice());
    }
    if lane_bytes == 1 && has_byte_shuffle(simd.level()) {
        return look_up_bytes(simd, lanes);
    }
    for shift in [32, 16, 8, 4, 2, 1] {
        if shift < 8 * lane_bytes as u32 {
            lanes ^= shift_right::<S, T>(lanes, shift);
        }
    }
    lanes
}

#[inline(always)]
fn shift_right<S: Simd, T: Element>(lanes: S::u8s, shift: u32) -> S::u8s {
    match size_of::<T>() {
        1 => lanes >> shift,
        2 => (lanes.bitcast::<S::u16s>() >> shift).to_bytes(),
        4 => (lanes.bitcast::<S::u32s>() >> shift).to_bytes(),
        _ => (lanes.bitcast::<S::u64s>() >> shift).to_bytes(),
    }
}

/// Decodes each byte. Since `decode(a ^ b)` is `decode(a) ^ decode(b)`, it can decode the two
/// nibbles separately. A byte shuffle looks up a whole vector of nibbles at once.
#[inline(always)]
fn look_up_bytes<S: Simd>(simd: S, codes: S::u8s) -> S::u8s {
    let low = S::u8s::block_splat(u8x16::from_fn(simd, |nibble| DECODED_BYTES[nibble]));
    let high = S::u8s::block_splat(u8x16::from_fn(simd, |nibble| DECODED_BYTES[nibble << 4]));
    low.swizzle_dyn_within_blocks(codes & 0xF) ^ high.swizzle_dyn_within_blocks(codes >> 4)
}

/// Whether one instruction can shuffle bytes. On SSE2 and in its fallback, `fearless_simd` moves
/// them one at a time.
#[inline(always)]
pub(super) fn has_byte_shuffle(level: Level) -> bool {
    cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => level.as_sse4_2().is_some(),
        _ => !level.is_fallback(),
    }
}

/// The decoded value of each one-byte code.
pub(super) const DECODED_BYTES: &[u8; 256] = &{
    let mut table = [0; 256];
    let mut code = 0;
    while code < table.len() {
        table[code] = const_decode(code as u128) as u8;
        code += 1;
    }
    table
};
