//! The recursion of the Frame–Stewart algorithm.
//!
//! A tower is split into a *top* and a *bottom*. The top moves to a spare peg, the bottom moves to
//! the goal without using that peg, and then the top moves to the goal.
//!
//! The optimal split follows from grouping the disks into *levels*. With p pegs, level t holds
//! C(t + p - 3, p - 3) disks, and each of them adds 2^t moves. The top moves twice, so its levels
//! are one lower than the tower's. The bottom has the tower's levels, with one peg fewer. By
//! Pascal's rule, their capacities add up to the tower's at each level.

use super::moves::Move;
use super::roles::{Role, Roles};
use crate::hanoi;
use crate::word::{Bits, Word};

/// A subproblem: consecutive disks that move from one peg to another while no other disk moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tower {
    /// The number of pegs that these disks may use.
    pub(super) peg_count: u32,
    pub(super) roles: Roles,
    /// The number of disks that are smaller than these.
    pub(super) disk_offset: u32,
    pub(super) disk_count: u32,
    /// The highest level. All lower levels are full.
    level: Level,
}

#[derive(Clone, Copy, Debug)]
struct Level {
    index: u32,
    capacity: u32,
    disk_count: u32,
}

impl Level {
    /// The level below this one, filled to its capacity.
    #[inline]
    const fn compute_previous(self, peg_count: u32) -> Self {
        debug_assert!(self.index > 0, "level 0 has no previous level");
        // C(n - 1, k) = C(n, k) * (n - k) / n. The divisor is never 0, but `/` would add a panic.
        let capacity = match (self.capacity * self.index).checked_div(self.index + peg_count - 3) {
            Some(capacity) => capacity,
            None => 0,
        };
        Self { index: self.index - 1, capacity, disk_count: capacity }
    }
}

impl Tower {
    /// The tower of disks 1 to `disk_count`.
    #[inline]
    pub(super) const fn new(peg_count: u32, disk_count: u32, roles: Roles) -> Self {
        let mut level = Level { index: 0, capacity: 1, disk_count };
        // A tower on three pegs is never split, so its level is never read.
        while level.disk_count > level.capacity && peg_count > 3 {
            level.disk_count -= level.capacity;
            // Saturation proves to the compiler that the divisor is not 0.
            level.index = level.index.saturating_add(1);
            level.capacity = level.capacity * (level.index + peg_count - 3) / level.index;
        }
        Self { peg_count, roles, disk_offset: 0, disk_count, level }
    }

    /// Whether the tower moves along the optimal three-peg path.
    #[inline]
    pub(super) const fn is_base_case(&self) -> bool {
        self.peg_count == 3 || self.disk_count <= 1
    }

    /// Returns the three subproblems in order: the top to the spare peg, the bottom to the goal,
    /// and the top to the goal.
    #[inline]
    pub(super) const fn split(self) -> [Self; 3] {
        debug_assert!(!self.is_base_case(), "a base case cannot be split");
        let Self { peg_count, roles, level, .. } = self;

        // The disks of the highest level cost the same in either part. The top takes all that fit.
        let mut top_level = level.compute_previous(peg_count);
        if level.disk_count < top_level.capacity {
            top_level.disk_count = level.disk_count;
        }
        let bottom_level = Level {
            index: level.index,
            capacity: level.capacity - top_level.capacity,
            disk_count: level.disk_count - top_level.disk_count,
        };
        // The capacities of the bottom's full levels add up to that of the top's highest level.
        let bottom_disk_count = top_level.capacity + bottom_level.disk_count;

        let top =
            Self { disk_count: self.disk_count - bottom_disk_count, level: top_level, ..self };
        let bottom = Self {
            // The top occupies the spare peg, so that peg takes the role that the bottom lacks.
            peg_count: peg_count - 1,
            roles: roles.swap(Role::SPARE, Role::from_index(peg_count - 1)),
            disk_offset: self.disk_offset + top.disk_count,
            disk_count: bottom_disk_count,
            level: bottom_level,
        };
        [
            Self { roles: roles.swap(Role::SPARE, Role::GOAL), ..top },
            bottom,
            Self { roles: roles.swap(Role::START, Role::SPARE), ..top },
        ]
    }

    /// Sums 2^t for each disk of each level t, by Horner's method.
    #[inline]
    pub(super) fn count_moves<W: Word>(&self) -> W {
        if self.is_base_case() {
            return W::build_low_mask(self.disk_count);
        }
        let mut level = self.level;
        let mut move_count = W::from_low_u64(level.disk_count.into());
        while level.index > 0 {
            level = level.compute_previous(self.peg_count);
            move_count = move_count + move_count + W::from_low_u64(level.disk_count.into());
        }
        move_count
    }

    /// Maps a move of the optimal three-peg path to the disks and pegs of this tower.
    #[inline]
    pub(super) const fn map_move(&self, three_peg_move: hanoi::Move) -> Move {
        Move {
            disk: self.disk_offset + three_peg_move.disk,
            from: self.roles.get_peg(Role::from_peg(three_peg_move.from)),
            to: self.roles.get_peg(Role::from_peg(three_peg_move.to)),
        }
    }

    #[inline]
    pub(super) fn to_bitboard<W: Word>(self) -> W {
        W::build_low_mask(self.disk_offset + self.disk_count) ^ W::build_low_mask(self.disk_offset)
    }
}
