//! The iterator over the Gray codes of a range of indexes.

use core::ops::RangeBounds;

use super::scalar::encode;
use crate::iter::{Steps, forward_iterator};
use crate::word::Word;

/// Iterates over the Gray codes of `indexes`. A reversed range is empty.
///
/// ```
/// use onestep::gray;
///
/// assert!(gray::codes(0..8u32).eq([0, 1, 3, 2, 6, 7, 5, 4]));
/// assert_eq!(gray::codes(0u64..).last(), Some(1 << 63));
/// ```
#[doc(alias = "gray_sequence")]
#[inline]
pub fn codes<W: Word>(indexes: impl RangeBounds<W>) -> Codes<W> {
    Codes(Steps::new(indexes))
}

/// The iterator that [`codes`] returns. It seeks from either end in constant time.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Codes<W>(Steps<W>);

forward_iterator!(Codes<W: Word>, W, encode);
