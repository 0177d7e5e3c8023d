//! Detects possible moves in text that would otherwise be skipped, such as a heading or a remark.
//!
//! The detector runs the move grammar at each token. A false positive only turns a heading into an
//! error, while a false negative drops a move, so incomplete moves and unknown pegs count too.

use super::ParseOptions;
use super::grammar::MoveParts;
use super::keywords::{DISK, FROM, MULTIPLE_DISKS, PRONOUN, SUPERLATIVE_SIZE, TO};
use super::peg::PegName;
use super::position::find_stacks_end;
use crate::hanoi::Notation;
use crate::parse::lexer::{Cursor, Token};

/// The notations to try. `Pairs` also accepts every sentence.
const NOTATIONS: [Notation; 2] = [Notation::Pairs, Notation::Triples];

/// Whether skipping the rest of `line` could drop a move. One statement of the task, as in
/// `3 disks from A to C`, is not a move.
pub(super) fn contains_move(line: Cursor<'_>, options: ParseOptions) -> bool {
    if starts_with_move(line, options) {
        return true;
    }
    let mut has_task = false;
    let mut cursor = line;
    // A position can continue on the next line.
    while !cursor.is_at_line_end()
        && (cursor.get_offset() == line.get_offset() || !cursor.is_at_line_start())
    {
        let stacks_end = find_stacks_end(cursor, options);
        // In `from A to C: [1, 3]`, the `C` is not the name of a stack.
        let stacks_end = stacks_end.filter(|_| !has_task || cursor.is_at_symbol(&['[']));
        if let Some(end) = stacks_end.or_else(|| cursor.find_timestamp_end()) {
            cursor = end;
            continue;
        }
        if is_at_named_pegs(cursor, options.peg_count) || is_at_peg_cells(cursor, options.peg_count)
        {
            return true;
        }
        let mut attempts = NOTATIONS.into_iter().map(|it| Attempt::new(cursor, it, options));
        let Some(attempt) = attempts.find(|attempt| attempt.is_possible_move(options)) else {
            cursor.advance();
            continue;
        };
        match attempt.parts.target {
            Some(target) if !has_task && attempt.is_task_statement(line) => {
                has_task = true;
                // The last peg of `from A to C, A` can start another move.
                cursor = cursor.skip_bytes(target.offset - cursor.get_offset());
            }
            _ => return true,
        }
    }
    false
}

/// Whether the first item of `line` has the syntax of a move, whatever its pegs are.
fn starts_with_move(line: Cursor<'_>, options: ParseOptions) -> bool {
    let is_at_move = |mut start: Cursor<'_>| {
        if find_stacks_end(start, options).is_some() || start.find_timestamp_end().is_some() {
            return false;
        }
        while start.eat_opening_bracket().is_some() {}
        NOTATIONS.into_iter().any(|notation| {
            let Attempt { is_complete, end, .. } = Attempt::new(start, notation, options);
            is_complete && (end.is_at_line_end() || end.is_at_symbol(&[']', ')', ',', ';', ':']))
        })
    };
    let mut start = line.find_comment_text();
    start.eat_title();
    // A marker can span lines, which the slice prevents.
    let mut item = start.slice_until(start.find_line_end());
    item.skip_markers();
    is_at_move(start) || item.get_offset() > start.get_offset() && is_at_move(item)
}

/// Returns the end of the peg name at `cursor`, if that peg can exist.
fn find_peg_end(cursor: Cursor<'_>, peg_count: u32) -> Option<Cursor<'_>> {
    let (name, end) = PegName::match_at(cursor)?;
    name.is_in_range(peg_count).then_some(end)
}

/// Whether `from: A, to: C` or `to C from A` starts here. The grammar accepts neither.
fn is_at_named_pegs(start: Cursor<'_>, peg_count: u32) -> bool {
    let mut cursor = start;
    let mut has_colon = false;
    let is_reversed = start.is_at_keyword(TO);
    for preposition in if is_reversed { [TO, FROM] } else { [FROM, TO] } {
        if !cursor.eat_keyword(preposition) {
            return false;
        }
        has_colon |= cursor.eat_symbol(&[':', '=']);
        let Some(end) = find_peg_end(cursor, peg_count) else { return false };
        cursor = end;
        cursor.eat_symbol(&[',', ';']);
    }
    is_reversed || has_colon
}

/// Whether two table cells with a peg each start here, as in `A | C`.
fn is_at_peg_cells(cursor: Cursor<'_>, peg_count: u32) -> bool {
    find_peg_end(cursor, peg_count)
        .filter(|end| end.is_at_symbol(&['|', '&']))
        .and_then(|bar| find_peg_end(bar.peek_next(), peg_count))
        .is_some_and(|end| end.is_at_line_end() || end.is_at_symbol(&['|', '&']))
}

/// The result of running the move grammar at one token, in one notation.
struct Attempt<'a> {
    notation: Notation,
    parts: MoveParts,
    closing_bracket: Option<Token>,
    is_complete: bool,
    start: Cursor<'a>,
    end: Cursor<'a>,
}

