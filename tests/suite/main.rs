//! Tests of the public API, in one binary so that the references are compiled once.

#[macro_use]
mod random;
#[macro_use]
mod lanes;
mod reference;

mod gray;
mod hanoi;
mod iter;
mod parse;
mod puzzle;
mod rings;
mod support;
mod verify;
