//! Tests of `src/verify`.

mod codec;
mod replay;
pub mod round_trip;
