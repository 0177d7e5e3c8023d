//! The Towers of Hanoi on three to eight pegs.
//!
//! Pegs are indexed from 0, and print as A to H. Solutions go from one tower to another, by the
//! Frame–Stewart algorithm. It is **proven optimal for three and four pegs only**; Bousch proved
//! the four-peg case, the Reve's puzzle, in 2014. For more pegs, no shorter solution is known.
//! Positions that are not towers cannot be solved, since no formula is known for their distance.
//!
//! ```
//! use onestep::hanoi::multi::Position;
//!
//! let start = Position::<u64>::tower(4, 64, 0)?;
//! let solution = start.solve_to(&Position::tower(4, 64, 3)?)?;
//! assert_eq!(solution.distance(), 18_433);
//! assert_eq!(solution.move_at(9_216).unwrap().to_string(), "Move disk 64 from A to D");
//! # Ok::<(), onestep::hanoi::PositionError>(())
//! ```

mod diagram;
mod error;
mod moves;
mod number;
mod path;
mod position;
mod roles;
mod split;
mod table;

pub use error::IllegalMove;
pub use moves::Move;
pub use position::Position;

pub(crate) const MAX_PEG_COUNT: u32 = 8;
