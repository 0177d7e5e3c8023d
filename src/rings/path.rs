//! The optimal path between two states.
//!
//! The state graph is a single path in Gray code order, so each move adds 1 to the index or
//! subtracts 1 from it.

use super::error::{IllegalMove, PositionError};
use super::moves::Move;
use super::state::State;
use crate::gray::{self, Flip, FlipEntry};
use crate::iter::{Sequence, Table, TableRun};
use crate::puzzle::{Path, Solution, impl_rules};
use crate::word::{Bits, Word};

impl<W: Word> State<W> {
    /// The minimum number of moves from this state to `goal`.
    ///
    /// # Errors
    ///
    /// If `goal` has a different ring count.
    #[inline]
    pub fn distance_to(&self, goal: &Self) -> Result<W, PositionError> {
        self.solve_to(goal).map(|solution| solution.distance())
    }

    /// The optimal path to `goal`.
    ///
    /// # Errors
    ///
    /// If `goal` has a different ring count.
    ///
    /// ```
    /// use onestep::RingState;
    ///
    /// let solution = RingState::all_on(9)?.solve_to(&"100000000".parse()?)?;
    /// assert_eq!(solution.distance(), 511 - 341);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn solve_to(&self, goal: &Self) -> Result<Solution<Self>, PositionError> {
        if self.ring_count != goal.ring_count {
            return Err(PositionError::DifferentSizes {
                start: self.ring_count,
                goal: goal.ring_count,
            });
        }
        Ok(Solution(RingPath::new(self, goal)))
    }

    /// The optimal path to the state with all rings off.
    ///
    /// ```
    /// assert_eq!(onestep::RingState::all_on(9)?.solve().distance(), 341);
    /// # Ok::<(), onestep::rings::PositionError>(())
    /// ```
    #[inline]
    pub fn solve(&self) -> Solution<Self> {
        Solution(RingPath::new(self, &Self { bits: W::zero(), ring_count: self.ring_count }))
    }
}

impl_rules!(State, Move, IllegalMove, RingPath, PositionError,
    size: Self::ring_count, to_index: |state: Self| Ok(state.to_index()));

/// The states whose indexes run from `start_index` to `goal_index`.
///
/// This is `pub` only because the hidden `Rules::Path` must be. Users cannot name it.
#[derive(Clone, Copy, Debug)]
pub struct RingPath<W> {
    start_index: W,
    goal_index: W,
    ring_count: u32,
}

impl<W: Word> RingPath<W> {
    #[inline]
    fn new(start: &State<W>, goal: &State<W>) -> Self {
        debug_assert_eq!(
            start.ring_count, goal.ring_count,
            "the ring counts of `start` and `goal` differ"
        );
        Self {
            start_index: start.to_index(),
            goal_index: goal.to_index(),
            ring_count: start.ring_count,
        }
    }

    #[inline]
    fn is_ascending(&self) -> bool {
        self.start_index <= self.goal_index
    }

    #[inline]
    fn get_index_before(&self, step: W) -> W {
        debug_assert!(step < self.distance(), "step {step} is not below {}", self.distance());
        if self.is_ascending() { self.start_index + step } else { self.start_index - step }
    }

    #[inline]
    fn build_state(&self, index: W) -> State<W> {
        State { bits: gray::encode(index), ring_count: self.ring_count }
    }
}

impl<W: Word> Sequence for RingPath<W> {
    type Step = W;
    type Item = Move;
    type Run<const FORWARD: bool> = TableRun<RingMoveTable, FORWARD>;

    #[inline]
    fn seek<const FORWARD: bool>(&self, step: W, max_len: W) -> (Move, Self::Run<FORWARD>) {
        let index = self.get_index_before(step);
        let (Flip { bit, on }, table_step) = if self.is_ascending() {
            (gray::flip_at(index), index.to_low_u64())
        } else {
            // Complementing an index changes only the top bit of its Gray code. The table has only
            // the low bits, where counting down from `index` equals counting up from `!index`.
            let Flip { bit, on } = gray::flip_at(index - W::one());
            (Flip { bit, on: !on }, !index.to_low_u64())
        };
        (Move { ring: bit + 1, on }, gray::get_adjacent_flips(RingMoveTable, table_step, max_len))
    }

    #[inline]
    fn create_empty_run<const FORWARD: bool>(&self) -> Self::Run<FORWARD> {
        TableRun::new_empty()
    }
}

impl<W: Word> Path<State<W>> for RingPath<W> {
    #[inline]
    fn start(&self) -> State<W> {
        self.build_state(self.start_index)
    }

    #[inline]
    fn goal(&self) -> State<W> {
        self.build_state(self.goal_index)
    }

    #[inline]
    fn distance(&self) -> W {
        let Self { start_index, goal_index, .. } = *self;
        if start_index < goal_index { goal_index - start_index } else { start_index - goal_index }
    }

    #[inline]
    fn get_position_before(&self, step: W) -> State<W> {
        self.build_state(self.get_index_before(step))
    }

    #[inline]
    fn compute_candidate_index(&self, state: &State<W>) -> W {
        Self { goal_index: state.to_index(), ..*self }.distance()
    }

    #[inline]
    fn play_next_move<const FORWARD: bool>(
        state: &mut State<W>,
        run: &mut Self::Run<FORWARD>,
    ) -> Option<()> {
        let flip = run.next_entry()?;
        state.bits = state.bits ^ W::from_low_u64(flip.mask.into());
        Some(())
    }

    #[inline]
    fn between(start: &State<W>, goal: &State<W>) -> Option<Self> {
        Some(Self::new(start, goal))
    }
}

/// Maps the Gray code's flip table to moves: a flip of bit k - 1 is a move of ring k.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RingMoveTable;

impl Table for RingMoveTable {
    type Entry = FlipEntry;
    type Item = Move;

    #[inline]
    fn get_entries() -> &'static [FlipEntry] {
        &gray::FLIP_TABLE
    }

    #[inline]
    fn read_entry(self, flip: &FlipEntry) -> Move {
        Move { ring: flip.bit + 1, on: flip.on }
    }
}
