//! A position as two bit planes, its most compact stored form.

use super::bitboard::check_disk_count;
use super::error::PositionError;
use super::position::Position;
use super::trits::Trits;
use crate::word::{Bits, Word};

impl<W: Word> Position<W> {
    /// The two bit planes of this position, for a file, a key or another language.
    ///
    /// Bit k - 1 of the first word is set if disk k is on the middle peg, and of the second word
    /// if it is on the right peg. The layout is stable. It does not include the disk count.
    ///
    /// ```
    /// use onestep::HanoiPosition;
    ///
    /// let position = HanoiPosition::from_stacks([&[3], &[4, 1], &[2]])?;
    /// assert_eq!(position.to_bits(), [0b1001, 0b0010]);
    /// assert_eq!(HanoiPosition::from_bits(4, [0b1001, 0b0010])?, position);
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[doc(alias("bitboard", "bit_planes"))]
    #[inline]
    #[must_use]
    pub const fn to_bits(self) -> [W; 2] {
        [self.pegs.ones, self.pegs.twos]
    }

    /// The position with these bit planes: the inverse of [`to_bits`](Self::to_bits).
    ///
    /// # Errors
    ///
    /// If `disk_count` exceeds the width of `W`, a bit is set for a disk above `disk_count`, or a
    /// bit is set in both words.
    #[inline]
    pub fn from_bits(disk_count: u32, bits: [W; 2]) -> Result<Self, PositionError> {
        check_disk_count::<W>(disk_count)?;
        let pegs = Trits { ones: bits[0], twos: bits[1] };
        match mask_invalid_bits(disk_count, pegs).count_significant_bits() {
            0 => Ok(Self { pegs, disk_count }),
            disk if disk > disk_count => Err(PositionError::BitOutOfRange { disk, disk_count }),
            disk => Err(PositionError::DiskOnTwoPegs { disk }),
        }
    }

    /// [`from_bits`](Self::from_bits) without the checks.
    #[inline]
    pub(super) fn from_bits_unchecked(disk_count: u32, middle: W, right: W) -> Self {
        let pegs = Trits { ones: middle, twos: right };
        debug_assert!(
            mask_invalid_bits(disk_count, pegs).is_zero(),
            "bit planes {middle} and {right} are invalid for {disk_count} disks"
        );
        Self { pegs, disk_count }
    }
}

/// The bits that are set in both planes, or in either plane above `disk_count`.
#[inline]
fn mask_invalid_bits<W: Word>(disk_count: u32, planes: Trits<W>) -> W {
    (planes.ones & planes.twos) | (planes.mask_nonzero() & !W::build_low_mask(disk_count))
}
