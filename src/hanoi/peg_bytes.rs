//! A position as one byte for each disk, converted eight disks at a time.
//!
//! Everything is always inlined, since a call costs as much as converting a few disks.

use super::bitboard::check_disk_count;
use super::error::PositionError;
use super::position::Position;
use crate::word::{Bits, Word};

/// The disks in one `u64` of a bit plane.
const LIMB_DISK_COUNT: usize = 64;

/// The lowest bit of each byte of a `u64`.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// For each byte, the `u64` that has its bit i as byte i.
static SPREAD_BITS: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < table.len() {
        table[byte] = (table[byte / 2] << 8) | (byte % 2) as u64;
        byte += 1;
    }
    table
};

impl<W: Word> Position<W> {
    /// The position that has disk k on the peg `peg_bytes[k - 1]`: 0 for left, 1 for middle and 2
    /// for right. The length of the slice is the disk count. The layout is stable.
    ///
    /// # Errors
    ///
    /// If the length exceeds the width of `W`, or a byte is above 2.
    ///
    /// ```
    /// let position = onestep::HanoiPosition::from_peg_bytes(&[2, 0, 0])?;
    /// assert_eq!(position.to_string(), "[[3, 2], [], [1]]");
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[inline(always)]
    pub fn from_peg_bytes(peg_bytes: &[u8]) -> Result<Self, PositionError> {
        let disk_count = peg_bytes.len().try_into().unwrap_or(u32::MAX);
        check_disk_count::<W>(disk_count)?;
        let mut planes = [W::zero(); 2];
        for first_bit in iter_limb_offsets::<W>(peg_bytes.len()) {
            let bytes = peg_bytes.get(first_bit..).unwrap_or_default();
            let Some(limbs) = pack_limb(&bytes[..bytes.len().min(LIMB_DISK_COUNT)]) else {
                let (disk, byte) = find_invalid_byte(peg_bytes);
                return Err(PositionError::InvalidPegByte { disk, byte });
            };
            for (plane, limb) in planes.iter_mut().zip(limbs) {
                *plane = *plane | W::from_low_u64(limb).unsigned_shl(first_bit as u32);
            }
        }
        Ok(Self::from_bits_unchecked(disk_count, planes[0], planes[1]))
    }

    /// Writes the peg of each disk: the inverse of [`from_peg_bytes`](Self::from_peg_bytes).
    ///
    /// # Errors
    ///
    /// If the length of `peg_bytes` is not the disk count. The buffer is then unchanged.
    ///
    /// ```
    /// let mut peg_bytes = [0; 3];
    /// onestep::HanoiPosition::from_index(3, 5)?.write_peg_bytes(&mut peg_bytes)?;
    /// assert_eq!(peg_bytes, [0, 1, 2]);
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[doc(alias = "to_peg_bytes")]
    #[inline(always)]
    pub fn write_peg_bytes(&self, peg_bytes: &mut [u8]) -> Result<(), PositionError> {
        let Self { pegs, disk_count } = *self;
        let buffer_len = peg_bytes.len();
        if usize::try_from(disk_count) != Ok(buffer_len) {
            return Err(PositionError::BufferLengthMismatch { buffer_len, disk_count });
        }
        for first_bit in iter_limb_offsets::<W>(buffer_len) {
            let limbs = [pegs.ones, pegs.twos].map(|plane| plane.unsigned_shr(first_bit as u32));
            let bytes = peg_bytes.get_mut(first_bit..).unwrap_or_default();
            let len = bytes.len().min(LIMB_DISK_COUNT);
            unpack_limb(limbs.map(Bits::to_low_u64), &mut bytes[..len]);
        }
        Ok(())
    }
}

/// The bit index at which each limb starts.
#[inline(always)]
fn iter_limb_offsets<W: Word>(disk_count: usize) -> impl Iterator<Item = usize> {
    // A constant count removes the loop for a word that has one limb.
    let limb_count = if size_of::<W>() <= 8 { 1 } else { disk_count.div_ceil(LIMB_DISK_COUNT) };
    (0..limb_count).map(|limb| limb * LIMB_DISK_COUNT)
}

