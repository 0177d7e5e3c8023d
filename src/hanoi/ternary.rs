//! Conversion between any three-peg position and an integer in base 3.

use super::bitboard::check_disk_count;
use super::error::PositionError;
use super::position::Position;
use super::radix::Radix;
use crate::word::{Bits, Word};

impl<W: Word> Position<W> {
    /// The position whose pegs are the digits of `number` in base 3, with disk 1 as the least
    /// significant digit. The left peg is 0, the middle 1 and the right 2.
    ///
    /// Unlike the index, this numbers all 3^`disk_count` positions, provided that their numbers
    /// fit `W`.
    ///
    /// # Errors
    ///
    /// If `disk_count` exceeds the width of `W`, or `number` is 3^`disk_count` or more.
    ///
    /// ```
    /// // 5 is 012 in base 3.
    /// let position = onestep::HanoiPosition::from_ternary(3, 5)?;
    /// assert_eq!(position.to_string(), "[[3], [2], [1]]");
    /// assert_eq!(position.to_ternary()?, 5);
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[doc(alias("unrank", "from_base_3"))]
    #[inline(always)]
    pub fn from_ternary(disk_count: u32, number: W) -> Result<Self, PositionError> {
        check_disk_count::<W>(disk_count)?;
        let [middle, right] = Radix::<3>::split_digits(number);
        let nonzero_digits = middle | right;
        if !nonzero_digits.fits_in(disk_count) {
            let digits = nonzero_digits.count_significant_bits();
            return Err(PositionError::TernaryOutOfRange { digits, disks: disk_count });
        }
        Ok(Self::from_bits_unchecked(disk_count, middle, right))
    }

    /// The integer whose digits in base 3 are the pegs, with disk 1 as the least significant digit.
    ///
    /// # Errors
    ///
    /// If the number overflows `W`. Every position of up to 5 disks fits a `u8`, of up to 10 a
    /// `u16`, of up to 20 a `u32`, and of up to 40 a `u64`.
    #[doc(alias("rank", "to_base_3"))]
    #[inline(always)]
    pub fn to_ternary(self) -> Result<W, PositionError> {
        Radix::<3>::join_digits([self.pegs.ones, self.pegs.twos], self.disk_count())
            .ok_or(PositionError::TernaryOverflow { bits: W::get_width() })
    }
}
