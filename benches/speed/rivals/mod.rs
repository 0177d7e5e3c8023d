//! Rivals for the jobs that no other crate does. They validate their input as this crate does.

pub mod multi;
pub mod per_disk;
pub mod solvers;
pub mod stacks;
