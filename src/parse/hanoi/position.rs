//! Positions as stacks of disks.

use core::str::FromStr;

use super::keywords::SIZES;
use super::peg::{PegForm, PegName};
use super::{ParseOptions, RawError};
use crate::hanoi::multi::{self, MAX_PEG_COUNT};
use crate::hanoi::parse_error::SemanticError;
use crate::hanoi::{BitboardBuilder, Notation, ParseError, PegNumbers, Position, PositionError};
use crate::parse::layout::parse_single_item;
use crate::parse::lexer::{Cursor, Token};
use crate::parse_error::{Ambiguity, Cause, Expected};
use crate::word::Word;

/// Parses `[[3, 2], [], [1]]`, or one peg per line as in `A: [3, 2]`, in any case and spacing.
///
/// # Errors
///
/// If the text is anything else, or its stacks are not a legal position that fits `W`.
impl<W: Word> FromStr for Position<W> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_position::<W, _, 3>(text, |bitboards, _| Self::from_bitboards(bitboards))
    }
}

/// Parses the forms of [`hanoi::Position`](Position), with three to eight stacks.
///
/// # Errors
///
/// If the text is anything else, or its stacks are not a legal position that fits `W`.
impl<W: Word> FromStr for multi::Position<W> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_position(text, Self::from_bitboards)
    }
}

/// Parses up to `CAPACITY` stacks. `build_position` receives their bitboards and their count.
fn parse_position<W: Word, P, const CAPACITY: usize>(
    text: &str,
    build_position: impl Fn([W; CAPACITY], u32) -> Result<P, PositionError>,
) -> Result<P, ParseError> {
    let parse_item = |cursor: &mut Cursor<'_>| {
        let offset = cursor.get_offset();
        let (bitboards, peg_count) = parse_stacks(cursor, false)?;
        build_position(bitboards, peg_count).map_err(|error| build_position_error(offset, error))
    };
    parse_single_item(text, contains_stack, parse_item).map_err(ParseError)
}

const fn build_position_error(offset: usize, error: PositionError) -> RawError {
    RawError::new(offset, Cause::Puzzle(SemanticError::Position(error)))
}

/// Whether `line` starts with a peg label, has only numbers, or has a stack anywhere.
fn contains_stack(line: Cursor<'_>) -> bool {
    let has_disks_until = |mut cursor: Cursor<'_>, terminator: Token| {
        while cursor.eat_token(Token::Number) || cursor.eat_symbol(&[',']) {}
        cursor.is_at_line_end() || cursor.is_at(terminator)
    };
    let is_at_stack = |mut cursor: Cursor<'_>| {
        cursor.eat_opening_bracket().is_some_and(|bracket| has_disks_until(cursor, bracket))
    };
    let mut start = line.find_comment_text();
    let has_only_disks = start.is_at(Token::Number) && has_disks_until(start, Token::Symbol(':'));
    start.skip_bullets();
    let has_label = eat_peg_label(&mut start).is_some() && !start.is_at(Token::Number);
    has_only_disks || has_label || line.iter_line_tokens().any(is_at_stack)
}

