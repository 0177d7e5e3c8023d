//! The inputs that the checks try, and their order. [`Coverage`] is the specification.

mod coverage;
mod random;
mod sample;
pub(super) mod unreachable;

use core::ops::RangeBounds;

pub use self::coverage::Coverage;
use crate::iter::Steps;
use crate::word::{Bits, Word};

/// A range of up to 2^24 indexes is tried in full in ascending order.
const MAX_EXHAUSTIVE_BITS: u32 = 24;
/// A range of up to 2^20 indexes is also tried in full in shuffled order.
const MAX_SHUFFLED_BITS: u32 = 20;
/// Of a longer range, each of those passes tries the first 2^16 indexes.
const HEAD_BITS: u32 = 16;
/// The last 2^10 indexes are tried in descending order.
const TAIL_BITS: u32 = 10;

/// The maximum number of indexes in a batch.
pub(super) const MAX_BATCH_LEN: usize = 3;

/// An error, and the index that caused it.
pub(super) type Failure<W, E> = (W, E);

// These are `dyn`, so that the sample is compiled once for a word type, and not for each check.
type VisitBatch<'a, W> = dyn FnMut(&[W]) + 'a;
type CheckBatch<'a, W, E> = dyn FnMut(&[W]) -> Result<(), Failure<W, E>> + 'a;

/// A non-empty range of indexes.
#[derive(Clone, Copy)]
pub(super) struct IndexRange<W> {
    pub(super) first: W,
    pub(super) last: W,
}

impl<W: Word> IndexRange<W> {
    /// Returns `None` if `indexes` is empty.
    pub(super) fn new(indexes: impl RangeBounds<W>) -> Option<Self> {
        let mut indexes = Steps::new(indexes);
        Some(Self { first: indexes.start, last: indexes.next_back()? })
    }

    pub(super) fn from_bit_count(bit_count: u32) -> Self {
        Self { first: W::zero(), last: W::build_low_mask(bit_count) }
    }

    /// Runs all three passes of a check with two stages, and returns the error of the smallest index
    /// that fails. A whole batch goes through `first_stage` before any goes through `second_stage`.
    pub(super) fn check_stages<T, E>(
        self,
        mut first_stage: impl FnMut(W) -> Result<T, E>,
        mut second_stage: impl FnMut(W, T) -> Result<(), E>,
    ) -> Result<Coverage, E> {
        let head_failure = self.find_head_failure(
            #[inline(always)]
            |index| second_stage(index, first_stage(index)?),
        );
        self.check_after_head(head_failure, Self::visit_batches, &mut |batch| {
            let mut values = [const { None }; MAX_BATCH_LEN];
            for (slot, &index) in values.iter_mut().zip(batch) {
                *slot = Some(first_stage(index).map_err(|error| (index, error))?);
            }
            for (slot, &index) in values.iter_mut().zip(batch) {
                let Some(value) = slot.take() else { break };
                second_stage(index, value).map_err(|error| (index, error))?;
            }
            Ok(())
        })
    }

    /// [`check_stages`](Self::check_stages), for a check that orders the calls in a batch itself.
    pub(super) fn check_batches<E>(
        self,
        mut check_batch: impl FnMut(&[W]) -> Result<(), Failure<W, E>>,
    ) -> Result<Coverage, E> {
        let head_failure = self.find_head_failure(
            #[inline(always)]
            |index| check_batch(&[index]),
        );
        let head_failure = head_failure.map(|(_, failure)| failure);
        self.check_after_head(head_failure, Self::visit_batches, &mut check_batch)
    }

    /// Runs only the first pass, and returns the error of the smallest index that fails.
    pub(super) fn check_indexes<E>(
        self,
        mut check_index: impl FnMut(W) -> Result<(), E>,
    ) -> Result<Coverage, E> {
        let head_failure = self.find_head_failure(&mut check_index);
        self.check_after_head(head_failure, Self::visit_tail_and_sample, &mut |batch| {
            batch.iter().try_for_each(|&index| check_index(index).map_err(|error| (index, error)))
        })
    }

    /// Checks the *head* in ascending order: the whole range, or the start of a long one.
    ///
    /// Callers mark their closures `#[inline(always)]`, which makes this loop up to five times
    /// faster: a call would return its large error type through memory.
    fn find_head_failure<E>(
        self,
        mut check_index: impl FnMut(W) -> Result<(), E>,
    ) -> Option<Failure<W, E>> {
        let head_last = self.first + self.get_head_span(MAX_EXHAUSTIVE_BITS);
        let mut index = self.first;
        // This has up to 2^24 iterations, and iterator adapters are slow in debug builds.
        loop {
            if let Err(error) = check_index(index) {
                return Some((index, error));
            }
            if index == head_last {
                return None;
            }
            index = index + W::one();
        }
    }

