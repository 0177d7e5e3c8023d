//! The grammar of ring states and moves.

mod keywords;
mod list;
mod moves;
mod state;

pub(crate) use list::parse_ring_list;

type RawError = super::lexer::RawError<crate::rings::PositionError>;