/// Returns the end of a position or of one labelled stack such as `A: [2, 1]`, inside other text.
/// Stacks resemble moves, so a search for moves must skip them.
pub(super) fn find_stacks_end(mut cursor: Cursor<'_>, options: ParseOptions) -> Option<Cursor<'_>> {
    match cursor.get_token() {
        Token::Symbol('[') => {
            let (_, stack_count) =
                parse_stacks::<u64, { MAX_PEG_COUNT as usize }>(&mut cursor, true).ok()?;
            // With any other count, a stack can be a move between numbered pegs, as in
            // `[2, 1], [4, 3], [6, 5]`.
            (stack_count == options.peg_count || options.numbers.is_none()).then_some(cursor)
        }
        // A number is no label here: in `1: [1, 3]` it is a step.
        Token::Word => find_labelled_stack_end(cursor),
        _ => None,
    }
}

fn find_labelled_stack_end(start: Cursor<'_>) -> Option<Cursor<'_>> {
    let (name, mut cursor) = PegName::match_at(start)?;
    if !name.is_in_range(MAX_PEG_COUNT) || !cursor.eat_symbol(&[':', '=']) {
        return None;
    }
    if cursor.eat_keyword(&["empty"]) {
        return Some(cursor);
    }
    let bracket = cursor.eat_opening_bracket()?;
    while cursor.eat_token(Token::Number)
        || cursor.eat_symbol(&[','])
        || SIZES.iter().any(|(size, _)| cursor.eat_keyword(size))
    {}
    if !cursor.eat_token(bracket) {
        return None;
    }
    // In `to C: [3, 1], [1, 2]`, the brackets are moves.
    let mut lookahead = cursor;
    lookahead.eat_symbol(&[',']);
    lookahead.eat_opening_bracket().is_none().then_some(cursor)
}

/// Parses the stacks of one position, and returns their bitboards in peg order and their count.
///
/// If `allow_trailing_input`, a line break after the third stack ends an unbracketed position.
fn parse_stacks<W: Word, const CAPACITY: usize>(
    cursor: &mut Cursor<'_>,
    allow_trailing_input: bool,
) -> Result<([W; CAPACITY], u32), RawError> {
    let outer_bracket = eat_outer_bracket(cursor);
    let ends_at_line_break = allow_trailing_input && outer_bracket.is_none();
    let mut builder = BitboardBuilder::new();
    let mut bitboards = [W::zero(); CAPACITY];
    let mut labels = [None; CAPACITY];
    let mut count = 0;
    let mut last_list_number = None;
    while count < 3 || is_at_stack(*cursor) && !(ends_at_line_break && cursor.is_at_line_start()) {
        let start = *cursor;
        if count == CAPACITY {
            let error = match CAPACITY {
                3 => SemanticError::FourthPeg,
                _ => SemanticError::Position(PositionError::PegCountOutOfRange {
                    pegs: MAX_PEG_COUNT + 1,
                }),
            };
            return Err(start.build_error(Cause::Puzzle(error)));
        }
        let digits = cursor.skip_unbracketed_markers().bare;
        let list_number = digits.and_then(|digits| digits.parse::<u64>().ok());
        if count > 0 && list_number.is_some_and(|it| !is_in_order(last_list_number, it)) {
            return Err(start.build_ambiguity_error(Ambiguity::ListNumberOrPeg));
        }
        last_list_number = list_number;

        labels[count] = eat_peg_label(cursor);
        if labels[count].is_some() != labels[0].is_some() {
            return Err(start.build_error(Cause::Puzzle(SemanticError::PartlyNamedPegs)));
        }
        bitboards[count] = parse_stack(cursor, &mut builder)?;
        cursor.eat_punctuation();
        cursor.skip_line_breaks();
        count += 1;
    }
    if let Some(bracket) = outer_bracket {
        cursor.expect_closing_bracket(bracket)?;
    }
    Ok((sort_by_label(bitboards, labels, count as u32)?, count as u32))
}

/// Whether `list_number` repeats or increments the last one. Otherwise it can be a peg.
fn is_in_order(last_list_number: Option<u64>, list_number: u64) -> bool {
    matches!(last_list_number.and_then(|last| list_number.checked_sub(last)), Some(0 | 1))
}

fn is_at_stack(mut cursor: Cursor<'_>) -> bool {
    cursor.skip_unbracketed_markers();
    eat_peg_label(&mut cursor).is_some() || cursor.eat_opening_bracket().is_some()
}

/// Consumes a bracket that contains stacks instead of disks, and returns its closing bracket.
fn eat_outer_bracket(cursor: &mut Cursor<'_>) -> Option<Token> {
    let mut content = *cursor;
    content.skip_unbracketed_markers();
    let bracket = content.eat_opening_bracket()?;
    content.skip_line_breaks();
    let mut lookahead = content;
    eat_peg_label(&mut lookahead);
    lookahead.eat_opening_bracket()?;
    *cursor = content;
    Some(bracket)
}

/// Consumes a label such as `A:` or `Peg 1 =`.
fn eat_peg_label(cursor: &mut Cursor<'_>) -> Option<PegName> {
    let (name, mut end) = PegName::match_at(*cursor)?;
    if !end.eat_symbol(&[':', '=']) {
        return None;
    }
    end.skip_line_breaks();
    *cursor = end;
    Some(name)
}

fn parse_stack<W: Word>(
    cursor: &mut Cursor<'_>,
    builder: &mut BitboardBuilder<W>,
) -> Result<W, RawError> {
    let Some(bracket) = cursor.eat_opening_bracket() else {
        return Err(cursor.build_syntax_error(Expected::Stack));
    };
    loop {
        cursor.skip_line_breaks();
        if cursor.eat_token(bracket) {
            return Ok(builder.end_stack());
        }
        let offset = cursor.get_offset();
        let disk = cursor.expect_number(Expected::StackItem)?;
        builder.push(disk).map_err(|error| build_position_error(offset, error))?;
        cursor.eat_symbol(&[',']);
    }
}

/// Moves each bitboard to the index of its label. Without labels, the order is unchanged.
fn sort_by_label<W: Word, const CAPACITY: usize>(
    bitboards: [W; CAPACITY],
    labels: [Option<PegName>; CAPACITY],
    peg_count: u32,
) -> Result<[W; CAPACITY], RawError> {
    // Every peg has a label or none has, so if they are numbered from 0, one label is 0.
    let has_zero = labels.iter().flatten().any(|label| label.form == PegForm::Number(0));
    let numbers = Some(if has_zero { PegNumbers::FromZero } else { PegNumbers::FromOne });
    let options = ParseOptions { notation: Notation::Pairs, numbers, peg_count, disk_count: 0 };
    let mut sorted = bitboards;
    let mut is_assigned = [false; CAPACITY];
    for (label, bitboard) in labels.into_iter().flatten().zip(bitboards) {
        let peg = label.resolve_index(options)?;
        if is_assigned[peg as usize] {
            return Err(RawError::new(
                label.offset,
                Cause::Puzzle(SemanticError::RepeatedPeg(peg)),
            ));
        }
        is_assigned[peg as usize] = true;
        sorted[peg as usize] = bitboard;
    }
    Ok(sorted)
}
