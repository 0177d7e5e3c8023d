//! The keywords of ring text.

use crate::parse::lexer::{Cursor, Keywords, Token};

pub(super) const RING: Keywords = &["ring"];
pub(super) const ON: Keywords = &["on", "up", "u"];
pub(super) const OFF: Keywords = &["off", "down", "d"];
/// `put` requires [`ON`], `take` requires [`OFF`], and `move` accepts either.
pub(super) const PUT: Keywords = &["put"];
pub(super) const TAKE: Keywords = &["take"];
pub(super) const MOVE: Keywords = &["move"];
/// The verbs that imply [`OFF`].
pub(super) const REMOVE: Keywords = &["remove"];
pub(super) const VERBS: [Keywords; 4] = [PUT, TAKE, MOVE, REMOVE];

/// A number in a heading is not a ring if one of these words follows it.
const UNITS: Keywords =
    &["ring", "rings", "move", "moves", "steps", "bit", "bits", "disk", "disks"];
/// A number in a heading is not a ring if one of these words precedes it.
const LABELS: Keywords =
    &["step", "part", "phase", "example", "case", "test", "puzzle", "problem", "index", "n"];

/// Returns the integers in `line` that have no label, as in `Step 1`, and no unit, as in `3 rings`,
/// and are not in a date or a time.
pub(super) fn find_unlabelled_numbers(line: Cursor<'_>) -> impl Iterator<Item = Cursor<'_>> {
    let mut follows_label = false;
    let mut timestamp_end = 0;
    line.iter_line_tokens().filter(move |cursor| {
        if let Some(end) = cursor.find_timestamp_end() {
            timestamp_end = end.get_offset();
        }
        let mut next = cursor.peek_next();
        let has_fraction = next.is_at(Token::Invalid);
        next.eat_token(Token::Dash);
        let is_labelled = follows_label || has_fraction || next.is_at_keyword(UNITS);
        follows_label =
            cursor.is_at_keyword(LABELS) || follows_label && cursor.is_at_symbol(&['=']);
        cursor.is_at(Token::Number) && !is_labelled && cursor.get_offset() >= timestamp_end
    })
}
