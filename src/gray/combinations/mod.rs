//! The k-element subsets of n items, in revolving door order.
//!
//! A set is a bit mask, and its *members* are the indexes of its ones. `docs/encodings.md` gives
//! the formulas for ranking and unranking.

mod binomial;
mod iter;
mod run;
mod step;
mod table;
mod unrank;

use core::ops::RangeBounds;

use self::binomial::BinomialCache;
use self::iter::ExchangeSequence;
pub use self::iter::{Exchanges, Sets};
use self::step::find_adjacent_set;
use crate::gray::order_error::{OrderError, check_index};
use crate::iter::{Cursor, Steps};
use crate::word::{Bits, Word};

/// The k-element subsets of n items, ordered so that consecutive sets differ by one [`Exchange`].
///
/// A set is a bit mask with one bit for each item. The order is the revolving door order: that of
/// the Gray [`codes`](crate::gray::codes) with k ones. This type links
/// [static tables](crate::manual::performance#flash-on-a-cortex-m0).
///
/// ```
/// use onestep::gray::{Combinations, Exchange};
///
/// let pairs = Combinations::<u8>::new(4, 2)?;
/// assert!(pairs.sets(..).eq([0b0011, 0b0110, 0b0101, 0b1100, 0b1010, 0b1001]));
/// assert_eq!(pairs.change_at(0), Some(Exchange { removed: 0, added: 2 }));
///
/// let hands = Combinations::<u64>::new(52, 5)?;
/// assert_eq!(hands.last_index(), 2_598_959);
/// assert_eq!(hands.decode(hands.encode(1_000_000)?)?, 1_000_000);
/// # Ok::<(), onestep::gray::OrderError>(())
/// ```
#[doc(alias("revolving_door", "k_subsets", "n_choose_k"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Combinations<W = u64> {
    item_count: u32,
    chosen_count: u32,
    last_index: W,
}

/// The change from one combination to the next: one item is removed, and another is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Exchange {
    /// The zero-based index of the item that is removed from the set.
    pub removed: u32,
    /// The zero-based index of the item that is added to the set.
    pub added: u32,
}

impl Exchange {
    #[inline]
    fn from_sets<W: Word>(from: W, to: W) -> Self {
        Self { removed: (from & !to).trailing_zeros(), added: (to & !from).trailing_zeros() }
    }

    /// Inverts an exchange that was found by iterating backward, so that it applies forward.
    #[inline]
    fn into_forward<const FORWARD: bool>(self) -> Self {
        if FORWARD { self } else { Self { removed: self.added, added: self.removed } }
    }
}

impl<W: Word> Combinations<W> {
    /// Creates the order of the sets that contain `chosen_count` of `item_count` items.
    ///
    /// # Errors
    ///
    /// If `item_count` exceeds the width of `W`, or `chosen_count` exceeds `item_count`.
    #[inline]
    pub fn new(item_count: u32, chosen_count: u32) -> Result<Self, OrderError> {
        let width = W::get_width();
        if item_count > width {
            return Err(OrderError::TooManyItems { items: item_count, width });
        }
        let Some(zero_count) = item_count.checked_sub(chosen_count) else {
            return Err(OrderError::TooManyChosen { chosen: chosen_count, items: item_count });
        };
        // This case is separate because a word of 0 bits cannot hold its set count of 1.
        let last_index = if zero_count == 0 {
            W::zero()
        } else {
            BinomialCache::<W>::new().compute_binomial(chosen_count, zero_count) - W::one()
        };
        Ok(Self { item_count, chosen_count, last_index })
    }

    /// Returns the index of the last set, C(n, k) - 1. This is also the number of steps.
    #[inline]
    #[must_use]
    pub fn last_index(&self) -> W {
        self.last_index
    }

