//! Decoding with GFNI, which every CPU at `fearless_simd`'s AVX-512 level has.
//!
//! Its affine instruction multiplies each byte by an 8 by 8 matrix of bits: the 64-bit lane at the
//! same index in a second vector. Bit i of the product is the parity of the byte ANDed with byte
//! 7 - i of the matrix.

#[cfg(target_arch = "x86")]
use core::arch::x86::_mm512_gf2p8affine_epi64_epi8;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::_mm512_gf2p8affine_epi64_epi8;

use fearless_simd::prelude::*;
use fearless_simd::{Avx512, u8x64, u64x8};

use crate::word::Bits;

type Vector = u8x64<Avx512>;

/// The matrix that decodes a byte: bit i is the parity of the bits from i up.
const DECODE_MATRIX: u64 = 0xFFFE_FCF8_F0E0_C080;

/// Decodes lanes of 1, 2, 4 or 8 bytes.
///
/// Each byte is decoded separately, and inverted if the bytes above it in its lane have odd parity.
#[inline(always)]
pub(super) fn decode(avx512: Avx512, codes: Vector, lane_bytes: usize) -> Vector {
    let decoded = multiply_matrix(avx512, codes, splat_u64(avx512, DECODE_MATRIX));
    if lane_bytes == 1 {
        return decoded;
    }
    // With the codes as the matrix and all ones as the input, each byte of the product holds the
    // parities of all eight bytes, with that of byte k at bit 7 - k.
    let parities = multiply_matrix(avx512, splat_u64(avx512, u64::MAX), codes);
    // Used as a matrix, those eight bytes are equal rows. So all the bits of a product are the
    // same: the XOR of the parities that the input byte selects.
    decoded ^ multiply_matrix(avx512, splat_u64(avx512, select_higher_bytes(lane_bytes)), parities)
}

/// In each of eight bytes, bit 7 - k is set if byte k is above that byte in the same lane.
#[inline(always)]
fn select_higher_bytes(lane_bytes: usize) -> u64 {
    match lane_bytes {
        2 => 0x0001_0004_0010_0040,
        4 => 0x0001_0307_0010_3070,
        _ => 0x0001_0307_0F1F_3F7F,
    }
}

/// `portable::decode_low_limbs`, for a length that is a multiple of 8.
///
/// It does for the eight limbs of a vector what [`decode`] does for the eight bytes of a limb.
#[inline(always)]
pub(super) fn decode_low_limbs(avx512: Avx512, limbs: &mut [u64], has_odd_parity: bool) -> bool {
    let low_bytes = splat_u64(avx512, u64::from_le_bytes([0, 8, 16, 24, 32, 40, 48, 56]));
    let limbs_above = u8x64::from_fn(avx512, |byte| 0x7F >> (byte / 8));
    let mut parity_mask = u8x64::splat(avx512, u8::expand_bool_to_mask(has_odd_parity));
    for chunk in limbs.as_chunks_mut::<8>().0.iter_mut().rev() {
        let decoded = decode(avx512, u64x8::from_slice(avx512, chunk).to_bytes(), 8);
        // A limb's parity is its lowest bit, once it is decoded.
        let parities =
            multiply_matrix(avx512, u8x64::splat(avx512, 1), decoded.swizzle_dyn(low_bytes));
        u64x8::from_bytes(decoded ^ multiply_matrix(avx512, limbs_above, parities) ^ parity_mask)
            .store_slice(chunk);
        parity_mask ^= multiply_matrix(avx512, splat_u64(avx512, u64::MAX), parities);
    }
    parity_mask[0] != 0
}

#[inline(always)]
fn splat_u64(avx512: Avx512, word: u64) -> Vector {
    u64x8::splat(avx512, word).to_bytes()
}

fearless_simd::kernel!(
    #[inline(always)]
    fn multiply_matrix(avx512: Avx512, bytes: Vector, matrices: Vector) -> Vector {
        _mm512_gf2p8affine_epi64_epi8::<0>(bytes.into(), matrices.into()).simd_into(avx512)
    }
);
