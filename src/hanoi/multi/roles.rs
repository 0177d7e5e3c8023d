//! The permutation from the pegs of a subproblem to the pegs of the position.

use super::MAX_PEG_COUNT;
use crate::hanoi::Peg;

/// A peg as one tower uses it: the start, the goal or a spare. The value is the bit offset of the
/// role's digit in [`Roles`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Role(u8);

impl Role {
    pub(super) const START: Self = Self::from_peg(Peg::Left);
    /// The first spare peg. The roles with index 3 and above are the other spare pegs.
    pub(super) const SPARE: Self = Self::from_peg(Peg::Middle);
    pub(super) const GOAL: Self = Self::from_peg(Peg::Right);

    #[inline]
    pub(super) const fn from_index(index: u32) -> Self {
        debug_assert!(index < MAX_PEG_COUNT, "a role index must be below MAX_PEG_COUNT");
        Self(4 * index as u8)
    }

    /// The role that `peg` has on the optimal three-peg path from left to right.
    #[inline]
    pub(super) const fn from_peg(peg: Peg) -> Self {
        Self::from_index(peg as u32)
    }
}

/// The peg of each [`Role`], as one hexadecimal digit per role, least significant first.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Roles(u32);

impl Roles {
    pub(super) const IDENTITY: Self = Self(0x7654_3210);

    /// Assigns the start and goal roles. If `start` equals `goal`, the result is an unspecified
    /// permutation.
    #[inline]
    pub(super) const fn new(start: u32, goal: u32) -> Self {
        // The first swap moves peg 0 to the role with index `start`, and no other peg but `start`.
        let goal_role = Role::from_index(if goal == 0 { start } else { goal });
        Self::IDENTITY.swap(Role::START, Role::from_index(start)).swap(Role::GOAL, goal_role)
    }

    #[inline]
    pub(super) const fn get_peg(self, role: Role) -> u32 {
        self.0.wrapping_shr(role.0 as u32) % MAX_PEG_COUNT
    }

    /// Swaps the pegs of two roles. XOR with their difference turns each digit into the other.
    #[inline]
    pub(super) const fn swap(self, first: Role, second: Role) -> Self {
        let difference = self.get_peg(first) ^ self.get_peg(second);
        let mask =
            difference.wrapping_shl(first.0 as u32) ^ difference.wrapping_shl(second.0 as u32);
        Self(self.0 ^ mask)
    }
}
