//! The text around moves and positions: headings, titles, list markers, comments and borders.

use super::lexer::{Cursor, Keywords, RawError, Token};
use crate::parse_error::{Cause, Expected, LocatedError};

pub(super) const LIST_TITLES: Keywords = &["moves", "steps", "solution", "answer"];
pub(super) const POSITION_TITLES: Keywords = &["position", "state"];
/// Words that act as a bullet if a colon follows.
const ACTION_LABELS: Keywords = &["action", "executing", "move"];
/// Words that can precede a list number.
const STEP_LABELS: Keywords = &["step", "move", "action"];
const LIST_NUMBER_BRACKETS: &[char] = &['(', '|'];
const SPREADSHEET_ERRORS: &[&str] =
    &["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// Dates and times, with `0` for any digit.
const TIMESTAMP_PATTERNS: &[&str] =
    &["0000-00-00", "00/00/0000", "00.00.0000", "00:00:00", "00:00"];

/// Parses a text that is one item, after any titles and any headings for which `contains_item` is
/// false.
pub(super) fn parse_single_item<'a, T, E>(
    text: &'a str,
    contains_item: impl Fn(Cursor<'a>) -> bool,
    parse_item: impl Fn(&mut Cursor<'a>) -> Result<T, RawError<E>>,
) -> Result<T, LocatedError<E>> {
    let parse_to_end = |mut cursor: Cursor<'a>| {
        let item = parse_item(&mut cursor)?;
        cursor.eat_punctuation();
        cursor.skip_blank_lines();
        cursor.expect_end().map(|()| item)
    };
    let mut cursor = Cursor::new(text);
    // Most texts have no preamble, so look for one only after an error.
    if let Ok(item) = parse_to_end(cursor) {
        return Ok(item);
    }
    cursor.skip_preamble(|line| line.has_heading_syntax() && !contains_item(line));
    parse_to_end(cursor).map_err(|error| error.locate_in(text))
}

/// The digits of the list numbers before an item.
#[derive(Clone, Copy, Default)]
pub(super) struct ListNumbers<'a> {
    /// A number with no label, as in `1.`, `2)` or `(3)`. It can also be a ring or a peg.
    pub(super) bare: Option<&'a str>,
    /// A number with a label, as in `Step 4:`.
    labelled: Option<&'a str>,
}

impl ListNumbers<'_> {
    pub(super) const fn is_empty(&self) -> bool {
        self.bare.is_none() && self.labelled.is_none()
    }
}

impl<'a> Cursor<'a> {
    /// Skips blank lines, titles, and lines for which `is_heading` is true.
    pub(super) fn skip_preamble(&mut self, is_heading: impl Fn(Self) -> bool) {
        loop {
            self.skip_blank_lines();
            if is_heading(*self) {
                *self = self.find_line_end();
            } else if !self.eat_title() {
                return;
            }
        }
    }

    /// Consumes a name for the whole text, such as `moves =`, `The answer is` or `\boxed{`.
    pub(super) fn eat_title(&mut self) -> bool {
        self.find_title_end().inspect(|&end| *self = end).is_some()
    }

    fn find_title_end(mut self) -> Option<Self> {
        if self.eat_symbol(&['\\']) {
            return (self.eat_keyword(&["boxed"]) && self.eat_symbol(&['{'])).then_some(self);
        }
        self.eat_keyword(&["the"]);
        if self.eat_keyword(&["final"]) {
            self.eat_symbol(&['_']);
        }
        let is_answer = self.is_at_keyword(&["answer"]);
        if !self.eat_keyword(LIST_TITLES) && !self.eat_keyword(POSITION_TITLES) {
            return None;
        }
        let has_verb = is_answer && self.eat_keyword(&["is"]);
        (self.eat_symbol(&['=', ':']) || has_verb).then_some(self)
    }

