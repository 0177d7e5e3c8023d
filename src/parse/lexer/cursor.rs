//! A copyable token cursor over a `&str`.

use core::iter::from_fn;
use core::ops::Range;

use super::spacing::{is_line_break, trim_spacing};
use super::token::{Token, scan_common_token, scan_token};

/// Synonyms in lower case. They match a word in any case.
pub(crate) type Keywords = &'static [&'static str];

/// A position in a text, and the token there. To look ahead, advance a copy.
///
/// A slice of a cursor, such as a table cell, ends early but keeps the offsets of the whole text.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    text: &'a str,
    token: Token,
    spacing_start: usize,
    token_start: usize,
    token_end: usize,
    is_line_start: bool,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self::from_offset(text, 0, true)
    }

    pub(super) fn from_offset(text: &'a str, offset: usize, is_line_start: bool) -> Self {
        // `advance` derives `is_line_start` from the previous token.
        let token = if is_line_start { Token::LineBreak } else { Token::Invalid };
        let [spacing_start, token_start, token_end] = [offset; 3];
        Self { text, token, spacing_start, token_start, token_end, is_line_start }.peek_next()
    }

    pub(crate) fn advance(&mut self) {
        let bytes = self.text.as_bytes();
        let start = self.token_end + usize::from(bytes.get(self.token_end) == Some(&b' '));
        let (start, (token, len)) = match scan_common_token(&bytes[start..]) {
            Some(token_and_len) => (start, token_and_len),
            None => self.scan_uncommon_token(),
        };
        self.is_line_start = self.token == Token::LineBreak;
        self.token = token;
        self.spacing_start = self.token_end;
        self.token_start = start;
        self.token_end = start + len;
    }

    /// Returns the offset, the type and the length of the next token.
    #[cold]
    fn scan_uncommon_token(&self) -> (usize, (Token, usize)) {
        let remainder = trim_spacing(&self.text[self.token_end..], self.token == Token::LineBreak);
        let start = self.text.len() - remainder.len();
        (start, scan_token(remainder, &self.text[..start]))
    }

    /// Returns a cursor at the next token.
    pub(crate) fn peek_next(mut self) -> Self {
        self.advance();
        self
    }

    /// Returns a cursor over the byte `range` of the text.
    pub(crate) fn slice(self, range: Range<usize>) -> Self {
        debug_assert!(range.start <= range.end, "range = {range:?}");
        let is_line_start = self.is_line_start && range.start == self.spacing_start;
        Self::from_offset(&self.text[..range.end], range.start, is_line_start)
    }

    /// Returns a cursor over the tokens from this one up to, but excluding, that of `end`.
    pub(crate) fn slice_until(self, end: Self) -> Self {
        self.slice(self.spacing_start..end.token_start)
    }

    /// Returns a cursor that starts `byte_count` bytes after the start of this token.
    pub(crate) fn skip_bytes(self, byte_count: usize) -> Self {
        self.slice(self.token_start + byte_count..self.text.len())
    }

    pub(crate) fn get_token(&self) -> Token {
        self.token
    }

    pub(crate) fn get_offset(&self) -> usize {
        self.token_start
    }

    pub(crate) fn get_token_text(&self) -> &'a str {
        &self.text[self.token_start..self.token_end]
    }

    fn get_token_bytes(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.token_start..self.token_end]
    }

    /// Returns the text from the start of this token.
    pub(crate) fn get_remainder(&self) -> &'a str {
        &self.text[self.token_start..]
    }

    /// Returns the offset and the text of the rest of the line, with the spacing before this token.
    pub(crate) fn get_raw_line(&self) -> (usize, &'a str) {
        let remainder = self.get_remainder();
        let len = remainder.find(is_line_break).unwrap_or(remainder.len());
        (self.spacing_start, &self.text[self.spacing_start..self.token_start + len])
    }

    /// Returns a cursor at each token from this one to the end of the line.
    pub(crate) fn iter_line_tokens(mut self) -> impl Iterator<Item = Self> {
        from_fn(move || {
            let current = self;
            self.advance_if(!self.is_at_line_end()).then_some(current)
        })
    }

    pub(crate) fn find_line_end(mut self) -> Self {
        while self.advance_if(!self.is_at_line_end()) {}
        self
    }

    /// Whether the rest of the line contains one of `keywords`.
    pub(crate) fn has_keyword(self, keywords: Keywords) -> bool {
        self.iter_line_tokens().any(|cursor| cursor.is_at_keyword(keywords))
    }

    pub(crate) fn is_at(&self, token: Token) -> bool {
        self.token == token
    }

    pub(crate) fn is_at_symbol(&self, symbols: &[char]) -> bool {
        matches!(self.token, Token::Symbol(symbol) if symbols.contains(&symbol))
    }

    pub(crate) fn is_at_keyword(&self, keywords: Keywords) -> bool {
        // A word has only ASCII letters, and setting bit 5 converts any of those to lower case.
        let is_match = |keyword: &&str| {
            keyword.len() == self.token_end - self.token_start
                && keyword.bytes().eq(self.get_token_bytes().iter().map(|letter| letter | 0x20))
        };
        self.is_at(Token::Word) && keywords.iter().any(is_match)
    }

    /// Whether the token is a number or a single letter, and so can be a disk, a ring or a peg.
    pub(crate) fn is_at_value(&self) -> bool {
        self.is_at(Token::Number) || self.is_at(Token::Word) && self.get_token_bytes().len() == 1
    }

    pub(crate) fn is_at_line_start(&self) -> bool {
        self.is_line_start
    }

    pub(crate) fn is_at_line_end(&self) -> bool {
        matches!(self.token, Token::LineBreak | Token::End)
    }

    /// Whether only line breaks remain.
    pub(crate) fn is_at_end_of_input(mut self) -> bool {
        self.skip_line_breaks();
        self.is_at(Token::End)
    }

    fn advance_if(&mut self, condition: bool) -> bool {
        if condition {
            self.advance();
        }
        condition
    }

    /// Advances if the token is `token`, and returns whether it did. So does every `eat_` method.
    pub(crate) fn eat_token(&mut self, token: Token) -> bool {
        self.advance_if(self.is_at(token))
    }

    pub(crate) fn eat_keyword(&mut self, keywords: Keywords) -> bool {
        self.advance_if(self.is_at_keyword(keywords))
    }

    pub(crate) fn eat_symbol(&mut self, symbols: &[char]) -> bool {
        self.advance_if(self.is_at_symbol(symbols))
    }

    /// Consumes `[` or `(`, and returns the matching closing bracket.
    pub(crate) fn eat_opening_bracket(&mut self) -> Option<Token> {
        let closing_bracket = match self.token {
            Token::Symbol('[') => ']',
            Token::Symbol('(') => ')',
            _ => return None,
        };
        self.advance();
        Some(Token::Symbol(closing_bracket))
    }

    pub(crate) fn skip_line_breaks(&mut self) {
        while self.eat_token(Token::LineBreak) {}
    }

    /// Returns the value of the token, if it is a number that fits a `u32`.
    pub(crate) fn to_number(self) -> Option<u32> {
        if !self.is_at(Token::Number) {
            return None;
        }
        self.get_token_bytes().iter().try_fold(0, |number: u32, digit| {
            number.checked_mul(10)?.checked_add((digit - b'0').into())
        })
    }
}
