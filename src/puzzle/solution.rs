//! The solution type that all the puzzles share.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::RangeBounds;

use num_traits::Zero;

use super::positions::PositionSequence;
use super::{Moves, Path, Positions, Rules};
use crate::iter::{Cursor, Sequence, Steps};

/// An optimal path from one position to another, as `solve` and `solve_to` return it. On
/// [five pegs or more](crate::hanoi::multi), it is the shortest known path.
///
/// It stores no moves. A *seek* computes any move or position in O(1) word operations or, on more
/// than three pegs, with O(log distance) splits of the tower.
///
/// An *index* counts the moves made, from 0 at the start to the distance at the goal. The move at
/// *step* i leads from the position at index i to the one at index i + 1.
///
/// ```
/// use onestep::{HanoiPosition, Peg};
///
/// let solution = HanoiPosition::tower(64, Peg::Left)?.solve();
/// assert_eq!(solution.distance(), u64::MAX);
///
/// let halfway = u64::MAX / 2;
/// assert_eq!(solution.move_at(halfway).unwrap().to_string(), "Move disk 64 from A to C");
/// let position = solution.position_at(halfway).unwrap();
/// assert_eq!(solution.index_of(&position), Some(halfway));
/// # Ok::<(), onestep::hanoi::PositionError>(())
/// ```
#[doc(alias("shortest_path", "optimal_path"))]
#[derive(Clone, Copy)]
#[must_use]
pub struct Solution<P: Rules>(pub(crate) P::Path);

impl<P: Rules> Solution<P> {
    /// The position before the first move.
    #[inline]
    #[must_use]
    pub fn start(&self) -> P {
        self.0.start()
    }

    /// The position after the last move.
    #[inline]
    #[must_use]
    pub fn goal(&self) -> P {
        self.0.goal()
    }

    /// The number of moves.
    #[doc(alias("len", "move_count"))]
    #[inline]
    #[must_use]
    pub fn distance(&self) -> P::Index {
        self.0.distance()
    }

    /// The position after `index` moves, or `None` if `index` exceeds the distance.
    #[doc(alias = "unrank")]
    #[inline]
    #[must_use]
    pub fn position_at(&self, index: P::Index) -> Option<P> {
        if index < self.distance() {
            Some(self.0.get_position_before(index))
        } else {
            (index == self.distance()).then(|| self.goal())
        }
    }

    /// The number of moves from the start to `position`, or `None` if it is not on this path.
    #[doc(alias = "rank")]
    #[inline]
    #[must_use]
    pub fn index_of(&self, position: &P) -> Option<P::Index> {
        let index = self.0.compute_candidate_index(position);
        (self.position_at(index) == Some(*position)).then_some(index)
    }

    /// The move played in [`position_at(step)`](Self::position_at), or `None` if `step` is not
    /// below the distance.
    #[doc(alias = "nth_move")]
    #[inline]
    #[must_use]
    pub fn move_at(&self, step: P::Index) -> Option<P::Move> {
        (step < self.distance()).then(|| self.0.seek::<true>(step, P::Index::zero()).0)
    }

    /// The moves, in order.
    ///
    /// ```
    /// let solution = onestep::RingState::all_on(3)?.solve();
    /// assert!(solution.moves().map(|next| next.ring).eq([1, 3, 1, 2, 1]));
    /// # Ok::<(), onestep::rings::PositionError>(())
    /// ```
    #[inline]
    pub fn moves(&self) -> Moves<P> {
        self.moves_in(..)
    }

    /// The move at each of `steps` that is below the distance. This can start at any `Index`,
    /// whereas `nth` reaches only as far as a `usize`.
    ///
    /// ```
    /// use onestep::hanoi::{Peg, Position};
    ///
    /// let solution = Position::<u128>::tower(100, Peg::Left)?.solve();
    /// let halfway = solution.distance() / 2;
    /// assert!(solution.moves_in(halfway..halfway + 3).map(|next| next.disk).eq([100, 1, 2]));
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[inline]
    pub fn moves_in(&self, steps: impl RangeBounds<P::Index>) -> Moves<P> {
        Moves(Cursor::new(self.0, Steps::from_range_below(steps, self.distance())))
    }

    /// The positions in order, both the start and the goal included.
    ///
    /// ```
    /// let solution = onestep::RingState::all_on(2)?.solve();
    /// assert!(solution.positions().map(|state| state.to_bits()).eq([0b11, 0b01, 0b00]));
    /// # Ok::<(), onestep::rings::PositionError>(())
    /// ```
    #[inline]
    pub fn positions(&self) -> Positions<P> {
        self.positions_in(..)
    }

    /// The position at each of `indexes` that does not exceed the distance.
    ///
    /// ```
    /// let solution = onestep::RingState::all_on(2)?.solve();
    /// assert!(solution.positions_in(1..9).map(|state| state.to_bits()).eq([0b01, 0b00]));
    /// # Ok::<(), onestep::rings::PositionError>(())
    /// ```
    #[inline]
    pub fn positions_in(&self, indexes: impl RangeBounds<P::Index>) -> Positions<P> {
        Positions(Cursor::new(
            PositionSequence(self.0),
            Steps::from_range_through(indexes, self.distance()),
        ))
    }
}

/// Compares the start and the goal, which determine all the moves.
impl<P: Rules> PartialEq for Solution<P> {
    fn eq(&self, other: &Self) -> bool {
        (self.start(), self.goal()) == (other.start(), other.goal())
    }
}

impl<P: Rules> Eq for Solution<P> {}

impl<P: Rules> Hash for Solution<P> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.start(), self.goal()).hash(state);
    }
}

impl<P: Rules> fmt::Debug for Solution<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("start", &self.start())
            .field("goal", &self.goal())
            .field("distance", &self.distance())
            .finish()
    }
}
