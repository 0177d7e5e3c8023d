//! The position type, and its view as one peg for each disk.

use core::fmt::Debug;
use core::iter::FusedIterator;

use super::bitboard::check_disk_count;
use super::error::PositionError;
use super::peg::Peg;
use super::trits::Trits;
use crate::bit_window::BitWindow;
use crate::word::{Bits, Word};

/// A legal position on three pegs, of up to as many disks as `W` has bits.
///
/// [`HanoiPosition`](crate::HanoiPosition) is this type for up to 64 disks. As text, a position
/// is its three stacks from left to right, each bottom first.
///
/// ```
/// use onestep::hanoi::{Peg, Position};
///
/// let mut position = Position::<u8>::tower(3, Peg::Left)?;
/// position.play(position.move_between(Peg::Left, Peg::Right)?)?;
/// assert_eq!(position.to_string(), "[[3, 2], [], [1]]");
/// assert_eq!(position.to_index()?, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("TowerOfHanoi", "State"))]
#[must_use]
pub struct Position<W> {
    /// Digit k - 1 is the peg of disk k, and the digits past the last disk are 0. The order on
    /// each peg is implied, so every value is a legal position.
    pub(super) pegs: Trits<W>,
    pub(super) disk_count: u32,
}

impl<W: Word> Position<W> {
    /// All the disks on one peg.
    ///
    /// # Errors
    ///
    /// If `disk_count` exceeds the width of `W`.
    #[inline]
    pub fn tower(disk_count: u32, peg: Peg) -> Result<Self, PositionError> {
        check_disk_count::<W>(disk_count)?;
        Ok(Self::from_tower_unchecked(disk_count, peg))
    }

    /// The position that has disk 1 on the first of `pegs`, disk 2 on the second, and so on.
    ///
    /// # Errors
    ///
    /// If `pegs` has more items than `W` has bits. Reading stops at the first excess item, so an
    /// infinite iterator is an error too.
    ///
    /// ```
    /// use onestep::{HanoiPosition, Peg};
    ///
    /// let pegs = [Peg::Right, Peg::Left, Peg::Left];
    /// let position = HanoiPosition::from_pegs_smallest_first(pegs)?;
    /// assert_eq!(position.to_string(), "[[3, 2], [], [1]]");
    /// assert!(position.pegs_smallest_first().eq(pegs));
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[inline]
    pub fn from_pegs_smallest_first(
        pegs: impl IntoIterator<Item = Peg>,
    ) -> Result<Self, PositionError> {
        let [mut middle, mut right] = [BitWindow::new(W::zero()); 2];
        let limit = W::get_width();
        let mut disk_count = 0;
        for peg in pegs {
            if disk_count == limit {
                return Err(PositionError::TooManyDisks { disks: disk_count + 1, limit });
            }
            middle.set_if(disk_count, peg == Peg::Middle);
            right.set_if(disk_count, peg == Peg::Right);
            disk_count += 1;
        }
        Ok(Self { pegs: Trits { ones: middle.get_word(), twos: right.get_word() }, disk_count })
    }

    /// The peg of each disk, from disk 1 up.
    #[inline]
    pub fn pegs_smallest_first(
        &self,
    ) -> impl DoubleEndedIterator<Item = Peg> + ExactSizeIterator + FusedIterator + Clone + Debug + use<W>
    {
        let mut middle = BitWindow::new(self.pegs.ones);
        let mut right = BitWindow::new(self.pegs.twos);
        (0..self.disk_count).map(move |bit| {
            Peg::from_digit(u8::from(middle.get(bit)) | (u8::from(right.get(bit)) << 1))
        })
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
    pub fn peg_of(&self, disk: u32) -> Option<Peg> {
        (1..=self.disk_count).contains(&disk).then(|| self.get_peg_at(disk - 1))
    }

    /// The top disk of `peg`, or `None` if the peg is empty.
    #[inline]
    #[must_use]
    pub fn top(&self, peg: Peg) -> Option<u32> {
        // The digits past the last disk are 0, like the left peg, so a match there is no disk.
        let bit = (!self.mask_disks_not_on(peg)).trailing_zeros();
        (bit < self.disk_count).then(|| bit + 1)
    }

    /// [`tower`](Self::tower) without the check.
    #[inline]
    pub(super) fn from_tower_unchecked(disk_count: u32, peg: Peg) -> Self {
        debug_assert!(disk_count <= W::get_width(), "disk count {disk_count} exceeds the width");
        Self {
            pegs: Trits::splat(peg.index()).apply_mask(W::build_low_mask(disk_count)),
            disk_count,
        }
    }

    /// The peg of the disk at `bit`.
    #[inline]
    pub(super) fn get_peg_at(&self, bit: u32) -> Peg {
        Peg::from_digit(self.pegs.get_digit(bit))
    }

    /// A mask of the disks that are not on `peg`. The bits past the last disk count as disks on
    /// the left peg.
    #[inline]
    pub(super) fn mask_disks_not_on(&self, peg: Peg) -> W {
        self.pegs.mask_differences(Trits::splat(peg.index()))
    }
}
