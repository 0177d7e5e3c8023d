// The README links to files in the checkout. Markdown takes the first definition of a link, so
// these lines point the same links at the pages of `manual`.
//! [Encodings]: manual::encodings
//! [Text]: manual::text
//! [Performance]: manual::performance
//! [Architecture]: manual::architecture
#![doc = concat!("[chart]: ", include_str!("../docs/speed.url"))]
#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc, clippy::must_use_candidate)]

mod bit_window;
mod fmt;
pub mod gray;
pub mod hanoi;
mod iter;
mod parse;
mod parse_error;
#[cfg(test)]
#[path = "../tests/proofs/mod.rs"]
mod proofs;
mod puzzle;
#[doc(alias = "baguenaudier")]
pub mod rings;
mod support;
pub mod verify;
mod word;

pub use hanoi::Peg;
pub use puzzle::{Moves, Positions, Puzzle, Rules, Solution};
#[cfg(feature = "proptest")]
pub use support::proptest as strategy;
pub use word::Word;

/// The pages of the manual. They exist only in the documentation.
#[cfg(doc)]
pub mod manual {
    #[doc = include_str!("../docs/architecture.md")]
    pub mod architecture {}
    #[doc = include_str!("../docs/encodings.md")]
    pub mod encodings {}
    #[doc = include_str!("../docs/performance.md")]
    pub mod performance {}
    #[doc = include_str!("../docs/text.md")]
    pub mod text {}
}

/// A Towers of Hanoi position of up to 64 disks, with a `u64` index.
pub type HanoiPosition = hanoi::Position<u64>;

/// A Chinese Rings state of up to 64 rings, with a `u64` index.
pub type RingState = rings::State<u64>;
