//! Splits a text into tokens. The lexer has no keywords of any puzzle.

mod cursor;
mod error;
mod spacing;
mod token;

pub(super) use cursor::{Cursor, Keywords};
pub(super) use error::RawError;
pub(super) use spacing::{is_blank, strip_prefix_ignore_case};
pub(super) use token::Token;
