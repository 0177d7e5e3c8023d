//! The Chinese Rings, also called baguenaudier.
//!
//! Each of the rings 1 to n is on or off a bar. Ring 1 can always move. Ring k can move if ring
//! k - 1 is on and all lower rings are off. The goal is to take all the rings off.
//!
//! With ring k as bit k - 1, a [`State`] is the Gray code of its *index*: the minimum number of
//! moves from the state with all rings off. Every state has an index, and each move of the optimal
//! solution decrements it. So the Gray slice calls [convert states in bulk](State#bulk-conversion).
//!
//! ```
//! use onestep::RingState;
//!
//! let start = RingState::all_on(9)?;
//! assert_eq!(start.to_index(), 341);
//! assert_eq!(start.solve().position_at(2).unwrap().to_string(), "111111010");
//! # Ok::<(), onestep::rings::PositionError>(())
//! ```

mod diagram;
mod display;
mod error;
mod moves;
mod parse_error;
mod path;
mod state;

pub use error::{IllegalMove, PositionError};
pub use moves::Move;
pub use parse_error::{ParseError, ParseErrorKind};
pub use state::State;
