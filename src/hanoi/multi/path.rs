//! Random access to the Frame–Stewart path, by descending its recursion tree.

use core::cmp::Ordering;

use super::error::IllegalMove;
use super::moves::Move;
use super::position::Position;
use super::roles::{Role, Roles};
use super::split::Tower;
use super::table::{TowerMoveTable, find_row};
use crate::hanoi::solver::tower_transfer::TowerTransfer;
use crate::hanoi::{self, PositionError};
use crate::iter::{Sequence, Table, TableRun};
use crate::puzzle::{Path, Solution, impl_rules};
use crate::word::{Bits, Word};

impl<W: Word> Position<W> {
    /// The Frame–Stewart path from this tower to the tower `goal`.
    ///
    /// It is proven optimal for three and four pegs only. On three pegs, its moves are those of
    /// [`hanoi::Position::solve_to`]. A seek splits the tower O(log distance) times.
    ///
    /// # Errors
    ///
    /// If the peg counts or the disk counts differ, or either position has disks on more than one
    /// peg.
    #[doc(alias("frame_stewart", "reve"))]
    pub fn solve_to(&self, goal: &Self) -> Result<Solution<Self>, PositionError> {
        if self.peg_count != goal.peg_count {
            return Err(PositionError::DifferentPegCounts {
                start: self.peg_count,
                goal: goal.peg_count,
            });
        }
        if self.disk_count != goal.disk_count {
            return Err(PositionError::DifferentSizes {
                start: self.disk_count,
                goal: goal.disk_count,
            });
        }
        let from = self.find_tower_peg().map_err(|disk| PositionError::StartNotATower { disk })?;
        let to = goal.find_tower_peg().map_err(|disk| PositionError::GoalNotATower { disk })?;
        let tower = Tower::new(self.peg_count, self.disk_count, Roles::new(from, to));
        let distance = if from == to { W::zero() } else { tower.count_moves() };
        Ok(Solution(FrameStewartPath { tower, goal_peg: to, distance }))
    }

    /// Returns the peg of the largest disk, or else the largest disk that is on another peg.
    fn find_tower_peg(&self) -> Result<u32, u32> {
        let peg = self.peg_of(self.disk_count).unwrap_or(0);
        let other_disks = self.get_bitboard(peg) ^ W::build_low_mask(self.disk_count);
        if other_disks.is_zero() { Ok(peg) } else { Err(other_disks.count_significant_bits()) }
    }
}

impl_rules!(Position, Move, IllegalMove, FrameStewartPath);

/// The path between two towers.
///
/// This is `pub` only because the hidden `Rules::Path` must be. Users cannot name it.
#[derive(Clone, Copy, Debug)]
pub struct FrameStewartPath<W> {
    tower: Tower,
    /// `tower.roles` also has this peg, but is unspecified if the start equals the goal.
    goal_peg: u32,
    distance: W,
}

/// The `distance` consecutive steps of the path in which `tower` moves.
struct Segment<W> {
    tower: Tower,
    first_step: W,
    distance: W,
}

impl<W: Word> FrameStewartPath<W> {
    /// Descends the recursion tree to a base case, or to a tower for which `should_stop` is true.
    ///
    /// At each split, `select_child` receives the top's move to the spare peg and the segment of
    /// the bottom. As in a binary search, it selects the child before the bottom (`Less`), the
    /// bottom (`Equal`), or the child after it (`Greater`).
    #[inline(always)]
    fn find_segment(
        &self,
        should_stop: impl Fn(&Tower) -> bool,
        mut select_child: impl FnMut(&Tower, &Segment<W>) -> Ordering,
    ) -> Segment<W> {
        let mut segment =
            Segment { tower: self.tower, first_step: W::zero(), distance: self.distance };
        while !segment.tower.is_base_case() && !should_stop(&segment.tower) {
            let [top_to_spare, bottom, top_to_goal] = segment.tower.split();
            let bottom_distance = bottom.count_moves();
            let top_distance = (segment.distance - bottom_distance).unsigned_shr(1);
            let bottom = Segment {
                tower: bottom,
                first_step: segment.first_step + top_distance,
                distance: bottom_distance,
            };
            segment = match select_child(&top_to_spare, &bottom) {
                Ordering::Less => {
                    Segment { tower: top_to_spare, distance: top_distance, ..segment }
                }
                Ordering::Equal => bottom,
                Ordering::Greater => Segment {
                    tower: top_to_goal,
                    first_step: bottom.first_step + bottom_distance,
                    distance: top_distance,
                },
            };
        }
        segment
    }

    #[inline]
    fn build_tower(&self, peg: u32) -> Position<W> {
        Position::from_tower_unchecked(self.tower.peg_count, self.tower.disk_count, peg)
    }
}

impl<W: Word> Segment<W> {
    /// Whether `step` is before this segment, in it, or after it.
    #[inline]
    fn compare_step(&self, step: W) -> Ordering {
        if step < self.first_step {
            Ordering::Less
        } else if step - self.first_step < self.distance {
            Ordering::Equal
        } else {
            Ordering::Greater
        }
    }
}

