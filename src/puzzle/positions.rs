//! The iterator over the positions of a solution.

use num_traits::{One, Zero};

use super::{Path, Rules, Solution};
use crate::iter::{Cursor, Sequence, forward_iterator};

/// The iterator that [`Solution::positions`] returns. A skip from either end costs one seek.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Positions<P: Rules>(pub(super) Cursor<PositionSequence<P>>);

forward_iterator!(Positions<P: Rules>, P);

/// Adapts a path to a [`Sequence`] of its positions.
#[derive(Clone, Copy, Debug)]
pub(super) struct PositionSequence<P: Rules>(pub(super) P::Path);

impl<P: Rules> Sequence for PositionSequence<P> {
    type Step = P::Index;
    type Item = P;
    type Run<const FORWARD: bool> = PositionRun<P, FORWARD>;

    const SHORT_SKIP: usize = 16;

    #[inline]
    fn seek<const FORWARD: bool>(
        &self,
        index: P::Index,
        max_len: P::Index,
    ) -> (P, PositionRun<P, FORWARD>) {
        let Self(path) = self;
        // A seek returns the moves beyond a step, so seek the step just behind `index` in the
        // direction of iteration. At the first position there is none, and the cursor seeks again.
        let has_step_behind = if FORWARD { !index.is_zero() } else { index < path.distance() };
        let moves = if has_step_behind {
            let step = if FORWARD { index - P::Index::one() } else { index };
            path.seek(step, max_len).1
        } else {
            path.create_empty_run()
        };
        let position = Solution::<P>(*path).position_at(index).unwrap_or(path.goal());
        (position, PositionRun { position, moves })
    }

    #[inline]
    fn create_empty_run<const FORWARD: bool>(&self) -> PositionRun<P, FORWARD> {
        PositionRun { position: self.0.start(), moves: self.0.create_empty_run() }
    }
}

/// The positions that result from applying a run of moves, one at a time.
#[derive(Clone, Debug)]
pub(super) struct PositionRun<P: Rules, const FORWARD: bool> {
    position: P,
    moves: <P::Path as Sequence>::Run<FORWARD>,
}

impl<P: Rules, const FORWARD: bool> Iterator for PositionRun<P, FORWARD> {
    type Item = P;

    #[inline]
    fn next(&mut self) -> Option<P> {
        P::Path::play_next_move(&mut self.position, &mut self.moves)?;
        Some(self.position)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.moves.size_hint()
    }
}

impl<P: Rules, const FORWARD: bool> ExactSizeIterator for PositionRun<P, FORWARD> {}
