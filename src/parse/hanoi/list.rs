//! Lists of Hanoi moves.

use super::detect::contains_move;
use super::grammar::{MoveParts, skip_step_number};
use super::keywords::{DISK, NEGATION, PEG, TO, VERB};
use super::peg::PegName;
use super::position::find_stacks_end;
use super::{ParseOptions, RawError};
use crate::hanoi::parse_error::SemanticError;
use crate::hanoi::towers::PartialMove;
use crate::hanoi::{Notation, ParseError};
use crate::parse::layout::{ListNumbers, POSITION_TITLES};
use crate::parse::lexer::{Cursor, Token, strip_prefix_ignore_case};
use crate::parse::list::{
    Column, ColumnKeywords, Grammar, LineKind, Record, Separator, parse_cell, parse_list,
};
use crate::parse_error::{Ambiguity, Cause, Expected};

/// The largest number of words, besides those of its stacks, in a line that shows a position.
const MAX_POSITION_WORDS: usize = 6;

/// Calls `visit` with each move of a text that is only a list, up to the first error.
pub(crate) fn parse_hanoi_list(
    text: &str,
    options: ParseOptions,
    visit: &mut dyn FnMut(PartialMove),
) -> Result<(), ParseError> {
    let grammar = HanoiGrammar { options, move_count: 0, step_count: 0, last_step_offset: 0 };
    parse_list(text, grammar, visit).map_err(|error| ParseError(error.locate_in(text)))
}

#[derive(Clone, Copy)]
struct HanoiGrammar {
    options: ParseOptions,
    move_count: u64,
    /// The number of pairs of the form `1: A -> B`. Their numbers are steps, and not disks, only if
    /// at least two of them count up from 1.
    step_count: u64,
    last_step_offset: usize,
}

impl Grammar for HanoiGrammar {
    type Move = PartialMove;
    type Error = SemanticError;

    const SELF_DELIMITING_SEPARATORS: &[Separator] = &[Some(Token::Arrow), Some(Token::Dash)];
    const COLUMN_KEYWORDS: ColumnKeywords = &[
        (Column::Piece, DISK),
        (Column::Piece, &["ring", "piece", "size"]),
        (Column::Source, &["from", "source", "src", "start", "origin"]),
        (Column::Target, &["to", "destination", "dest", "dst", "target", "end"]),
        (Column::Ignored, PEG),
        (Column::Ignored, VERB),
    ];
    const KEY_COLUMNS: &[(Column, &str)] = &[(Column::Source, "from"), (Column::Target, "to")];
    const ALLOWS_PROSE_HEADER: bool = true;

    fn get_piece_count(&self) -> u32 {
        self.options.disk_count
    }

    fn parse_move(
        &mut self,
        cursor: &mut Cursor<'_>,
        _: ListNumbers<'_>,
        is_bracketed: bool,
    ) -> Result<(PartialMove, Separator), RawError> {
        self.move_count += 1;
        if let Some(step) = skip_step_number(cursor, self.options.notation) {
            self.step_count += 1;
            self.last_step_offset = step.get_offset();
            let number = step.to_number().map(u64::from);
            if self.step_count != self.move_count || number != Some(self.move_count) {
                return Err(step.build_ambiguity_error(Ambiguity::StepOrDisk));
            }
        }
        let start = *cursor;
        let mut parts = MoveParts::new(self.options, contains_move);
        parts.parse_move(cursor, is_bracketed)?;
        // In `1 A->C` or `1,A,C` as a pair, the first number is not the source peg.
        if start.is_at(Token::Number) && parts.mixes_letter_and_number() {
            let mut lookahead = *cursor;
            lookahead.eat_symbol(&[',', ';']);
            if lookahead.is_at(Token::Arrow) || lookahead.is_at_value() {
                return Err(start.build_ambiguity_error(Ambiguity::ExtraPart));
            }
        }
        Ok((parts.resolve_move()?, parts.separator))
    }

    fn parse_record(&self, record: &Record<'_>) -> Result<PartialMove, RawError> {
        // In a cell, as in a triple, a number needs no noun to be a disk.
        let options = ParseOptions { notation: Notation::Triples, ..self.options };
        let mut parts = MoveParts::new(options, contains_move);
        if let Some(cell) = record.get_cell(Column::Piece) {
            parse_cell(cell, Expected::DiskNumber, |cursor| parts.parse_disk(cursor))?;
        }
        let mut parse_peg = |column, expected| {
            let cell = record.get_cell(column);
            cell.map(|cell| parse_cell(cell, expected, |cursor| parts.parse_peg(cursor, expected)))
        };
        let source = parse_peg(Column::Source, Expected::SourcePeg).transpose()?;
        let target = parse_peg(Column::Target, Expected::TargetPeg).transpose()?;
        parts.source = source;
        parts.target = target;
        parts.resolve_move()
    }

