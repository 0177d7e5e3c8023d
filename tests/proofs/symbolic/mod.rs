//! The prover: symbolic execution of ordinary generic code, on all inputs at once.
//!
//! - `bit.rs`: a bit is a Boolean function of the input variables.
//! - `word.rs`: a word is 64 such bits, with the operations of a `u64`.
//! - `cases.rs`: where the code needs a concrete `bool` or integer, the inputs split into cases.
//! - `tests.rs`: each operation is compared with that of `u64`.

mod bit;
mod cases;
mod tests;
mod word;

pub use cases::prove_for_all;
pub use word::{SymbolicWord, build_constant};
