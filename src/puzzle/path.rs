//! The interface that each puzzle implements to back a [`Solution`](super::Solution).

use super::Rules;
use crate::iter::Sequence;

/// A path from one position to another. As a [`Sequence`], its items are the moves.
pub(crate) trait Path<P: Rules>:
    Sequence<Step = P::Index, Item = P::Move> + Send + Sync
{
    fn start(&self) -> P;

    fn goal(&self) -> P;

    fn distance(&self) -> P::Index;

    /// Returns the position before the move at `step`. `step` must be below the distance.
    fn get_position_before(&self, step: P::Index) -> P;

    /// Returns the index of `position` if it is on the path, and otherwise an arbitrary index.
    fn compute_candidate_index(&self, position: &P) -> P::Index;

    /// Applies the next move of `run` to `position`, or reverts it if `FORWARD` is false. Returns
    /// `None` if `run` is exhausted.
    fn play_next_move<const FORWARD: bool>(
        position: &mut P,
        run: &mut Self::Run<FORWARD>,
    ) -> Option<()>;

    /// Returns an optimal path between two positions of equal size, or `None` if `P` is not a
    /// [`Puzzle`](crate::Puzzle).
    #[inline]
    fn between(_start: &P, _goal: &P) -> Option<Self> {
        None
    }

    /// Whether the paths to `goal` are proven optimal.
    fn is_proven(_goal: &P) -> bool {
        true
    }

    /// Equivalent to `==`. A puzzle may override it with a faster comparison.
    #[inline]
    fn are_moves_equal(left: P::Move, right: P::Move) -> bool {
        left == right
    }
}
