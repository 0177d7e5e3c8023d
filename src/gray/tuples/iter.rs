//! The iterator over the turns between tuples. `table.rs` defines a *sweep*.

use core::ops::Range;

use super::table::{MAX_PERIOD, Sweep, TurnTable};
use super::{Tuples, Turn, find_turn};
use crate::iter::{Cursor, Sequence, Steps, forward_iterator};
use crate::word::{Bits, Word};

/// The length of [`TurnSequence::upper_digits`]. At most one sweep in 2^16 ends with a turn of a
/// higher digit, and must search the radices for it.
const CACHED_DIGIT_COUNT: usize = 16;

/// The iterator that [`Tuples::changes`] returns. `nth` and `nth_back` cost one `change_at`.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Turns<'a, W: Word>(Cursor<TurnSequence<'a, W>>, TurnTable);

forward_iterator!(Turns<'a, W: Word>, Turn, resolve_turn, 1);

impl<'a, W: Word> Turns<'a, W> {
    #[inline(always)]
    pub(super) fn new(order: &Tuples<'a, W>, steps: Steps<W>) -> Self {
        // The table and the digit cache start as placeholders and are initialized in place, which
        // avoids copying them.
        let sweep = Sweep { digit_count: 0, len: 1, period: 1 };
        let sequence = TurnSequence { order: *order, sweep, upper_digits: [0; _] };
        let mut turns = Self(Cursor::new(sequence, steps), TurnTable::EMPTY);
        let TurnSequence { sweep, upper_digits, .. } = &mut turns.0.sequence;
        *sweep = turns.1.fill_turns(order);
        let changing_digits =
            (sweep.digit_count..order.radices.len()).filter(|&digit| order.radices[digit] != 1);
        upper_digits.iter_mut().zip(changing_digits).for_each(|(slot, digit)| *slot = digit as u32);
        turns
    }
}

/// A turn, or its index in the [`TurnTable`]. A run holds only indexes, because it cannot borrow a
/// table that is a field of the same iterator.
#[derive(Clone, Copy, Debug)]
enum TurnSource {
    Table(usize),
    BetweenSweeps(Turn),
}

#[inline]
fn resolve_turn(table: &TurnTable, source: TurnSource) -> Turn {
    match source {
        TurnSource::Table(index) => table.get_turn(index),
        TurnSource::BetweenSweeps(turn) => turn,
    }
}

/// The sequence whose item at step i is the turn from tuple i to tuple i + 1.
#[derive(Clone, Copy, Debug)]
struct TurnSequence<'a, W> {
    order: Tuples<'a, W>,
    sweep: Sweep,
    /// The first digits above the sweep digit whose radix is not 1. Digits of radix 1 never change,
    /// and any number of them may lie between these. Unused slots are never read.
    upper_digits: [u32; CACHED_DIGIT_COUNT],
}

impl<W: Word> Sequence for TurnSequence<'_, W> {
    type Step = W;
    type Item = TurnSource;
    type Run<const FORWARD: bool> = IndexRange<FORWARD>;

    const INLINE_SEEK: bool = true;

    #[inline(always)]
    fn seek<const FORWARD: bool>(&self, step: W, max_len: W) -> (TurnSource, IndexRange<FORWARD>) {
        let Sweep { len: sweep_len, period, .. } = self.sweep;
        let get_row_start = |is_even_sweep: bool| if is_even_sweep { 0 } else { MAX_PERIOD };
        // Most iterations start at step 0. Skipping both divisions there speeds up short ones.
        let (sweep_index, sweep_offset) =
            if step.is_zero() { (step, 0) } else { step.div_rem_u64(sweep_len) };
        let period_offset =
            if sweep_offset < period { sweep_offset } else { sweep_offset.div_rem_u64(period).1 };
        let remaining_in_sweep = sweep_len - 1 - sweep_offset;
        let index = get_row_start(sweep_index.is_even()) + period_offset as usize;

        // A forward run stops at the end of the period or of the sweep, whichever is first.
        let (source, next_index, count_after) = if remaining_in_sweep == 0 {
            let turn = find_turn(self.order.radices, &self.upper_digits, sweep_index);
            let next_row_start = get_row_start(!sweep_index.is_even());
            (TurnSource::BetweenSweeps(turn), next_row_start, period.min(sweep_len - 1))
        } else {
            let count_after = remaining_in_sweep.min(period - period_offset) - 1;
            (TurnSource::Table(index), index + 1, count_after)
        };
        let available_len = if FORWARD { count_after } else { period_offset };
        let len = max_len.to_usize_clamped(available_len as usize);
        let indexes = if FORWARD { next_index..next_index + len } else { index - len..index };
        (source, IndexRange(indexes))
    }

    #[inline]
    fn create_empty_run<const FORWARD: bool>(&self) -> IndexRange<FORWARD> {
        IndexRange(0..0)
    }
}

/// A run of table indexes, ascending if `FORWARD` and otherwise descending.
#[derive(Clone, Debug)]
struct IndexRange<const FORWARD: bool>(Range<usize>);

impl<const FORWARD: bool> Iterator for IndexRange<FORWARD> {
    type Item = TurnSource;

    #[inline]
    fn next(&mut self) -> Option<TurnSource> {
        // `Range::next` tests `start < end`, which the caller's test of the length does not imply.
        let Range { start, end } = self.0;
        if start == end {
            return None;
        }
        self.0 = if FORWARD { start + 1..end } else { start..end - 1 };
        Some(TurnSource::Table(if FORWARD { start } else { end - 1 }))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.end - self.0.start;
        (len, Some(len))
    }
}

impl<const FORWARD: bool> ExactSizeIterator for IndexRange<FORWARD> {}
