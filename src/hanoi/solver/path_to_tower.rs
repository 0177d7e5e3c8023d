//! The shortest path from any position to a tower, with any step found in O(1) word operations.
//!
//! Each disk has a *target peg*. The target of the largest disk is the peg of the tower. The target
//! of disk k - 1 is that of disk k if disk k is on it, and otherwise the third peg.
//!
//! The misplaced disks move to their targets, smallest first, and the tower of smaller disks
//! follows each one. This *segment* of the path is the second half of a [`TowerTransfer`], so it
//! has 2^(k - 1) moves for disk k.

use core::hint::select_unpredictable;

use super::tower_transfer::{Direction, MoveTable, Phase, TowerTransfer};
use crate::hanoi::moves::Move;
use crate::hanoi::peg::Peg;
use crate::hanoi::trits::Trits;
use crate::iter::TableRun;
use crate::word::{Bits, Word};

/// For each disk, the label of the one tower for which that disk is on its target peg.
///
/// The tower on peg 0 has label 0. Subtracting the label of a tower from every digit gives the
/// [`PathToTower::directions`] for that tower.
#[inline]
pub(super) fn compute_tower_labels<W: Word>(pegs: Trits<W>) -> Trits<W> {
    // The next smaller disk's target is -(target + peg) modulo 3. That recurrence is linear, and -1
    // is 2, so it reads each bit plane as a binary number. For the tower on peg 0, `peg - target`
    // is the difference below. Another tower adds a constant whose sign alternates from disk to
    // disk, and negating every second digit cancels that sign.
    let even_bits = W::build_alternating_mask(0);
    Trits::from_move_counts(pegs.ones, even_bits)
        .subtract(Trits::from_move_counts(pegs.twos, even_bits))
}

/// The first `len` moves of the path from the position `pegs` to a tower on the peg `tower`.
#[derive(Clone, Copy, Debug)]
pub(super) struct PathToTower<W> {
    pub(super) pegs: Trits<W>,
    pub(super) tower: Peg,
    /// For each misplaced disk, the [`Direction`] of disk 1 during its segment. The other digits
    /// are 0, so [`Trits::mask_nonzero`] is the distance to the tower.
    pub(super) directions: Trits<W>,
    pub(super) len: W,
}

/// The segment of a [`PathToTower`] that contains a given step.
struct Segment<W> {
    /// The bit of the misplaced disk.
    bit: u32,
    smaller_disks: W,
    /// The direction of disk 1.
    direction: Direction,
    /// The misplaced disks whose segments have the opposite direction.
    opposite_disks: W,
    /// The number of moves to the tower, including the move at this step.
    remaining_move_count: W,
}

impl<W: Word> PathToTower<W> {
    #[inline]
    pub(super) fn new_empty(pegs: Trits<W>) -> Self {
        Self { pegs, tower: Peg::Left, directions: Trits::splat(0), len: W::zero() }
    }

    /// The pegs before the move at `step`, or after it if `is_after_move`.
    #[inline(always)]
    pub(super) fn get_pegs_at(&self, step: W, is_after_move: bool) -> Trits<W> {
        let Segment { bit, smaller_disks, direction, remaining_move_count, .. } =
            self.find_segment(step);
        // The segment starts halfway through its transfer. The offset within it counts up as
        // `remaining_move_count` counts down.
        let offset = W::zero().wrapping_sub(&remaining_move_count) & smaller_disks;
        let index = smaller_disks + offset + W::from_low_u64(is_after_move.into());
        let origin = Peg::from_digit(self.pegs.get_digit(bit));
        let transferred = TowerTransfer { origin, direction }.get_pegs_at(index);
        self.pegs.replace_digits(W::from_bit_index(bit) | smaller_disks, transferred)
    }

    /// The move at `step`, and up to `max_len` adjacent moves. If `is_reversed`, they are the moves
    /// of the path from its end to its start, though `step` still counts from the start.
    #[inline(always)]
    pub(super) fn seek<const FORWARD: bool>(
        &self,
        step: W,
        is_reversed: bool,
        max_len: W,
    ) -> (Move, TableRun<MoveTable, FORWARD>) {
        let Segment { smaller_disks, direction, opposite_disks, remaining_move_count, .. } =
            self.find_segment(step);
        let opposite_before = opposite_disks & smaller_disks;
        let opposite_after = opposite_disks & !smaller_disks;

        // Consecutive segments with one direction are part of one transfer, so a run can extend to
        // the nearest opposite segment. A segment starts after the moves of all smaller ones.
        let distance = self.directions.mask_nonzero();
        let run_len = if FORWARD == is_reversed {
            step - (distance & W::build_low_mask(opposite_before.count_significant_bits()))
        } else {
            let end = distance & opposite_after.isolate_lowest_bit().wrapping_sub(&W::one());
            end.min(self.len) - step - W::one()
        };

        // Going back from the tower, the spare peg rotates with disk 1 at each move. That is
        // `remaining_move_count - 2 * opposite_after` pegs in this segment's direction. Modulo 3,
        // halving equals doubling, and subtracting the half cannot overflow.
        let rotation = (remaining_move_count - opposite_after.unsigned_shr(1)).reduce_mod_3();
        let spare = self.tower.rotate_right(direction.to_peg_offset() * rotation);

        // The ruler sequence is symmetric, so the count of remaining moves selects the disk too.
        let low_count = remaining_move_count.to_low_u64();
        let move_number = if is_reversed { low_count } else { low_count.wrapping_neg() };
        let direction = if is_reversed { direction.reverse() } else { direction };
        let phase = Phase { spare, direction };
        let run = TableRun::from_adjacent_entries(
            MoveTable,
            move_number,
            run_len.min(max_len),
            |number| phase.find_table_row(number),
        );
        (phase.get_move(remaining_move_count.trailing_zeros()), run)
    }

    #[inline(always)]
    fn find_segment(&self, step: W) -> Segment<W> {
        debug_assert!(step < self.len, "step {step} is not below len {}", self.len);
        // Counting down from the distance clears its bits from the lowest up, so the highest bit
        // that has changed after this step is the segment's disk. The `| 1` avoids a test for zero.
        let Trits { ones, twos } = self.directions;
        let distance = ones | twos;
        let remaining_move_count = distance - step;
        let changed_bits = distance ^ (remaining_move_count - W::one());
        let bit = (changed_bits | W::one()).count_significant_bits() - 1;
        let is_left = twos.has_bit(bit);
        Segment {
            bit,
            smaller_disks: W::from_bit_index(bit) - W::one(),
            direction: Direction::new(is_left),
            opposite_disks: select_unpredictable(is_left, ones, twos),
            remaining_move_count,
        }
    }
}
