//! States as binary digits.

use core::str::FromStr;

use super::RawError;
use super::keywords::{OFF, ON, find_unlabelled_numbers};
use crate::parse::layout::parse_single_item;
use crate::parse::lexer::{Cursor, Token, is_blank};
use crate::parse_error::{Ambiguity, Cause, Expected};
use crate::rings::{ParseError, State};
use crate::word::{Bits, Word};

/// Parses a 0 or a 1 for each ring, ring 1 rightmost, with any spacing between them. A blank text
/// is the state of no rings.
///
/// # Errors
///
/// If the text is anything else, or has more digits than `W` has bits.
impl<W: Word> FromStr for State<W> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let digits = if text.chars().all(is_blank) { "" } else { text };
        append_digits(None, digits, 0)
            .or_else(|_| parse_single_item(text, contains_state, parse_state).map_err(ParseError))
    }
}

#[cfg(feature = "serde")]
impl<W: Word> State<W> {
    /// Parses exactly the form that `Display` prints.
    pub(crate) fn from_digits(text: &str) -> Result<Self, ParseError> {
        append_digits(None, text, 0).map_err(|error| ParseError(error.locate_in(text)))
    }
}

pub(super) fn is_binary(digits: &str) -> bool {
    digits.bytes().all(is_binary_digit)
}

const fn is_binary_digit(byte: u8) -> bool {
    matches!(byte, b'0' | b'1')
}

/// Whether `line` has a binary number that is not labelled and not in a legend such as `1 is on`.
fn contains_state(line: Cursor<'_>) -> bool {
    let is_legend = |mut cursor: Cursor<'_>| {
        (cursor.eat_symbol(&['=']) || cursor.eat_keyword(&["is", "means", "for"]))
            && (cursor.is_at_keyword(ON) || cursor.is_at_keyword(OFF))
    };
    find_unlabelled_numbers(line)
        .any(|number| is_binary(number.get_token_text()) && !is_legend(number.peek_next()))
}

fn parse_state<W: Word>(cursor: &mut Cursor<'_>) -> Result<State<W>, RawError> {
    let start = *cursor;
    if cursor.skip_markers().bare.is_some_and(|digits| digits != "1" && is_binary(digits)) {
        return Err(start.build_ambiguity_error(Ambiguity::ListNumberOrState));
    }
    let mut state = None;
    while cursor.is_at(Token::Number) {
        state = Some(append_digits(state, cursor.get_token_text(), cursor.get_offset())?);
        cursor.advance();
    }
    state.ok_or_else(|| cursor.build_syntax_error(Expected::BinaryDigit))
}

/// Appends a ring to the right of `prefix` for each of `digits`, which start at byte `offset`.
fn append_digits<W: Word>(
    prefix: Option<State<W>>,
    digits: &str,
    offset: usize,
) -> Result<State<W>, RawError> {
    if let Some(index) = digits.bytes().position(|byte| !is_binary_digit(byte)) {
        return Err(RawError::new(offset + index, Cause::UnexpectedToken(Expected::BinaryDigit)));
    }
    let prefix_len = prefix.map_or_default(|state| state.ring_count());
    let ring_count = prefix_len.saturating_add(digits.len().try_into().unwrap_or(u32::MAX));
    let build_state = |bits: W| {
        State::from_bits(ring_count, bits).map_err(|error| {
            let free_bit_count = (W::get_width() - prefix_len) as usize;
            RawError::new(offset + free_bit_count, Cause::Puzzle(error))
        })
    };
    // Checking `ring_count` first keeps the shifts below within the word.
    let _ = build_state(W::zero())?;
    let prefix_bits = prefix.map_or(W::zero(), |state| state.to_bits());
    build_state(digits.as_bytes().chunks(64).fold(prefix_bits, |bits, chunk| {
        let limb = chunk.iter().fold(0, |limb, digit| 2 * limb + u64::from(digit - b'0'));
        // The first chunk can be as wide as the word, and a shift by that width overflows.
        let high_bits = if bits.is_zero() { bits } else { bits.unsigned_shl(chunk.len() as u32) };
        high_bits | W::from_low_u64(limb)
    }))
}
