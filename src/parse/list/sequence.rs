//! A list without a header: its brackets, and the text between its moves.

use super::grammar::{Grammar, Separator};
use super::json::{contains_move, parse_move_object};
use super::object::Object;
use super::record::RecordParser;
use crate::parse::layout::ListNumbers;
use crate::parse::lexer::{Cursor, RawError, Token};
use crate::parse_error::{Ambiguity, Cause, Expected};

#[derive(Clone, Copy)]
pub(super) struct Sequence<'a, G> {
    cursor: Cursor<'a>,
    pub(super) grammar: G,
    records: RecordParser,
    /// The bracket that closes the whole list, if it has one.
    closing_bracket: Option<Token>,
}

impl<'a, G: Grammar> Sequence<'a, G> {
    /// A bracket around exactly one move, as in `[1, 3], [1, 2]`, belongs to that move. Any other
    /// opening bracket is around the whole list.
    pub(super) fn new(start: Cursor<'a>, grammar: G) -> Self {
        let records = RecordParser::default();
        let unbracketed = Self { cursor: start, grammar, records, closing_bracket: None };
        let mut bracketed = unbracketed;
        bracketed.cursor.skip_markers();
        bracketed.closing_bracket = bracketed.cursor.eat_opening_bracket();
        let mut lookahead = bracketed;
        match bracketed.closing_bracket {
            Some(bracket)
                if lookahead.parse_bracketed_move(ListNumbers::default(), bracket).is_err() =>
            {
                bracketed
            }
            _ => unbracketed,
        }
    }

    /// Calls `visit` with each move up to the closing bracket or the end of the input, and returns
    /// the number of moves.
    pub(super) fn parse_moves(
        &mut self,
        visit: &mut dyn FnMut(G::Move),
    ) -> Result<u64, RawError<G::Error>> {
        let mut move_count = 0;
        while self.advance_to_item()? {
            visit(self.parse_item()?);
            self.skip_trailing_comments()?;
            move_count += 1;
        }
        Ok(move_count)
    }

    /// Checks that no move follows the list.
    pub(super) fn expect_end(&mut self) -> Result<(), RawError<G::Error>> {
        self.cursor.eat_punctuation();
        self.cursor.eat_comment()?;
        self.skip_lines_without_moves();
        self.cursor.expect_end()
    }

    /// Skips the text between items, and returns whether another item follows.
    fn advance_to_item(&mut self) -> Result<bool, RawError<G::Error>> {
        let Some(bracket) = self.closing_bracket else {
            self.skip_lines_without_moves();
            return Ok(!self.cursor.is_at(Token::End));
        };
        self.cursor.skip_blank_lines();
        while self.cursor.eat_comment()? {
            self.cursor.skip_blank_lines();
        }
        if self.cursor.is_at(bracket) || self.cursor.is_at(Token::End) {
            return self.cursor.expect_closing_bracket(bracket).map(|()| false);
        }
        Ok(true)
    }

    /// Skips blank lines, borders, positions, and comment lines that contain no move.
    fn skip_lines_without_moves(&mut self) {
        loop {
            self.cursor.skip_blank_lines_and_borders();
            let line = self.cursor;
            if line.is_at_line_comment() && !contains_move(line, &self.grammar) {
                self.cursor = line.find_line_end();
            } else if let Some(end) = self.grammar.find_position_end(line) {
                self.cursor = end;
            } else {
                return;
            }
        }
    }

    fn skip_trailing_comments(&mut self) -> Result<(), RawError<G::Error>> {
        let can_be_item = self.closing_bracket.is_none() && self.cursor.is_at_comment_or_marker();
        if can_be_item && contains_move(self.cursor, &self.grammar) {
            return Err(self.cursor.build_ambiguity_error(Ambiguity::MoveInComment));
        }
        while self.cursor.eat_comment()? {
            self.cursor.eat_punctuation();
        }
        Ok(())
    }

    fn parse_item(&mut self) -> Result<G::Move, RawError<G::Error>> {
        let start = self.cursor;
        let list_numbers = self.cursor.skip_markers();
        let result = match self.cursor.eat_opening_bracket() {
            Some(bracket) => self.parse_bracketed_move(list_numbers, bracket),
            None => self.parse_bare_move(list_numbers),
        };
        result.map_err(|error| self.refine_error(error, start))
    }

