//! The error of parsing Hanoi text.

use super::error::PositionError;
use super::peg::format_peg_letter;
use crate::parse_error::{Cause, LocatedError};

/// Why a text is not a position, a move or a list of moves. It prints its location and its cause.
///
/// ```
/// use onestep::hanoi::{ParseErrorKind, PositionError};
///
/// let error = "[[3, 2],\n [2, 1], []]".parse::<onestep::HanoiPosition>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 3));
/// assert_eq!(error.kind(), ParseErrorKind::Position(PositionError::RepeatedDisk { disk: 2 }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
#[non_exhaustive]
pub struct ParseError(pub(crate) LocatedError<SemanticError>);

/// The cause of a [`ParseError`], for code to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text ends before its move, list or position is complete.
    CutOff,
    /// An ellipsis marks omitted moves.
    Omitted,
    /// A letter, a number or a name is not that of a peg.
    NoSuchPeg,
    /// The stacks are not a legal position.
    Position(PositionError),
    /// The text has two interpretations, as when a heading contains a possible move.
    Ambiguous,
    /// The count on the first line is not the number of moves.
    WrongCount,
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
        use SemanticError::*;
        match self.0.cause {
            Cause::UnexpectedEnd(_) => ParseErrorKind::CutOff,
            Cause::Ellipsis => ParseErrorKind::Omitted,
            Cause::NumberTooLarge => ParseErrorKind::NumberTooLarge,
            Cause::Puzzle(Position(error)) => ParseErrorKind::Position(error),
            Cause::Puzzle(WrongCount { .. }) => ParseErrorKind::WrongCount,
            Cause::Puzzle(PegLetter { .. } | PegNumber { .. } | SideName | FourthPeg) => {
                ParseErrorKind::NoSuchPeg
            }
            Cause::Ambiguous(_) | Cause::Puzzle(UnknownNumbering(_) | PartlyNamedPegs) => {
                ParseErrorKind::Ambiguous
            }
            Cause::UnexpectedToken(_)
            | Cause::NestingTooDeep
            | Cause::RowLength { .. }
            | Cause::Puzzle(RepeatedPeg(_)) => ParseErrorKind::Unexpected,
        }
    }
}

/// An error in Hanoi text whose syntax is valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SemanticError {
    #[error(transparent)]
    Position(PositionError),
    #[error(
        "there is no peg \"{}\": the pegs are A to {}",
        format_peg_letter(*peg),
        format_peg_letter(peg_count - 1)
    )]
    PegLetter { peg: u32, peg_count: u32 },
    #[error("there is no peg {number}: the pegs are numbered {first} to {last}")]
    PegNumber { number: u32, first: u32, last: u32 },
    #[error("left, middle and right are peg names only if the peg count is known to be 3")]
    SideName,
    #[error("peg {0} is ambiguous, as pegs can be numbered from 0 or from 1: write a letter")]
    UnknownNumbering(u32),
    #[error("there is a fourth peg, but a position has three")]
    FourthPeg,
    #[error("peg {} is given twice", format_peg_letter(*.0))]
    RepeatedPeg(u32),
    #[error("some pegs are named and some are not: name all of them or none")]
    PartlyNamedPegs,
    #[error("the first line counts {stated} moves, but the list has {actual}")]
    WrongCount { stated: u32, actual: u64 },
}
