//! Lists of moves, for any puzzle: sequences, tables and JSON.

mod columns;
mod grammar;
mod header;
mod json;
mod object;
mod record;
mod row;
mod sequence;
mod table;

pub(super) use grammar::{Column, ColumnKeywords, Grammar, LineKind, Record, Separator};
pub(super) use record::parse_cell;

use self::sequence::Sequence;
use super::lexer::{Cursor, RawError, Token};
use crate::parse_error::Expected;

/// Calls `visit` with each move of a text that is only a list, up to the first error.
pub(super) fn parse_list<G: Grammar>(
    text: &str,
    grammar: G,
    visit: &mut dyn FnMut(G::Move),
) -> Result<(), RawError<G::Error>> {
    let mut start = Cursor::new(text);
    start.skip_blank_lines();
    let Some(table) = header::find_table(start, &grammar)? else {
        return parse_sequence(start, grammar, visit)
            .map_err(|error| header::refine_title_error(error, start, &grammar));
    };
    let move_count = table.parse_rows(&grammar, visit)?;
    let count_line = header::iter_titles(start, &table).find(|&line| grammar.is_count_line(line));
    grammar.check_list(count_line, move_count)
}

fn parse_sequence<G: Grammar>(
    mut cursor: Cursor<'_>,
    grammar: G,
    visit: &mut dyn FnMut(G::Move),
) -> Result<(), RawError<G::Error>> {
    let is_blank = cursor.is_at(Token::End);
    cursor.skip_preamble(|line| is_heading(line, &grammar));
    if cursor.is_at(Token::End) && !is_blank {
        return Err(cursor.build_syntax_error(Expected::Move));
    }
    cursor = json::find_wrapped_list(cursor, &grammar)?.unwrap_or(cursor);
    let count_line = grammar.is_count_line(cursor).then_some(cursor);
    if count_line.is_some() {
        cursor.advance();
        cursor.skip_blank_lines();
    }
    grammar.check_layout(cursor)?;
    let mut sequence = Sequence::new(cursor, grammar);
    let move_count = sequence.parse_moves(visit)?;
    sequence.grammar.check_list(count_line, move_count)?;
    sequence.expect_end()
}

/// Whether `line` can be skipped before the first move of a sequence.
fn is_heading(line: Cursor<'_>, grammar: &impl Grammar) -> bool {
    let is_line_end = |end: Cursor<'_>| end.get_offset() == line.find_line_end().get_offset();
    line.is_at_border()
        || line.has_heading_syntax() && !json::contains_move(line, grammar)
        || grammar.find_position_end(line).is_some_and(is_line_end)
}
