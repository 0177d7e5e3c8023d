//! Checks that any numbering is invertible and counts in single steps, without a reference.

mod violation;

use core::fmt::Debug;
use core::ops::{Bound, RangeBounds};

pub use self::violation::Violation;
use self::violation::ViolationKind;
use crate::verify::fallible::{ErrorText, Fallible};
use crate::verify::sampling::{Coverage, IndexRange, MAX_BATCH_LEN};
use crate::word::Word;

/// Checks that `to_index` inverts `from_index`, so that no two of `indexes` share a value.
///
/// It tries every index if there are at most 2^24, and otherwise a [sample](Coverage::Sampled).
/// `from_index` gets no index outside the range, and `to_index` only results of `from_index`. If
/// either can fail, use [`try_round_trip`].
///
/// # Errors
///
/// If `to_index` returns a different index, or the range is empty.
///
/// ```
/// use onestep::verify::{self, Coverage};
///
/// let to_time = |minutes: u32| (minutes / 60 % 24, minutes % 60);
/// let to_minutes = |&(hour, minute): &(u32, u32)| hour * 60 + minute;
/// assert_eq!(verify::round_trip(0..1440, to_time, to_minutes), Ok(Coverage::Exhaustive));
/// assert_eq!(
///     verify::round_trip(0..=1440, to_time, to_minutes).unwrap_err().to_string(),
///     "from_index(1440) is (0, 0), but to_index of that is 0",
/// );
/// ```
#[doc(alias = "roundtrip", alias = "bijection")]
pub fn round_trip<W: Word, T: Debug>(
    indexes: impl RangeBounds<W>,
    mut from_index: impl FnMut(W) -> T,
    mut to_index: impl FnMut(&T) -> W,
) -> Result<Coverage, Violation<W, T>> {
    try_round_trip(indexes, |index| Some(from_index(index)), |value| Some(to_index(value)))
}

/// [`round_trip`], for functions that can fail.
///
/// Each returns an `Option`, or a `Result` whose error is `Debug`. A violation shows up to 72 bytes
/// of that error.
///
/// # Errors
///
/// If either function fails, `to_index` returns a different index, or the range is empty.
///
/// ```
/// use onestep::{HanoiPosition, verify};
///
/// let from_index = |index| HanoiPosition::from_index(3, index);
/// verify::try_round_trip(0..8, from_index, |position| position.to_index()).unwrap();
///
/// let violation = verify::try_round_trip(0..=8, from_index, |position| position.to_index());
/// assert_eq!(
///     violation.unwrap_err().to_string(),
///     "from_index(8) is Err(IndexOutOfRange { index: Some(8), disks: 3 })",
/// );
/// ```
#[expect(private_bounds, reason = "the private trait seals the choice of return types")]
pub fn try_round_trip<W: Word, T: Debug, MaybeValue: Fallible<T>, MaybeIndex: Fallible<W>>(
    indexes: impl RangeBounds<W>,
    mut from_index: impl FnMut(W) -> MaybeValue,
    mut to_index: impl FnMut(&T) -> MaybeIndex,
) -> Result<Coverage, Violation<W, T>> {
    build_index_range(indexes)?.check_stages(
        #[inline(always)]
        |index| Ok(from_index(index)),
        #[inline(always)]
        |index, output| {
            let kind = match output.into_result() {
                Err(error) => ViolationKind::NoValue { error: error.map(ErrorText::new) },
                Ok(value) => match to_index(&value).into_result() {
                    Ok(found) if found == index => return Ok(()),
                    Ok(found) => ViolationKind::WrongIndex { value, found },
                    Err(error) => {
                        ViolationKind::NoIndex { value, error: error.map(ErrorText::new) }
                    }
                },
            };
            Err(Violation { index, kind })
        },
    )
}

