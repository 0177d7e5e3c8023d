//! The comparison that `hanoi_codec` and `ring_codec` share.

use core::fmt::Debug;

use super::check_size;
use super::message::PuzzleValue;
use super::mismatch::{CodecError, Function, Mismatch};
use crate::hanoi::Position;
use crate::rings::State;
use crate::verify::fallible::{ErrorText, Fallible, FallibleFn};
use crate::verify::sampling::{Coverage, IndexRange};
use crate::word::Word;

/// A Hanoi position or a ring state, with its variants of [`Mismatch`].
///
/// The mismatches are built out of line, which halves the time of the loop over the indexes.
pub(super) trait CodecValue<W: Word>: Copy + Eq {
    /// The reference conversion. Returns `None` if `size` or `index` is out of range.
    fn from_size_and_index(size: u32, index: W) -> Option<Self>;
    fn to_puzzle_value(self) -> PuzzleValue<W>;
    fn build_from_index_mismatch(self, index: W, found: Option<Self>) -> Mismatch<W>;
    fn build_to_index_mismatch(self, index: W, found: Option<W>) -> Mismatch<W>;
}

impl<W: Word> CodecValue<W> for Position<W> {
    #[inline]
    fn from_size_and_index(disk_count: u32, index: W) -> Option<Self> {
        Self::from_index(disk_count, index).ok()
    }

    fn to_puzzle_value(self) -> PuzzleValue<W> {
        PuzzleValue::Hanoi(self)
    }

    #[cold]
    #[inline(never)]
    fn build_from_index_mismatch(self, index: W, found: Option<Self>) -> Mismatch<W> {
        Mismatch::HanoiFromIndex { index, expected: self, found }
    }

    #[cold]
    #[inline(never)]
    fn build_to_index_mismatch(self, index: W, found: Option<W>) -> Mismatch<W> {
        Mismatch::HanoiToIndex { position: self, expected: Some(index), found }
    }
}

impl<W: Word> CodecValue<W> for State<W> {
    #[inline]
    fn from_size_and_index(ring_count: u32, index: W) -> Option<Self> {
        Self::from_index(ring_count, index).ok()
    }

    fn to_puzzle_value(self) -> PuzzleValue<W> {
        PuzzleValue::Rings(self)
    }

    #[cold]
    #[inline(never)]
    fn build_from_index_mismatch(self, index: W, found: Option<Self>) -> Mismatch<W> {
        Mismatch::RingsFromIndex { index, expected: self, found }
    }

    #[cold]
    #[inline(never)]
    fn build_to_index_mismatch(self, index: W, found: Option<W>) -> Mismatch<W> {
        Mismatch::RingsToIndex { state: self, expected: index, found }
    }
}

/// Compares `from_index` and `to_index` with the reference, on the indexes of `size` bits.
pub(super) fn compare_puzzle_codec<W: Word, T: CodecValue<W>>(
    size: u32,
    from_index: &mut impl FallibleFn<W, T>,
    to_index: &mut impl FallibleFn<T, W>,
) -> Result<Coverage, Mismatch<W>> {
    check_size(size)?;
    IndexRange::from_bit_count(size).check_stages(
        #[inline(always)]
        move |index| {
            let Some(expected) = T::from_size_and_index(size, index) else {
                return Err(Mismatch::from_excess_size(size));
            };
            match from_index(index).into_result() {
                Ok(found) if found == expected => Ok(expected),
                Err(Some(error)) => Err(wrap_error(Function::FromIndex, index, expected, error)),
                found => Err(expected.build_from_index_mismatch(index, found.ok())),
            }
        },
        #[inline(always)]
        move |index, value| check_to_index(to_index(value), index, value),
    )
}

/// Checks that `output`, which `to_index` returned for `value`, is `index`.
#[inline]
pub(super) fn check_to_index<W: Word>(
    output: impl Fallible<W>,
    index: W,
    value: impl CodecValue<W>,
) -> Result<(), Mismatch<W>> {
    match output.into_result() {
        Ok(found) if found == index => Ok(()),
        Err(Some(error)) => Err(wrap_error(Function::ToIndex, index, value, error)),
        found => Err(value.build_to_index_mismatch(index, found.ok())),
    }
}

#[cold]
fn wrap_error<W: Word>(
    function: Function,
    index: W,
    value: impl CodecValue<W>,
    error: impl Debug,
) -> Mismatch<W> {
    let value = value.to_puzzle_value();
    Mismatch::Failed(CodecError { function, index, value, error: ErrorText::new(error) })
}
