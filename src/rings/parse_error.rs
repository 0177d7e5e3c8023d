//! The error of parsing ring text.

use super::error::PositionError;
use crate::parse_error::{Cause, LocatedError};

/// Why a text is not a ring state, a ring move or a list of them. It prints its location and its
/// cause.
///
/// ```
/// let error = "1021".parse::<onestep::RingState>().unwrap_err();
/// assert_eq!(error.to_string(), r#"line 1, column 3: expected 0 or 1, found "21""#);
/// assert_eq!(error.kind(), onestep::rings::ParseErrorKind::Unexpected);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
#[non_exhaustive]
pub struct ParseError(pub(crate) LocatedError<PositionError>);

/// The cause of a [`ParseError`], for code to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text ends before its move, list or state is complete.
    CutOff,
    /// An ellipsis marks omitted moves.
    Omitted,
    /// The digits are not a state that fits the word.
    Position(PositionError),
    /// The text has two interpretations, as when a list number can be a ring.
    Ambiguous,
    /// A number is above `u32::MAX`.
    NumberTooLarge,
    /// Any other syntax error.
    Unexpected,
}

impl ParseError {
    /// The line of the error, counted from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.0.line
    }

    /// The column of the error, counted in characters from 1.
    #[must_use]
    pub const fn column(&self) -> usize {
        self.0.column
    }

    /// The cause of the error.
    #[must_use]
    pub const fn kind(&self) -> ParseErrorKind {
        match self.0.cause {
            Cause::UnexpectedEnd(_) => ParseErrorKind::CutOff,
            Cause::Ellipsis => ParseErrorKind::Omitted,
            Cause::Puzzle(error) => ParseErrorKind::Position(error),
            Cause::Ambiguous(_) => ParseErrorKind::Ambiguous,
            Cause::NumberTooLarge => ParseErrorKind::NumberTooLarge,
            Cause::UnexpectedToken(_) | Cause::NestingTooDeep | Cause::RowLength { .. } => {
                ParseErrorKind::Unexpected
            }
        }
    }
}