    /// Whether a line starts here that is a comment, ends with a colon, or is all bold.
    pub(super) fn has_heading_syntax(self) -> bool {
        if !self.is_at_line_start() || self.is_at(Token::Ellipsis) {
            return false;
        }
        let line = self.get_raw_line().1.trim();
        let is_bold = ["**", "__"].iter().any(|&mark| line.strip_circumfix(mark, mark).is_some());
        // Lexing the line is needed only if it has a colon.
        let ends_with_colon = || {
            line.contains(':')
                && self.iter_line_tokens().last().is_some_and(|last| last.is_at_symbol(&[':']))
        };
        self.is_at_line_comment()
            || is_bold && self.iter_line_tokens().any(|cursor| cursor.is_at(Token::Word))
            || ends_with_colon()
    }

    /// Whether a line starts here that is a horizontal rule or a table border, such as `---`,
    /// `|---|:-:|` or `+---+`.
    pub(super) fn is_at_border(self) -> bool {
        let is_border_character = |character: char| {
            matches!(character, '-' | '—' | '=' | '_' | '*' | '|' | ':' | '+' | '─'..='╿')
                || character.is_whitespace()
        };
        if !self.is_at_line_start() || !self.get_token_text().starts_with(is_border_character) {
            return false;
        }
        let line = self.slice_until(self.find_line_end()).get_remainder();
        line.len() >= 3 && line.chars().all(is_border_character)
    }

    /// Whether `#` or `//` starts a comment here. `# ...` and `#REF!` are missing moves.
    pub(super) fn is_at_line_comment(&self) -> bool {
        matches!(self.get_remainder().as_bytes(), [b'#', ..] | [b'/', b'/', ..])
            && !self.find_comment_text().is_at(Token::Ellipsis)
            && !SPREADSHEET_ERRORS.iter().any(|error| self.get_remainder().starts_with(error))
    }

    /// Whether `[` starts data here, as in `[1` or `[[`, instead of text.
    pub(super) fn is_at_array(&self) -> bool {
        self.is_at_symbol(&['['])
            && matches!(self.peek_next().get_token(), Token::Number | Token::Symbol('[' | '{'))
    }

    /// Whether `##` or `#2` starts here, which can be a comment or the marker of the next item.
    pub(super) fn is_at_comment_or_marker(&self) -> bool {
        matches!(self.get_remainder().as_bytes(), [b'#', b'#' | b'0'..=b'9', ..])
    }

    /// Returns the end of the date or time that starts here. Its numbers are not pegs or rings.
    pub(super) fn find_timestamp_end(&self) -> Option<Self> {
        let mask_digit = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
        let pattern = TIMESTAMP_PATTERNS.iter().find(|pattern| {
            let mut bytes = self.get_remainder().bytes().map(mask_digit);
            bytes.by_ref().take(pattern.len()).eq(pattern.bytes()) && bytes.next() != Some(b'0')
        })?;
        Some(self.skip_bytes(pattern.len()))
    }

    /// Returns a cursor after any `#` and `/` characters.
    pub(super) fn find_comment_text(mut self) -> Self {
        while self.eat_symbol(&['#', '/']) {}
        self
    }

    /// Consumes one line comment or block comment.
    pub(super) fn eat_comment<E>(&mut self) -> Result<bool, RawError<E>> {
        if !self.is_at_symbol(&['#', '/']) {
            return Ok(false);
        }
        let block = self.get_remainder().strip_prefix("/*");
        let content = if block.is_some() { self.skip_bytes(2) } else { self.find_comment_text() };
        if content.is_at(Token::Ellipsis) {
            return Err(content.build_error(Cause::Ellipsis));
        }
        *self = match block {
            // Stopping at the next `/*` keeps the time linear if many comments are unclosed.
            Some(block)
                if let Some(len) = block.split("/*").next().and_then(|it| it.find("*/")) =>
            {
                self.skip_bytes(len + "/**/".len())
            }
            Some(_) => return Err(self.build_error(Cause::UnexpectedEnd(Expected::Literal("*/")))),
            None if self.is_at_line_comment() => content.find_line_end(),
            None => return Ok(false),
        };
        Ok(true)
    }

