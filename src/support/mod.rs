//! The optional integrations, one module each.

#[cfg(feature = "defmt")]
mod defmt;
#[cfg(feature = "proptest")]
pub mod proptest;
#[cfg(feature = "serde")]
mod serde;
