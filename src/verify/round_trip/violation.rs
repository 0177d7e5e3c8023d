//! How a numbering fails its check.

use core::fmt::{self, Debug, Display};

use crate::verify::fallible::{ErrorText, format_or_none};
use crate::word::Word;

/// How a numbering failed [`round_trip`](super::round_trip), [`single_steps`](super::single_steps)
/// or one of their variants.
///
/// It prints as one sentence, with the smallest failing index found and the values there. `Debug`
/// prints the same, so `unwrap` shows that.
///
/// ```
/// use onestep::verify::round_trip;
///
/// let violation = round_trip(0..300_u32, |index| index as u8, |&byte| byte.into()).unwrap_err();
/// assert_eq!(violation.index(), 256);
/// assert_eq!(violation.to_string(), "from_index(256) is 0, but to_index of that is 0");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
pub struct Violation<W, T> {
    pub(super) index: W,
    pub(super) kind: ViolationKind<W, T>,
}

/// An `error` is `None` if the caller's function returned `None`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ViolationKind<W, T> {
    EmptyRange,
    NoValue { error: Option<ErrorText> },
    NoIndex { value: T, error: Option<ErrorText> },
    WrongIndex { value: T, found: W },
    NotAStep { before: T, next_index: W, after: T },
}

impl<W: Word, T> Violation<W, T> {
    /// The smallest failing index found. For a step it is the index before the step, which for a
    /// wrap is the last. For an empty range it is the start.
    #[must_use]
    pub const fn index(&self) -> W {
        self.index
    }
}

impl<W: Word, T: Debug> Display for Violation<W, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let index = self.index;
        match &self.kind {
            ViolationKind::EmptyRange => {
                write!(f, "`indexes` is empty (start = {index}); at least one index is required")
            }
            ViolationKind::NoValue { error } => {
                write!(f, "from_index({index}) is {}", format_or_none(*error))
            }
            ViolationKind::NoIndex { value, error } => write!(
                f,
                "from_index({index}) is {value:?}, but to_index of that is {}",
                format_or_none(*error),
            ),
            ViolationKind::WrongIndex { value, found } => {
                write!(f, "from_index({index}) is {value:?}, but to_index of that is {found}")
            }
            ViolationKind::NotAStep { before, next_index, after } => write!(
                f,
                "is_step returned false for from_index({index}) = {before:?} and \
                 from_index({next_index}) = {after:?}",
            ),
        }
    }
}

impl<W: Word, T: Debug> Debug for Violation<W, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
