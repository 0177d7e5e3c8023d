//! The grammar of Hanoi positions and moves, on any number of pegs.

mod detect;
mod grammar;
mod keywords;
mod list;
mod moves;
mod peg;
mod position;

pub(crate) use list::parse_hanoi_list;

use crate::hanoi::parse_error::SemanticError;
use crate::hanoi::{Notation, PegNumbers};

type RawError = super::lexer::RawError<SemanticError>;

/// The inputs of the parser besides the text.
#[derive(Clone, Copy)]
pub(crate) struct ParseOptions {
    pub(crate) notation: Notation,
    /// `None` rejects numbered pegs.
    pub(crate) numbers: Option<PegNumbers>,
    pub(crate) peg_count: u32,
    /// The number of the `largest` disk, or 0 if it is unknown.
    pub(crate) disk_count: u32,
}