    fn is_value(cell: Cursor<'_>) -> bool {
        PegName::match_at(cell).is_some_and(|(_, end)| {
            matches!(end.get_token(), Token::End | Token::Invalid | Token::Symbol('(' | '#'))
        })
    }

    fn contains_move(&self, line: Cursor<'_>, kind: LineKind) -> bool {
        let contains_move_in =
            |notation| contains_move(line, ParseOptions { notation, ..self.options });
        match kind {
            LineKind::Header => contains_move_in(Notation::Sentences),
            LineKind::Heading => contains_move_in(self.options.notation),
            LineKind::Title => {
                // `to B` can continue a move from the previous line.
                let is_continuation = (line.is_at_keyword(TO) || line.is_at(Token::Arrow))
                    && PegName::match_at(line.peek_next()).is_some();
                is_continuation || contains_move_in(Notation::Pairs)
            }
        }
    }

    /// Any name with the word `disk` is read as the disk, so that the disk is never left unchecked.
    fn classify_unknown_name(name: &str) -> Column {
        let contains_word = |word: &&str| {
            let mut suffixes = (0..name.len())
                .filter_map(|offset| strip_prefix_ignore_case(name.get(offset..)?, word));
            suffixes.any(|suffix| !suffix.starts_with(|next: char| next.is_ascii_lowercase()))
        };
        // A capital `D` is the stack on the fourth peg.
        if name.trim_end_matches([' ', '"']) != "d" && !DISK.iter().any(contains_word) {
            Column::Unknown
        } else if ["count", "total"].iter().any(contains_word) {
            Column::Ambiguous
        } else {
            Column::Piece
        }
    }

    fn get_required_column(&self) -> Option<(Column, &'static str)> {
        (self.options.notation == Notation::Triples).then_some((Column::Piece, "disk"))
    }

    /// Such a line has stacks or is only `State:`. It has few other words, and none of a move.
    fn find_position_end<'a>(&self, line: Cursor<'a>) -> Option<Cursor<'a>> {
        let mut cursor = line;
        cursor.skip_unnumbered_markers();
        if !line.is_at_line_start() || cursor.is_at_list_number() {
            return None;
        }
        let mut word_count = 0;
        let mut peg_name_count = 0;
        let mut has_stacks = false;
        while !(cursor.is_at_line_end() || has_stacks && cursor.is_at_line_start()) {
            if let Some(end) = find_stacks_end(cursor, self.options) {
                cursor = end;
                has_stacks = true;
                continue;
            }
            let mut lookahead = cursor;
            has_stacks |= lookahead.eat_keyword(POSITION_TITLES)
                && lookahead.eat_symbol(&[':'])
                && lookahead.is_at_line_end();
            word_count += usize::from(cursor.is_at(Token::Word));
            peg_name_count += usize::from(PegName::match_at(cursor).is_some());
            if word_count > MAX_POSITION_WORDS
                || peg_name_count > 1
                || cursor.is_at(Token::Ellipsis)
                || cursor.is_at_array()
                || [DISK, TO, NEGATION].into_iter().any(|keywords| cursor.is_at_keyword(keywords))
            {
                return None;
            }
            cursor.advance();
        }
        (has_stacks && !contains_move(line, self.options)).then_some(cursor)
    }

    fn is_count_line(&self, line: Cursor<'_>) -> bool {
        line.is_at(Token::Number) && line.peek_next().is_at_line_end()
    }

    fn check_list(&self, count_line: Option<Cursor<'_>>, move_count: u64) -> Result<(), RawError> {
        if self.step_count == 1 {
            let cause = Cause::Ambiguous(Ambiguity::StepOrDisk);
            return Err(RawError::new(self.last_step_offset, cause));
        }
        let Some(mut cursor) = count_line else { return Ok(()) };
        let offset = cursor.get_offset();
        let stated = cursor.expect_number(Expected::MoveCount)?;
        if u64::from(stated) != move_count {
            let error = SemanticError::WrongCount { stated, actual: move_count };
            return Err(RawError::new(offset, Cause::Puzzle(error)));
        }
        Ok(())
    }
}
