//! Checks for other projects' tests: of their own conversions, and of the moves that a person or
//! a program has made.
//!
//! | To check this | Use |
//! |---|---|
//! | Your conversions, against this crate's | [`gray_codec`], [`hanoi_codec`], [`ring_codec`] |
//! | That any numbering of any type converts back | [`round_trip`](round_trip()), or [`try_round_trip`] if it can fail |
//! | That it counts in single steps | [`single_steps`], or [`cyclic_steps`] if it wraps |
//! | Moves as values | [`replay`](replay()) |
//! | A text that is only moves | [`transcript`](transcript()), [`ring_transcript`] |
//!
//! ```
//! use onestep::hanoi::{Notation, PegNumbers};
//! use onestep::{HanoiPosition, Peg, verify};
//!
//! // A round trip would pass the identity. Comparing each direction does not.
//! assert!(verify::gray_codec(8, |index: u8| index, |code| code).is_err());
//!
//! let solution = HanoiPosition::tower(2, Peg::Left)?.solve();
//! let answer = "A->B, A->C, B->C";
//! let report = verify::transcript(&solution, answer, Notation::Pairs, PegNumbers::FromOne)?;
//! assert!(report.is_optimal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod codec;
mod fallible;
mod replay;
mod report;
mod round_trip;
mod sampling;
mod transcript;

pub use codec::{CodecError, Mismatch, gray_codec, hanoi_codec, ring_codec};
pub use replay::replay;
pub use report::{Outcome, Report};
pub use round_trip::{Violation, cyclic_steps, round_trip, single_steps, try_round_trip};
pub use sampling::Coverage;
pub use transcript::{ring_transcript, transcript};