impl<'a> Attempt<'a> {
    fn new(start: Cursor<'a>, notation: Notation, options: ParseOptions) -> Self {
        let mut parts = MoveParts::new(ParseOptions { notation, ..options }, contains_move);
        let mut end = start;
        let closing_bracket = end.eat_opening_bracket();
        if closing_bracket.is_some() {
            end.skip_line_breaks();
        }
        let mut is_complete = parts.parse_move(&mut end, closing_bracket.is_some()).is_ok();
        if is_complete && let Some(bracket) = closing_bracket {
            end.eat_symbol(&[',']);
            end.skip_line_breaks();
            is_complete = end.eat_token(bracket);
        }
        Self { notation, parts, closing_bracket, is_complete, start, end }
    }

    fn is_possible_move(&self, options: ParseOptions) -> bool {
        let parts = &self.parts;
        let has_pegs = parts.iter_pegs().all(|name| name.is_in_range(options.peg_count));
        // Unknown letters, as in `S -> D`, still make a move. Large numbers, as in `8 - 1`, do not.
        let has_names = has_pegs || !parts.iter_pegs().any(PegName::is_number);
        let has_arrow = parts.separator == Some(Token::Arrow);
        let has_direction = has_arrow || parts.separator == Some(Token::Word);
        let has_disk = parts.has_noun && parts.names_single_disk();
        let is_array = self.closing_bracket == Some(Token::Symbol(']'));

        if self.is_complete {
            let is_worded = parts.has_verb || parts.has_noun || parts.has_from;
            // `Disks 1, 2` contains a pair, which is a move only in that notation.
            let is_bare_move =
                self.notation == options.notation && !parts.mixes_letter_and_number();
            return has_direction && (has_disk || has_names && (is_worded || has_arrow))
                || has_pegs && (is_bare_move || is_array);
        }
        if self.closing_bracket.is_some() {
            // `[3,` at the end of the input.
            return is_array && parts.source.is_some() && self.end.is_at_end_of_input();
        }
        // `C->`, `move from C` or `disk 1 from C`.
        let lacks_target = parts.source.is_some()
            && (has_arrow && has_names || parts.has_from && (parts.has_verb || has_disk));
        // `move disk 1 to the spare peg`.
        let lacks_peg_name = parts.has_verb && has_disk && (has_direction || parts.has_from);
        lacks_target || lacks_peg_name || self.has_trailing_peg(options.peg_count)
    }

    /// Whether a peg follows the syntax error, as in `move it back to A` or `C <- A`.
    fn has_trailing_peg(&self, peg_count: u32) -> bool {
        const MAX_LOOKAHEAD_TOKENS: usize = 4;
        let is_at_peg = |mut cursor: Cursor<'_>| {
            cursor.eat_token(Token::Dash);
            find_peg_end(cursor, peg_count).is_some()
        };
        let is_at_preposition_and_peg = |mut cursor: Cursor<'_>| {
            [TO, FROM, &["on"]].into_iter().any(|preposition| cursor.eat_keyword(preposition))
                && cursor.get_token_text() != "a"
                && is_at_peg(cursor)
        };
        let Self { parts, end, .. } = self;
        let has_object = parts.has_verb && (parts.has_noun || end.is_at_keyword(PRONOUN));
        let follows_letter = parts.separator.is_none()
            && parts.source.is_some_and(|name| name.is_letter() && name.is_in_range(peg_count));
        follows_letter && end.is_at_symbol(&['<', '>', '←']) && is_at_peg(end.peek_next())
            || has_object
                && (end.iter_line_tokens().take(MAX_LOOKAHEAD_TOKENS))
                    .take_while(|cursor| !cursor.is_at_keyword(MULTIPLE_DISKS))
                    .any(is_at_preposition_and_peg)
    }

    /// Whether this is a `from A to C` whose `line` refers to several disks and to no single one.
    fn is_task_statement(&self, line: Cursor<'_>) -> bool {
        let span = self.start.get_offset()..self.end.get_offset();
        // `tower A` is a peg.
        let is_at_multiple_disks = |cursor: Cursor<'_>| {
            cursor.is_at_keyword(MULTIPLE_DISKS)
                && !span.contains(&cursor.get_offset())
                && PegName::match_at(cursor).is_none()
        };
        self.is_complete
            && self.parts.has_from
            && self.parts.separator == Some(Token::Word)
            && !(self.parts.has_noun || self.parts.names_single_disk())
            && line.iter_line_tokens().any(is_at_multiple_disks)
            && !self.refers_to_single_disk(line)
    }

    /// Whether `line` refers to one disk, as in `the smallest goes from A to C`.
    fn refers_to_single_disk(&self, line: Cursor<'_>) -> bool {
        let mut previous_token = Token::LineBreak;
        line.iter_line_tokens().any(|cursor| {
            let next = cursor.peek_next();
            // `3-disk` is the size of the puzzle, and a later `one disk at a time` is a rule.
            let is_puzzle_size = matches!(previous_token, Token::Number | Token::Dash);
            let is_subject = cursor.get_offset() < self.start.get_offset() && !is_puzzle_size;
            previous_token = cursor.get_token();
            cursor.is_at_keyword(DISK) && (is_subject || next.is_at(Token::Number))
                || cursor.is_at_keyword(SUPERLATIVE_SIZE) && !next.is_at_keyword(MULTIPLE_DISKS)
                || cursor.is_at_keyword(PRONOUN) && next.is_at_keyword(FROM)
        })
    }
}
