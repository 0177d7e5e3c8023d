//! Conversion between any position and an integer whose base is the peg count.

use super::position::Position;
use crate::hanoi::PositionError;
use crate::hanoi::radix::Radix;
use crate::word::{Bits, Word};

impl<W: Word> Position<W> {
    /// The position whose pegs are the digits of `number` in base `peg_count`, with disk 1 as the
    /// least significant digit.
    ///
    /// # Errors
    ///
    /// If `peg_count` is not from 3 to 8, `disk_count` exceeds the width of `W`, or `number` is
    /// `peg_count`^`disk_count` or more.
    ///
    /// ```
    /// // 27 is 123 in base 4.
    /// let position = onestep::hanoi::multi::Position::from_number(4, 3, 27u8)?;
    /// assert_eq!(position.to_string(), "[[], [3], [2], [1]]");
    /// assert_eq!(position.to_number()?, 27);
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[doc(alias = "unrank")]
    #[inline(always)]
    pub fn from_number(peg_count: u32, disk_count: u32, number: W) -> Result<Self, PositionError> {
        Self::check_counts(peg_count, disk_count)?;
        // Base 4 takes so few instructions that a call and a jump table would dominate its time.
        if peg_count == 4 {
            return Self::from_number_in_base::<4>(disk_count, number);
        }
        Self::from_number_in_other_base(peg_count, disk_count, number)
    }

    /// The integer whose digits in base [`peg_count`](Self::peg_count) are the pegs, with disk 1 as
    /// the least significant digit.
    ///
    /// # Errors
    ///
    /// If the number overflows `W`. A `u64` holds every position of up to 32 disks on four pegs,
    /// and of up to 21 on eight.
    #[doc(alias = "rank")]
    #[inline(always)]
    pub fn to_number(self) -> Result<W, PositionError> {
        // Plane b is the union of the pegs whose index has bit b set.
        let [_, peg_1, peg_2, peg_3, peg_4, peg_5, peg_6, peg_7] = self.bitboards;
        let number = if self.peg_count == 4 {
            Radix::<4>::join_digits([peg_1 | peg_3, peg_2 | peg_3], self.disk_count)
        } else {
            let ones = peg_1 | peg_3 | peg_5 | peg_7;
            let twos = peg_2 | peg_3 | peg_6 | peg_7;
            let fours = peg_4 | peg_5 | peg_6 | peg_7;
            join_digits_in_other_base(self.peg_count, self.disk_count, ones, twos, fours)
        };
        number.ok_or(PositionError::NumberOverflow { bits: W::get_width() })
    }

    /// This is out of line so that the callers of `from_number` stay small.
    #[inline(never)]
    fn from_number_in_other_base(
        peg_count: u32,
        disk_count: u32,
        number: W,
    ) -> Result<Self, PositionError> {
        debug_assert!(
            matches!(peg_count, 3 | 5..=8),
            "peg_count {peg_count} is not 3 or from 5 to 8"
        );
        match peg_count {
            3 => Self::from_number_in_base::<3>(disk_count, number),
            5 => Self::from_number_in_base::<5>(disk_count, number),
            6 => Self::from_number_in_base::<6>(disk_count, number),
            7 => Self::from_number_in_base::<7>(disk_count, number),
            _ => Self::from_number_in_base::<8>(disk_count, number),
        }
    }

    #[inline]
    fn from_number_in_base<const BASE: u64>(
        disk_count: u32,
        number: W,
    ) -> Result<Self, PositionError> {
        let peg_count = BASE as u32;
        let [ones, twos, fours] = Radix::<BASE>::split_digits(number);
        let all_disks = W::build_low_mask(disk_count);
        if (ones | twos | fours) > all_disks {
            return Err(PositionError::NumberOutOfRange {
                number: number.to_u64(),
                pegs: peg_count,
                disks: disk_count,
            });
        }
        // Partition the disks by each bit of their digits in turn, the most significant first.
        let [pegs_0_1, pegs_2_3] = partition_disks(all_disks ^ fours, twos);
        let [pegs_4_5, pegs_6_7] = partition_disks(fours, twos);
        let [peg_0, peg_1] = partition_disks(pegs_0_1, ones);
        let [peg_2, peg_3] = partition_disks(pegs_2_3, ones);
        let [peg_4, peg_5] = partition_disks(pegs_4_5, ones);
        let [peg_6, peg_7] = partition_disks(pegs_6_7, ones);
        let bitboards = [peg_0, peg_1, peg_2, peg_3, peg_4, peg_5, peg_6, peg_7];
        Ok(Self { bitboards, peg_count, disk_count })
    }
}

/// This is out of line so that the callers of `to_number` stay small. The planes are separate
/// parameters so that they are passed in registers.
#[inline(never)]
fn join_digits_in_other_base<W: Word>(
    base: u32,
    digit_count: u32,
    ones: W,
    twos: W,
    fours: W,
) -> Option<W> {
    debug_assert!(matches!(base, 3 | 5..=8), "base {base} is not 3 or from 5 to 8");
    match base {
        3 => Radix::<3>::join_digits([ones, twos], digit_count),
        5 => Radix::<5>::join_digits([ones, twos, fours], digit_count),
        6 => Radix::<6>::join_digits([ones, twos, fours], digit_count),
        7 => Radix::<7>::join_digits([ones, twos, fours], digit_count),
        _ => Radix::<8>::join_digits([ones, twos, fours], digit_count),
    }
}

/// Returns the disks that are not in `plane`, and those that are.
#[inline(always)]
fn partition_disks<W: Word>(disks: W, plane: W) -> [W; 2] {
    let matching_disks = disks & plane;
    [disks ^ matching_disks, matching_disks]
}
