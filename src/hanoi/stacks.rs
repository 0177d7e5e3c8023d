//! A position as three lists of disks.

use core::fmt::{Debug, Display};
use core::iter::FusedIterator;

use super::bitboard::{BitboardBuilder, count_disks, iter_disks};
use super::error::PositionError;
use super::multi;
use super::peg::Peg;
use super::position::Position;
use crate::word::{Bits, Word};

impl<W: Word> Position<W> {
    /// The position with these stacks, from left to right, each listed bottom first.
    ///
    /// # Errors
    ///
    /// If a disk is 0, too large for `W`, missing, repeated, or on a smaller one.
    ///
    /// ```
    /// use onestep::{HanoiPosition, Peg};
    ///
    /// let position = HanoiPosition::from_stacks([&[3, 1], &[], &[2]])?;
    /// assert!(position.stack(Peg::Left).eq([3, 1]));
    /// assert!(HanoiPosition::from_stacks([&[1, 3], &[], &[2]]).is_err());
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[inline]
    pub fn from_stacks(stacks: [&[u32]; 3]) -> Result<Self, PositionError> {
        Self::from_bitboards(BitboardBuilder::build_bitboards(&stacks)?)
    }

    /// The disks on `peg`, bottom first.
    #[inline]
    pub fn stack(
        &self,
        peg: Peg,
    ) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator + FusedIterator + Clone + Debug + use<W>
    {
        iter_disks(self.get_bitboard(peg))
    }

    /// An ASCII diagram of the position, with no line break at the end.
    ///
    /// With n disks it has n + 1 rows above the base. Disk k is drawn as 2k - 1 `=` characters.
    ///
    /// ```
    /// let picture = onestep::HanoiPosition::from_index(2, 1)?.diagram().to_string();
    /// assert!(picture.lines().eq([
    ///     "  |   |   |",
    ///     "  |   |   |",
    ///     " ===  =   |",
    ///     "--+---+---+--",
    /// ]));
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[must_use]
    pub fn diagram(&self) -> impl Display + use<W> {
        multi::Position::from(*self).diagram()
    }

    /// The position with these bitboards, from left to right. No disk may be on two of them.
    #[inline]
    pub(crate) fn from_bitboards(bitboards: [W; 3]) -> Result<Self, PositionError> {
        Ok(Self::from_bits_unchecked(count_disks(&bitboards)?, bitboards[1], bitboards[2]))
    }

    #[inline]
    pub(crate) fn to_bitboards(self) -> [W; 3] {
        Peg::ALL.map(|peg| self.get_bitboard(peg))
    }

    #[inline]
    fn get_bitboard(&self, peg: Peg) -> W {
        !self.mask_disks_not_on(peg) & W::build_low_mask(self.disk_count)
    }
}
