//! The grade of a list of moves.

use core::fmt::{self, Display};

use num_traits::{FromPrimitive, One};

use crate::puzzle::{Path, Puzzle, Rules, Solution};

/// How a list of moves ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Outcome<E> {
    /// Every move is legal, and the last position is the goal.
    Solved,
    /// Every move is legal, but the last position is not the goal.
    Unfinished,
    /// A move is illegal. Those after it were not played.
    Illegal {
        /// The step of that move, counted from 0.
        step: u64,
        /// The rule that it breaks.
        error: E,
    },
}

/// The grade of a list of moves, from [`replay`](super::replay()) or from a text.
///
/// It prints as one sentence. The sentence counts moves from 1, as people do, while the methods
/// count steps from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "an illegal move is in the report, and is not an error"]
pub struct Report<P: Rules> {
    shortest: P::Index,
    played: u64,
    pub(super) illegal: Option<P::IllegalMove>,
    pub(super) end: P,
    goal: P,
    /// `first_detour` and `remaining` need exact distances, so only a [`Puzzle`] has them.
    pub(super) first_detour: Option<u64>,
    remaining: Option<P::Index>,
}

impl<P: Rules> Report<P> {
    /// The grade of no moves.
    #[inline]
    pub(super) fn new(solution: &Solution<P>) -> Self {
        let end = solution.start();
        let goal = solution.goal();
        let shortest = solution.distance();
        let remaining = P::Path::between(&end, &goal).map(|_| shortest);
        Self { shortest, played: 0, illegal: None, end, goal, first_detour: None, remaining }
    }

    /// Plays one more move, unless an illegal one has ended the replay.
    #[inline]
    pub(super) fn record_move(&mut self, candidate_move: Result<P::Move, P::IllegalMove>) {
        if self.illegal.is_some() {
            return;
        }
        let step = self.played;
        let previous_distance = self.remaining;
        match candidate_move.and_then(|candidate_move| self.end.after(candidate_move)) {
            Ok(position) => self.record_legal_moves(position, 1),
            Err(error) => {
                self.illegal = Some(error);
                return;
            }
        }
        if previous_distance.is_some() && self.remaining >= previous_distance {
            self.first_detour.get_or_insert(step);
        }
    }

    /// Counts legal moves that lead to `position`, without looking for a detour among them.
    #[inline]
    pub(super) fn record_legal_moves(&mut self, position: P, move_count: u64) {
        self.end = position;
        self.played += move_count;
        self.remaining = P::Path::between(&position, &self.goal).map(|path| path.distance());
    }

    /// How the moves ended.
    #[must_use]
    pub fn outcome(&self) -> Outcome<P::IllegalMove> {
        match self.illegal {
            Some(error) => Outcome::Illegal { step: self.played, error },
            None if self.end == self.goal => Outcome::Solved,
            None => Outcome::Unfinished,
        }
    }

    /// Whether every move is legal and the last position is the goal.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        self.outcome() == Outcome::Solved
    }

    /// Whether the moves solve the puzzle, and no fewer could. Where there are two shortest paths,
    /// both are optimal. On five pegs or more, it is enough to take no more than the solution does.
    #[must_use]
    pub fn is_optimal(&self) -> bool {
        self.is_solved()
            && P::Index::from_u64(self.played).is_some_and(|played| played <= self.shortest)
    }

    /// The number of legal moves made.
    #[must_use]
    pub const fn played(&self) -> u64 {
        self.played
    }

    /// The distance of the solution that the moves were graded against.
    #[must_use]
    pub const fn shortest(&self) -> P::Index {
        self.shortest
    }

    /// The position that the legal moves led to.
    #[must_use]
    pub const fn end(&self) -> P {
        self.end
    }
}

impl<P: Puzzle> Report<P> {
    /// The fewest moves from [`end`](Self::end) to the goal.
    #[must_use]
    pub const fn remaining(&self) -> P::Index {
        match self.remaining {
            Some(remaining) => remaining,
            // A `Puzzle` always has one, but `unreachable!` would link a panic into firmware.
            None => self.shortest,
        }
    }

    /// The step of the first legal move that got no closer to the goal, counted from 0.
    #[must_use]
    pub const fn first_detour(&self) -> Option<u64> {
        self.first_detour
    }
}

impl<P: Rules> Display for Report<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let played = format_move_count(self.played);
        match self.outcome() {
            Outcome::Illegal { step, error } => {
                return write!(f, "Move {} (step {step}) is illegal: {error}.", step + 1);
            }
            Outcome::Solved if self.is_optimal() => write!(
                f,
                "Solved in {played}, the fewest {}",
                if P::Path::is_proven(&self.goal) { "possible" } else { "known" }
            )?,
            Outcome::Solved => write!(f, "Solved in {played}, where {} would do", self.shortest)?,
            Outcome::Unfinished => {
                write!(f, "Unfinished after {played}")?;
                if let Some(remaining) = self.remaining {
                    write!(f, ", {} from the goal", format_move_count(remaining))?;
                }
            }
        }
        if let Some(step) = self.first_detour {
            write!(f, "; the first detour is move {} (step {step})", step + 1)?;
        }
        f.write_str(".")
    }
}

fn format_move_count(count: impl Display + One + PartialEq) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{count} {}", if count.is_one() { "move" } else { "moves" }))
}
