//! The error type that `Tuples` and `Combinations` share.

use core::fmt::{self, Display};

use crate::word::Word;

/// An invalid argument to a method of [`Tuples`](super::Tuples) or
/// [`Combinations`](super::Combinations).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum OrderError {
    /// A radix is 0.
    #[error("radices[{digit}] is 0, but each radix must be at least 1")]
    ZeroRadix {
        /// The index of the first such radix.
        digit: u32,
    },
    /// There are more than `u32::MAX` radices.
    #[error("digit count {digits} exceeds the maximum of {}", u32::MAX)]
    TooManyDigits {
        /// The length of `radices`.
        digits: usize,
    },
    /// The last index of the order overflows the integer type.
    #[error("the product of radices[..={digit}] exceeds 2^{width}: use a wider integer type")]
    TooManyTuples {
        /// The index of the first radix that causes the overflow.
        digit: u32,
        /// The width of the integer type, in bits.
        width: u32,
    },
    /// `item_count` exceeds the width of the integer type.
    #[error("item count {items} exceeds the integer width of {width} bits: use a wider type")]
    TooManyItems {
        /// The item count.
        items: u32,
        /// The width of the integer type, in bits.
        width: u32,
    },
    /// `chosen_count` exceeds `item_count`.
    #[error("chosen count {chosen} exceeds the item count {items}")]
    TooManyChosen {
        /// The number of items in each set.
        chosen: u32,
        /// The item count.
        items: u32,
    },
    /// `index` exceeds the last index of the order.
    #[error(
        "index {} is out of range: the last index is {}",
        format_index(*index),
        format_index(*last_index)
    )]
    IndexOutOfRange {
        /// The invalid index, if it fits a `u128`.
        index: Option<u128>,
        /// The last index of the order, if it fits a `u128`.
        last_index: Option<u128>,
    },
    /// `digits` and `radices` differ in length.
    #[error("`digits` has length {len}, but `radices` has length {expected}")]
    WrongLength {
        /// The length of `digits`.
        len: usize,
        /// The length of `radices`.
        expected: usize,
    },
    /// A digit is not below its radix.
    #[error("digits[{digit}] is {value}, which is not below its radix {radix}")]
    DigitOutOfRange {
        /// The index of the last such digit.
        digit: u32,
        /// Its value.
        value: u32,
        /// Its radix.
        radix: u32,
    },
    /// `set` has a one at bit `item_count` or above.
    #[error("`set` contains item {bit}, which is not below the item count {items}")]
    NoSuchItem {
        /// The index of the highest one in `set`.
        bit: u32,
        /// The item count.
        items: u32,
    },
    /// The number of ones in `set` is not `chosen_count`.
    #[error("`set` has size {size}, but the chosen count is {chosen}")]
    WrongSize {
        /// The number of ones in `set`.
        size: u32,
        /// The number of items in each set.
        chosen: u32,
    },
}

#[inline]
pub(super) fn check_index<W: Word>(index: W, last_index: W) -> Result<(), OrderError> {
    if index <= last_index {
        return Ok(());
    }
    Err(OrderError::IndexOutOfRange { index: index.to_u128(), last_index: last_index.to_u128() })
}

/// Formats an index, which is `None` if it did not fit a `u128`.
fn format_index(index: Option<u128>) -> impl Display {
    fmt::from_fn(move |f| match index {
        Some(index) => write!(f, "{index}"),
        None => f.write_str("2^128 or more"),
    })
}
