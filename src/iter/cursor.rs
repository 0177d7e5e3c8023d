//! The iterator over a sequence.
//!
//! Most methods are always inlined. If a call in the user's loop took a pointer to the iterator,
//! the compiler would have to keep its fields in memory and not in registers.

use core::fmt::Debug;
use core::hint::cold_path;

use super::steps::Steps;
use crate::word::{Bits, Word};

/// Items that can be computed from their step number.
pub(crate) trait Sequence: Copy + Debug {
    type Step: Word;
    type Item;
    /// The items after one if `FORWARD`, and otherwise those before it, nearest first. A run may
    /// end anywhere, so a sequence with no cheap run can use `core::iter::Empty`.
    type Run<const FORWARD: bool>: ExactSizeIterator<Item = Self::Item> + Clone + Debug;

    /// The longest skip within a run that is faster than a seek.
    const SHORT_SKIP: usize = usize::MAX;

    /// Whether a seek is short enough to be part of the caller's loop.
    const INLINE_SEEK: bool = false;

    /// The item at `step`, and a run of up to `max_len` adjacent items.
    fn seek<const FORWARD: bool>(
        &self,
        step: Self::Step,
        max_len: Self::Step,
    ) -> (Self::Item, Self::Run<FORWARD>);

    fn create_empty_run<const FORWARD: bool>(&self) -> Self::Run<FORWARD>;

    /// The result of `seek`, for an iterator that needs its next run. `previous_run` is either
    /// empty, or the run that ends next to `step`.
    #[inline(always)]
    fn resume<const FORWARD: bool>(
        &self,
        _previous_run: &Self::Run<FORWARD>,
        step: Self::Step,
        max_len: Self::Step,
    ) -> (Self::Item, Self::Run<FORWARD>) {
        if Self::INLINE_SEEK {
            self.seek(step, max_len)
        } else {
            seek_out_of_line((*self, step, max_len))
        }
    }
}

/// The remainder of a sequence: the run at the front, the `steps` that no run has taken, and the
/// run at the back.
#[derive(Clone, Debug)]
pub(crate) struct Cursor<S: Sequence> {
    pub(crate) sequence: S,
    front: S::Run<true>,
    steps: Steps<S::Step>,
    back: S::Run<false>,
}

impl<S: Sequence> Cursor<S> {
    #[inline]
    pub(crate) fn new(sequence: S, steps: Steps<S::Step>) -> Self {
        Self {
            sequence,
            front: sequence.create_empty_run(),
            steps,
            back: sequence.create_empty_run(),
        }
    }

    /// The next item and the run after it, for a caller that has its own inner loop. The seek
    /// is always a call, which leaves the registers to that loop.
    #[inline]
    pub(crate) fn next_run(&mut self) -> Option<(S::Item, S::Run<true>)> {
        self.release_runs();
        let (item, run) =
            seek_out_of_line((self.sequence, self.steps.next()?, self.steps.get_span()));
        self.steps.start = self.steps.start + Self::count_steps(&run);
        Some((item, run))
    }

    /// All the remaining steps, including those of the two runs.
    #[inline]
    fn get_pending_steps(&self) -> Steps<S::Step> {
        Steps {
            start: self.steps.start - Self::count_steps(&self.front),
            end: self.steps.end + Self::count_steps(&self.back),
            includes_end: self.steps.includes_end,
        }
    }

    #[inline]
    fn count_steps(run: &impl ExactSizeIterator) -> S::Step {
        S::Step::from_low_u64(run.len() as u64)
    }

    /// The item at `step`, which has just left `steps`. Its run replaces `front`.
    #[inline(always)]
    fn refill_front(&mut self, step: S::Step) -> S::Item {
        let item;
        (item, self.front) = self.sequence.resume(&self.front, step, self.steps.get_span());
        self.steps.start = self.steps.start + Self::count_steps(&self.front);
        item
    }

    #[inline(always)]
    fn refill_back(&mut self, step: S::Step) -> S::Item {
        let item;
        (item, self.back) = self.sequence.resume(&self.back, step, self.steps.get_span());
        self.steps.end = self.steps.end - Self::count_steps(&self.back);
        item
    }

    /// Drops both runs, and puts their steps back into `steps`.
    #[inline]
    fn release_runs(&mut self) {
        self.steps = self.get_pending_steps();
        self.front = self.sequence.create_empty_run();
        self.back = self.sequence.create_empty_run();
    }
}

/// This takes a tuple so that it gets a copy of the sequence, and not a pointer into the iterator.
#[cold]
#[inline(never)]
fn seek_out_of_line<S: Sequence, const FORWARD: bool>(
    (sequence, step, max_len): (S, S::Step, S::Step),
) -> (S::Item, S::Run<FORWARD>) {
    sequence.seek(step, max_len)
}

impl<S: Sequence> Iterator for Cursor<S> {
    type Item = S::Item;

    #[inline(always)]
    fn next(&mut self) -> Option<S::Item> {
        // Testing the length avoids a second test of the item for `None`.
        if self.front.len() != 0 {
            return self.front.next();
        }
        cold_path();
        if self.steps.start == self.steps.end && self.back.len() != 0 {
            // The only remaining items are in the run at the back, so release that run.
            self.steps = self.get_pending_steps();
            self.back = self.sequence.create_empty_run();
        }
        let step = self.steps.next()?;
        Some(self.refill_front(step))
    }

    #[inline]
    fn nth(&mut self, skip_count: usize) -> Option<S::Item> {
        if skip_count < self.front.len().min(S::SHORT_SKIP) {
            return self.front.nth(skip_count);
        }
        self.release_runs();
        self.steps.skip_front(skip_count)?;
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.get_pending_steps().size_hint()
    }

    #[inline]
    fn fold<B, F: FnMut(B, S::Item) -> B>(mut self, mut accumulator: B, mut fold: F) -> B {
        self.release_runs();
        while let Some(step) = self.steps.next() {
            accumulator = fold(accumulator, self.refill_front(step));
            accumulator = self.front.clone().fold(accumulator, &mut fold);
        }
        accumulator
    }
}

impl<S: Sequence> DoubleEndedIterator for Cursor<S> {
    #[inline(always)]
    fn next_back(&mut self) -> Option<S::Item> {
        if self.back.len() != 0 {
            return self.back.next();
        }
        cold_path();
        if self.steps.start == self.steps.end && self.front.len() != 0 {
            self.steps = self.get_pending_steps();
            self.front = self.sequence.create_empty_run();
        }
        let step = self.steps.next_back()?;
        Some(self.refill_back(step))
    }

    #[inline]
    fn nth_back(&mut self, skip_count: usize) -> Option<S::Item> {
        if skip_count < self.back.len().min(S::SHORT_SKIP) {
            return self.back.nth(skip_count);
        }
        self.release_runs();
        self.steps.skip_back(skip_count)?;
        self.next_back()
    }

    #[inline]
    fn rfold<B, F: FnMut(B, S::Item) -> B>(mut self, mut accumulator: B, mut fold: F) -> B {
        self.release_runs();
        while let Some(step) = self.steps.next_back() {
            accumulator = fold(accumulator, self.refill_back(step));
            accumulator = self.back.clone().fold(accumulator, &mut fold);
        }
        accumulator
    }
}
