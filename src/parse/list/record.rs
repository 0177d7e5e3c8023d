//! Parses records: the moves whose parts have names, in table rows and JSON objects.

use super::columns::Columns;
use super::grammar::{Column, Grammar, Record};
use crate::parse::lexer::{Cursor, RawError, Token, is_blank};
use crate::parse_error::{Ambiguity, Cause, Expected};

/// Parses the records of one list, and checks their step numbers and count columns.
#[derive(Clone, Copy, Default)]
pub(super) struct RecordParser {
    last_step: Option<u32>,
    /// Whether the step cells start with a comment marker, or `None` before the first one.
    has_marked_steps: Option<bool>,
}

impl RecordParser {
    /// If `cells` ends before a column, that column gets an empty cell at `end`.
    pub(super) fn parse_record<'a, G: Grammar>(
        &mut self,
        grammar: &G,
        columns: &Columns<'_>,
        cells: impl Iterator<Item = Cursor<'a>>,
        end: Cursor<'a>,
    ) -> Result<G::Move, RawError<G::Error>> {
        let empty_cell = end.slice_until(end);
        let mut record = Record { cells: columns.indexes.map(|index| index.and(Some(empty_cell))) };
        for (index, cell) in cells.enumerate() {
            let slot = columns.indexes.iter().position(|&slot| slot == Some(index));
            if let Some(slot) = slot {
                record.cells[slot] = Some(trim_zero_fraction(cell));
            }
            if slot.is_none_or(|slot| slot >= Column::Step as usize) {
                G::check_ignored_cell(cell)?;
            }
        }
        let parsed_move = grammar.parse_record(&record)?;
        if let Some(cell) = record.get_cell(Column::PieceCount) {
            check_piece_count(cell, grammar.get_piece_count())?;
        }
        if let Some(cell) = record.get_cell(Column::Step).or(record.get_cell(Column::MoveNumber)) {
            self.check_step(cell)?;
        }
        Ok(parsed_move)
    }

    /// Checks a cell such as `3`, `#3` or `Step 3.`. Any other content is data.
    fn check_step<E>(&mut self, cell: Cursor<'_>) -> Result<(), RawError<E>> {
        let mut number = cell.find_comment_text();
        number.eat_keyword(&["step", "move"]);
        number.eat_symbol(&['#']);
        let mut end = number.peek_next();
        end.eat_symbol(&['.', ')', ':']);
        let Some(step) = number.to_number().filter(|_| end.is_at_end_of_input()) else {
            return Ok(());
        };
        // `#1`, `#2` is a style of numbering, but `1`, `#2` can be a row that is commented out.
        let is_marked = cell.is_at_line_comment();
        if *self.has_marked_steps.get_or_insert(is_marked) != is_marked {
            return Err(cell.build_ambiguity_error(Ambiguity::MoveInComment));
        }
        match self.last_step.replace(step) {
            Some(last_step) if last_step >= step => {
                Err(cell.build_ambiguity_error(Ambiguity::StepOrder))
            }
            _ => Ok(()),
        }
    }
}

/// A count column with any other value can be the moved piece, which must not go unchecked.
fn check_piece_count<E>(cell: Cursor<'_>, piece_count: u32) -> Result<(), RawError<E>> {
    let is_equal = cell.to_number() == Some(piece_count) && is_at_cell_end(cell.peek_next());
    if is_equal || cell.is_at_end_of_input() {
        return Ok(());
    }
    Err(cell.build_ambiguity_error(Ambiguity::CountMismatch(piece_count)))
}

/// Cuts an integer that is written as a float, such as `1.0`, `1,00` or NumPy's `1.000e+00`, to its
/// digits.
fn trim_zero_fraction(cell: Cursor<'_>) -> Cursor<'_> {
    let digit_count = cell.get_token_text().len();
    let suffix = cell.get_remainder()[digit_count..].trim_end_matches(is_blank);
    let fraction = suffix.trim_suffix("e+00").trim_suffix("E+00");
    let is_zero = fraction.trim_prefix(['.', ',']).bytes().all(|digit| digit == b'0');
    if cell.is_at(Token::Number) && is_zero {
        return cell.slice(cell.get_offset()..cell.get_offset() + digit_count);
    }
    cell
}

fn is_at_cell_end(cursor: Cursor<'_>) -> bool {
    cursor.is_at_end_of_input()
        || cursor.is_at_line_comment() && cursor.find_line_end().is_at_end_of_input()
}

/// Applies `parse_value` to the whole of `cell`. A syntax error quotes the cell.
pub(in crate::parse) fn parse_cell<'a, T, E>(
    cell: Cursor<'a>,
    expected: Expected,
    parse_value: impl FnOnce(&mut Cursor<'a>) -> Result<T, RawError<E>>,
) -> Result<T, RawError<E>> {
    let mut cursor = cell;
    match parse_value(&mut cursor) {
        Ok(value) if is_at_cell_end(cursor) => Ok(value),
        Err(error) if matches!(error.cause, Cause::NumberTooLarge) => Err(error),
        _ => Err(cell.build_syntax_error(expected)),
    }
}
