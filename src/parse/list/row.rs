//! Splits a line of a table into cells.

use core::iter::from_fn;

use crate::parse::lexer::{Cursor, Token};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delimiter {
    /// One character between cells, as in CSV.
    Character(char),
    /// A character that can also start and end the line, as in Markdown.
    Bar(char),
    /// One or more spaces.
    Space,
    /// Two or more spaces, so that a cell can contain single ones.
    WideSpace,
}

impl Delimiter {
    /// The delimiters in order of priority. `&` is that of LaTeX.
    pub(super) const ALL: [Self; 8] = [
        Self::Bar('|'),
        Self::Bar('│'),
        Self::Character('\t'),
        Self::Character(';'),
        Self::Character(','),
        Self::Character('&'),
        Self::Space,
        Self::WideSpace,
    ];

    /// Whether the delimiter only aligns cells, and so cannot represent an empty one.
    pub(super) const fn is_space(self) -> bool {
        matches!(self, Self::Space | Self::WideSpace)
    }

    /// Whether `text` can have more than one cell.
    pub(super) fn occurs_in(self, text: &str) -> bool {
        match self {
            Self::Character(delimiter) | Self::Bar(delimiter) => text.contains(delimiter),
            Self::Space => text.contains(' '),
            Self::WideSpace => text.contains("  "),
        }
    }

    /// Returns a cursor over each cell of `line`. A delimiter in double quotes is part of its cell.
    pub(super) fn split_cells(self, line: Cursor<'_>) -> impl Iterator<Item = Cursor<'_>> {
        let (line_start, text) = line.get_raw_line();
        let mut next_start = Some(0);
        let fields = from_fn(move || {
            let start = next_start?;
            let delimiter = self.find_in(&text[start..]);
            next_start = delimiter.map(|(offset, len)| start + offset + len);
            let end = delimiter.map_or(text.len(), |(offset, _)| start + offset);
            let is_outermost = start == 0 || delimiter.is_none();
            Some((line.slice(line_start + start..line_start + end), is_outermost))
        });
        let cells = fields.filter_map(move |(cell, is_outermost)| {
            let can_be_padding = self.is_space() || matches!(self, Self::Bar(_)) && is_outermost;
            (!(can_be_padding && cell.is_at(Token::End))).then_some(cell)
        });
        // With spaces as delimiters, a comment at the end of the line would be further cells.
        cells
            .enumerate()
            .take_while(move |(index, cell)| {
                !(self.is_space()
                    && *index > 0
                    && cell.is_at_line_comment()
                    && !cell.is_at_comment_or_marker())
            })
            .map(|(_, cell)| cell)
    }

    /// Returns the offset and the length of the first delimiter outside double quotes.
    fn find_in(self, text: &str) -> Option<(usize, usize)> {
        let mut is_quoted = false;
        text.char_indices().find_map(|(offset, character)| {
            is_quoted ^= character == '"';
            let is_delimiter = match self {
                Self::Character(delimiter) | Self::Bar(delimiter) => character == delimiter,
                Self::Space => character == ' ',
                Self::WideSpace => text[offset..].starts_with("  "),
            };
            (is_delimiter && !is_quoted).then_some((offset, character.len_utf8()))
        })
    }
}
