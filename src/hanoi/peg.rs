//! The three pegs.

use core::fmt;

use crate::fmt::write_padded;

/// One of the three pegs. They print as `A`, `B` and `C`.
///
/// ```
/// use onestep::Peg;
///
/// assert_eq!(Peg::try_from(2), Ok(Peg::Right));
/// assert_eq!(Peg::Right.index(), 2);
/// assert_eq!(Peg::Right.to_string(), "C");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
// Two-byte pegs leave no padding in a `Move`, which speeds up loops over moves.
#[repr(u16)]
pub enum Peg {
    /// Peg A, where the optimal path starts.
    Left,
    /// Peg B.
    Middle,
    /// Peg C, where the optimal path ends.
    Right,
}

/// The error of `Peg::try_from`, for an index above 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("there is no peg at index {index}: the pegs are 0, 1 and 2")]
#[non_exhaustive]
pub struct NoSuchPeg {
    /// The invalid index.
    pub index: usize,
}

impl Peg {
    /// The pegs from left to right.
    pub const ALL: [Self; 3] = [Self::Left, Self::Middle, Self::Right];

    /// 0, 1 or 2, from left to right.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The peg of a digit from 0 to 2.
    #[inline]
    pub(super) const fn from_digit(digit: u8) -> Self {
        // With a catch-all arm in place of the clamp, this compiles to branches.
        match if digit < 2 { digit } else { 2 } {
            0 => Self::Left,
            1 => Self::Middle,
            2 => Self::Right,
            _ => unreachable!(),
        }
    }

    /// The peg that is `peg_offset` pegs to the right, modulo 3.
    #[inline]
    pub(super) const fn rotate_right(self, peg_offset: u8) -> Self {
        debug_assert!(peg_offset < 7, "peg_offset is not below 7");
        const PEG_CYCLE: &[Peg] = [Peg::ALL; 6].as_flattened();
        // A lookup is faster than a remainder by 3. The `% 16` changes nothing, but lets the
        // compiler drop the bounds check.
        PEG_CYCLE[(self as usize + peg_offset as usize) % 16]
    }

    /// The peg that is neither this nor `other`. The two must differ.
    #[inline]
    pub(super) const fn get_third_peg(self, other: Self) -> Self {
        // The three indexes add up to 3, so modulo 3 the third is 6 minus the other two.
        Self::Left.rotate_right(6 - self as u8 - other as u8)
    }
}

impl TryFrom<usize> for Peg {
    type Error = NoSuchPeg;

    #[inline]
    fn try_from(index: usize) -> Result<Self, NoSuchPeg> {
        Self::ALL.get(index).copied().ok_or(NoSuchPeg { index })
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_padded(f, |out| write!(out, "{}", format_peg_letter(*self as u32)))
    }
}

/// Formats `peg_index` as a letter from A, or as "index N" if it is past Z.
pub(crate) fn format_peg_letter(peg_index: u32) -> impl fmt::Display {
    fmt::from_fn(move |f| match ('A'..='Z').zip(0..).find(|&(_, index)| index == peg_index) {
        Some((letter, _)) => write!(f, "{letter}"),
        None => write!(f, "index {peg_index}"),
    })
}
