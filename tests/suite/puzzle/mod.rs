//! Tests of `src/puzzle`.

mod rules;
mod solution;
