//! The data and messages of parse errors.
//!
//! These types are outside `parse` so that each puzzle can export its own `ParseError` without
//! importing the parser.

use core::fmt::{self, Debug, Display, Formatter};

use thiserror::Error;

use crate::fmt::TruncatedString;

/// The largest number of brackets that may be open in a JSON object, including its own brace.
pub(crate) const MAX_NESTING_DEPTH: usize = 64;

/// A cause with its line and column, both counted from 1. `E` is the puzzle's own error type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LocatedError<E> {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) cause: Cause<E>,
    pub(crate) excerpt: Excerpt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause<E> {
    UnexpectedToken(Expected),
    UnexpectedEnd(Expected),
    Ellipsis,
    NumberTooLarge,
    NestingTooDeep,
    RowLength { column_count: usize },
    Ambiguous(Ambiguity),
    Puzzle(E),
}

impl<E: Display> Display for LocatedError<E> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { line, column, cause, excerpt } = self;
        write!(f, "line {line}, column {column}: ")?;
        match cause {
            Cause::UnexpectedToken(expected) => write!(f, "expected {expected}, found {excerpt:?}"),
            Cause::UnexpectedEnd(expected) => {
                write!(f, "unexpected end of input: expected {expected}")
            }
            Cause::Ellipsis => f.write_str("an ellipsis marks omitted text"),
            Cause::NumberTooLarge => {
                write!(f, "the number {excerpt:?} exceeds the limit of {}", u32::MAX)
            }
            Cause::NestingTooDeep => {
                write!(f, "brackets are nested deeper than the limit of {MAX_NESTING_DEPTH}")
            }
            Cause::RowLength { column_count } => {
                write!(f, "the row does not match the header's column count of {column_count}")
            }
            Cause::Ambiguous(ambiguity) => write!(f, "{ambiguity}: {excerpt:?}"),
            Cause::Puzzle(error) => Display::fmt(error, f),
        }
    }
}

/// What the grammar requires at the location of an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub(crate) enum Expected {
    #[error("`{0}`")]
    Literal(&'static str),
    #[error("the end of the input")]
    EndOfInput,
    #[error("a move")]
    Move,
    #[error("the end of the move")]
    EndOfMove,
    #[error("the move count")]
    MoveCount,
    #[error("a column or key named `{0}`")]
    Column(&'static str),
    #[error("a header that names the columns")]
    Header,
    #[error("the column order disk, from, to")]
    ColumnOrder,
    #[error("a closing quote on this line")]
    ClosingQuote,
    #[error("one `key: value` pair")]
    Member,
    #[error("a move such as `Move disk 1 from A to C`")]
    Sentence,
    #[error("the disk number")]
    DiskNumber,
    #[error("a peg")]
    Peg,
    #[error("the source peg")]
    SourcePeg,
    #[error("the target peg")]
    TargetPeg,
    #[error("one of at least three stacks in brackets, such as `[3, 2, 1]` or `[]`")]
    Stack,
    #[error("a disk, or the bracket that closes the stack")]
    StackItem,
    #[error("a ring number, or a move such as `Take ring 1 off`")]
    RingMove,
    #[error("the ring number")]
    RingNumber,
    #[error("`on` or `off`")]
    Direction,
    #[error("0 or 1")]
    BinaryDigit,
}

/// Why a text has more than one interpretation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub(crate) enum Ambiguity {
    #[error("the line has heading syntax and contains a possible move")]
    MoveInHeading,
    #[error("the text has comment syntax and contains a possible move")]
    MoveInComment,
    #[error("a line above the header contains a possible move")]
    MoveAboveHeader,
    #[error("the move has more parts than its notation")]
    ExtraPart,
    #[error("the object has a second list of moves")]
    SecondList,
    #[error("a second column or key has the same meaning")]
    DuplicateColumn,
    #[error("the column name is ambiguous; use one such as `disk`, `num_disks`, `ring` or `on`")]
    ColumnName,
    #[error("the count column must equal the puzzle size of {0}; rename it if it is not a count")]
    CountMismatch(u32),
    #[error("the step numbers are not increasing")]
    StepOrder,
    #[error("the number can be a disk, as it is not in a sequence of steps that counts from 1")]
    StepOrDisk,
    #[error("one peg is a letter and one is a number, so either can be a disk")]
    MixedPegNames,
    #[error("the size matches more than one disk; write the disk number")]
    DiskSize,
    #[error("the move names two different disks")]
    ConflictingDisks,
    #[error("the remark names a different peg")]
    ConflictingPegs,
    #[error("the remark can contain or change a move")]
    MoveInRemark,
    #[error("the list number is out of order; to name a peg, write a colon")]
    ListNumberOrPeg,
    #[error("the list number can be part of the state")]
    ListNumberOrState,
    #[error("a bare ring number cannot have a list number, which can also be a ring")]
    NumberedBareRing,
    #[error("bare numbers among worded moves can be list numbers or rings")]
    MixedRingForms,
    #[error("the first column can be step numbers; add the header `step,ring` if it is")]
    StepOrRing,
    #[error("the digits look like a state, not a move")]
    StateOrRing,
    #[error("an ignored column can be the direction; name it `on` if it is")]
    IgnoredDirection,
}

/// The text at an error. Its `Debug` form is short and escaped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Excerpt(pub(crate) TruncatedString<20>);

impl Debug for Excerpt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0.as_parts() {
            ("", _) => f.write_str("the end of the line"),
            (prefix, ellipsis) => write!(f, "{prefix:?}{ellipsis}"),
        }
    }
}
