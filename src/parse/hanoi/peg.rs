//! Peg names: letters, sides and numbers.

use super::keywords::{PEG, PEG_ROLE, SIDES, THE};
use super::{ParseOptions, RawError};
use crate::hanoi::PegNumbers;
use crate::hanoi::parse_error::SemanticError;
use crate::parse::lexer::{Cursor, Token};
use crate::parse_error::{Cause, Expected};

/// The name of a peg, which need not exist.
#[derive(Clone, Copy)]
pub(super) struct PegName {
    pub(super) offset: usize,
    pub(super) form: PegForm,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PegForm {
    Letter(u32),
    Side(u32),
    Number(u32),
}

impl PegName {
    /// Parses a name such as `A`, `Peg 1` or `the left rod`.
    pub(super) fn parse(cursor: &mut Cursor<'_>, expected: Expected) -> Result<Self, RawError> {
        if !cursor.is_at_value() {
            cursor.eat_keyword(THE);
            cursor.eat_keyword(PEG_ROLE);
            cursor.eat_keyword(PEG);
        }
        let offset = cursor.get_offset();
        let form = match cursor.get_token_text().as_bytes() {
            _ if cursor.is_at(Token::Number) => {
                return Ok(Self { offset, form: PegForm::Number(cursor.expect_number(expected)?) });
            }
            [letter] if cursor.is_at(Token::Word) => {
                PegForm::Letter((letter.to_ascii_uppercase() - b'A').into())
            }
            _ if let Some(side) = SIDES.iter().position(|side| cursor.is_at_keyword(side)) => {
                PegForm::Side(side as u32)
            }
            _ => return Err(cursor.build_syntax_error(expected)),
        };
        cursor.advance();
        cursor.eat_keyword(PEG);
        Ok(Self { offset, form })
    }

    /// Returns the name at `cursor` and a cursor after it.
    pub(super) fn match_at(mut cursor: Cursor<'_>) -> Option<(Self, Cursor<'_>)> {
        let name = Self::parse(&mut cursor, Expected::Peg).ok()?;
        Some((name, cursor))
    }

    pub(super) const fn is_letter(self) -> bool {
        matches!(self.form, PegForm::Letter(_))
    }

    pub(super) const fn is_number(self) -> bool {
        matches!(self.form, PegForm::Number(_))
    }

    /// Whether the peg exists under either numbering.
    pub(super) const fn is_in_range(self, peg_count: u32) -> bool {
        match self.form {
            PegForm::Letter(peg) | PegForm::Side(peg) => peg < peg_count,
            PegForm::Number(number) => number <= peg_count,
        }
    }

    pub(super) fn resolve_index(self, options: ParseOptions) -> Result<u32, RawError> {
        let peg_count = options.peg_count;
        let error = match (self.form, options.numbers.map(PegNumbers::get_first_number)) {
            (PegForm::Letter(peg), _) if peg < peg_count => return Ok(peg),
            (PegForm::Side(peg), _) if peg_count == 3 => return Ok(peg),
            (PegForm::Number(number), Some(first)) if number.wrapping_sub(first) < peg_count => {
                return Ok(number - first);
            }
            (PegForm::Letter(peg), _) => SemanticError::PegLetter { peg, peg_count },
            (PegForm::Side(_), _) => SemanticError::SideName,
            (PegForm::Number(number), Some(first)) => {
                SemanticError::PegNumber { number, first, last: first + peg_count - 1 }
            }
            (PegForm::Number(number), None) => SemanticError::UnknownNumbering(number),
        };
        Err(RawError::new(self.offset, Cause::Puzzle(error)))
    }
}
