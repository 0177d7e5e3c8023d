//! Tests of `src/hanoi`.

mod bulk;
mod conversions;
mod error;
mod layouts;
mod moves;
pub mod multi;
mod peg;
mod position;
