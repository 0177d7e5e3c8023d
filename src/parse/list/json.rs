//! Moves in JSON.
//!
//! An object is either one move, whose keys are column names, or a wrapper with one list under a
//! title such as `"moves"`. Its other members are data, unless they contain a second list.

use core::iter::successors;

use super::columns::Columns;
use super::grammar::{Grammar, LineKind};
use super::object::{Member, Object};
use super::record::RecordParser;
use crate::parse::layout::{LIST_TITLES, ListNumbers};
use crate::parse::lexer::{Cursor, RawError, Token};
use crate::parse_error::{Ambiguity, Expected};

/// Returns the list in a text such as `{"disks": 3, "moves": [...]}`, or `None` if the text at
/// `start` is not such a wrapper.
pub(super) fn find_wrapped_list<'a, G: Grammar>(
    start: Cursor<'a>,
    grammar: &G,
) -> Result<Option<Cursor<'a>>, RawError<G::Error>> {
    if !start.is_at_symbol(&['{']) {
        return Ok(None);
    }
    let object = Object::parse(start)?;
    let Some(list) = object.iter_members().find(|&member| is_titled_list(member, grammar)) else {
        // `{"from": "A", "to": "C", "moves": null}` is a task without an answer, and not a move.
        return match object.iter_members().find(|member| is_title(member.key)) {
            Some(member) => Err(member.value.build_syntax_error(Expected::Move)),
            None => Ok(None),
        };
    };
    let mut other_members =
        object.iter_members().filter(|member| member.key.get_offset() != list.key.get_offset());
    if let Some(member) = other_members
        .find(|&member| is_titled_list(member, grammar) || contains_list(member.value, grammar))
    {
        return Err(member.key.build_ambiguity_error(Ambiguity::SecondList));
    }
    let mut end = object.find_end();
    end.eat_punctuation();
    end.skip_blank_lines();
    end.expect_end()?;
    Ok(Some(list.value))
}

/// Parses `object` as a table row with its own header.
pub(super) fn parse_move_object<G: Grammar>(
    object: Object<'_>,
    grammar: &G,
    records: &mut RecordParser,
) -> Result<G::Move, RawError<G::Error>> {
    let columns = classify_keys::<G>(object);
    columns.check_names(object.start, grammar)?;
    let has_moves = |&Member { key, value }: &Member<'_>| {
        is_title(key) || is_at_complete_move_object::<G>(value) || contains_list(value, grammar)
    };
    if let Some(member) = object.iter_members().find(has_moves) {
        return Err(member.key.build_ambiguity_error(Ambiguity::SecondList));
    }
    let values = object.iter_members().map(|member| member.value);
    records.parse_record(grammar, &columns, values, object.start)
}

/// Whether skipping the rest of a heading could drop a move, including a move object.
pub(super) fn contains_move<G: Grammar>(line: Cursor<'_>, grammar: &G) -> bool {
    grammar.contains_move(line, LineKind::Heading)
        || line.iter_line_tokens().any(is_at_move_object::<G>)
}

fn classify_keys<G: Grammar>(object: Object<'_>) -> Columns<'_> {
    Columns::from_names::<G>(object.iter_members().map(|member| member.key))
}

/// Whether an object starts here that has a key column, or two peg letters under any keys.
fn is_at_move_object<G: Grammar>(cursor: Cursor<'_>) -> bool {
    let has_letter =
        |member: &Member<'_>| member.value.is_at(Token::Word) && G::is_value(member.value);
    cursor.is_at_symbol(&['{'])
        && Object::parse::<()>(cursor).is_ok_and(|object| {
            classify_keys::<G>(object).count_key_columns::<G>() > 0
                || object.iter_members().filter(has_letter).count() > 1
        })
}

/// Whether an object starts here that has all the key columns.
fn is_at_complete_move_object<G: Grammar>(cursor: Cursor<'_>) -> bool {
    cursor.is_at_symbol(&['{'])
        && Object::parse::<()>(cursor)
            .is_ok_and(|object| classify_keys::<G>(object).has_key_columns::<G>())
}

/// Whether `key` is a title such as `moves` or `final_answer`.
fn is_title(mut key: Cursor<'_>) -> bool {
    if key.eat_keyword(&["final"]) {
        key.eat_symbol(&['_']);
    }
    key.eat_keyword(LIST_TITLES) && key.is_at_end_of_input()
}

/// Whether the key is a title and the value is an array or has a move. `"steps": 1` is data.
fn is_titled_list(Member { key, value }: Member<'_>, grammar: &impl Grammar) -> bool {
    let is_number = value.is_at(Token::Number) && value.peek_next().is_at_end_of_input();
    is_title(key)
        && !is_number
        && (value.is_at_symbol(&['[', '('])
            || value.iter_line_tokens().any(|cursor| cursor.is_at(Token::Arrow))
            || contains_move(value, grammar))
}

/// Whether `value` contains a titled array or an array of moves, at any depth.
fn contains_list<G: Grammar>(value: Cursor<'_>, grammar: &G) -> bool {
    let is_at_titled_array = |mut cursor: Cursor<'_>| {
        cursor.eat_keyword(LIST_TITLES) && cursor.eat_symbol(&[':']) && cursor.is_at_symbol(&['['])
    };
    successors(Some(value), |cursor| (!cursor.is_at(Token::End)).then(|| cursor.peek_next()))
        .any(|cursor| is_at_titled_array(cursor) || is_at_move_array(cursor, *grammar))
}

/// Whether an array starts here whose elements are all moves. `[1, 3]` is an array of pegs, and a
/// position always has a stack that is not a move.
fn is_at_move_array<G: Grammar>(mut cursor: Cursor<'_>, mut grammar: G) -> bool {
    if !cursor.eat_symbol(&['[']) {
        return false;
    }
    cursor.skip_line_breaks();
    if cursor.is_at_symbol(&['{']) {
        return is_at_complete_move_object::<G>(cursor);
    }
    loop {
        let bracket = cursor.eat_opening_bracket();
        cursor.skip_line_breaks();
        let result = grammar.parse_move(&mut cursor, ListNumbers::default(), bracket.is_some());
        cursor.skip_line_breaks();
        let is_move = result.is_ok_and(|(_, separator)| match bracket {
            Some(bracket) => cursor.eat_token(bracket),
            None => matches!(separator, Some(Token::Arrow | Token::Dash | Token::Word)),
        });
        cursor.eat_symbol(&[',']);
        cursor.skip_line_breaks();
        if !is_move || cursor.is_at_symbol(&[']']) {
            return is_move;
        }
    }
}
