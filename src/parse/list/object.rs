//! The syntax of JSON objects, and of Python and Rust literals of the same shape.
//!
//! The lexer skips quotes, so this module scans bytes to find the members. Keys and values are then
//! read as tokens.

use core::iter::from_fn;

use crate::parse::lexer::{Cursor, RawError, Token};
use crate::parse_error::{Cause, Expected, MAX_NESTING_DEPTH};

/// An object whose brackets match and whose members each have one key.
#[derive(Clone, Copy)]
pub(super) struct Object<'a> {
    pub(super) start: Cursor<'a>,
    len: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    pub(super) key: Cursor<'a>,
    pub(super) value: Cursor<'a>,
}

impl<'a> Object<'a> {
    pub(super) fn parse<E>(start: Cursor<'a>) -> Result<Self, RawError<E>> {
        debug_assert!(start.is_at_symbol(&['{']), "token = {:?}", start.get_token());
        let mut scanner = DelimiterScanner::new(start);
        let mut member_start = start.get_offset() + 1;
        let mut colon_count = 0;
        loop {
            let (offset, delimiter) = scanner.find_next_delimiter()?;
            if delimiter == b':' {
                colon_count += 1;
                continue;
            }
            // A missing comma or key could hide a move in an ignored member.
            let member = slice_trimmed(start, member_start, offset);
            if colon_count != 1 && !member.is_at(Token::End) {
                return Err(member.build_syntax_error(Expected::Member));
            }
            if delimiter == b'}' {
                return Ok(Self { start, len: offset + 1 - start.get_offset() });
            }
            member_start = offset + 1;
            colon_count = 0;
        }
    }

    pub(super) fn iter_members(self) -> impl Iterator<Item = Member<'a>> {
        let mut scanner = DelimiterScanner::new(self.start);
        let mut key_start = self.start.get_offset() + 1;
        let end = self.start.get_offset() + self.len;
        from_fn(move || {
            while key_start < end {
                let (offset, delimiter) = scanner.find_next_delimiter::<()>().ok()?;
                let key = slice_trimmed(self.start, key_start, offset);
                key_start = offset + 1;
                if delimiter == b':' {
                    let (value_end, _) = scanner.find_next_delimiter::<()>().ok()?;
                    key_start = value_end + 1;
                    let value = slice_trimmed(self.start, offset + 1, value_end);
                    return Some(Member { key, value });
                }
            }
            None
        })
    }

    pub(super) fn find_end(self) -> Cursor<'a> {
        self.start.skip_bytes(self.len)
    }
}

fn slice_trimmed(cursor: Cursor<'_>, start: usize, end: usize) -> Cursor<'_> {
    let mut slice = cursor.slice(start..end);
    slice.skip_line_breaks();
    slice
}

/// Finds the commas, colons and closing brace of one object, outside strings and inner brackets.
struct DelimiterScanner<'a> {
    start: Cursor<'a>,
    /// The number of bytes scanned.
    len: usize,
    /// A stack of the expected closing brackets. Its capacity also keeps the time linear when a
    /// caller tries each of many unclosed objects.
    closing_brackets: [u8; MAX_NESTING_DEPTH],
    depth: usize,
}

impl<'a> DelimiterScanner<'a> {
    const fn new(start: Cursor<'a>) -> Self {
        Self { start, len: 1, closing_brackets: [b'}'; MAX_NESTING_DEPTH], depth: 1 }
    }

    /// Returns the offset and the byte of the next delimiter.
    fn find_next_delimiter<E>(&mut self) -> Result<(usize, u8), RawError<E>> {
        let bytes = self.start.get_remainder().as_bytes();
        let mut quote = None;
        let mut is_at_value_start = true;
        while let Some(&byte) = bytes.get(self.len) {
            let offset = self.start.get_offset() + self.len;
            self.len += 1;
            match byte {
                b'\\' => self.len += 1,
                _ if quote == Some(byte) => quote = None,
                _ if quote.is_some() => {}
                b'"' => quote = Some(byte),
                // Elsewhere, `'` is an apostrophe.
                b'\'' if is_at_value_start => quote = Some(byte),
                b'{' | b'[' | b'(' => self.push_bracket(offset, byte)?,
                b',' | b':' | b'}' if self.depth == 1 => return Ok((offset, byte)),
                b'}' | b']' | b')' => self.pop_bracket(offset, byte)?,
                _ => {}
            }
            if !byte.is_ascii_whitespace() {
                is_at_value_start = b"{[(,:".contains(&byte);
            }
        }
        Err(self.start.build_error(Cause::UnexpectedEnd(Expected::Literal("}"))))
    }

    fn push_bracket<E>(&mut self, offset: usize, bracket: u8) -> Result<(), RawError<E>> {
        let Some(slot) = self.closing_brackets.get_mut(self.depth) else {
            return Err(RawError::new(offset, Cause::NestingTooDeep));
        };
        *slot = match bracket {
            b'{' => b'}',
            b'[' => b']',
            _ => b')',
        };
        self.depth += 1;
        Ok(())
    }

    fn pop_bracket<E>(&mut self, offset: usize, bracket: u8) -> Result<(), RawError<E>> {
        let literal = match self.closing_brackets[self.depth - 1] {
            expected if expected == bracket => {
                self.depth -= 1;
                return Ok(());
            }
            b'}' => "}",
            b']' => "]",
            _ => ")",
        };
        Err(RawError::new(offset, Cause::UnexpectedToken(Expected::Literal(literal))))
    }
}
