//! A newtype that distinguishes Gray codes from binary integers.

use core::cmp::Ordering;
use core::fmt;

use super::scalar::{decode, encode};
use crate::word::{Bits, Word};

/// A Gray code, as a type that is distinct from binary integers.
///
/// Codes are ordered by their index. The default is the code of 0. The `{:b}`, `{:o}` and `{:x}`
/// formats print the bits of the code, not its index.
///
/// ```
/// use onestep::gray::Gray;
///
/// let three = Gray::from_index(3u8);
/// assert_eq!(format!("{three:03b}"), "010");
/// assert_eq!(three.wrapping_next().to_index(), 4);
/// assert!(Gray::from_bits(0b011) < three);
/// ```
#[doc(alias("GrayCode", "reflected_binary"))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
#[repr(transparent)]
pub struct Gray<W>(W);

impl<W: Word> Gray<W> {
    /// Encodes `index`.
    #[inline]
    pub fn from_index(index: W) -> Self {
        Self(encode(index))
    }

    /// Decodes the code to its index.
    #[inline]
    #[must_use]
    pub fn to_index(self) -> W {
        decode(self.0)
    }

    /// Wraps `bits` that are already Gray-coded, such as a sensor reading.
    #[inline]
    pub const fn from_bits(bits: W) -> Self {
        Self(bits)
    }

    /// Returns the bits of the code, without decoding them.
    #[inline]
    #[must_use]
    pub const fn to_bits(self) -> W {
        self.0
    }

    /// Returns the next code, or `None` after the code of `W::MAX`.
    #[doc(alias = "successor")]
    #[inline]
    #[must_use]
    pub fn checked_next(self) -> Option<Self> {
        self.get_adjacent_code(!self.is_index_odd())
    }

    /// Returns the previous code, or `None` before the code of 0.
    #[doc(alias = "predecessor")]
    #[inline]
    #[must_use]
    pub fn checked_prev(self) -> Option<Self> {
        self.get_adjacent_code(self.is_index_odd())
    }

    /// Returns the next code. The code of `W::MAX` wraps to that of 0, by flipping one bit.
    ///
    /// This wraps at the width of `W`. For a narrower code or one revolution of an encoder, use
    /// [`Cycle::next_code`](super::Cycle::next_code).
    #[inline]
    pub fn wrapping_next(self) -> Self {
        self.checked_next().unwrap_or(Self(W::zero()))
    }

    /// Returns the previous code. The code of 0 wraps to that of `W::MAX`, by flipping one bit.
    ///
    /// This wraps at the width of `W`. For a narrower code or one revolution of an encoder, use
    /// [`Cycle::prev_code`](super::Cycle::prev_code).
    #[inline]
    pub fn wrapping_prev(self) -> Self {
        self.checked_prev().unwrap_or(Self::from_index(W::max_value()))
    }

    /// Each step changes one bit, so the number of ones has the parity of the index.
    #[inline]
    fn is_index_odd(self) -> bool {
        self.0.count_ones() % 2 == 1
    }

    /// Returns one of the two adjacent codes. One differs in bit 0, and the other in the bit above
    /// the lowest one. The first and last codes have no such bit, so the result is then `None`.
    #[inline]
    fn get_adjacent_code(self, flip_bit_0: bool) -> Option<Self> {
        let mask = if flip_bit_0 { W::one() } else { self.0.isolate_lowest_bit().unsigned_shl(1) };
        (!mask.is_zero()).then(|| Self(self.0 ^ mask))
    }
}

impl<W: Word> Ord for Gray<W> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.to_index().cmp(&other.to_index())
    }
}

impl<W: Word> PartialOrd for Gray<W> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Implements each formatting trait by delegating to the bits of the code.
macro_rules! format_as_bits {
    ($($format:ident),*) => {$(
        impl<W: fmt::$format> fmt::$format for Gray<W> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}
format_as_bits!(Binary, Octal, LowerHex, UpperHex);
