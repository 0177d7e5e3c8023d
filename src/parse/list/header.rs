//! Finds the header of a table: the first line that names the key columns. The lines above it must
//! contain no move.

use super::columns::{Columns, classify_name, mentions_key_columns};
use super::grammar::{Column, Grammar, LineKind};
use super::json::contains_move;
use super::row::Delimiter;
use super::table::{Table, is_omission, iter_lines};
use crate::parse::lexer::{Cursor, RawError, Token};
use crate::parse_error::{Ambiguity, Expected};

/// The number of lines that are searched for a header only to explain an error above it.
const MAX_EXPLAINED_LINES: usize = 16;

/// Returns the table of the text at `start`, or `None` if the text is a sequence.
pub(super) fn find_table<'a, G: Grammar>(
    start: Cursor<'a>,
    grammar: &G,
) -> Result<Option<Table<'a>>, RawError<G::Error>> {
    let mut has_count_line = false;
    let mut heading_result = Ok(());
    for line in iter_lines(start) {
        if can_name_columns(line, grammar) {
            if let Some(table) = parse_header::<G>(line) {
                return check_header(table, start, grammar).map(Some);
            }
            heading_result = heading_result.and_then(|()| check_heading(line, grammar));
        }
        if !has_count_line && grammar.is_count_line(line) {
            has_count_line = true;
        } else if !is_title(line, grammar) {
            break;
        }
    }
    heading_result.map(|()| None)
}

/// Checks the column names, and that neither they nor the lines from `start` contain a move.
fn check_header<'a, G: Grammar>(
    table: Table<'a>,
    start: Cursor<'_>,
    grammar: &G,
) -> Result<Table<'a>, RawError<G::Error>> {
    if let Some(row) = iter_titles(start, &table).find(|&line| table.contains_row::<G>(line)) {
        return Err(row.build_ambiguity_error(Ambiguity::MoveAboveHeader));
    }
    let mut names = table.delimiter.split_cells(table.header);
    if let Some(name) = names.find(|&name| contains_move(name, grammar)) {
        return Err(name.build_ambiguity_error(Ambiguity::MoveInHeading));
    }
    table.columns.check_names(table.header, grammar)?;
    Ok(table)
}

/// Returns the lines from `start` that are above the header of `table`.
pub(super) fn iter_titles<'a>(
    start: Cursor<'a>,
    table: &Table<'_>,
) -> impl Iterator<Item = Cursor<'a>> + use<'a> {
    let header_offset = table.header.get_offset();
    iter_lines(start).take_while(move |line| line.find_line_end().get_offset() < header_offset)
}

/// Replaces an `error` above a header with its cause: the line that is not a valid title.
pub(super) fn refine_title_error<G: Grammar>(
    error: RawError<G::Error>,
    start: Cursor<'_>,
    grammar: &G,
) -> RawError<G::Error> {
    let mut lines = iter_lines(start).take(MAX_EXPLAINED_LINES);
    if !start.is_at_array()
        && let Some(title) = lines.find(|&line| !is_title(line, grammar))
        && !is_omission(title)
        && let Some(header) =
            lines.find(|&line| can_name_columns(line, grammar) && parse_header::<G>(line).is_some())
        && error.offset <= header.find_line_end().get_offset()
    {
        return title.build_ambiguity_error(Ambiguity::MoveAboveHeader);
    }
    error
}

/// Whether `line` can be a header, valid or not. For a heading, the keyword search is much faster
/// than splitting it at each delimiter.
fn can_name_columns<G: Grammar>(line: Cursor<'_>, grammar: &G) -> bool {
    !line.is_at_array()
        && (!is_prose(line) || mentions_key_columns::<G>(line.get_raw_line().1))
        && !grammar.contains_move(line, LineKind::Header)
}

fn is_prose(line: Cursor<'_>) -> bool {
    let text = line.get_raw_line().1.trim_end_matches(['*', '_', ' ']);
    line.is_at_line_comment()
        || is_at_bracket(line)
        || text.contains(':')
        || text.ends_with(['.', '!', '?'])
}

