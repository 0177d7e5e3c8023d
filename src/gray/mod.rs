//! The reflected binary Gray code, in which consecutive numbers are one bit apart.
//!
//! | To do this | Use |
//! |---|---|
//! | Convert one value | [`encode`], [`decode`], or [`const_encode`], [`const_decode`] |
//! | Convert each value of a slice | [`encode_slice`], [`decode_slice`], or [`encode_slice_into`], [`decode_slice_into`] |
//! | Convert one number of any length | [`encode_limbs`], [`decode_limbs`] |
//! | Iterate over codes or subsets | [`codes`], [`flips`], [`flip_at`] |
//! | Iterate over a grid, or the subsets of one size | [`Tuples`], [`Combinations`] |
//! | Give codes their own type | [`Gray`] |
//! | Read a rotary encoder or a FIFO pointer | [`Cycle`] |
//! | Count an encoder's steps across the wrap | [`Tracker`] |
//!
//! ```
//! use onestep::gray;
//!
//! assert_eq!(gray::encode(4), 0b110);
//! assert_eq!(gray::decode(0b110), 4);
//! ```

mod bulk;
mod codes;
mod combinations;
mod cycle;
mod flips;
mod order_error;
mod scalar;
mod tracker;
mod tuples;
mod typed;

pub(crate) use bulk::map_slice;
pub use bulk::{
    Lane, LengthMismatch, decode_limbs, decode_slice, decode_slice_into, encode_limbs,
    encode_slice, encode_slice_into,
};
pub use codes::{Codes, codes};
pub use combinations::{Combinations, Exchange, Exchanges, Sets};
pub use cycle::{Cycle, CycleError};
pub(crate) use flips::{FLIP_TABLE, FlipEntry, get_adjacent_flips};
pub use flips::{Flip, Flips, flip_at, flips};
pub use order_error::OrderError;
pub use scalar::{const_decode, const_encode, decode, encode};
pub use tracker::Tracker;
pub use tuples::{Tuples, Turn, Turns};
pub use typed::Gray;
