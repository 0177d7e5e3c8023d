//! `FromStr` for single moves and pegs.

use core::str::FromStr;

use super::ParseOptions;
use super::detect::contains_move;
use super::grammar::{MoveParts, skip_step_number};
use super::peg::PegName;
use crate::hanoi::multi::{self, MAX_PEG_COUNT};
use crate::hanoi::towers::PartialMove;
use crate::hanoi::{Move, Notation, ParseError, Peg};
use crate::parse::layout::parse_single_item;
use crate::parse::lexer::Cursor;
use crate::parse_error::Expected;

const THREE_PEGS: ParseOptions =
    ParseOptions { notation: Notation::Sentences, numbers: None, peg_count: 3, disk_count: 0 };

/// Parses a letter, or `left`, `middle` or `right`, in any case.
///
/// # Errors
///
/// If the text is anything else. A number is rejected, since peg 1 can be the left or the middle.
impl FromStr for Peg {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse_peg = |cursor: &mut Cursor<'_>| {
            PegName::parse(cursor, Expected::Peg)?.resolve_index(THREE_PEGS)
        };
        let index = parse_single_item(text, |_| true, parse_peg).map_err(ParseError)?;
        Ok(Self::ALL[index as usize])
    }
}

/// Parses a sentence such as `Move disk 1 from A to C`, in any case and spacing.
///
/// # Errors
///
/// If the text is anything else, or its pegs are numbers: peg 1 can be the left or the middle.
/// [`verify::transcript`](crate::verify::transcript()) takes the numbering as a parameter.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_sentence(text, THREE_PEGS).map(multi::Move::to_three_peg_move)
    }
}

/// Parses a sentence such as `Move disk 1 from A to H`, in any case and spacing.
///
/// # Errors
///
/// If the text is anything else, or its pegs are not letters.
impl FromStr for multi::Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_sentence(text, ParseOptions { peg_count: MAX_PEG_COUNT, ..THREE_PEGS })
    }
}

fn parse_sentence(text: &str, options: ParseOptions) -> Result<multi::Move, ParseError> {
    let parse_move = |cursor: &mut Cursor<'_>| {
        cursor.skip_markers();
        let start = *cursor;
        skip_step_number(cursor, options.notation);
        let mut parts = MoveParts::new(options, contains_move);
        parts.parse_move(cursor, false)?;
        let PartialMove { disk, from, to } = parts.resolve_move()?;
        let disk = disk.ok_or_else(|| start.build_syntax_error(Expected::DiskNumber))?;
        let from = from.ok_or_else(|| start.build_syntax_error(Expected::SourcePeg))?;
        Ok(multi::Move { disk, from, to })
    };
    parse_single_item(text, |line| contains_move(line, options), parse_move).map_err(ParseError)
}
