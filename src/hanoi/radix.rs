//! Radix conversion between an integer and its digits, in the bases 3 to 8.
//!
//! The digits are bit-sliced into *planes*: bit i of plane b is bit b of digit i, and digit 0 is
//! the least significant. The bases 3 and 4 need two planes, and the others three.
//!
//! The digits are converted in units of three sizes:
//!
//! - A *chunk* fits a `u64`. Arithmetic on a wider word is slow, so it is done once per chunk.
//! - A *block* fits a `u32`, and is split into groups with no division and no branch.
//! - A *group* fits a `u8`, and takes one table lookup.
//!
//! A call costs as much as a short conversion, so the single-chunk paths are always inlined.

use core::array;

use crate::word::{Bits, Word};

/// The offset from each plane to the next, where three planes are packed into a `u64`.
const PLANE_STRIDE: u32 = u64::BITS / 3;

/// The conversions of one base. It is a constant, so that a division by one of its powers compiles
/// to a multiplication or a shift.
pub(super) struct Radix<const BASE: u64>;

impl<const BASE: u64> Radix<BASE> {
    const PLANE_COUNT: usize = (BASE - 1).bit_width() as usize;

    const GROUP_LEN: u32 = (1u64 << u8::BITS).ilog(BASE);
    const GROUP_BASE: u64 = BASE.pow(Self::GROUP_LEN);

    const GROUPS_PER_BLOCK: u32 = (1u64 << u32::BITS).ilog(Self::GROUP_BASE);
    const BLOCK_LEN: u32 = Self::GROUPS_PER_BLOCK * Self::GROUP_LEN;
    const BLOCK_BASE: u64 = BASE.pow(Self::BLOCK_LEN);

    const CHUNK_LEN: u32 = u64::MAX.ilog(BASE);
    const CHUNK_BASE: u64 = BASE.pow(Self::CHUNK_LEN);
    /// The most significant chunk needs no `CHUNK_BASE`, so in base 4 it holds one more digit.
    const MAX_CHUNK_LEN: u32 = (1u128 << u64::BITS).ilog(BASE as u128);

    /// The digits of each group, as packed planes.
    const GROUP_PLANES: &[u64; 256] = &{
        let mut table = [0; 256];
        let mut group = 1;
        while group < Self::GROUP_BASE {
            let digit = group % BASE;
            let planes = (digit & 1)
                | ((digit >> 1 & 1) << PLANE_STRIDE)
                | (digit >> 2 << (2 * PLANE_STRIDE));
            table[group as usize] = (table[(group / BASE) as usize] << 1) | planes;
            group += 1;
        }
        table
    };

    /// The value of each byte, with its bits read as digits in `BASE`.
    const BYTE_VALUES: &[u32; 256] = &{
        let mut table = [0; 256];
        let mut byte = 1;
        while byte < table.len() {
            table[byte] = table[byte / 2] * BASE as u32 + (byte % 2) as u32;
            byte += 1;
        }
        table
    };

    /// Returns the planes of all the digits of `number`. With `N` = 3, an unneeded plane is 0.
    #[inline(always)]
    pub(super) fn split_digits<W: Word, const N: usize>(number: W) -> [W; N] {
        const { assert!(N >= Self::PLANE_COUNT && N <= 3) };
        match number.to_u64() {
            Some(chunk) => Self::split_chunk(chunk).map(W::from_low_u64),
            None => Self::split_chunks(number),
        }
    }

    /// Returns the integer whose digits are `planes`, or `None` if it overflows `W`. No plane may
    /// have a bit set at index `digit_count` or above.
    #[inline(always)]
    pub(super) fn join_digits<W: Word, const N: usize>(
        planes: [W; N],
        digit_count: u32,
    ) -> Option<W> {
        const { assert!(N >= Self::PLANE_COUNT && N <= 3) };
        debug_assert!(
            planes.iter().all(|plane| plane.fits_in(digit_count)),
            "planes {planes:?} exceed digit_count {digit_count}"
        );
        let fits_chunk = |plane: &W| plane.fits_in(Self::MAX_CHUNK_LEN);
        if digit_count <= Self::MAX_CHUNK_LEN || planes.iter().all(fits_chunk) {
            return W::from_u64(Self::join_chunk(planes.map(W::to_low_u64), digit_count));
        }
        if size_of::<W>() <= size_of::<u64>() {
            return Self::join_chunks_out_of_line(planes);
        }
        Self::join_chunks(planes)
    }

    /// More than one chunk rarely fits a narrow word, so keep that code out of the caller.
    #[cold]
    #[inline(never)]
    fn join_chunks_out_of_line<W: Word, const N: usize>(planes: [W; N]) -> Option<W> {
        Self::join_chunks(planes)
    }

    /// Horner's method, one chunk per iteration.
    #[inline]
    fn join_chunks<W: Word, const N: usize>(planes: [W; N]) -> Option<W> {
        let nonzero_digits = planes.into_iter().fold(W::zero(), W::bitor);
        let chunk_count = nonzero_digits.count_significant_bits().div_ceil(Self::CHUNK_LEN);
        let mut number = W::zero();
        for chunk_index in (0..chunk_count).rev() {
            let chunk_planes: [u64; N] = array::from_fn(|index| {
                let bits = planes[index].unsigned_shr(chunk_index * Self::CHUNK_LEN).to_low_u64();
                bits & u64::build_low_mask(Self::CHUNK_LEN)
            });
            let chunk = Self::join_chunk(chunk_planes, Self::CHUNK_LEN);
            number = number.mul_add_u64(Self::CHUNK_BASE, chunk)?;
        }
        Some(number)
    }

