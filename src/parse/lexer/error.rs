//! Errors at byte offsets, and their conversion to lines and columns.

use super::cursor::Cursor;
use super::spacing::{is_blank, is_line_break};
use super::token::Token;
use crate::fmt::TruncatedString;
use crate::parse_error::{Ambiguity, Cause, Excerpt, Expected, LocatedError};

/// A cause at a byte offset. It is built in constant time, since lookahead discards most errors.
#[derive(Clone, Copy)]
pub(crate) struct RawError<E> {
    pub(crate) offset: usize,
    /// The offset at which the excerpt ends, unless the line ends sooner.
    excerpt_end: usize,
    pub(crate) cause: Cause<E>,
}

impl<E> RawError<E> {
    pub(crate) const fn new(offset: usize, cause: Cause<E>) -> Self {
        Self { offset, excerpt_end: usize::MAX, cause }
    }

    /// Computes the line, the column and the excerpt in `text`, which must be the whole input.
    pub(crate) fn locate_in(self, text: &str) -> LocatedError<E> {
        let (prefix, remainder) = text.split_at(self.offset);
        // Editors do not count a byte-order mark as a column.
        let prefix = prefix.trim_prefix('\u{FEFF}');
        let line = 1 + prefix.matches(is_line_break).count() - prefix.matches("\r\n").count();
        let line_prefix = prefix.rsplit(is_line_break).next().unwrap_or(prefix);
        let column = 1 + line_prefix.chars().count();

        let cursor = Cursor::from_offset(text, self.offset, false);
        // The lexer skips `}` as spacing, but an error at one is inside a complete JSON object.
        let is_at_end = cursor.is_at_end_of_input() && !remainder.starts_with('}');
        let cause = match self.cause {
            Cause::UnexpectedToken(_) if cursor.is_at(Token::Ellipsis) => Cause::Ellipsis,
            Cause::UnexpectedToken(expected) if is_at_end => Cause::UnexpectedEnd(expected),
            cause => cause,
        };
        let excerpt = match text.get(self.offset..self.excerpt_end) {
            _ if matches!(cause, Cause::NumberTooLarge) => cursor.get_token_text(),
            Some(slice) if self.excerpt_end < text.len() && !slice.is_empty() => {
                slice.trim_end_matches(is_blank)
            }
            _ => remainder,
        };
        let excerpt = excerpt.split(is_line_break).next().unwrap_or(excerpt);
        LocatedError { line, column, cause, excerpt: Excerpt(TruncatedString::new(excerpt)) }
    }
}

impl Cursor<'_> {
    pub(crate) fn build_error<E>(&self, cause: Cause<E>) -> RawError<E> {
        let offset = self.get_offset();
        RawError { offset, excerpt_end: offset + self.get_remainder().len(), cause }
    }

    pub(crate) fn build_syntax_error<E>(&self, expected: Expected) -> RawError<E> {
        self.build_error(Cause::UnexpectedToken(expected))
    }

    pub(crate) fn build_ambiguity_error<E>(&self, ambiguity: Ambiguity) -> RawError<E> {
        self.build_error(Cause::Ambiguous(ambiguity))
    }

    pub(crate) fn expect_number<E>(&mut self, expected: Expected) -> Result<u32, RawError<E>> {
        match self.to_number() {
            Some(number) => {
                self.advance();
                Ok(number)
            }
            None if self.is_at(Token::Number) => Err(self.build_error(Cause::NumberTooLarge)),
            None => Err(self.build_syntax_error(expected)),
        }
    }

    pub(crate) fn expect_closing_bracket<E>(&mut self, bracket: Token) -> Result<(), RawError<E>> {
        if self.eat_token(bracket) {
            return Ok(());
        }
        let literal = if bracket == Token::Symbol(']') { "]" } else { ")" };
        Err(self.build_syntax_error(Expected::Literal(literal)))
    }

    pub(crate) fn expect_end<E>(&self) -> Result<(), RawError<E>> {
        match self.get_token() {
            Token::End => Ok(()),
            _ => Err(self.build_syntax_error(Expected::EndOfInput)),
        }
    }
}
