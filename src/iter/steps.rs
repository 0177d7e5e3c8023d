//! A range of words that can reach `W::MAX`.

use core::ops::{Bound, RangeBounds};

use crate::word::Word;

/// The words `start..end`, and then `end` itself if `includes_end`. `start` is never above `end`.
///
/// Storing the last word separately covers a whole type without overflow, and leaves a simple
/// counting loop for the rest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Steps<W> {
    pub(crate) start: W,
    pub(crate) end: W,
    pub(crate) includes_end: bool,
}

impl<W: Word> Steps<W> {
    /// A reversed range is empty.
    #[inline]
    pub(crate) fn new(range: impl RangeBounds<W>) -> Self {
        let start = match range.start_bound() {
            Bound::Included(&start) => Some(start),
            Bound::Excluded(&before) => (before < W::max_value()).then(|| before + W::one()),
            Bound::Unbounded => Some(W::zero()),
        };
        let (end, includes_end) = match range.end_bound() {
            Bound::Included(&end) => (end, true),
            Bound::Excluded(&end) => (end, false),
            Bound::Unbounded => (W::max_value(), true),
        };
        match start {
            Some(start) if start <= end => Self { start, end, includes_end },
            _ => Self { start: end, end, includes_end: false },
        }
    }

    /// The part of `range` that is below `end`.
    #[inline]
    pub(crate) fn from_range_below(range: impl RangeBounds<W>, end: W) -> Self {
        match Self::new(range) {
            steps if steps.end < end => steps,
            steps => Self { start: steps.start.min(end), end, includes_end: false },
        }
    }

    /// The part of `range` that is not above `last`.
    #[inline]
    pub(crate) fn from_range_through(range: impl RangeBounds<W>, last: W) -> Self {
        if last < W::max_value() {
            Self::from_range_below(range, last + W::one())
        } else {
            Self::new(range)
        }
    }

    /// The number of words, not counting `end`.
    #[inline]
    pub(crate) fn get_span(&self) -> W {
        self.end - self.start
    }

    /// Drops the first `count` words. Returns `None` if `count` exceeds the span.
    #[inline]
    pub(crate) fn skip_front(&mut self, count: usize) -> Option<()> {
        self.check_skip_count(count).map(|count| self.start = self.start + count)
    }

    /// Drops the last `count` words, whether or not `end` is one of them.
    #[inline]
    pub(crate) fn skip_back(&mut self, count: usize) -> Option<()> {
        self.check_skip_count(count).map(|count| self.end = self.end - count)
    }

    /// `count` as a word if it is within the span. Otherwise no word would be left after
    /// skipping that many, so this empties the range.
    #[inline]
    fn check_skip_count(&mut self, count: usize) -> Option<W> {
        let count = W::from_usize(count).filter(|&count| count <= self.get_span());
        if count.is_none() {
            self.start = self.end;
            self.includes_end = false;
        }
        count
    }

    #[inline]
    fn take_end(&mut self) -> Option<W> {
        core::mem::take(&mut self.includes_end).then_some(self.end)
    }
}

impl<W: Word> Iterator for Steps<W> {
    type Item = W;

    #[inline]
    fn next(&mut self) -> Option<W> {
        let step = self.start;
        if step == self.end {
            return self.take_end();
        }
        self.start = step + W::one();
        Some(step)
    }

    #[inline]
    fn nth(&mut self, skip_count: usize) -> Option<W> {
        self.skip_front(skip_count)?;
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let span = self.get_span().to_usize();
        let len = span.and_then(|span| span.checked_add(self.includes_end.into()));
        (len.unwrap_or(usize::MAX), len)
    }

    #[inline]
    fn fold<B, F: FnMut(B, W) -> B>(mut self, mut accumulator: B, mut fold: F) -> B {
        let end = self.take_end();
        for step in self {
            accumulator = fold(accumulator, step);
        }
        end.into_iter().fold(accumulator, fold)
    }
}

impl<W: Word> DoubleEndedIterator for Steps<W> {
    #[inline]
    fn next_back(&mut self) -> Option<W> {
        self.take_end().or_else(|| {
            (self.start != self.end).then(|| {
                self.end = self.end - W::one();
                self.end
            })
        })
    }

    #[inline]
    fn nth_back(&mut self, skip_count: usize) -> Option<W> {
        self.skip_back(skip_count)?;
        self.next_back()
    }
}
