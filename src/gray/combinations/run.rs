//! Runs of consecutive combinations that are read from the static table.

use core::slice;

use super::Exchange;
use super::step::is_ascending;
use super::table::{Entry, PAIR_WIDTH, TABLE, TableLocation, mirror_index};
use crate::word::{Bits, Word};

/// Consecutive sets that differ only in their lowest members.
#[derive(Clone, Debug)]
pub(crate) struct SetRun<W, const FORWARD: bool> {
    /// Each set of the run is `base` XOR the shifted bits of an entry.
    base: W,
    /// The left shift of the entries' bits. It is 0 unless the lowest member is above bit 63.
    shift: u32,
    entries: slice::Iter<'static, Entry>,
    /// The set at which the run ends, or 0 for none: the empty set has no adjacent set. It is
    /// computed in advance, so that the CPU can prepare the next run during this one.
    last_set: W,
}

impl<W: Word, const FORWARD: bool> SetRun<W, FORWARD> {
    #[inline]
    pub(super) fn new_empty() -> Self {
        Self { base: W::zero(), shift: 0, entries: [].iter(), last_set: W::zero() }
    }

    /// Creates a run of up to `max_len` sets that follow `set`, which has `chosen_count` members.
    ///
    /// It selects the table row that suits the density of the low bits of `set`.
    #[inline(always)]
    pub(super) fn from_preceding_set(set: W, chosen_count: u32, max_len: W) -> Self {
        // Each mask omits the lowest one or two members, or the lowest zero.
        let low_limb = set.to_low_u64();
        let members_from_second = clear_lowest_one(low_limb);
        let zeros_from_second = clear_lowest_one(!low_limb);
        let members_from_third = clear_lowest_one(members_from_second);

        // Each branch has its own inlined call, which is specialized for its row.
        if members_from_third as u8 != 0 {
            // The low byte has three members or more. The single-zero row applies if that byte has
            // fewer than two zeros, but only if the limb has a zero.
            if zeros_from_second as u8 != 0 || low_limb == u64::MAX {
                let location = TableLocation::from_byte(low_limb as u8);
                Self::from_table_row(set, 0, location, chosen_count, max_len)
            } else {
                let zeros = [!low_limb, zeros_from_second].map(u64::trailing_zeros);
                let location = TableLocation::from_single_zero(zeros);
                Self::from_table_row(set, 0, location, chosen_count, max_len)
            }
        } else if members_from_second.trailing_zeros() < PAIR_WIDTH {
            let masks = [low_limb, members_from_second, members_from_third];
            let location = TableLocation::from_pair(masks.map(u64::trailing_zeros));
            Self::from_table_row(set, 0, location, chosen_count, max_len)
        } else if !set.is_zero() {
            let [first, second] = [set, set ^ set.isolate_lowest_bit()].map(W::trailing_zeros);
            let shift = Self::get_limb_offset(first);
            let location = TableLocation::from_single_member([first - shift, second - shift]);
            Self::from_table_row(set, shift, location, chosen_count, max_len)
        } else {
            Self::new_empty()
        }
    }

    /// Creates the run from `set`, which is at `location`, to the end of its row in the direction
    /// in which the row's members currently move.
    #[inline(always)]
    fn from_table_row(
        set: W,
        shift: u32,
        location: TableLocation,
        chosen_count: u32,
        max_len: W,
    ) -> Self {
        let (index, len) = if is_ascending::<FORWARD>(chosen_count - location.member_count) {
            (location.index, location.count_after)
        } else {
            (mirror_index(location.index), location.count_before)
        };
        // Indexing would leave a panic path in release builds.
        let row = TABLE.get(index..).and_then(|tail| tail.get(..=max_len.to_usize_clamped(len)));
        debug_assert!(row.is_some(), "a run of {len} entries from index {index} exceeds the table");
        let Some(row @ [current, entries @ ..]) = row else { return Self::new_empty() };
        let shift_entry = |entry: &Entry| W::from_low_u64(entry.bits).unsigned_shl(shift);
        let base = set ^ shift_entry(current);
        let last_set = base ^ shift_entry(row.last().unwrap_or(current));
        Self { base, shift, entries: entries.iter(), last_set }
    }

    /// Rounds `bit` down to a multiple of 64. For a `W` of up to 64 bits, this is the constant 0.
    #[inline]
    fn get_limb_offset(bit: u32) -> u32 {
        if size_of::<W>() > size_of::<u64>() { bit - bit % u64::BITS } else { 0 }
    }

    /// Returns the set at which the run ends, or `None` for [`empty`](Self::empty).
    #[inline]
    pub(super) fn get_last_set(&self) -> Option<W> {
        (!self.last_set.is_zero()).then_some(self.last_set)
    }

    /// Advances like `next`, but returns the exchange that leads to the set.
    #[inline]
    pub(super) fn next_exchange(&mut self) -> Option<Exchange> {
        let &Entry { removed, added, .. } = self.entries.next()?;
        let offset = Self::get_limb_offset(self.shift);
        Some(Exchange { removed: offset + u32::from(removed), added: offset + u32::from(added) })
    }
}

impl<W: Word, const FORWARD: bool> Iterator for SetRun<W, FORWARD> {
    type Item = W;

    #[inline]
    fn next(&mut self) -> Option<W> {
        let bits = W::from_low_u64(self.entries.next()?.bits);
        // `shift` is already a multiple of 64. Rounding it again lets the compiler drop the shift.
        Some(self.base ^ bits.unsigned_shl(Self::get_limb_offset(self.shift)))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.entries.size_hint()
    }
}

impl<W: Word, const FORWARD: bool> ExactSizeIterator for SetRun<W, FORWARD> {}

/// Subtracting 1 clears the lowest one, and sets only bits that the AND clears again.
#[inline]
fn clear_lowest_one(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}
