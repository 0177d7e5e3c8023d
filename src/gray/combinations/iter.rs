//! The iterators over combinations and over the exchanges between them.

use super::run::SetRun;
use super::step::find_adjacent_set;
use super::{Combinations, Exchange};
use crate::iter::{Cursor, Sequence, forward_iterator};
use crate::word::Word;

/// The iterator that [`Combinations::sets`] returns. `nth` and `nth_back` take O(n) operations.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Sets<W: Word>(pub(super) Cursor<Combinations<W>>);

forward_iterator!(Sets<W: Word>, W);

/// The iterator that [`Combinations::changes`] returns. `nth` and `nth_back` take O(n) operations.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Exchanges<W: Word>(pub(super) Cursor<ExchangeSequence<W>>);

forward_iterator!(Exchanges<W: Word>, Exchange);

// Unranking is O(n), so each run starts one O(1) step after the last set of the previous run.
impl<W: Word> Sequence for Combinations<W> {
    type Step = W;
    type Item = W;
    type Run<const FORWARD: bool> = SetRun<W, FORWARD>;

    #[inline]
    fn seek<const FORWARD: bool>(&self, index: W, max_len: W) -> (W, SetRun<W, FORWARD>) {
        self.resume(&SetRun::new_empty(), index, max_len)
    }

    #[inline]
    fn create_empty_run<const FORWARD: bool>(&self) -> SetRun<W, FORWARD> {
        SetRun::new_empty()
    }

    #[inline(always)]
    fn resume<const FORWARD: bool>(
        &self,
        previous_run: &SetRun<W, FORWARD>,
        index: W,
        max_len: W,
    ) -> (W, SetRun<W, FORWARD>) {
        let set = match previous_run.get_last_set() {
            Some(last_set) => find_adjacent_set::<W, FORWARD>(last_set, self.chosen_count),
            None => self.unrank_by_linear_search(index),
        };
        (set, SetRun::from_preceding_set(set, self.chosen_count, max_len))
    }
}

/// The sequence whose item at step i is the exchange from set i to set i + 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct ExchangeSequence<W>(pub(super) Combinations<W>);

impl<W: Word> Sequence for ExchangeSequence<W> {
    type Step = W;
    type Item = Exchange;
    type Run<const FORWARD: bool> = ExchangeRun<W, FORWARD>;

    #[inline]
    fn seek<const FORWARD: bool>(
        &self,
        step: W,
        max_len: W,
    ) -> (Exchange, ExchangeRun<W, FORWARD>) {
        self.resume(&self.create_empty_run(), step, max_len)
    }

    #[inline]
    fn create_empty_run<const FORWARD: bool>(&self) -> ExchangeRun<W, FORWARD> {
        ExchangeRun(self.0.create_empty_run())
    }

    #[inline(always)]
    fn resume<const FORWARD: bool>(
        &self,
        previous_run: &ExchangeRun<W, FORWARD>,
        step: W,
        max_len: W,
    ) -> (Exchange, ExchangeRun<W, FORWARD>) {
        let Self(order) = self;
        // Backward iteration enters a step from the set with the higher index.
        let index = if FORWARD { step } else { step + W::one() };
        let set =
            previous_run.0.get_last_set().unwrap_or_else(|| order.unrank_by_linear_search(index));
        let next_set = find_adjacent_set::<W, FORWARD>(set, order.chosen_count);
        let exchange = Exchange::from_sets(set, next_set).into_forward::<FORWARD>();
        (exchange, ExchangeRun(SetRun::from_preceding_set(next_set, order.chosen_count, max_len)))
    }
}

/// The exchanges that lead to the sets of a [`SetRun`].
#[derive(Clone, Debug)]
pub(super) struct ExchangeRun<W, const FORWARD: bool>(SetRun<W, FORWARD>);

impl<W: Word, const FORWARD: bool> Iterator for ExchangeRun<W, FORWARD> {
    type Item = Exchange;

    #[inline]
    fn next(&mut self) -> Option<Exchange> {
        self.0.next_exchange().map(Exchange::into_forward::<FORWARD>)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<W: Word, const FORWARD: bool> ExactSizeIterator for ExchangeRun<W, FORWARD> {}
