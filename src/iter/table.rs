//! Runs that are read from a static table.
//!
//! The small bits, disks and rings repeat one pattern between any two changes of a larger one.
//! Only those rare changes are computed.

use core::fmt::Debug;
use core::slice;

use crate::word::{Bits, Word};

/// The length of a table row: the steps of the smallest 7 bits, disks or rings. Rows twice as long
/// are no faster, and the tables use flash.
pub(crate) const ROW_LEN: usize = 127;

/// A static table, and how to read an item from it.
pub(crate) trait Table: Copy + Debug + Default {
    type Entry: Clone + Debug + 'static;
    type Item;

    fn get_entries() -> &'static [Self::Entry];

    fn read_entry(self, entry: &Self::Entry) -> Self::Item;
}

/// Adjacent entries of a table, read forward or backward.
#[derive(Clone, Debug)]
pub(crate) struct TableRun<T: Table, const FORWARD: bool> {
    table: T,
    entries: slice::Iter<'static, T::Entry>,
}

impl<T: Table, const FORWARD: bool> TableRun<T, FORWARD> {
    /// The first `max_len` of `entries` or, going backward, the last.
    #[inline]
    pub(crate) fn new(table: T, entries: &'static [T::Entry], max_len: impl Word) -> Self {
        let len = max_len.to_usize_clamped(entries.len());
        let selected =
            if FORWARD { entries.get(..len) } else { entries.get(entries.len() - len..) };
        Self { table, entries: selected.unwrap_or_default().iter() }
    }

    /// Up to `max_len` entries adjacent to an item, from a table that starts with rows of [`ROW_LEN`].
    ///
    /// `number` has the low bits of the item's number, counted from 1. The items whose numbers are
    /// multiples of 128 lie between the rows. `select_row` selects a row, given the number that the item
    /// has when that row's first entry is counted as 1.
    #[inline(always)]
    pub(crate) fn from_adjacent_entries(
        table: T,
        number: u64,
        max_len: impl Word,
        select_row: impl FnOnce(usize) -> usize,
    ) -> Self {
        let column = number.wrapping_sub((!FORWARD).into()) as usize % (ROW_LEN + 1);
        let row = T::get_entries()
            .as_chunks::<ROW_LEN>()
            .0
            .get(select_row(column + usize::from(!FORWARD)));
        // Indexing would leave a panic in release builds, which the optimiser cannot rule out.
        debug_assert!(row.is_some(), "the row for item number {number} is outside the table");
        let (before, after) = row.and_then(|row| row.split_at_checked(column)).unwrap_or_default();
        Self::new(table, if FORWARD { after } else { before }, max_len)
    }

    #[inline]
    pub(crate) fn new_empty() -> Self {
        Self { table: T::default(), entries: [].iter() }
    }

    #[inline]
    pub(crate) fn next_entry(&mut self) -> Option<&'static T::Entry> {
        if FORWARD { self.entries.next() } else { self.entries.next_back() }
    }
}

impl<T: Table, const FORWARD: bool> Iterator for TableRun<T, FORWARD> {
    type Item = T::Item;

    #[inline]
    fn next(&mut self) -> Option<T::Item> {
        let entry = self.next_entry()?;
        Some(self.table.read_entry(entry))
    }

    #[inline]
    fn nth(&mut self, skip_count: usize) -> Option<T::Item> {
        let entry =
            if FORWARD { self.entries.nth(skip_count) } else { self.entries.nth_back(skip_count) };
        Some(self.table.read_entry(entry?))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.entries.size_hint()
    }

    /// Unlike `next`, this wraps no item in an `Option`, which the compiler would test.
    #[inline]
    fn position<F: FnMut(T::Item) -> bool>(&mut self, mut predicate: F) -> Option<usize> {
        let table = self.table;
        core::iter::from_fn(|| self.next_entry())
            .position(|entry| predicate(table.read_entry(entry)))
    }

    #[inline]
    fn fold<A, F: FnMut(A, T::Item) -> A>(self, mut accumulator: A, mut fold: F) -> A {
        let read = |entry| self.table.read_entry(entry);
        if !FORWARD {
            return self.entries.map(read).rfold(accumulator, fold);
        }
        // A short `fold` is limited by the loop branch, so unroll it.
        let (chunks, rest) = self.entries.as_slice().as_chunks::<4>();
        for chunk in chunks {
            accumulator = chunk.iter().map(read).fold(accumulator, &mut fold);
        }
        rest.iter().map(read).fold(accumulator, fold)
    }
}

impl<T: Table, const FORWARD: bool> ExactSizeIterator for TableRun<T, FORWARD> {}
