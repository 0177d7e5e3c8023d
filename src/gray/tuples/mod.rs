//! The reflected mixed-radix Gray code. `docs/encodings.md` gives the formulas.

mod iter;
mod table;

use core::ops::RangeBounds;

pub use self::iter::Turns;
use crate::gray::order_error::{OrderError, check_index};
use crate::iter::Steps;
use crate::word::{Bits, Word};

/// The reflected mixed-radix Gray code: all tuples of digits below their radices, ordered so that
/// consecutive tuples differ by one [`Turn`].
///
/// Digit 0 changes fastest. Each digit alternately ascends and descends through its values, so with
/// radices of 2 the digits are the bits of [`gray::encode`](crate::gray::encode).
///
/// ```
/// use onestep::gray::{Tuples, Turn};
///
/// let dials = Tuples::<u32>::new(&[10, 10, 10])?;
/// let mut digits = [0; 3];
/// dials.encode(199, &mut digits)?;
/// assert_eq!(digits, [0, 0, 1]);
/// assert_eq!(dials.change_at(199), Some(Turn { digit: 2, up: true }));
/// assert_eq!(dials.decode(&[0, 0, 2])?, 200);
/// # Ok::<(), onestep::gray::OrderError>(())
/// ```
///
/// Radix 3 gives the Towers of Hanoi with moves between adjacent pegs only. A digit is the peg of a
/// disk, and the path from the left tower to the right one visits all 3^n positions:
///
/// ```
/// use std::collections::HashSet;
///
/// use onestep::gray::{Tuples, Turn};
/// use onestep::{HanoiPosition, Peg, hanoi::Move};
///
/// let mut position = HanoiPosition::tower(4, Peg::Left)?;
/// let mut seen = HashSet::from([position]);
/// for Turn { digit, up } in Tuples::<u64>::new(&[3; 4])?.changes(..) {
///     let disk = digit + 1;
///     let from = position.peg_of(disk).unwrap();
///     let to = Peg::ALL[if up { from.index() + 1 } else { from.index() - 1 }];
///     position.play(Move { disk, from, to })?;
///     seen.insert(position);
/// }
/// assert_eq!((position, seen.len()), (HanoiPosition::tower(4, Peg::Right)?, 81));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("mixed_radix", "n_ary", "cartesian_product", "boustrophedon"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tuples<'a, W = u64> {
    radices: &'a [u32],
    last_index: W,
}

/// The change from one tuple to the next: one digit is incremented or decremented.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Turn {
    /// The zero-based index of the digit that changes.
    pub digit: u32,
    /// Whether the digit is incremented.
    pub up: bool,
}

impl<'a, W: Word> Tuples<'a, W> {
    /// Creates the order of the tuples with one digit for each radix. A digit of radix 1 never
    /// changes. If `radices` is empty, the order contains only the empty tuple.
    ///
    /// # Errors
    ///
    /// If a radix is 0, if the last index does not fit `W`, or if there are more than `u32::MAX`
    /// radices.
    #[inline]
    pub fn new(radices: &'a [u32]) -> Result<Self, OrderError> {
        if u32::try_from(radices.len()).is_err() {
            return Err(OrderError::TooManyDigits { digits: radices.len() });
        }
        let mut last_index = W::zero();
        for (digit, &radix) in radices.iter().enumerate() {
            let digit = digit as u32;
            let Some(max_value) = radix.checked_sub(1) else {
                return Err(OrderError::ZeroRadix { digit });
            };
            last_index = last_index
                .mul_add_u64(radix.into(), max_value.into())
                .ok_or_else(|| OrderError::TooManyTuples { digit, width: W::get_width() })?;
        }
        Ok(Self { radices, last_index })
    }

    /// Returns the index of the last tuple: the product of the radices, minus 1. This is also the
    /// number of steps.
    #[inline]
    #[must_use]
    pub fn last_index(&self) -> W {
        self.last_index
    }

    /// Writes the tuple at `index` to `digits`, with one division for each digit.
    ///
    /// # Errors
    ///
    /// If `index` exceeds [`last_index`](Self::last_index), or `digits` and the radices differ in
    /// length. `digits` is then unchanged.
    #[doc(alias = "unrank")]
    #[inline]
    pub fn encode(&self, mut index: W, digits: &mut [u32]) -> Result<(), OrderError> {
        check_index(index, self.last_index)?;
        self.check_length(digits)?;
        for (value, &radix) in digits.iter_mut().zip(self.radices) {
            *value = 0;
            if radix > 1 {
                let (quotient, remainder) = index.div_rem_u64(radix.into());
                *value = reflect_digit(remainder as u32, radix, quotient);
                index = quotient;
            }
        }
        Ok(())
    }