/// Returns each interpretation of `line` as a header, in order of priority.
fn iter_candidates<G: Grammar>(line: Cursor<'_>) -> impl Iterator<Item = Table<'_>> {
    // NumPy writes `# from to`, but in `# from to` above `1 A C` the `#` names a column.
    let comment_text = line.is_at_line_comment().then(|| line.find_comment_text());
    let can_be_header =
        !line.is_at_symbol(&['{']) && (G::ALLOWS_PROSE_HEADER || !line.has_heading_syntax());
    let headers = [Some(line), comment_text].into_iter().flatten().filter(move |_| can_be_header);
    let text = line.get_raw_line().1;
    // A header of one column has no delimiter, and counts as `WideSpace`.
    let delimiters = Delimiter::ALL
        .into_iter()
        .filter(move |&delimiter| delimiter == Delimiter::WideSpace || delimiter.occurs_in(text));
    headers.flat_map(move |header| {
        delimiters.clone().filter_map(move |delimiter| split_header::<G>(header, delimiter))
    })
}

fn split_header<G: Grammar>(header: Cursor<'_>, delimiter: Delimiter) -> Option<Table<'_>> {
    let iter_names = || delimiter.split_cells(header);
    // Prose has single spaces too, so only known, distinct names make it a header.
    let can_be_prose = delimiter == Delimiter::Space;
    let is_unknown = |name| classify_name::<G>(name) == Column::Unknown;
    if can_be_prose && (!G::ALLOWS_PROSE_HEADER || iter_names().any(is_unknown)) {
        return None;
    }
    let column_count = iter_names().count();
    if column_count == 1 && delimiter != Delimiter::WideSpace {
        return None;
    }
    let columns = Columns::from_names::<G>(iter_names());
    let table = Table { header, delimiter, columns, column_count };
    (!(can_be_prose && columns.has_conflict())).then_some(table)
}

/// Selects the delimiter that fits the first row. If none does, `line` is still a header unless it
/// has heading syntax, so that the error is reported in the row.
fn parse_header<G: Grammar>(line: Cursor<'_>) -> Option<Table<'_>> {
    let mut fallback = None;
    for table in iter_candidates::<G>(line).filter(|table| table.columns.has_key_columns::<G>()) {
        let is_heading = line.has_heading_syntax();
        let can_be_fallback = match find_first_row(line) {
            Some(row) if is_heading && is_at_bracket(row) => false,
            Some(row) if table.has_key_values::<G>(row) => return Some(table),
            Some(_) => !is_heading,
            // Without rows, the line can be a truncated move such as `Move ring`.
            None => {
                let has_value = table.delimiter.split_cells(line).any(G::is_value);
                !is_heading && !has_value && !is_at_bracket(line) && table.column_count > 1
            }
        };
        if can_be_fallback {
            fallback.get_or_insert(table);
        }
    }
    fallback
}

/// Returns the first line after `header` that is not a comment.
fn find_first_row(header: Cursor<'_>) -> Option<Cursor<'_>> {
    // Comments are skipped only after a line that is not one, which keeps the time linear.
    let is_comment = header.is_at_line_comment();
    iter_lines(header.find_line_end()).find(|line| is_comment || !line.is_at_line_comment())
}

fn is_at_bracket(cursor: Cursor<'_>) -> bool {
    cursor.is_at_symbol(&['[', '(', '{'])
}

/// Whether `line` can be skipped above a header.
fn is_title(line: Cursor<'_>, grammar: &impl Grammar) -> bool {
    // A bracket or a single value can start a move that spans lines.
    let can_start_move =
        line.is_at_symbol(&['[', '{']) || line.is_at_value() && line.peek_next().is_at_line_end();
    let has_title_syntax = line.has_heading_syntax()
        || grammar.find_position_end(line).is_some()
        || !can_start_move && !grammar.contains_move(line, LineKind::Title);
    has_title_syntax && !is_omission(line) && !contains_move(line, grammar)
}

/// Checks that `line`, which is not a valid header, does not define the columns of the next line.
/// Parsing that as a sequence could misread it.
fn check_heading<G: Grammar>(line: Cursor<'_>, grammar: &G) -> Result<(), RawError<G::Error>> {
    let Some(row) = find_first_row(line) else { return Ok(()) };
    for table in iter_candidates::<G>(line) {
        let columns = table.columns;
        if columns.has_key_columns::<G>() {
            // Above `[1, A, B]`, a heading such as `(disk, from, to):` must restate the notation.
            if !columns.has_conflict() && !columns.is_in_notation_order() && !has_direction(row) {
                return Err(line.build_syntax_error(Expected::ColumnOrder));
            }
        } else if !is_prose(line) && is_incomplete_header::<G>(&table, row) {
            return columns.check_names(line, grammar);
        }
    }
    Ok(())
}

/// Whether `row` has an arrow or `to`, so that no heading can change which peg is its source.
fn has_direction(row: Cursor<'_>) -> bool {
    let mut tokens = row.iter_line_tokens().take_while(|cursor| !cursor.is_at_symbol(&['#', '/']));
    !row.has_heading_syntax()
        && tokens.any(|cursor| cursor.is_at(Token::Arrow) || cursor.is_at_keyword(&["to"]))
}

/// Whether the header of `table`, which lacks a key column, has names for the values of `row`.
fn is_incomplete_header<G: Grammar>(table: &Table<'_>, row: Cursor<'_>) -> bool {
    let &Table { header, delimiter, columns, column_count } = table;
    let has_columns = match columns.count_key_columns::<G>() {
        0 => !delimiter.is_space(),
        _ => column_count > 1 || !header.has_heading_syntax(),
    };
    has_columns
        && !is_at_bracket(row)
        && table.has_all_cells(row)
        && delimiter.split_cells(row).any(G::is_value)
        && !delimiter.split_cells(header).any(|name| name.is_at(Token::Number))
}