/// The bit planes of up to 64 disks, or `None` if a byte is above 2.
#[inline(always)]
fn pack_limb(peg_bytes: &[u8]) -> Option<[u64; 2]> {
    let len = peg_bytes.len();
    debug_assert!(len <= LIMB_DISK_COUNT, "length {len} exceeds a limb");
    // The top chunk may be partial. It is read by loads that overlap earlier bytes or each other.
    let (chunks, top_chunk) = if let Some(last) = peg_bytes.last_chunk() {
        let overlap_len = len.wrapping_neg() % 8;
        (peg_bytes[..len - 1].as_chunks().0, u64::from_le_bytes(*last) >> (8 * overlap_len))
    } else if let (Some(first), Some(last)) = (peg_bytes.first_chunk(), peg_bytes.last_chunk()) {
        let [first, last] = [first, last].map(|bytes| u64::from(u32::from_le_bytes(*bytes)));
        (&[][..], first | (last << (8 * (len - 4))))
    } else {
        (&[][..], peg_bytes.iter().rfold(0, |chunk, &byte| (chunk << 8) | u64::from(byte)))
    };
    // Each chunk enters at the top of the planes, where the multiplication leaves its bits.
    let mut ones = 0;
    let mut twos = 0;
    let mut all_bits = 0;
    let mut push_chunk = |chunk: u64| {
        ones = (ones >> 8) | gather_low_bits(chunk);
        twos = (twos >> 8) | gather_low_bits(chunk >> 1);
        all_bits |= chunk;
    };
    chunks.iter().for_each(|&chunk| push_chunk(u64::from_le_bytes(chunk)));
    push_chunk(top_chunk);
    let planes = [ones, twos].map(|bits| bits >> (56 - 8 * chunks.len()));
    // A byte above 2 is 3, which sets both planes, or has a bit above its lowest two.
    ((ones & twos) | (all_bits & !(3 * LOW_BITS)) == 0).then_some(planes)
}

/// Writes the pegs of up to 64 disks.
#[inline(always)]
fn unpack_limb(mut planes: [u64; 2], peg_bytes: &mut [u8]) {
    let len = peg_bytes.len();
    debug_assert!(len <= LIMB_DISK_COUNT, "length {len} exceeds a limb");
    // The last chunk may overlap the one before it, and then writes the same bytes again.
    if let Some(last) = peg_bytes.last_chunk_mut() {
        *last = spread_low_bytes(planes.map(|bits| bits >> (len - 8))).to_le_bytes();
        for chunk in peg_bytes[..len - 1].as_chunks_mut().0 {
            *chunk = spread_low_bytes(planes).to_le_bytes();
            planes = planes.map(|bits| bits >> 8);
        }
    } else if len >= 4 {
        let chunk = spread_low_bytes(planes);
        peg_bytes[..4].copy_from_slice(&(chunk as u32).to_le_bytes());
        peg_bytes[len - 4..].copy_from_slice(&((chunk >> (8 * (len - 4))) as u32).to_le_bytes());
    } else {
        for (byte, peg) in peg_bytes.iter_mut().zip(spread_low_bytes(planes).to_le_bytes()) {
            *byte = peg;
        }
    }
}

/// The peg bytes of the lowest eight disks of `planes`, as a little-endian word.
#[inline(always)]
fn spread_low_bytes(planes: [u64; 2]) -> u64 {
    let [ones, twos] = planes.map(|bits| SPREAD_BITS[usize::from(bits as u8)]);
    ones + 2 * twos
}

/// The word whose bit 56 + i is the lowest bit of byte i of `chunk`. Its other bits are 0.
#[inline(always)]
fn gather_low_bits(chunk: u64) -> u64 {
    // The factor has bit 56 - 7i set for each i, which moves bit 8i to bit 56 + i. No two partial
    // products share a bit, so nothing carries into the top byte.
    (chunk & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) & (0xFF << 56)
}

/// The first byte above 2, and its disk.
#[cold]
fn find_invalid_byte(peg_bytes: &[u8]) -> (u32, u8) {
    (1..=u32::MAX).zip(peg_bytes.iter().copied()).find(|&(_, byte)| byte > 2).unwrap_or_default()
}
