//! The traits for code that is generic over the puzzles, and [`Solution`] with its iterators.

mod moves;
mod path;
mod positions;
mod rules;
mod solution;

pub use moves::Moves;
pub(crate) use path::Path;
pub use positions::Positions;
pub(crate) use rules::impl_rules;
pub use rules::{Puzzle, Rules};
pub use solution::Solution;
