//! The grammar of one ring move.

use core::str::FromStr;

use super::RawError;
use super::keywords::{OFF, ON, PUT, REMOVE, RING, TAKE, VERBS};
use crate::parse::layout::{ListNumbers, parse_single_item};
use crate::parse::lexer::{Cursor, Token};
use crate::parse_error::{Ambiguity, Expected};
use crate::rings::{Move, ParseError, State};
use crate::word::Word;

/// Parses a move such as `Put ring 1 on`, `Take off ring 1` or `2 DOWN`, in any case and spacing.
///
/// # Errors
///
/// If the text is anything else, or has no direction.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse_item = |cursor: &mut Cursor<'_>| {
            let list_numbers = cursor.skip_markers();
            let (PartialMove { ring, on }, _) = parse_numbered_move(cursor, list_numbers)?;
            let on = on.ok_or_else(|| cursor.build_syntax_error(Expected::Direction))?;
            Ok(Self { ring, on })
        };
        parse_single_item(text, contains_directed_move, parse_item).map_err(ParseError)
    }
}

/// A move that can omit its direction.
#[derive(Clone, Copy)]
pub(crate) struct PartialMove {
    pub(super) ring: u32,
    pub(super) on: Option<bool>,
}

impl PartialMove {
    /// Fills in an omitted direction, so that the move toggles its ring in `state`.
    pub(crate) fn resolve_direction<W: Word>(self, state: &State<W>) -> Move {
        let on = self.on.unwrap_or(state.is_on(self.ring) != Some(true));
        Move { ring: self.ring, on }
    }
}

/// Parses a move and any `2:` before it. Also returns whether the move is a bare number.
pub(super) fn parse_numbered_move(
    cursor: &mut Cursor<'_>,
    list_numbers: ListNumbers<'_>,
) -> Result<(PartialMove, bool), RawError> {
    let mut lookahead = *cursor;
    if lookahead.eat_token(Token::Number)
        && lookahead.eat_symbol(&[':'])
        && VERBS.into_iter().chain([RING]).any(|keywords| lookahead.is_at_keyword(keywords))
    {
        *cursor = lookahead;
    }
    let start = *cursor;
    let partial_move = parse_move(cursor)?;
    let is_bare = start.is_at(Token::Number) && partial_move.on.is_none();
    if is_bare && !list_numbers.is_empty() {
        return Err(start.build_ambiguity_error(Ambiguity::NumberedBareRing));
    }
    Ok((partial_move, is_bare))
}

pub(super) fn contains_directed_move(line: Cursor<'_>) -> bool {
    line.iter_line_tokens().any(|mut cursor| {
        parse_move(&mut cursor).is_ok_and(|partial_move| partial_move.on.is_some())
    })
}

fn parse_move(cursor: &mut Cursor<'_>) -> Result<PartialMove, RawError> {
    let is_put = cursor.is_at_keyword(PUT);
    let is_take = cursor.is_at_keyword(TAKE);
    let eat_direction = |cursor: &mut Cursor<'_>| {
        let is_on = !is_take && cursor.eat_keyword(ON);
        (is_on || !is_put && cursor.eat_keyword(OFF)).then_some(is_on)
    };
    let mut on = cursor.is_at_keyword(REMOVE).then_some(false);
    let has_verb = VERBS.into_iter().any(|verb| cursor.eat_keyword(verb));
    if has_verb && on.is_none() {
        on = eat_direction(cursor);
    }
    // `Move 2` can be a list number.
    if !cursor.eat_keyword(RING) && has_verb {
        return Err(cursor.build_syntax_error(Expected::Literal("ring")));
    }
    let ring = cursor.expect_number(Expected::RingMove)?;
    if on.is_none() {
        let mut lookahead = *cursor;
        lookahead.eat_symbol(&[':', ',']);
        on = eat_direction(&mut lookahead);
        if on.is_some() {
            *cursor = lookahead;
        } else if is_put || is_take {
            let direction = if is_put { "on" } else { "off" };
            return Err(cursor.build_syntax_error(Expected::Literal(direction)));
        }
    }
    Ok(PartialMove { ring, on })
}
