//! The transition sequence of the Gray code: the bit that changes at each step.

use core::marker::PhantomData;
use core::ops::RangeBounds;

use super::scalar::{const_encode, encode};
use crate::iter::{Cursor, ROW_LEN, Sequence, Steps, Table, TableRun, forward_iterator};
use crate::word::{Bits, Word};

/// The change from one Gray code to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Flip {
    /// The zero-based index of the bit that changes.
    pub bit: u32,
    /// Whether the bit becomes 1.
    pub on: bool,
}

/// Returns the change from `encode(step)` to `encode(step + 1)`.
///
/// At `W::MAX` the code wraps to 0, so the top bit is cleared.
///
/// ```
/// use onestep::gray::{self, Flip};
///
/// // From 010 to 110.
/// assert_eq!(gray::flip_at(3u32), Flip { bit: 2, on: true });
/// assert_eq!(gray::flip_at(u8::MAX), Flip { bit: 7, on: false });
/// ```
#[inline]
#[must_use]
pub fn flip_at<W: Word>(step: W) -> Flip {
    // Adding 1 inverts the bits up to the lowest one of the sum. The code marks where adjacent bits
    // differ, so it changes only at that bit. A sum of 0 has no such bit, and the top bit changes.
    // Subtracting `MAX` is a wrapping increment, which `Word` does not otherwise provide.
    let next_index = step.wrapping_sub(&W::max_value());
    let top_bit = encode(W::max_value());
    Flip {
        bit: (next_index | top_bit).trailing_zeros(),
        on: !(encode(next_index) & next_index.isolate_lowest_bit()).is_zero(),
    }
}

/// Iterates over [`flip_at`] for `steps`. A reversed range is empty.
///
/// The steps `0..2^n - 1` start from the empty set and visit every other subset of n items.
/// Threads can partition the steps: the range `a..b` starts from the subset `encode(a)`.
///
/// ```
/// let weights = [1, 10, 100];
/// let mut sum = 0;
/// let sums = onestep::gray::flips(0..7u32).map(|flip| {
///     let weight = weights[flip.bit as usize];
///     sum += if flip.on { weight } else { -weight };
///     sum
/// });
/// assert!(sums.eq([1, 11, 10, 110, 111, 101, 100]));
/// ```
#[doc(alias("transition_sequence", "ruler_sequence", "subsets", "powerset"))]
#[inline]
pub fn flips<W: Word>(steps: impl RangeBounds<W>) -> Flips<W> {
    Flips(Cursor::new(FlipSequence(PhantomData), Steps::new(steps)))
}

/// The iterator that [`flips`] returns. It seeks from either end in constant time.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Flips<W: Word>(Cursor<FlipSequence<W>>);

forward_iterator!(Flips<W: Word>, Flip);

/// The sequence whose item at each step of `W` is [`flip_at`].
#[derive(Clone, Copy, Debug)]
struct FlipSequence<W>(PhantomData<W>);

impl<W: Word> Sequence for FlipSequence<W> {
    type Step = W;
    type Item = Flip;
    type Run<const FORWARD: bool> = TableRun<FlipTable, FORWARD>;

    #[inline]
    fn seek<const FORWARD: bool>(&self, step: W, max_len: W) -> (Flip, Self::Run<FORWARD>) {
        (flip_at(step), get_adjacent_flips(FlipTable, step.to_low_u64(), max_len))
    }

    #[inline]
    fn create_empty_run<const FORWARD: bool>(&self) -> Self::Run<FORWARD> {
        TableRun::new_empty()
    }
}

/// Reads the entries of [`FLIP_TABLE`] as [`Flip`]s.
#[derive(Clone, Copy, Debug, Default)]
struct FlipTable;

impl Table for FlipTable {
    type Entry = FlipEntry;
    type Item = Flip;

    #[inline]
    fn get_entries() -> &'static [FlipEntry] {
        &FLIP_TABLE
    }

    #[inline]
    fn read_entry(self, &FlipEntry { bit, on, .. }: &FlipEntry) -> Flip {
        Flip { bit, on }
    }
}

/// Returns a run of up to `max_len` entries of [`FLIP_TABLE`]: the flips after `step` if `FORWARD`,
/// and otherwise those before it. The low 64 bits of a wider step are sufficient.
#[inline]
pub(crate) fn get_adjacent_flips<B: Table<Entry = FlipEntry>, const FORWARD: bool>(
    table: B,
    step: u64,
    max_len: impl Word,
) -> TableRun<B, FORWARD> {
    let step_number = step.wrapping_add(1);
    TableRun::from_adjacent_entries(table, step_number, max_len, |number_in_row| {
        let block_index = (step_number as usize).wrapping_sub(number_in_row) / (ROW_LEN + 1);
        block_index % 2
    })
}

/// A flip in the low byte. `mask` is `1 << bit`, and occupies what would otherwise be padding.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FlipEntry {
    pub(crate) bit: u32,
    pub(crate) on: bool,
    pub(crate) mask: u8,
}

/// One row for each of the first two blocks of `ROW_LEN + 1` steps, without the block's last step.
///
/// A flip depends only on the bits of its step up to one above the bit that changes. So every even
/// block repeats the first row, and every odd block the second.
pub(crate) static FLIP_TABLE: [FlipEntry; 2 * ROW_LEN] = {
    let mut flips = [FlipEntry { bit: 0, on: false, mask: 0 }; 2 * ROW_LEN];
    let mut index = 0;
    while index < flips.len() {
        let step = (index + index / ROW_LEN) as u128;
        let next_code = const_encode(step + 1);
        let mask = const_encode(step) ^ next_code;
        flips[index] =
            FlipEntry { bit: mask.trailing_zeros(), on: next_code & mask != 0, mask: mask as u8 };
        index += 1;
    }
    flips
};