/// Checks `is_step(&from_index(k), &from_index(k + 1))` wherever k and k + 1 are in `indexes`.
///
/// It tries every step if there are at most 2^24 indexes, and otherwise a
/// [sample](Coverage::Sampled). `from_index` gets no index outside the range. A range of one
/// index has no steps, and passes. A sequence that visits a value twice passes too: use
/// [`round_trip`] to detect that.
///
/// This does not check the step from the last index back to the first. For a counter that wraps,
/// use [`cyclic_steps`].
///
/// # Errors
///
/// If `is_step` returns `false`, or the range is empty. The error's index is k.
///
/// ```
/// use onestep::verify;
///
/// let is_one_bit_apart = |before: &u8, after: &u8| (before ^ after).count_ones() == 1;
/// let table = [0, 1, 3, 2, 6, 4, 5, 7];
/// assert!(verify::single_steps(0..8, |index: usize| table[index], is_one_bit_apart).is_ok());
/// assert_eq!(
///     verify::single_steps(.., |index: u8| index, is_one_bit_apart).unwrap_err().to_string(),
///     "is_step returned false for from_index(1) = 1 and from_index(2) = 2",
/// );
/// ```
pub fn single_steps<W: Word, T: Debug>(
    indexes: impl RangeBounds<W>,
    mut from_index: impl FnMut(W) -> T,
    mut is_step: impl FnMut(&T, &T) -> bool,
) -> Result<Coverage, Violation<W, T>> {
    let range = build_index_range(indexes)?;
    if range.first == range.last {
        from_index(range.first);
        return Ok(Coverage::Exhaustive);
    }
    let last_step_start = range.last - W::one();
    // The end of one step is reused as the start of the next, so that `from_index` sees 0, 1, 2 and
    // so on, as it would in real use.
    let mut previous_end: Option<(W, T)> = None;
    range.check_batches(
        #[inline(always)]
        |batch| {
            let mut starts = [const { None }; MAX_BATCH_LEN];
            for (slot, &index) in starts.iter_mut().zip(batch) {
                let index = index.min(last_step_start);
                let reused = previous_end.take().filter(|(end_index, _)| *end_index == index);
                *slot = Some(reused.unwrap_or_else(|| (index, from_index(index))));
            }
            // The ends of the steps are evaluated in a different order from their starts. Otherwise
            // a faulty cache could return both ends of some other step, which would pass.
            for slot in (1..batch.len()).chain([0]) {
                let Some((index, before)) = starts[slot].take() else { break };
                let next_index = index + W::one();
                let after = from_index(next_index);
                if !is_step(&before, &after) {
                    let kind = ViolationKind::NotAStep { before, next_index, after };
                    return Err((index, Violation { index, kind }));
                }
                previous_end = Some((next_index, after));
            }
            Ok(())
        },
    )
}

/// [`single_steps`], and also the step from the last of `indexes` back to the first.
///
/// Use it for a counter that wraps, such as a FIFO's pointer. In a range of one index, that step
/// goes from the index to itself.
///
/// # Errors
///
/// If `is_step` returns `false`, or the range is empty. For the wrap, the error's index
/// is the last one.
///
/// ```
/// use onestep::{gray, verify};
///
/// let is_one_bit_apart = |before: &u32, after: &u32| (before ^ after).count_ones() == 1;
/// verify::cyclic_steps(0..16, gray::encode, is_one_bit_apart).unwrap();
///
/// // Truncated to 20 codes, the sequence flips three bits as it wraps, unlike a `gray::Cycle`.
/// assert_eq!(
///     verify::cyclic_steps(0..20, gray::encode, is_one_bit_apart).unwrap_err().to_string(),
///     "is_step returned false for from_index(19) = 26 and from_index(0) = 0",
/// );
/// ```
pub fn cyclic_steps<W: Word, T: Debug>(
    indexes: impl RangeBounds<W>,
    mut from_index: impl FnMut(W) -> T,
    mut is_step: impl FnMut(&T, &T) -> bool,
) -> Result<Coverage, Violation<W, T>> {
    let IndexRange { first, last } = build_index_range(indexes)?;
    let coverage = single_steps(first..=last, &mut from_index, &mut is_step)?;
    let before = from_index(last);
    let after = from_index(first);
    if is_step(&before, &after) {
        return Ok(coverage);
    }
    Err(Violation {
        index: last,
        kind: ViolationKind::NotAStep { before, next_index: first, after },
    })
}

fn build_index_range<W: Word, T>(
    indexes: impl RangeBounds<W>,
) -> Result<IndexRange<W>, Violation<W, T>> {
    let start = match indexes.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before.saturating_add(W::one()),
        Bound::Unbounded => W::zero(),
    };
    IndexRange::new(indexes).ok_or(Violation { index: start, kind: ViolationKind::EmptyRange })
}
