//! The distance between any two positions, and the choice of a shortest path.

use super::path_to_tower::{PathToTower, compute_tower_labels};
use crate::hanoi::error::PositionError;
use crate::hanoi::peg::Peg;
use crate::hanoi::position::Position;
use crate::hanoi::trits::Trits;
use crate::word::{Bits, Word};

impl<W: Word> Position<W> {
    /// The number of moves in a shortest path from this position to `goal`.
    ///
    /// # Errors
    ///
    /// If the two have different disk counts.
    ///
    /// ```
    /// use onestep::HanoiPosition;
    ///
    /// // Moving disk 3 twice saves two moves.
    /// let start: HanoiPosition = "[[3], [], [2, 1]]".parse()?;
    /// assert_eq!(start.distance_to(&"[[2, 1], [], [3]]".parse()?)?, 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn distance_to(&self, goal: &Self) -> Result<W, PositionError> {
        self.check_same_disk_count(goal)?;
        Ok(HanoiPath::new(self, goal).distance)
    }

    #[inline]
    pub(super) fn check_same_disk_count(&self, goal: &Self) -> Result<(), PositionError> {
        if self.disk_count == goal.disk_count {
            return Ok(());
        }
        Err(PositionError::DifferentSizes { start: self.disk_count, goal: goal.disk_count })
    }
}

/// A shortest path between two positions.
///
/// The *pivot* is the largest disk that has to move. The smaller disks form a tower, the pivot
/// moves, and they go on to the goal by a [`PathToTower`] in reverse. If the pivot moves twice, via
/// the third peg, their tower is transferred between its two moves.
///
/// This is `pub` only because the hidden `Rules::Path` must be. Users cannot name it.
#[derive(Clone, Copy, Debug)]
pub struct HanoiPath<W> {
    pub(super) disk_count: u32,
    pub(super) distance: W,
    /// Ends with the pivot's first move, or at the goal.
    pub(super) from_start: PathToTower<W>,
    /// Ends with the pivot's last move. It is empty if `from_start` ends at the goal.
    pub(super) from_goal: PathToTower<W>,
}

impl<W: Word> HanoiPath<W> {
    /// The path from `start` to the tower on the right peg.
    #[inline]
    pub(super) fn to_right_tower(start: &Position<W>) -> Self {
        let Position { pegs, disk_count } = *start;
        // Renumbering the pegs so that the right one is 0 gives its tower the label 0.
        let left_disks = W::build_low_mask(disk_count) ^ pegs.mask_nonzero();
        let directions = compute_tower_labels(Trits { ones: left_disks, twos: pegs.ones });
        let distance = directions.mask_nonzero();
        let goal = Position::from_tower_unchecked(disk_count, Peg::Right);
        Self {
            disk_count,
            distance,
            from_start: PathToTower { pegs, tower: Peg::Right, directions, len: distance },
            from_goal: PathToTower::new_empty(goal.pegs),
        }
    }

    /// The result is unspecified if the disk counts differ. This is always inlined, so that
    /// `distance_to` computes only the distance.
    #[inline(always)]
    pub(super) fn new(start: &Position<W>, goal: &Position<W>) -> Self {
        let disk_count = start.disk_count;
        let differing_disks = start.pegs.mask_differences(goal.pegs);
        let Some(bit) = differing_disks.count_significant_bits().checked_sub(1) else {
            let empty = PathToTower::new_empty(start.pegs);
            return Self { disk_count, distance: W::zero(), from_start: empty, from_goal: empty };
        };
        let pivot = W::from_bit_index(bit);
        let smaller_disks = pivot - W::one();

        // The larger disks agree, so a label denotes the same tower at both ends. These are the
        // labels for which the pivot's target is its start peg, its goal peg and the third peg.
        let start_labels = compute_tower_labels(start.pegs);
        let goal_labels = compute_tower_labels(goal.pegs);
        // 0 - 1 is all ones, so negating the pivot's bit copies it to every bit.
        let splat_pivot_label = |labels: Trits<W>| {
            labels.map(|bits| W::zero().wrapping_sub(&(bits.unsigned_shr(bit) & W::one())))
        };
        let source = splat_pivot_label(start_labels);
        let target = splat_pivot_label(goal_labels);
        let spare =
            Trits { ones: !(source.ones | target.ones), twos: !(source.twos | target.twos) };

        // The moves of the smaller disks at each end, plus one move of the pivot.
        let count_moves = |start_label: Trits<W>, goal_label: Trits<W>| -> W {
            let start_move_count = start_labels.mask_differences(start_label) & smaller_disks;
            let goal_move_count = goal_labels.mask_differences(goal_label) & smaller_disks;
            start_move_count + goal_move_count + W::one()
        };
        let direct_distance = count_moves(target, source);
        // The transfer and the second move add 2^bit. The clamp to 2^(bit + 1) - 1 prevents overflow
        // without a branch, and changes no comparison, since `direct_distance` is at most that.
        let detour_distance = count_moves(spare, spare).min(smaller_disks) + pivot;

        // From each end, the path heads for the tower on the peg that the pivot moves to first.
        let source_peg = start.get_peg_at(bit);
        let target_peg = goal.get_peg_at(bit);
        let build_path = |end: &Position<W>, labels: Trits<W>, other_end: (Peg, Trits<W>)| {
            let (tower, label) = if detour_distance < direct_distance {
                (source_peg.get_third_peg(target_peg), spare)
            } else {
                other_end
            };
            let directions = labels.subtract(label).apply_mask(pivot | smaller_disks);
            let len = (directions.mask_nonzero() & smaller_disks) + W::one();
            PathToTower { pegs: end.pegs, tower, directions, len }
        };
        Self {
            disk_count,
            distance: direct_distance.min(detour_distance),
            from_start: build_path(start, start_labels, (target_peg, target)),
            from_goal: build_path(goal, goal_labels, (source_peg, source)),
        }
    }
}
