//! The position type, its constructors and its accessors.

use core::fmt::Debug;
use core::iter::FusedIterator;

use super::MAX_PEG_COUNT;
use crate::hanoi::bitboard::{BitboardBuilder, check_disk_count, count_disks, iter_disks};
use crate::hanoi::{self, PositionError};
use crate::word::{Bits, Word};

/// One *bitboard* per peg: a word that has bit k - 1 set if disk k is on that peg.
pub(super) type Bitboards<W> = [W; MAX_PEG_COUNT as usize];

/// A legal position on three to eight pegs. The disk count is at most the width of `W` in bits.
///
/// As text, a position is its stacks from left to right, each bottom first.
///
/// ```
/// use onestep::hanoi::multi::Position;
///
/// let mut position = Position::<u8>::tower(4, 3, 0)?;
/// position.play(position.move_between(0, 3)?)?;
/// assert_eq!(position.to_string(), "[[3, 2], [], [], [1]]");
/// assert_eq!(position.to_number()?, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("reve", "reves_puzzle", "multipeg", "four_pegs"))]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[must_use]
pub struct Position<W = u64> {
    /// The bitboards at index `peg_count` and above are 0.
    pub(super) bitboards: Bitboards<W>,
    pub(super) peg_count: u32,
    pub(super) disk_count: u32,
}

impl<W: Word> Position<W> {
    /// All the disks on one peg.
    ///
    /// # Errors
    ///
    /// If `peg_count` is not from 3 to 8, `disk_count` exceeds the width of `W`, or `peg` is not
    /// below `peg_count`.
    #[inline]
    pub fn tower(peg_count: u32, disk_count: u32, peg: u32) -> Result<Self, PositionError> {
        Self::check_counts(peg_count, disk_count)?;
        if peg >= peg_count {
            return Err(PositionError::PegOutOfRange { peg, pegs: peg_count });
        }
        Ok(Self::from_tower_unchecked(peg_count, disk_count, peg))
    }

    /// The position with these stacks, from left to right, each listed bottom first.
    ///
    /// # Errors
    ///
    /// If there are not 3 to 8 stacks, or a disk is 0, too large for `W`, missing, repeated, or on
    /// a smaller one.
    #[inline]
    pub fn from_stacks(stacks: &[&[u32]]) -> Result<Self, PositionError> {
        let peg_count = stacks.len().try_into().unwrap_or(u32::MAX);
        Self::check_counts(peg_count, 0)?;
        Self::from_bitboards(BitboardBuilder::build_bitboards(stacks)?, peg_count)
    }

    /// The number of pegs.
    #[inline]
    #[must_use]
    pub const fn peg_count(&self) -> u32 {
        self.peg_count
    }

    /// The number of disks.
    #[inline]
    #[must_use]
    pub const fn disk_count(&self) -> u32 {
        self.disk_count
    }

    /// The peg that `disk` is on, or `None` if there is no such disk.
    #[inline]
    #[must_use]
    pub fn peg_of(&self, disk: u32) -> Option<u32> {
        let bit = disk.checked_sub(1).filter(|&bit| bit < self.disk_count)?;
        (0..self.peg_count).find(|&peg| self.get_bitboard(peg).has_bit(bit))
    }

    /// The top disk of `peg`, or `None` if the peg is empty or there is no such peg.
    #[inline]
    #[must_use]
    pub fn top(&self, peg: u32) -> Option<u32> {
        let bitboard = self.get_bitboard(peg);
        (!bitboard.is_zero()).then(|| bitboard.trailing_zeros() + 1)
    }

    /// The disks on `peg`, bottom first. The iterator is empty if there is no such peg.
    #[inline]
    pub fn stack(
        &self,
        peg: u32,
    ) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator + FusedIterator + Clone + Debug + use<W>
    {
        iter_disks(self.get_bitboard(peg))
    }

    /// The bitboards must come from one [`BitboardBuilder`], which ensures that they are disjoint.
    #[inline]
    pub(crate) fn from_bitboards(
        bitboards: Bitboards<W>,
        peg_count: u32,
    ) -> Result<Self, PositionError> {
        Self::check_counts(peg_count, 0)?;
        Ok(Self { bitboards, peg_count, disk_count: count_disks(&bitboards)? })
    }

    /// The bitboards of the pegs that exist.
    pub(crate) fn as_bitboards(&self) -> &[W] {
        self.bitboards.get(..self.peg_count as usize).unwrap_or(&self.bitboards)
    }

    /// The bitboard of `peg`, which is empty if there is no such peg.
    #[inline]
    pub(super) fn get_bitboard(&self, peg: u32) -> W {
        // Compare before the cast, which truncates on targets with a 16-bit `usize`.
        if peg < MAX_PEG_COUNT { self.bitboards[peg as usize] } else { W::zero() }
    }

    /// The result is not a legal position until the caller has added all `disk_count` disks.
    #[inline]
    pub(super) fn with_empty_pegs(peg_count: u32, disk_count: u32) -> Self {
        Self { bitboards: [W::zero(); MAX_PEG_COUNT as usize], peg_count, disk_count }
    }

    /// [`tower`](Self::tower) without the range checks.
    #[inline]
    pub(super) fn from_tower_unchecked(peg_count: u32, disk_count: u32, peg: u32) -> Self {
        let mut position = Self::with_empty_pegs(peg_count, disk_count);
        position.toggle_disks(W::build_low_mask(disk_count), peg);
        position
    }

    /// Adds each disk of `disk_mask` to `peg`, or removes it if it is already there.
    #[inline]
    pub(super) fn toggle_disks(&mut self, disk_mask: W, peg: u32) {
        debug_assert!(peg < self.peg_count, "peg {peg} is not below {}", self.peg_count);
        // The remainder changes nothing, but lets the compiler drop the bounds check.
        let bitboard = &mut self.bitboards[(peg % MAX_PEG_COUNT) as usize];
        *bitboard = *bitboard ^ disk_mask;
    }

    #[inline]
    pub(super) fn check_counts(peg_count: u32, disk_count: u32) -> Result<(), PositionError> {
        if !(3..=MAX_PEG_COUNT).contains(&peg_count) {
            return Err(PositionError::PegCountOutOfRange { pegs: peg_count });
        }
        check_disk_count::<W>(disk_count)
    }
}

/// The same position, on three pegs.
impl<W: Word> From<hanoi::Position<W>> for Position<W> {
    #[inline]
    fn from(position: hanoi::Position<W>) -> Self {
        let mut converted = Self::with_empty_pegs(3, position.disk_count());
        converted.bitboards[..3].copy_from_slice(&position.to_bitboards());
        converted
    }
}
