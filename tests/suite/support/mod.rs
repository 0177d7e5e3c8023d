//! Tests of `src/support`.

#[cfg(feature = "proptest")]
mod proptest;
#[cfg(feature = "serde")]
mod serde;
