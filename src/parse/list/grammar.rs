//! The interface between the list parsers and a puzzle.

use crate::parse::layout::ListNumbers;
use crate::parse::lexer::{Cursor, Keywords, RawError, Token};

/// The token between the parts of a move, or `None` if there is only spacing.
pub(in crate::parse) type Separator = Option<Token>;

/// The meaning of a column name or a JSON key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::parse) enum Column {
    /// The disk or ring that moves.
    Piece,
    Source,
    Target,
    Direction,
    /// The number of disks or rings in the puzzle.
    PieceCount,
    Step,
    /// `move` holds the step number, unless there is also a `step` column.
    MoveNumber,
    /// A name with two meanings, such as `num_disk`, which can be `Piece` or `PieceCount`.
    Ambiguous,
    /// A name made only of keywords, with none of the meanings above.
    Ignored,
    Unknown,
}

/// The number of variants of [`Column`] that the parser reads. They come first.
pub(super) const READ_COLUMN_COUNT: usize = Column::MoveNumber as usize + 1;

/// Words in column names, each with the column that it indicates.
pub(in crate::parse) type ColumnKeywords = &'static [(Column, Keywords)];

/// The cells of a table row or the values of a JSON object, by column.
pub(in crate::parse) struct Record<'a> {
    pub(super) cells: [Option<Cursor<'a>>; READ_COLUMN_COUNT],
}

impl<'a> Record<'a> {
    /// Returns `None` if there is no such column.
    pub(in crate::parse) fn get_cell(&self, column: Column) -> Option<Cursor<'a>> {
        self.cells.get(column as usize).copied().flatten()
    }
}

/// The reason that a line can be skipped, which decides how strictly it is searched for moves.
#[derive(Clone, Copy)]
pub(in crate::parse) enum LineKind {
    /// It names columns, and so can contain peg letters, as `from,to,A,B,C` does.
    Header,
    /// It has the syntax of a heading or a comment.
    Heading,
    /// It has no such syntax, but is above a header.
    Title,
}

/// The syntax of one puzzle's moves. A copy is a snapshot of its state, for lookahead.
pub(in crate::parse) trait Grammar: Copy {
    type Move;
    type Error: Copy;

    /// Two moves that have the same one of these, as in `A->B A->C`, need no punctuation between.
    const SELF_DELIMITING_SEPARATORS: &[Separator];
    /// The puzzle's own words in column names.
    const COLUMN_KEYWORDS: ColumnKeywords;
    /// The columns that identify a header or a move object, with their names for errors.
    const KEY_COLUMNS: &[(Column, &str)];
    /// Whether a header can have heading syntax, or single spaces as delimiters. That requires key
    /// columns that no ordinary heading names.
    const ALLOWS_PROSE_HEADER: bool;

    /// Returns the number of disks or rings.
    fn get_piece_count(&self) -> u32;

    /// Parses one move, after its list markers. It can span lines only if `is_bracketed`.
    fn parse_move(
        &mut self,
        cursor: &mut Cursor<'_>,
        list_numbers: ListNumbers<'_>,
        is_bracketed: bool,
    ) -> Result<(Self::Move, Separator), RawError<Self::Error>>;

    /// Parses the move in a table row or a JSON object.
    fn parse_record(&self, record: &Record<'_>) -> Result<Self::Move, RawError<Self::Error>>;

    /// Whether `cell` starts as the content of a key column does.
    fn is_value(cell: Cursor<'_>) -> bool;

    /// Whether skipping the rest of `line` could drop a move.
    fn contains_move(&self, line: Cursor<'_>, kind: LineKind) -> bool;

    /// Classifies a column name that is not made only of keywords.
    fn classify_unknown_name(_name: &str) -> Column {
        Column::Unknown
    }

    /// Returns a column that the notation requires in addition to the key columns.
    fn get_required_column(&self) -> Option<(Column, &'static str)> {
        None
    }

    /// Checks a cell that [`parse_record`](Self::parse_record) does not read.
    fn check_ignored_cell(_cell: Cursor<'_>) -> Result<(), RawError<Self::Error>> {
        Ok(())
    }

    /// Returns the end of `line` if it only shows a position, as some lists do after each move.
    fn find_position_end<'a>(&self, _line: Cursor<'a>) -> Option<Cursor<'a>> {
        None
    }

    /// Whether `line`, above the first move, states the number of moves.
    fn is_count_line(&self, _line: Cursor<'_>) -> bool {
        false
    }

    /// Checks the lines of the sequence at `start`, before its moves are parsed.
    fn check_layout(&self, _start: Cursor<'_>) -> Result<(), RawError<Self::Error>> {
        Ok(())
    }

    /// Checks the properties of a whole list, after its `move_count` moves have been parsed.
    fn check_list(
        &self,
        _count_line: Option<Cursor<'_>>,
        _move_count: u64,
    ) -> Result<(), RawError<Self::Error>> {
        Ok(())
    }
}