    /// Replaces a syntax error at the `start` of an item with a more specific cause, if any.
    fn refine_error(&self, error: RawError<G::Error>, start: Cursor<'_>) -> RawError<G::Error> {
        let first_token = start.find_comment_text().get_token();
        if !is_syntax_error_at(&error, start) {
            error
        } else if matches!(first_token, Token::Ellipsis | Token::Symbol('.')) {
            start.build_error(Cause::Ellipsis)
        } else if start.is_at_symbol(&['|']) {
            start.build_syntax_error(Expected::Header)
        } else if start.has_heading_syntax() && contains_move(start, &self.grammar) {
            start.build_ambiguity_error(Ambiguity::MoveInHeading)
        } else {
            error
        }
    }

    fn parse_move(
        &mut self,
        list_numbers: ListNumbers<'_>,
        is_bracketed: bool,
    ) -> Result<(G::Move, Separator), RawError<G::Error>> {
        if !self.cursor.is_at_symbol(&['{']) {
            return self.grammar.parse_move(&mut self.cursor, list_numbers, is_bracketed);
        }
        let object = Object::parse(self.cursor)?;
        self.cursor = object.find_end();
        Ok((parse_move_object(object, &self.grammar, &mut self.records)?, None))
    }

    /// Parses a move whose opening bracket has been consumed.
    fn parse_bracketed_move(
        &mut self,
        list_numbers: ListNumbers<'_>,
        bracket: Token,
    ) -> Result<G::Move, RawError<G::Error>> {
        self.cursor.skip_line_breaks();
        let (parsed_move, _) = self.parse_move(list_numbers, true)?;
        self.cursor.eat_symbol(&[',']);
        self.cursor.skip_line_breaks();
        self.check_no_extra_part()?;
        self.cursor.expect_closing_bracket(bracket)?;
        self.cursor.eat_punctuation();
        Ok(parsed_move)
    }

    fn parse_bare_move(
        &mut self,
        list_numbers: ListNumbers<'_>,
    ) -> Result<G::Move, RawError<G::Error>> {
        let (parsed_move, separator) = self.parse_move(list_numbers, false)?;
        // In `A,C,A,B`, nothing distinguishes the comma between moves from those within them.
        let repeats_separator = separator == Some(self.cursor.get_token());
        let has_punctuation = self.cursor.eat_punctuation();
        // A line such as `| 1 | A->B |` has its list number and its move between bars.
        if self.cursor.is_at_symbol(&['|']) && self.cursor.peek_next().is_at_line_end() {
            self.cursor.advance();
        }
        let token = self.cursor.get_token();
        let is_terminated = self.cursor.is_at_line_end()
            || matches!(token, Token::Ellipsis | Token::Symbol('#' | '/'))
            || self.closing_bracket == Some(token)
            || has_punctuation && !repeats_separator
            || G::SELF_DELIMITING_SEPARATORS.contains(&separator)
                && self.is_at_move_with(separator);
        if is_terminated {
            return Ok(parsed_move);
        }
        self.check_no_extra_part()?;
        Err(self.cursor.build_syntax_error(Expected::EndOfMove))
    }

    /// Whether the next move has `separator`. An invalid move counts too, since its own error is
    /// more specific than one about the missing punctuation.
    fn is_at_move_with(&self, separator: Separator) -> bool {
        let mut lookahead = *self;
        let list_numbers = lookahead.cursor.skip_markers();
        let start = lookahead.cursor;
        !self.cursor.is_at(Token::Dash)
            && match lookahead.parse_move(list_numbers, false) {
                Ok((_, next_separator)) => next_separator == separator,
                Err(error) => !is_syntax_error_at(&error, start),
            }
    }

    /// Rejects a move that continues, as `A->C->B` does.
    fn check_no_extra_part(&self) -> Result<(), RawError<G::Error>> {
        if self.cursor.is_at_value() || self.cursor.is_at(Token::Arrow) {
            return Err(self.cursor.build_ambiguity_error(Ambiguity::ExtraPart));
        }
        Ok(())
    }
}

fn is_syntax_error_at<E>(error: &RawError<E>, cursor: Cursor<'_>) -> bool {
    error.offset == cursor.get_offset() && matches!(error.cause, Cause::UnexpectedToken(_))
}
