//! The token types, and the functions that recognize them.

use super::spacing::is_line_break;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// A run of ASCII letters.
    Word,
    /// A run of ASCII digits.
    Number,
    Arrow,
    Dash,
    Ellipsis,
    /// Any other single character.
    Symbol(char),
    /// Text that no move or position contains, such as the sign or the fraction of a number.
    Invalid,
    LineBreak,
    End,
}

const DASHES: [char; 5] = ['-', '‑', '–', '—', '−'];
const ARROWS: [char; 10] = ['→', '⟶', '⇒', '⟹', '↦', '➔', '➜', '➝', '➞', '➡'];
const ELLIPSES: [char; 3] = ['…', '⋯', '⋮'];
const LATEX_ARROWS: &[&str] = &["to", "rightarrow", "longrightarrow", "mapsto", "implies"];
const LATEX_ELLIPSES: &[&str] = &["dots", "ldots", "cdots", "vdots"];

/// The fast path of [`scan_token`], for the tokens that the crate itself prints.
pub(super) fn scan_common_token(bytes: &[u8]) -> Option<(Token, usize)> {
    Some(match *bytes {
        [b'a'..=b'z' | b'A'..=b'Z', ..] => {
            (Token::Word, measure_run(bytes, u8::is_ascii_alphabetic))
        }
        [b'0'..=b'9', ..] => (Token::Number, measure_run(bytes, u8::is_ascii_digit)),
        [symbol @ (b'(' | b')' | b'[' | b']' | b','), ..] => (Token::Symbol(symbol.into()), 1),
        [b'-', b'>', ..] => (Token::Arrow, 2),
        [b'\n', ..] => (Token::LineBreak, 1),
        [] => (Token::End, 0),
        _ => return None,
    })
}

/// Returns the first token of `text` and its length in bytes. `preceding_text` ends at `text`.
pub(super) fn scan_token(text: &str, preceding_text: &str) -> (Token, usize) {
    if let Some(token_and_len) = scan_common_token(text.as_bytes()) {
        return token_and_len;
    }
    let first = text.chars().next().unwrap_or_default();
    match first {
        '.' | '+' if starts_with_digit(&text[1..]) => {
            (Token::Invalid, measure_run(text.as_bytes(), u8::is_ascii_digit))
        }
        '.' => scan_dots(text),
        '\\' => scan_latex_command(text),
        _ if is_dash_or_equals(first) => scan_dashes(text, preceding_text),
        _ if is_line_break(first) => (Token::LineBreak, first.len_utf8()),
        _ if ARROWS.contains(&first) => (Token::Arrow, first.len_utf8()),
        _ if ELLIPSES.contains(&first) => (Token::Ellipsis, first.len_utf8()),
        _ => (Token::Symbol(first), first.len_utf8()),
    }
}

/// Scans a full stop, or an ellipsis of two or more with optional spaces between them.
fn scan_dots(text: &str) -> (Token, usize) {
    let remainder = text.trim_start_matches(['.', ' ', '\t', '\u{A0}']);
    match text[..text.len() - remainder.len()].rfind('.') {
        Some(0) | None => (Token::Symbol('.'), 1),
        Some(last_dot) => (Token::Ellipsis, last_dot + 1),
    }
}

fn scan_latex_command(text: &str) -> (Token, usize) {
    let len = measure_run(text.as_bytes(), u8::is_ascii_alphabetic);
    let is_command = |name: &&str| name.eq_ignore_ascii_case(&text[1..len]);
    if LATEX_ARROWS.iter().any(is_command) {
        (Token::Arrow, len)
    } else if LATEX_ELLIPSES.iter().any(is_command) {
        (Token::Ellipsis, len)
    } else {
        (Token::Symbol('\\'), 1)
    }
}

/// Scans a run of dashes and `=`, which an arrowhead turns into an arrow.
fn scan_dashes(text: &str, preceding_text: &str) -> (Token, usize) {
    let remainder = text.trim_start_matches(is_dash_or_equals);
    if let Some(remainder) = remainder.strip_prefix('>').or_else(|| remainder.strip_prefix(ARROWS))
    {
        return (Token::Arrow, text.len() - remainder.len());
    }
    let dash_run = &text[..text.len() - remainder.len()];
    let is_minus = starts_with_digit(remainder) && !preceding_text.ends_with(char::is_alphanumeric);
    let token = match dash_run {
        "=" => Token::Symbol('='),
        _ if is_minus || dash_run.contains('=') => Token::Invalid,
        _ => Token::Dash,
    };
    (token, dash_run.len())
}

fn is_dash_or_equals(character: char) -> bool {
    character == '=' || DASHES.contains(&character)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|character: char| character.is_ascii_digit())
}

/// Counts the first byte and the run of bytes after it that satisfy `predicate`.
fn measure_run(bytes: &[u8], predicate: impl Fn(&u8) -> bool) -> usize {
    1 + bytes[1..].iter().take_while(|byte| predicate(byte)).count()
}
