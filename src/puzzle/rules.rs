//! The [`Rules`] and [`Puzzle`] traits, and the macro that implements them.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;
use core::str::FromStr;

use super::{Path, Solution};
use crate::word::Word;

/// A position of any of the puzzles, for generic code. The trait is sealed.
///
/// Each type also has these as inherent methods, so non-generic code needs no trait in scope. The
/// `Ord` order of positions and moves is unspecified; it exists for sorted collections.
///
/// ```
/// use onestep::{HanoiPosition, RingState, Rules};
///
/// fn list_neighbours<P: Rules>(position: P) -> Vec<P> {
///     position.legal_moves().flat_map(|next| position.after(next)).collect()
/// }
///
/// assert_eq!(list_neighbours(RingState::all_on(9)?).len(), 2);
/// assert_eq!(list_neighbours(HanoiPosition::from_index(3, 1)?).len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[expect(private_bounds, reason = "the private bound on `Path` seals the trait")]
pub trait Rules:
    Copy
    + Ord
    + Hash
    + Debug
    + Display
    + FromStr<Err: Error + Send + Sync + 'static>
    + Send
    + Sync
    + 'static
{
    /// The integer type of indexes, steps and distances.
    type Index: Word;
    /// A move, which is not necessarily legal. `FromStr` parses its `Display` output.
    type Move: Copy
        + Ord
        + Hash
        + Debug
        + Display
        + FromStr<Err: Error + Send + Sync + 'static>
        + Send
        + Sync
        + 'static;
    /// The error that names the rule that a move violates.
    type IllegalMove: Copy + Eq + Hash + Error + Send + Sync + 'static;

    #[doc(hidden)]
    type Path: Path<Self>;

    /// The legal moves in this position.
    fn legal_moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = Self::Move>
    + ExactSizeIterator
    + FusedIterator
    + Clone
    + Debug
    + use<Self>;

    /// Applies a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The position is then unchanged.
    fn play(&mut self, candidate_move: Self::Move) -> Result<(), Self::IllegalMove>;

    /// The position after a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal.
    fn after(self, candidate_move: Self::Move) -> Result<Self, Self::IllegalMove>;

    /// An ASCII diagram of the position, with no trailing newline.
    #[must_use]
    fn diagram(&self) -> impl Display + use<Self>;
}

/// A puzzle with indexed positions, and an exact distance between any two:
/// [Hanoi](crate::hanoi::Position) on three pegs, or the [rings](crate::rings::State). The trait is
/// sealed.
///
/// ```
/// use onestep::{HanoiPosition, Puzzle, RingState};
///
/// fn find_best_move<P: Puzzle>(position: P) -> Option<P::Move> {
///     position.solve().moves().next()
/// }
///
/// assert_eq!(find_best_move(RingState::all_on(9)?).unwrap().ring, 1);
/// assert_eq!(find_best_move(HanoiPosition::from_index(3, 3)?).unwrap().disk, 3);
///
/// fn get_successor<P: Puzzle<Index = u64>>(position: P) -> Result<P, P::PositionError> {
///     P::from_index(position.size(), position.to_index()? + 1)
/// }
///
/// assert_eq!(get_successor(RingState::from_bits(3, 0b001)?)?.to_bits(), 0b011);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Puzzle: Rules {
    /// The error from constructing, indexing or comparing positions.
    type PositionError: Copy + Eq + Hash + Error + Send + Sync + 'static;

    /// The position at `index`, with `size` disks or rings.
    ///
    /// # Errors
    ///
    /// If `size` exceeds the width of `Self::Index`, or `index` is 2^`size` or more.
    #[doc(alias = "unrank")]
    fn from_index(size: u32, index: Self::Index) -> Result<Self, Self::PositionError>;

    /// The index of this position: the inverse of [`from_index`](Self::from_index).
    ///
    /// # Errors
    ///
    /// If this is a Hanoi position that is not on the optimal path from the left peg to the right.
    /// Every ring state has an index, so its inherent `to_index` returns no `Result`.
    #[doc(alias = "rank")]
    fn to_index(self) -> Result<Self::Index, Self::PositionError>;

    /// The number of disks or rings.
    #[must_use]
    fn size(&self) -> u32;

    /// The minimum number of moves to `goal`.
    ///
    /// # Errors
    ///
    /// If `goal` has a different size.
    fn distance_to(&self, goal: &Self) -> Result<Self::Index, Self::PositionError>;

    /// An optimal path to `goal`.
    ///
    /// # Errors
    ///
    /// If `goal` has a different size.
    fn solve_to(&self, goal: &Self) -> Result<Solution<Self>, Self::PositionError>;

    /// The optimal path to the standard goal: a tower on the right peg, or all rings off.
    fn solve(&self) -> Solution<Self>;
}

/// Implements [`Rules`] for `$position<W>` by forwarding to its inherent methods.
///
/// Given an error type, it also implements [`Puzzle`]. The inherent forms of `size` and `to_index`
/// differ between the puzzles, so the caller passes a function for each.
macro_rules! impl_rules {
    (
        $position:ident, $move:ty, $illegal_move:ty, $path:ident
        $(, $error:ty, size: $size:expr, to_index: $to_index:expr)?
    ) => {
        impl<W: Word> $crate::Rules for $position<W> {
            type Index = W;
            type Move = $move;
            type IllegalMove = $illegal_move;
            type Path = $path<W>;

            #[inline]
            fn legal_moves(
                &self,
            ) -> impl DoubleEndedIterator<Item = $move>
            + ExactSizeIterator
            + core::iter::FusedIterator
            + Clone
            + core::fmt::Debug
            + use<W> {
                self.legal_moves()
            }

            #[inline]
            fn play(&mut self, candidate_move: $move) -> Result<(), $illegal_move> {
                self.play(candidate_move)
            }

            #[inline]
            fn after(self, candidate_move: $move) -> Result<Self, $illegal_move> {
                self.after(candidate_move)
            }

            fn diagram(&self) -> impl core::fmt::Display + use<W> {
                self.diagram()
            }
        }

        $(impl<W: Word> $crate::Puzzle for $position<W> {
            type PositionError = $error;

            #[inline]
            fn from_index(size: u32, index: W) -> Result<Self, $error> {
                Self::from_index(size, index)
            }

            #[inline]
            fn to_index(self) -> Result<W, $error> {
                $to_index(self)
            }

            #[inline]
            fn size(&self) -> u32 {
                $size(self)
            }

            #[inline]
            fn distance_to(&self, goal: &Self) -> Result<W, $error> {
                self.distance_to(goal)
            }

            #[inline]
            fn solve_to(&self, goal: &Self) -> Result<$crate::Solution<Self>, $error> {
                self.solve_to(goal)
            }

            #[inline]
            fn solve(&self) -> $crate::Solution<Self> {
                self.solve()
            }
        })?
    };
}
pub(crate) use impl_rules;
