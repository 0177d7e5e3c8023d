//! The Towers of Hanoi.
//!
//! Disks 1 (the smallest) to n are on three pegs. A move takes a top disk to another peg, never
//! onto a smaller disk. All 3^n placements are legal [`Position`]s.
//!
//! The optimal path from the left peg to the right has 2^n - 1 moves. Each of its 2^n positions
//! has an *index*: the number of moves made. The other positions have none, but they can be
//! solved, played and measured like any other. For more than three pegs, see [`multi`].
//!
//! | Form | To a position | From a position |
//! |---|---|---|
//! | Index | [`Position::from_index`] | [`Position::to_index`] |
//! | Slice of indexes | [`encode_slice_into`] | [`decode_slice_into`] |
//! | Two bit planes | [`Position::from_bits`] | [`Position::to_bits`] |
//! | One byte for each disk | [`Position::from_peg_bytes`] | [`Position::write_peg_bytes`] |
//! | Number in base 3 | [`Position::from_ternary`] | [`Position::to_ternary`] |
//! | Three stacks | [`Position::from_stacks`] | [`Position::stack`] |
//!
//! ```
//! use onestep::HanoiPosition;
//!
//! let position = HanoiPosition::from_index(3, 5)?;
//! assert_eq!(position.to_string(), "[[1], [2], [3]]");
//! assert_eq!(position.to_index()?, 5);
//!
//! let off_path: HanoiPosition = "[[3], [1], [2]]".parse()?;
//! assert!(off_path.to_index().is_err());
//! assert_eq!(off_path.solve().distance(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bit_planes;
mod bitboard;
mod bulk;
mod display;
mod error;
mod index;
mod moves;
#[doc(alias("reve", "frame_stewart"))]
pub mod multi;
mod notation;
pub(crate) mod parse_error;
mod peg;
mod peg_bytes;
mod position;
mod radix;
mod solver;
mod stacks;
mod ternary;
pub(crate) mod towers;
mod trits;

pub(crate) use bitboard::BitboardBuilder;
#[cfg(feature = "serde")]
pub(crate) use bitboard::iter_disks;
#[cfg(test)]
pub(crate) use bulk::decode_planes;
pub use bulk::{decode_slice_into, encode_slice_into};
pub use error::{IllegalMove, PositionError, SliceError};
pub use moves::Move;
pub use notation::{Notation, PegNumbers};
pub use parse_error::{ParseError, ParseErrorKind};
pub use peg::{NoSuchPeg, Peg};
pub use position::Position;
pub use towers::Towers;