    /// Returns the index of the tuple `digits`, with one multiplication for each digit.
    ///
    /// # Errors
    ///
    /// If `digits` and the radices differ in length, or a digit is not below its radix.
    #[doc(alias = "rank")]
    #[inline]
    pub fn decode(&self, digits: &[u32]) -> Result<W, OrderError> {
        self.check_length(digits)?;
        let mut index = W::zero();
        for (digit, (&value, &radix)) in digits.iter().zip(self.radices).enumerate().rev() {
            if value >= radix {
                return Err(OrderError::DigitOutOfRange { digit: digit as u32, value, radix });
            }
            if radix > 1 {
                // If `radix` does not fit `W`, all other radices are 1. `index` is then 0, so
                // truncating `radix` does not change the product.
                let remainder = W::from_low_u64(reflect_digit(value, radix, index).into());
                index = index * W::from_low_u64(radix.into()) + remainder;
            }
        }
        Ok(index)
    }

    /// Returns the change from the tuple at index `step` to the next, or `None` if there is none.
    #[inline]
    #[must_use]
    pub fn change_at(&self, step: W) -> Option<Turn> {
        (step < self.last_index).then(|| find_turn(self.radices, &[], step))
    }

    /// Iterates over [`change_at`](Self::change_at) for `steps`. The range is clamped to the order,
    /// so `..` starts from the all-zero tuple and visits every other one.
    ///
    /// Threads can partition the steps: the range `a..b` starts from the tuple at index `a`.
    ///
    /// ```
    /// let mut cell = [0, 0];
    /// let cells = onestep::gray::Tuples::<u8>::new(&[3, 2])?.changes(..).map(|turn| {
    ///     cell[turn.digit as usize] += if turn.up { 1 } else { -1 };
    ///     cell
    /// });
    /// assert!(cells.eq([[1, 0], [2, 0], [2, 1], [1, 1], [0, 1]]));
    /// # Ok::<(), onestep::gray::OrderError>(())
    /// ```
    #[inline(always)] // Returning the iterator from a call would copy its table.
    pub fn changes(&self, steps: impl RangeBounds<W>) -> Turns<'a, W> {
        Turns::new(self, Steps::from_range_below(steps, self.last_index))
    }

    #[inline]
    fn check_length(&self, digits: &[u32]) -> Result<(), OrderError> {
        if digits.len() != self.radices.len() {
            return Err(OrderError::WrongLength {
                len: digits.len(),
                expected: self.radices.len(),
            });
        }
        Ok(())
    }
}

/// Returns the turn at `step` of the order that consists of `cached_digits` and all the digits
/// above the last of them. `step` must be below the last index of that order.
///
/// The digit that changes is the lowest one that does not carry when `step` is incremented.
#[inline]
fn find_turn<W: Word>(radices: &[u32], cached_digits: &[u32], mut step: W) -> Turn {
    let mut cached_digits = cached_digits.iter().copied();
    let mut next_digit = 0;
    loop {
        let digit = cached_digits.next().unwrap_or(next_digit);
        next_digit = digit.wrapping_add(1);
        // Indexing would leave a panic path in release builds.
        let radix = radices.get(digit as usize).map_or(0, |&radix| radix);
        debug_assert!(radix != 0, "digit {digit} is out of range, so `step` was too large");
        if radix != 1 {
            let (quotient, remainder) = step.div_rem_u64(radix.into());
            if remainder + 1 != radix.into() {
                return Turn { digit, up: quotient.is_even() };
            }
            step = quotient;
        }
    }
}

/// Converts a positional digit to a Gray digit, or the reverse. A digit descends while
/// `upper_index`, the index of the tuple of the digits above it, is odd.
#[inline]
fn reflect_digit<W: Word>(value: u32, radix: u32, upper_index: W) -> u32 {
    debug_assert!(value < radix, "value {value} is not below radix {radix}");
    if upper_index.is_even() { value } else { radix - 1 - value }
}