    /// Skips line breaks, and the lines of only delimiters that a spreadsheet saves for empty rows.
    pub(super) fn skip_blank_lines(&mut self) {
        self.skip_line_breaks();
        while self.is_at_symbol(&[',', ';']) {
            let mut lookahead = *self;
            while lookahead.eat_symbol(&[',', ';']) {}
            if !lookahead.is_at_line_end() {
                return;
            }
            *self = lookahead;
            self.skip_line_breaks();
        }
    }

    pub(super) fn skip_blank_lines_and_borders(&mut self) {
        self.skip_blank_lines();
        while self.is_at_border() {
            *self = self.find_line_end();
            self.skip_blank_lines();
        }
    }

    /// Consumes the commas, semicolons and full stops after an item.
    pub(super) fn eat_punctuation(&mut self) -> bool {
        let start = self.get_offset();
        while self.eat_symbol(&[',', ';', '.']) {}
        self.get_offset() > start
    }

    pub(super) fn skip_bullets(&mut self) {
        while self.eat_token(Token::Dash) || self.eat_symbol(&['*', '+', '•']) {}
    }

    /// Skips bullets and labels such as `Action:`.
    pub(super) fn skip_unnumbered_markers(&mut self) {
        self.skip_bullets();
        while self.is_at_keyword(ACTION_LABELS) && self.peek_next().is_at_symbol(&[':']) {
            *self = self.peek_next().peek_next();
            self.skip_bullets();
        }
    }

    pub(super) fn is_at_list_number(&self) -> bool {
        self.match_list_number(LIST_NUMBER_BRACKETS).is_some()
    }

    /// Skips bullets, labels and list numbers.
    pub(super) fn skip_markers(&mut self) -> ListNumbers<'a> {
        self.skip_markers_with(LIST_NUMBER_BRACKETS)
    }

    /// Like [`skip_markers`](Self::skip_markers), for a position, in which `(2)` is a stack.
    pub(super) fn skip_unbracketed_markers(&mut self) -> ListNumbers<'a> {
        self.skip_markers_with(&[])
    }

    fn skip_markers_with(&mut self, brackets: &[char]) -> ListNumbers<'a> {
        let mut numbers = ListNumbers::default();
        loop {
            self.skip_unnumbered_markers();
            match self.match_list_number(brackets) {
                Some((end, next)) if numbers.bare.is_none() || next.bare.is_none() => {
                    numbers.bare = numbers.bare.or(next.bare);
                    numbers.labelled = numbers.labelled.or(next.labelled);
                    *self = end;
                }
                _ => return numbers,
            }
        }
    }

    /// Returns the end and the digits of one list number, which `#` can precede.
    fn match_list_number(mut self, brackets: &[char]) -> Option<(Self, ListNumbers<'a>)> {
        let is_in_cell = self.is_at_symbol(&['|']);
        while self.eat_symbol(&['#']) {}
        let has_label = self.eat_keyword(STEP_LABELS);
        let terminators: &[char] = if has_label {
            self.eat_symbol(&['#']);
            &[':', '.', ')']
        } else if self.eat_symbol(brackets) {
            if is_in_cell { &['|'] } else { &[')'] }
        } else {
            &['.', ')']
        };
        let digits = Some(self.get_token_text());
        if !self.eat_token(Token::Number) || !self.eat_symbol(terminators) {
            return None;
        }
        if has_label {
            self.skip_line_breaks();
            return Some((self, ListNumbers { bare: None, labelled: digits }));
        }
        // A bare number that ends its line, such as `1.`, is an item.
        (!self.is_at_line_end()).then_some((self, ListNumbers { bare: digits, labelled: None }))
    }
}
