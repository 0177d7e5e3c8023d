//! Random access to a shortest path, through the [`PathToTower`] that contains a step.

use super::distance::HanoiPath;
use super::path_to_tower::PathToTower;
use super::tower_transfer::{Direction, MoveTable};
use crate::hanoi::error::{IllegalMove, PositionError};
use crate::hanoi::moves::Move;
use crate::hanoi::peg::Peg;
use crate::hanoi::position::Position;
use crate::hanoi::trits::Trits;
use crate::iter::{Sequence, TableRun};
use crate::puzzle::{Path, Solution, impl_rules};
use crate::word::{Bits, Word};

impl<W: Word> Position<W> {
    /// A shortest path to `goal`. If there are two, it is the one in which the largest disk that
    /// has to move does so once.
    ///
    /// # Errors
    ///
    /// If the two have different disk counts.
    ///
    /// ```
    /// use onestep::{HanoiPosition, Peg};
    ///
    /// let start: HanoiPosition = "[[3], [], [2, 1]]".parse()?;
    /// let solution = start.solve_to(&HanoiPosition::tower(3, Peg::Middle)?)?;
    /// assert!(solution.moves().map(|step| step.disk).eq([3, 1, 2, 1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn solve_to(&self, goal: &Self) -> Result<Solution<Self>, PositionError> {
        self.check_same_disk_count(goal)?;
        Ok(Solution(HanoiPath::new(self, goal)))
    }

    /// The shortest path to a tower on the right peg.
    ///
    /// ```
    /// let position: onestep::HanoiPosition = "[[3], [1], [2]]".parse()?;
    /// let best = position.solve().moves().next().unwrap();
    /// assert_eq!(best.to_string(), "Move disk 1 from B to A");
    /// # Ok::<(), onestep::hanoi::ParseError>(())
    /// ```
    #[inline]
    pub fn solve(&self) -> Solution<Self> {
        Solution(HanoiPath::to_right_tower(self))
    }
}

impl_rules!(Position, Move, IllegalMove, HanoiPath, PositionError,
    size: Self::disk_count, to_index: Self::to_index);

impl<W: Word> HanoiPath<W> {
    /// The part of this path that contains `step`, the step within that part, and whether the part
    /// is played in reverse.
    #[inline(always)]
    fn locate_step(&self, step: W) -> (PathToTower<W>, W, bool) {
        let Self { distance, from_start, from_goal, .. } = *self;
        debug_assert!(step < distance, "step {step} is not below the distance {distance}");
        let step_from_goal = distance - step - W::one();
        // If the pivot moves once, both parts contain that move. `from_goal` is tested first, since
        // a run can continue from there.
        if step_from_goal < from_goal.len {
            (from_goal, step_from_goal, true)
        } else if step < from_start.len || from_goal.len.is_zero() {
            (from_start, step, false)
        } else {
            (self.build_middle_transfer(), step - from_start.len, false)
        }
    }

    /// The moves between the two moves of the pivot. While it is on the third peg, the smaller
    /// disks go from its goal peg to its start peg.
    #[inline]
    fn build_middle_transfer(&self) -> PathToTower<W> {
        let PathToTower { pegs, tower: pivot_peg, directions, .. } = self.from_start;
        let bit = directions.mask_nonzero().count_significant_bits() - 1;
        let smaller_disks = W::build_low_mask(bit);
        let source_peg = Peg::from_digit(pegs.get_digit(bit));
        let target_peg = source_peg.get_third_peg(pivot_peg);
        // The smaller disks rotate opposite to their direction in the pivot's own segment.
        let direction = Direction::new(directions.twos.has_bit(bit)).reverse();
        PathToTower {
            pegs: pegs
                .replace_digits(W::from_bit_index(bit), Trits::splat(pivot_peg.index()))
                .replace_digits(smaller_disks, Trits::splat(target_peg.index())),
            tower: source_peg,
            directions: Trits::splat(direction.to_peg_offset().into()).apply_mask(smaller_disks),
            len: smaller_disks,
        }
    }
}

impl<W: Word> Sequence for HanoiPath<W> {
    type Step = W;
    type Item = Move;
    type Run<const FORWARD: bool> = TableRun<MoveTable, FORWARD>;

    const INLINE_SEEK: bool = size_of::<W>() <= size_of::<u64>();

    /// Always inlined, since each caller needs only a part of the result.
    #[inline(always)]
    fn seek<const FORWARD: bool>(&self, step: W, max_len: W) -> (Move, Self::Run<FORWARD>) {
        let (tower_path, step, is_reversed) = self.locate_step(step);
        tower_path.seek(step, is_reversed, max_len)
    }

    #[inline]
    fn create_empty_run<const FORWARD: bool>(&self) -> Self::Run<FORWARD> {
        TableRun::new_empty()
    }
}

impl<W: Word> Path<Position<W>> for HanoiPath<W> {
    #[inline]
    fn start(&self) -> Position<W> {
        Position { pegs: self.from_start.pegs, disk_count: self.disk_count }
    }

    #[inline]
    fn goal(&self) -> Position<W> {
        Position { pegs: self.from_goal.pegs, disk_count: self.disk_count }
    }

    #[inline]
    fn distance(&self) -> W {
        self.distance
    }

    #[inline]
    fn get_position_before(&self, step: W) -> Position<W> {
        let (tower_path, step, is_reversed) = self.locate_step(step);
        Position { pegs: tower_path.get_pegs_at(step, is_reversed), disk_count: self.disk_count }
    }

    /// A prefix of a shortest path is a shortest path.
    #[inline]
    fn compute_candidate_index(&self, position: &Position<W>) -> W {
        Self::new(&self.start(), position).distance
    }

    #[inline]
    fn play_next_move<const FORWARD: bool>(
        position: &mut Position<W>,
        run: &mut Self::Run<FORWARD>,
    ) -> Option<()> {
        let toggled_bits = &run.next_entry()?.toggled_bits;
        position.pegs.ones = position.pegs.ones ^ W::from_low_u64(toggled_bits.ones.into());
        position.pegs.twos = position.pegs.twos ^ W::from_low_u64(toggled_bits.twos.into());
        Some(())
    }

    /// Always inlined, since grading often needs only the distance.
    #[inline(always)]
    fn between(start: &Position<W>, goal: &Position<W>) -> Option<Self> {
        Some(Self::new(start, goal))
    }

    /// Packed in their memory layout, two moves compare in one instruction.
    #[inline]
    fn are_moves_equal(left: Move, right: Move) -> bool {
        let pack =
            |Move { disk, from, to }| u64::from(disk) | ((from as u64) << 32) | ((to as u64) << 48);
        pack(left) == pack(right)
    }
}