    /// Repeated division by `CHUNK_BASE`.
    #[inline]
    fn split_chunks<W: Word, const N: usize>(number: W) -> [W; N] {
        let mut planes = [W::zero(); N];
        let mut remaining = number;
        let mut digit_index = 0;
        while !remaining.is_zero() {
            let (quotient, chunk) = remaining.div_rem_u64(Self::CHUNK_BASE);
            for (plane, bits) in planes.iter_mut().zip(Self::split_chunk::<N>(chunk)) {
                *plane = *plane | W::from_low_u64(bits).unsigned_shl(digit_index);
            }
            remaining = quotient;
            digit_index += Self::CHUNK_LEN;
        }
        planes
    }

    /// Repeated division by `BLOCK_BASE`. In base 4, the planes are just the even and the odd bits.
    #[inline(always)]
    fn split_chunk<const N: usize>(chunk: u64) -> [u64; N] {
        if BASE == 4 {
            return array::from_fn(|bit| if bit < 2 { gather_even_bits(chunk >> bit) } else { 0 });
        }
        if chunk < Self::BLOCK_BASE {
            return Self::split_block(chunk);
        }
        let mut planes = [0; N];
        let mut remaining = chunk;
        let mut digit_index = 0;
        while remaining != 0 {
            let block_planes = Self::split_block::<N>(remaining % Self::BLOCK_BASE);
            for (plane, bits) in planes.iter_mut().zip(block_planes) {
                *plane |= bits << digit_index;
            }
            remaining /= Self::BLOCK_BASE;
            digit_index += Self::BLOCK_LEN;
        }
        planes
    }

    /// Writes `block / BLOCK_BASE` as a 64-bit binary fraction. Each multiplication of that by
    /// `GROUP_BASE` carries out one group, the most significant first.
    ///
    /// The reciprocal is rounded up by less than 2^-64, so the fraction is too large by less than
    /// `block` / 2^64. Since `BLOCK_BASE` is at most 2^32, that is below 1 / `BLOCK_BASE`, the unit
    /// of the last digit. So no digit changes.
    #[inline(always)]
    fn split_block<const N: usize>(block: u64) -> [u64; N] {
        debug_assert!(block < Self::BLOCK_BASE, "block {block} is not below {}", Self::BLOCK_BASE);
        let mut fraction = block * (u64::MAX / Self::BLOCK_BASE + 1);
        let mut packed_planes = 0;
        for _ in 0..Self::GROUPS_PER_BLOCK {
            let (remainder, group) = fraction.carrying_mul(Self::GROUP_BASE, 0);
            packed_planes <<= Self::GROUP_LEN;
            packed_planes |= Self::GROUP_PLANES[usize::from(group as u8)];
            fraction = remainder;
        }
        array::from_fn(|index| {
            let plane_len = if index < Self::PLANE_COUNT { Self::BLOCK_LEN } else { 0 };
            (packed_planes >> (index as u32 * PLANE_STRIDE)) & u64::build_low_mask(plane_len)
        })
    }

    /// Converts eight digits per iteration. A digit is the sum of its bits times 1, 2 and 4, so the
    /// value of the digits is the same sum of the values of the planes.
    #[inline(always)]
    fn join_chunk<const N: usize>(planes: [u64; N], digit_count: u32) -> u64 {
        debug_assert!(
            planes.iter().all(|plane| plane.fits_in(Self::MAX_CHUNK_LEN)),
            "planes {planes:?} overflow a chunk"
        );
        let mut chunk = 0;
        let mut weight = 1u64;
        // A constant trip count lets the compiler unroll the loop and precompute the weights.
        for byte_index in 0..Self::MAX_CHUNK_LEN.div_ceil(8) {
            let digit_index = 8 * byte_index;
            let value = planes[..Self::PLANE_COUNT].iter().rfold(0, |value, plane| {
                2 * value + Self::BYTE_VALUES[usize::from((plane >> digit_index) as u8)]
            });
            chunk += u64::from(value) * weight;
            if digit_count <= digit_index + 8 {
                break;
            }
            weight = weight.wrapping_mul(const { BASE.pow(8) });
        }
        chunk
    }
}

/// Packs the even bits of `bits` into the low half, as in Morton decoding. Each step joins adjacent
/// runs of bits in pairs, which doubles their length.
#[inline(always)]
const fn gather_even_bits(mut bits: u64) -> u64 {
    bits &= 0x5555_5555_5555_5555;
    bits = (bits | (bits >> 1)) & 0x3333_3333_3333_3333;
    bits = (bits | (bits >> 2)) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | (bits >> 4)) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | (bits >> 8)) & 0x0000_ffff_0000_ffff;
    (bits | (bits >> 16)) & 0x0000_0000_ffff_ffff
}
