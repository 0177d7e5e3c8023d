//! Lists of ring moves.

use super::RawError;
use super::keywords::{OFF, ON, PUT, REMOVE, RING, TAKE, find_unlabelled_numbers};
use super::moves::{PartialMove, contains_directed_move, parse_numbered_move};
use super::state::is_binary;
use crate::parse::layout::ListNumbers;
use crate::parse::lexer::{Cursor, Keywords, Token};
use crate::parse::list::{
    Column, ColumnKeywords, Grammar, LineKind, Record, Separator, parse_cell, parse_list,
};
use crate::parse_error::{Ambiguity, Expected};
use crate::rings::{ParseError, PositionError};

/// The words in a direction cell, each with the value of `on` that it means.
const DIRECTIONS: [(bool, Keywords); 7] = [
    (true, ON),
    (true, PUT),
    (true, &["true"]),
    (false, OFF),
    (false, TAKE),
    (false, REMOVE),
    (false, &["false"]),
];

/// Calls `visit` with each move of a text that is only a list, up to the first error.
pub(crate) fn parse_ring_list(
    text: &str,
    ring_count: u32,
    visit: &mut dyn FnMut(PartialMove),
) -> Result<(), ParseError> {
    let grammar = RingGrammar { ring_count, is_bare: None };
    parse_list(text, grammar, visit).map_err(|error| ParseError(error.locate_in(text)))
}

#[derive(Clone, Copy)]
struct RingGrammar {
    ring_count: u32,
    /// Whether the moves are bare numbers, or `None` before the first move.
    is_bare: Option<bool>,
}

impl RingGrammar {
    /// Rejects a number that has one binary digit for each ring.
    fn check_not_state(&self, cursor: Cursor<'_>) -> Result<(), RawError> {
        let digits = cursor.get_token_text();
        if digits.len() > 1 && digits.len() == self.ring_count as usize && is_binary(digits) {
            return Err(cursor.build_ambiguity_error(Ambiguity::StateOrRing));
        }
        Ok(())
    }
}

impl Grammar for RingGrammar {
    type Move = PartialMove;
    type Error = PositionError;

    const SELF_DELIMITING_SEPARATORS: &[Separator] = &[None, Some(Token::Word)];
    const COLUMN_KEYWORDS: ColumnKeywords = &[
        (Column::Piece, RING),
        (Column::Direction, &["on", "up", "direction", "dir", "action"]),
        (Column::Ambiguous, &["off", "down"]),
        (Column::Ignored, &["is", "moved"]),
    ];
    const KEY_COLUMNS: &[(Column, &str)] = &[(Column::Piece, "ring")];
    // `Ring moves:` above `2 1` is a heading above two moves.
    const ALLOWS_PROSE_HEADER: bool = false;

    fn get_piece_count(&self) -> u32 {
        self.ring_count
    }

    fn parse_move(
        &mut self,
        cursor: &mut Cursor<'_>,
        list_numbers: ListNumbers<'_>,
        _: bool,
    ) -> Result<(PartialMove, Separator), RawError> {
        let start = *cursor;
        if !start.peek_next().is_at_symbol(&[':']) {
            self.check_not_state(start)?;
        }
        let (partial_move, is_bare) = parse_numbered_move(cursor, list_numbers)?;
        if *self.is_bare.get_or_insert(is_bare) != is_bare {
            return Err(start.build_ambiguity_error(Ambiguity::MixedRingForms));
        }
        Ok((partial_move, (!is_bare).then_some(Token::Word)))
    }

    fn parse_record(&self, record: &Record<'_>) -> Result<PartialMove, RawError> {
        let mut partial_move = PartialMove { ring: 0, on: None };
        if let Some(cell) = record.get_cell(Column::Piece) {
            self.check_not_state(cell)?;
            partial_move.ring = parse_cell(cell, Expected::RingNumber, |cursor| {
                cursor.eat_keyword(RING);
                cursor.expect_number(Expected::RingNumber)
            })?;
        }
        if let Some(cell) = record.get_cell(Column::Direction) {
            partial_move.on = Some(parse_cell(cell, Expected::Direction, parse_direction)?);
        }
        Ok(partial_move)
    }

    fn is_value(mut cell: Cursor<'_>) -> bool {
        cell.eat_keyword(RING);
        cell.eat_token(Token::Number) && matches!(cell.get_token(), Token::End | Token::Invalid)
    }

    fn contains_move(&self, line: Cursor<'_>, _: LineKind) -> bool {
        contains_directed_move(line) || find_unlabelled_numbers(line).next().is_some()
    }

    /// The direction is optional, so ignoring one under an unknown name could pass a wrong move.
    fn check_ignored_cell(cell: Cursor<'_>) -> Result<(), RawError> {
        if DIRECTIONS.iter().any(|(_, keywords)| cell.has_keyword(keywords)) {
            return Err(cell.build_ambiguity_error(Ambiguity::IgnoredDirection));
        }
        Ok(())
    }

    /// Rejects two or more lines of two numbers each, if their first numbers count up from 0 or 1.
    fn check_layout(&self, start: Cursor<'_>) -> Result<(), RawError> {
        let Some(first_step @ (0 | 1)) = start.to_number() else { return Ok(()) };
        let mut row_count = 0;
        let mut cursor = start;
        while !cursor.is_at(Token::End) {
            if cursor.is_at(Token::Number) {
                let numbers = cursor.iter_line_tokens().take_while(|it| !it.is_at_line_comment());
                let number_count = numbers.filter(|it| it.is_at(Token::Number)).count();
                let step = cursor.to_number().map(u64::from);
                if number_count != 2 || step != Some(u64::from(first_step) + row_count) {
                    return Ok(());
                }
                row_count += 1;
            }
            cursor = cursor.find_line_end().peek_next();
        }
        let mut second = start.peek_next();
        second.eat_symbol(&[',', ';']);
        if row_count > 1 && second.is_at(Token::Number) {
            return Err(start.build_ambiguity_error(Ambiguity::StepOrRing));
        }
        Ok(())
    }
}

/// Parses `1`, `0`, or words of [`DIRECTIONS`] that agree, such as `take off`.
fn parse_direction(cursor: &mut Cursor<'_>) -> Result<bool, RawError> {
    if let Some(bit @ (0 | 1)) = cursor.to_number() {
        cursor.advance();
        return Ok(bit == 1);
    }
    let Some(&(is_on, _)) = DIRECTIONS.iter().find(|(_, keywords)| cursor.eat_keyword(keywords))
    else {
        return Err(cursor.build_syntax_error(Expected::Direction));
    };
    cursor.eat_keyword(if is_on { ON } else { OFF });
    Ok(is_on)
}
