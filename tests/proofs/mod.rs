//! Proofs of the round trips and the single steps. Start with `claims.rs`.
//!
//! `src/lib.rs` includes this directory in the crate's unit tests. Building a position one disk at
//! a time would split a proof into 3^64 cases, so the claims build and read positions through the
//! private `from_bitboards` and `to_bitboards`.

mod claims;
mod controls;
mod puzzles;
mod symbolic;
