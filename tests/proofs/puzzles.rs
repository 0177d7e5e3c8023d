//! The specification of both puzzles. It shares no logic with the crate's `play`.
//!
//! A *bitboard* is the set of disks on one peg, as a word in which bit k - 1 represents disk k.

use num_traits::PrimInt;

use super::symbolic::{SymbolicWord, build_constant};
use crate::hanoi::{self, Peg, Position};
use crate::rings::{self, State};

/// Returns the move from `before` to `after`, if it is legal: exactly one disk changes its peg, and
/// no smaller disk is on its source or target peg.
pub fn find_hanoi_move(
    before: Position<SymbolicWord>,
    after: Position<SymbolicWord>,
) -> Option<hanoi::Move> {
    let before = before.to_bitboards();
    let after = after.to_bitboards();
    let disk =
        get_only_member((before[0] ^ after[0]) | (before[1] ^ after[1]) | (before[2] ^ after[2]))?;
    let from = (0..3).find(|&peg| contains_member(before[peg], disk))?;
    let to = (0..3).find(|&peg| contains_member(after[peg], disk))?;
    let blocking_disks = (before[from] | before[to]) & build_low_mask(disk - 1);
    if blocking_disks != build_constant(0) {
        return None;
    }
    Some(hanoi::Move { disk, from: Peg::ALL[from], to: Peg::ALL[to] })
}

/// Returns the move from `before` to `after`, if it is legal: exactly one ring k changes, and
/// either k is 1, or ring k - 1 is on and all lower rings are off.
pub fn find_ring_move(
    before: State<SymbolicWord>,
    after: State<SymbolicWord>,
) -> Option<rings::Move> {
    let before = before.to_bits();
    let after = after.to_bits();
    let ring = get_only_member(before ^ after)?;
    let is_movable = ring == 1
        || contains_member(before, ring - 1)
            && before & build_low_mask(ring - 2) == build_constant(0);
    is_movable.then(|| rings::Move { ring, on: contains_member(after, ring) })
}

/// Maps any two sets of disks to a position. Every one of the 3^`disk_count` positions is a result.
pub fn build_position(
    disk_count: u32,
    off_left: SymbolicWord,
    on_right: SymbolicWord,
) -> Position<SymbolicWord> {
    let bitboards =
        [build_low_mask(disk_count) & !off_left, off_left & !on_right, off_left & on_right];
    Position::from_bitboards(bitboards).unwrap()
}

/// Returns 2^`bit_count` - 1.
pub fn get_last_index(bit_count: u32) -> SymbolicWord {
    build_constant(((1u128 << bit_count) - 1) as u64)
}

/// Returns the set of the disks or rings from 1 to `count`.
pub fn build_low_mask(count: u32) -> SymbolicWord {
    get_last_index(count)
}

/// Whether `set` contains the disk or ring number `member`.
pub fn contains_member(set: SymbolicWord, member: u32) -> bool {
    set & build_constant(1 << (member - 1)) != build_constant(0)
}

fn get_only_member(set: SymbolicWord) -> Option<u32> {
    (set.count_ones() == 1).then(|| set.trailing_zeros() + 1)
}
