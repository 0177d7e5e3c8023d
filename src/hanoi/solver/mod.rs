//! Shortest paths between positions on three pegs.

mod distance;
mod path;
mod path_to_tower;
pub(super) mod tower_transfer;