impl<W: Word> Sequence for FrameStewartPath<W> {
    type Step = W;
    type Item = Move;
    type Run<const FORWARD: bool> = TableRun<TowerMoveTable, FORWARD>;

    #[inline]
    fn seek<const FORWARD: bool>(&self, step: W, max_len: W) -> (Move, Self::Run<FORWARD>) {
        let Segment { tower, first_step, distance } = self
            .find_segment(|tower| find_row(tower).is_some(), |_, bottom| bottom.compare_step(step));
        let step = step - first_step;
        let table = TowerMoveTable { disk_offset: tower.disk_offset, roles: tower.roles };
        if let Some(row) = find_row(&tower)
            && let Some((before, [entry, after @ ..])) =
                row.split_at_checked(step.to_low_u64() as usize)
        {
            let run = TableRun::new(table, if FORWARD { after } else { before }, max_len);
            return (table.read_entry(entry), run);
        }

        // A tower with no row is a base case, so it follows the optimal three-peg path.
        let move_number = step + W::one();
        let phase = TowerTransfer::from_left_to_right(tower.disk_count)
            .get_phase(move_number.reduce_mod_3());
        let current_move = tower.map_move(phase.compute_move(move_number.trailing_zeros()));
        let max_len = max_len.min(if FORWARD { distance - move_number } else { step });
        let select_row = |number_in_row| phase.find_table_row(number_in_row);
        let run =
            TableRun::from_adjacent_entries(table, move_number.to_low_u64(), max_len, select_row);
        (current_move, run)
    }

    #[inline]
    fn create_empty_run<const FORWARD: bool>(&self) -> Self::Run<FORWARD> {
        TableRun::new_empty()
    }
}

impl<W: Word> Path<Position<W>> for FrameStewartPath<W> {
    #[inline]
    fn start(&self) -> Position<W> {
        let start_peg = if self.distance.is_zero() {
            self.goal_peg
        } else {
            self.tower.roles.get_peg(Role::START)
        };
        self.build_tower(start_peg)
    }

    #[inline]
    fn goal(&self) -> Position<W> {
        self.build_tower(self.goal_peg)
    }

    #[inline]
    fn distance(&self) -> W {
        self.distance
    }

    fn get_position_before(&self, step: W) -> Position<W> {
        let mut position = Position::with_empty_pegs(self.tower.peg_count, self.tower.disk_count);
        let mut add_disks = |tower: &Tower, role: Role, disk_mask: W| {
            position.toggle_disks(disk_mask, tower.roles.get_peg(role));
        };
        // At each split, the part that does not move at `step` is a tower on one peg.
        let add_stationary_part = |top: &Tower, bottom: &Segment<W>| {
            let ordering = bottom.compare_step(step);
            let (part, role) = match ordering {
                Ordering::Less => (&bottom.tower, Role::START),
                Ordering::Equal => (top, Role::GOAL),
                Ordering::Greater => (&bottom.tower, Role::GOAL),
            };
            add_disks(part, role, part.to_bitboard());
            ordering
        };
        let Segment { tower, first_step, .. } = self.find_segment(|_| false, add_stationary_part);

        let base_case = hanoi::Position::from_index_unchecked(tower.disk_count, step - first_step);
        let roles = [Role::START, Role::SPARE, Role::GOAL];
        for (role, bitboard) in roles.into_iter().zip(base_case.to_bitboards()) {
            add_disks(&tower, role, bitboard.unsigned_shl(tower.disk_offset));
        }
        position
    }

    fn compute_candidate_index(&self, position: &Position<W>) -> W {
        if self.distance.is_zero() {
            return W::zero();
        }
        let get_disks = |tower: &Tower, role: Role| {
            position.get_bitboard(tower.roles.get_peg(role)) & tower.to_bitboard()
        };
        // The bottom is on its start peg before its segment, and on its goal peg after it.
        let select_child = |_: &Tower, Segment { tower: bottom, .. }: &Segment<W>| {
            let all_disks = bottom.to_bitboard();
            if get_disks(bottom, Role::START) == all_disks {
                Ordering::Less
            } else if get_disks(bottom, Role::GOAL) == all_disks {
                Ordering::Greater
            } else {
                Ordering::Equal
            }
        };
        let Segment { tower, first_step, .. } = self.find_segment(|_| false, select_child);

        let middle = get_disks(&tower, Role::SPARE).unsigned_shr(tower.disk_offset);
        let right = get_disks(&tower, Role::GOAL).unsigned_shr(tower.disk_offset);
        let base_case = hanoi::Position::from_bits_unchecked(tower.disk_count, middle, right);
        first_step + base_case.to_index().unwrap_or(W::zero())
    }

    #[inline]
    fn play_next_move<const FORWARD: bool>(
        position: &mut Position<W>,
        run: &mut Self::Run<FORWARD>,
    ) -> Option<()> {
        position.toggle_move(run.next()?);
        Some(())
    }

    fn is_proven(goal: &Position<W>) -> bool {
        goal.peg_count <= 4
    }
}
