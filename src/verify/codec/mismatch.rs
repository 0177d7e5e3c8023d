//! How a codec differs from the reference.

use core::fmt::{self, Debug, Display, Formatter};

use super::message::{
    PuzzleValue, format_gray_call, write_call, write_encode, write_hanoi_to_index,
};
use crate::hanoi::Position;
use crate::rings::State;
use crate::verify::fallible::ErrorText;
use crate::word::{Bits, Word};

/// How a codec failed its check: the function, the smallest failing input found, the expected
/// result and the actual one. It prints as one line, with `Debug` too, so `unwrap` shows that. For
/// a puzzle, the line also names the largest disk or ring that differs.
///
/// A smaller input may fail too, if the check took a [sample](crate::verify::Coverage::Sampled).
/// Positions off the optimal path have no index to compare, so of those it reports the first that
/// failed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch<W: Word> {
    /// The size exceeds the width of the word, so nothing was checked.
    #[error("size {size} exceeds the integer width of {limit} bits")]
    TooLarge {
        /// The requested number of bits, disks or rings.
        size: u32,
        /// The width of the word.
        limit: u32,
    },
    /// A Gray `encode` is wrong.
    #[error(fmt = write_encode)]
    Encode {
        /// The input.
        index: W,
        /// The correct result.
        expected: W,
        /// The codec's result.
        found: W,
        /// Whether `encode` decodes and `decode` encodes, on every input tried.
        swapped: bool,
    },
    /// A Gray `decode` is wrong.
    #[error("{}", format_gray_call("decode", *code, *expected, *found))]
    Decode {
        /// The input.
        code: W,
        /// The correct result.
        expected: W,
        /// The codec's result.
        found: W,
    },
    /// A Hanoi `from_index` is wrong.
    #[error(
        "{}",
        PuzzleValue::Hanoi(*expected).format_from_index(*index, found.map(PuzzleValue::Hanoi))
    )]
    HanoiFromIndex {
        /// The input.
        index: W,
        /// The correct result.
        expected: Position<W>,
        /// The codec's result.
        found: Option<Position<W>>,
    },
    /// A Hanoi `to_index` is wrong.
    #[error(fmt = write_hanoi_to_index)]
    HanoiToIndex {
        /// The input.
        position: Position<W>,
        /// The correct result, which is `None` for a position off the optimal path.
        expected: Option<W>,
        /// The codec's result.
        found: Option<W>,
    },
    /// A rings `from_index` is wrong.
    #[error(
        "{}",
        PuzzleValue::Rings(*expected).format_from_index(*index, found.map(PuzzleValue::Rings))
    )]
    RingsFromIndex {
        /// The input.
        index: W,
        /// The correct result.
        expected: State<W>,
        /// The codec's result.
        found: Option<State<W>>,
    },
    /// A rings `to_index` is wrong.
    #[error("{}", PuzzleValue::Rings(*state).format_to_index(*expected, *found))]
    RingsToIndex {
        /// The input.
        state: State<W>,
        /// The correct result.
        expected: W,
        /// The codec's result.
        found: Option<W>,
    },
    /// A `from_index` or a `to_index` returned an `Err` for a valid input.
    #[error(transparent)]
    Failed(CodecError<W>),
}

impl<W: Word> Mismatch<W> {
    #[cold]
    #[inline(never)]
    pub(super) fn from_excess_size(size: u32) -> Self {
        Self::TooLarge { size, limit: W::get_width() }
    }
}

impl<W: Word> Debug for Mismatch<W> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// A call that returned an `Err`, in [`Mismatch::Failed`]. It prints the call, the expected result,
/// and up to 72 bytes of the error's `Debug` text.
#[derive(Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
pub struct CodecError<W: Word> {
    pub(crate) function: Function,
    /// `index` and `value` correspond: one is the input, and the other the expected result.
    pub(crate) index: W,
    pub(super) value: PuzzleValue<W>,
    pub(super) error: ErrorText,
}

/// One of the two functions of a puzzle codec.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Function {
    FromIndex,
    ToIndex,
}

impl<W: Word> Display for CodecError<W> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { function, index, value, error } = self;
        match function {
            Function::FromIndex => write_call(f, "from_index", index, value, error),
            Function::ToIndex => write_call(f, "to_index", value, index, error),
        }
    }
}

impl<W: Word> Debug for CodecError<W> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
