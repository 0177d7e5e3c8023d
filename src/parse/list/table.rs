//! The rows of a table.
//!
//! Each line below the header is a row, unless it is blank, a border, or a comment without the
//! cells of a row.

use core::iter::successors;

use super::columns::Columns;
use super::grammar::Grammar;
use super::json::contains_move;
use super::record::RecordParser;
use super::row::Delimiter;
use crate::parse::lexer::{Cursor, RawError, Token};
use crate::parse_error::{Ambiguity, Cause, Expected};

/// A header line, split at one delimiter.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    pub(super) header: Cursor<'a>,
    pub(super) delimiter: Delimiter,
    pub(super) columns: Columns<'a>,
    pub(super) column_count: usize,
}

impl Table<'_> {
    pub(super) fn has_all_cells(&self, line: Cursor<'_>) -> bool {
        self.delimiter.split_cells(line).count() == self.column_count
    }

    /// Whether `line` has a value in each key column, and no cell can have shifted into one.
    pub(super) fn has_key_values<G: Grammar>(&self, line: Cursor<'_>) -> bool {
        let has_value = |&(column, _): &_| {
            let index = self.columns.get_index(column);
            let cell = index.and_then(|index| self.delimiter.split_cells(line).nth(index));
            cell.is_some_and(G::is_value)
        };
        G::KEY_COLUMNS.iter().all(has_value)
            && (!self.delimiter.is_space() || self.has_all_cells(line))
    }

    /// Whether `line` has the values of a row, before or after removing a comment marker.
    pub(super) fn contains_row<G: Grammar>(&self, line: Cursor<'_>) -> bool {
        self.has_key_values::<G>(line) || self.has_key_values::<G>(line.find_comment_text())
    }

    /// Calls `visit` with the move of each row, and returns the number of rows.
    pub(super) fn parse_rows<G: Grammar>(
        &self,
        grammar: &G,
        visit: &mut dyn FnMut(G::Move),
    ) -> Result<u64, RawError<G::Error>> {
        let mut records = RecordParser::default();
        let mut row_count = 0;
        for line in iter_lines(self.header.find_line_end()) {
            if self.is_comment::<G>(line) {
                if contains_move(line, grammar) || self.contains_row::<G>(line) {
                    return Err(line.build_ambiguity_error(Ambiguity::MoveInComment));
                }
                continue;
            }
            match self.parse_row(line, grammar, &mut records) {
                Ok(parsed_move) => visit(parsed_move),
                Err(_) if is_omission(line) => return Err(line.build_error(Cause::Ellipsis)),
                Err(error) => return Err(error),
            }
            row_count += 1;
        }
        Ok(row_count)
    }

    /// A line with the cells of a row is a row, even if it starts with `#`. The words of a comment
    /// do not count as cells.
    fn is_comment<G: Grammar>(&self, line: Cursor<'_>) -> bool {
        line.is_at_line_comment()
            && !self.has_key_values::<G>(line)
            && (self.delimiter.is_space() || !self.has_all_cells(line))
    }

    fn parse_row<G: Grammar>(
        &self,
        line: Cursor<'_>,
        grammar: &G,
        records: &mut RecordParser,
    ) -> Result<G::Move, RawError<G::Error>> {
        let line_end = line.find_line_end();
        let length_cause = Cause::RowLength { column_count: self.column_count };
        // With spaces as delimiters, a missing cell would shift the others into its column.
        if self.delimiter.is_space() && !self.has_all_cells(line) {
            return Err(line.build_error(length_cause));
        }
        let mut cells = self.delimiter.split_cells(line);
        let named_cells = cells.by_ref().take(self.column_count);
        let parsed_move = records.parse_record(grammar, &self.columns, named_cells, line_end)?;
        if let Some(extra_cell) = cells.find(|cell| !cell.is_at(Token::End)) {
            return Err(extra_cell.build_error(length_cause));
        }
        // An unclosed quote would hide the delimiters after it, and with them any further move.
        if line.get_raw_line().1.matches('"').count() % 2 == 1 {
            return Err(line_end.build_syntax_error(Expected::ClosingQuote));
        }
        Ok(parsed_move)
    }
}

/// Returns the start of each line from `start` that is neither blank nor a border.
pub(super) fn iter_lines(start: Cursor<'_>) -> impl Iterator<Item = Cursor<'_>> {
    fn find_content(mut cursor: Cursor<'_>) -> Option<Cursor<'_>> {
        cursor.skip_blank_lines_and_borders();
        (!cursor.is_at(Token::End)).then_some(cursor)
    }
    successors(find_content(start), |line| find_content(line.find_line_end()))
}

pub(super) fn is_omission(line: Cursor<'_>) -> bool {
    line.find_comment_text().is_at(Token::Ellipsis)
}