    /// Checks the batches of `visit_batches`. After a failure it checks only smaller indexes, since
    /// a faulty function could panic on larger ones.
    fn check_after_head<E>(
        self,
        mut smallest_failure: Option<Failure<W, E>>,
        visit_batches: fn(Self, &mut VisitBatch<'_, W>),
        check_batch: &mut CheckBatch<'_, W, E>,
    ) -> Result<Coverage, E> {
        visit_batches(self, &mut |batch| {
            if let Some((failed_index, _)) = &smallest_failure
                && batch.iter().any(|index| index >= failed_index)
            {
                return;
            }
            if let Err(failure) = check_batch(batch) {
                smallest_failure = Some(failure);
            }
        });
        match smallest_failure {
            Some((_, error)) => Err(error),
            None if self.is_sampled() => Ok(Coverage::Sampled),
            None => Ok(Coverage::Exhaustive),
        }
    }

    fn is_sampled(self) -> bool {
        !self.get_span().fits_in(MAX_EXHAUSTIVE_BITS)
    }

    /// Returns the length minus one, which always fits the word.
    fn get_span(self) -> W {
        self.last - self.first
    }

    /// Returns the span of the indexes that a pass tries in full: all of them, if the span fits in
    /// `max_bit_count` bits.
    fn get_head_span(self, max_bit_count: u32) -> W {
        let span = self.get_span();
        if span.fits_in(max_bit_count) { span } else { W::build_low_mask(HEAD_BITS) }
    }

    fn contains(self, index: W) -> bool {
        self.first <= index && index <= self.last
    }

    /// Visits the batches of all three passes, except for the head.
    fn visit_batches(self, visit: &mut VisitBatch<'_, W>) {
        self.visit_tail_and_sample(visit);
        self.visit_shuffled_triples(visit);
        self.visit_pairs(&mut |a, b| {
            // Also test `a` and `b` in separate batches, so that a failure at the larger index
            // cannot mask one at the smaller.
            for batch in [&[a, a, b][..], &[b, b, a], &[a, b, a], &[b, a, b], &[a], &[b]] {
                visit(batch);
            }
        });
    }

    /// Visits the batches of the first pass, except for the head.
    fn visit_tail_and_sample(self, visit: &mut VisitBatch<'_, W>) {
        let mut visit_index = |index| visit(&[index]);
        let tail_span = self.get_span().min(W::build_low_mask(TAIL_BITS));
        Steps::new(self.last - tail_span..=self.last).rev().for_each(&mut visit_index);
        if self.is_sampled() {
            self.visit_sample(&mut visit_index);
            self.visit_fields(&mut visit_index);
        }
    }

    /// Visits the batches of the second pass.
    fn visit_shuffled_triples(self, visit: &mut VisitBatch<'_, W>) {
        // A faulty `to_index` could be correct for the last index of a batch, by caching the last
        // argument of `from_index`. So that index is also the first of the next batch.
        let mut carried_index = self.last;
        let mut pending_index = None;
        let mut push_index = |index| match pending_index.take() {
            None => pending_index = Some(index),
            Some(middle_index) => {
                visit(&[carried_index, middle_index, index]);
                carried_index = index;
            }
        };
        self.visit_shuffled_head(&mut push_index);
        if !self.get_span().fits_in(MAX_SHUFFLED_BITS) {
            self.visit_sample(&mut push_index);
        }
        visit(&[carried_index, pending_index.unwrap_or(self.last), self.first]);
    }

    /// Visits each index of the head once, in a pseudorandom order.
    fn visit_shuffled_head(self, visit: &mut dyn FnMut(W)) {
        let span = self.get_head_span(MAX_SHUFFLED_BITS).to_low_u64();
        let bit_count = span.bit_width();
        let mask = u64::build_low_mask(bit_count);
        for counter in 0..=mask {
            // Multiplication by an odd number and an xorshift are both bijections modulo a power
            // of two, so every offset occurs once.
            let product = (counter * 0x9E37_79B9) & mask;
            let offset = product ^ (product >> (bit_count / 2 + 1));
            if offset <= span {
                visit(self.first + W::from_low_u64(offset));
            }
        }
    }
}
