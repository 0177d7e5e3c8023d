//! Tests of `src/hanoi/multi`.

mod moves;
mod number;
mod path;
mod position;

use onestep::hanoi::multi::Position;
use onestep::{Solution, Word};
use proptest::prelude::*;

use crate::random::{generate_digits, generate_size};
use crate::reference::{Digits, build_multi_stacks};

/// Builds the position that has disk k on peg `pegs[k - 1]`.
pub fn build_position<W: Word>(peg_count: u32, pegs: &[u8]) -> Position<W> {
    let stacks = build_multi_stacks(peg_count, pegs);
    Position::from_stacks(&stacks.iter().map(Vec::as_slice).collect::<Vec<_>>()).unwrap()
}

pub fn solve_tower<W: Word>(
    peg_count: u32,
    disk_count: u32,
    from: u32,
    to: u32,
) -> Solution<Position<W>> {
    let build_tower = |peg| Position::tower(peg_count, disk_count, peg).unwrap();
    build_tower(from).solve_to(&build_tower(to)).unwrap()
}

/// A peg count and the peg of each disk. A random number of the largest disks are on peg 0, so that
/// the position's number often fits `W`.
fn generate_peg_count_and_pegs<W: Word>() -> impl Strategy<Value = (u32, Digits)> {
    (3..=8u32, generate_size::<W>()).prop_flat_map(|(peg_count, disk_count)| {
        let low_digits =
            (0..=disk_count).prop_flat_map(move |len| generate_digits(len, peg_count as u8));
        low_digits.prop_map(move |mut pegs| {
            pegs.resize(disk_count as usize, 0);
            (peg_count, pegs)
        })
    })
}