    /// Returns the set at `index`, in O(n) word operations.
    ///
    /// # Errors
    ///
    /// If `index` exceeds [`last_index`](Self::last_index).
    ///
    /// ```
    /// assert_eq!(onestep::gray::Combinations::<u8>::new(5, 3)?.encode(4)?, 0b11001);
    /// # Ok::<(), onestep::gray::OrderError>(())
    /// ```
    #[doc(alias = "unrank")]
    #[inline]
    pub fn encode(&self, index: W) -> Result<W, OrderError> {
        check_index(index, self.last_index)?;
        Ok(self.unrank_set(index))
    }

    /// Returns the index of `set`, in O(k) word operations up to 64 items and O(n) above that.
    ///
    /// # Errors
    ///
    /// If `set` has a one at bit `item_count` or above, or does not have `chosen_count` ones.
    ///
    /// ```
    /// assert_eq!(onestep::gray::Combinations::<u8>::new(5, 3)?.decode(0b11001)?, 4);
    /// # Ok::<(), onestep::gray::OrderError>(())
    /// ```
    #[doc(alias = "rank")]
    #[inline]
    pub fn decode(&self, set: W) -> Result<W, OrderError> {
        if !set.fits_in(self.item_count) {
            let bit = set.count_significant_bits() - 1;
            return Err(OrderError::NoSuchItem { bit, items: self.item_count });
        }
        // Among the sets of items 0 to m, those that contain m come last, with their lower members
        // in reverse order. So each member m, from the lowest up, reflects the index so far about
        // the end of those sets.
        let mut binomials = BinomialCache::<W>::new();
        let mut remaining_members = set;
        let mut index = W::zero();
        let mut size = 0;
        while !remaining_members.is_zero() {
            let zero_count = remaining_members.trailing_zeros() - size;
            size += 1;
            index = binomials.compute_binomial(size, zero_count) - W::one() - index;
            remaining_members = remaining_members & (remaining_members - W::one());
        }
        if size != self.chosen_count {
            return Err(OrderError::WrongSize { size, chosen: self.chosen_count });
        }
        Ok(index)
    }

    /// Returns the change from the set at index `step` to the next set, or `None` if there is none.
    #[inline]
    #[must_use]
    pub fn change_at(&self, step: W) -> Option<Exchange> {
        if step >= self.last_index {
            return None;
        }
        let set = self.unrank_set(step);
        Some(Exchange::from_sets(set, find_adjacent_set::<W, true>(set, self.chosen_count)))
    }

    /// Iterates over the sets at `indexes`. The range is clamped to the order, so `..` yields all.
    ///
    /// ```
    /// let triples = onestep::gray::Combinations::<u8>::new(5, 3)?;
    /// assert!(triples.sets(7..).eq([0b10101, 0b10110, 0b10011]));
    /// # Ok::<(), onestep::gray::OrderError>(())
    /// ```
    #[inline]
    pub fn sets(&self, indexes: impl RangeBounds<W>) -> Sets<W> {
        Sets(Cursor::new(*self, Steps::from_range_through(indexes, self.last_index)))
    }

    /// Iterates over [`change_at`](Self::change_at) for `steps`. The range is clamped to the order.
    ///
    /// Threads can partition the steps: the range `a..b` starts from the set `encode(a)`.
    ///
    /// ```
    /// let weights = [1, 10, 100, 1000];
    /// let mut sum = 11;
    /// let sums = onestep::gray::Combinations::<u8>::new(4, 2)?.changes(..).map(|change| {
    ///     sum += weights[change.added as usize] - weights[change.removed as usize];
    ///     sum
    /// });
    /// assert!(sums.eq([110, 101, 1100, 1010, 1001]));
    /// # Ok::<(), onestep::gray::OrderError>(())
    /// ```
    #[inline]
    pub fn changes(&self, steps: impl RangeBounds<W>) -> Exchanges<W> {
        Exchanges(Cursor::new(
            ExchangeSequence(*self),
            Steps::from_range_below(steps, self.last_index),
        ))
    }
}
