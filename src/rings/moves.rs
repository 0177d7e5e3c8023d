//! The move type, move generation and move validation.

use core::fmt::Debug;
use core::iter::FusedIterator;

use super::error::IllegalMove;
use super::state::State;
use crate::word::{Bits, Word};

/// A move of one ring, which is not necessarily legal.
///
/// ```
/// use onestep::rings::Move;
///
/// assert_eq!(Move { ring: 2, on: false }.to_string(), "Take ring 2 off");
/// assert_eq!("Put ring 1 on".parse(), Ok(Move { ring: 1, on: true }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The ring number. Ring 1 is the one that can always move.
    pub ring: u32,
    /// `true` to put the ring on the bar, and `false` to take it off.
    pub on: bool,
}

impl<W: Word> State<W> {
    /// The legal moves: that of ring 1, and that of the ring after the lowest ring that is on.
    ///
    /// ```
    /// let state = onestep::RingState::from_bits(4, 0b0110)?;
    /// assert!(state.legal_moves().map(|next| next.ring).eq([1, 3]));
    /// # Ok::<(), onestep::rings::PositionError>(())
    /// ```
    #[inline]
    pub fn legal_moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + FusedIterator + Clone + Debug + use<W>
    {
        let bits = self.bits;
        // Ring k + 1 is bit k, so this ring number is the bit index of the next ring.
        let second_bit = self.find_lowest_ring_on();
        let move_count =
            usize::from(self.ring_count > 0) + usize::from(second_bit < self.ring_count);
        let build_move = move |bit: u32| Move { ring: bit + 1, on: !bits.has_bit(bit) };
        [0, second_bit].into_iter().take(move_count).map(build_move)
    }

    /// Applies a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The error names the violated rule, and the state is unchanged.
    ///
    /// ```
    /// use onestep::rings::Move;
    ///
    /// let mut state = onestep::RingState::all_on(3)?;
    /// let error = state.play(Move { ring: 3, on: false }).unwrap_err();
    /// assert_eq!(error.to_string(), "ring 3 cannot move while ring 1 is on");
    /// # Ok::<(), onestep::rings::PositionError>(())
    /// ```
    #[doc(alias("apply", "make_move"))]
    #[inline]
    pub fn play(&mut self, candidate_move: Move) -> Result<(), IllegalMove> {
        let Move { ring, on } = candidate_move;
        let was_on =
            self.is_on(ring).ok_or(IllegalMove::NoSuchRing { ring, rings: self.ring_count })?;
        if was_on == on {
            return Err(IllegalMove::AlreadyThere { ring, on });
        }
        // Ring `ring - 1` must be on and all lower rings off, so the bits below `ring_bit` must
        // equal `ring_bit >> 1`. For ring 1 both are 0, so it can always move.
        let ring_bit = W::from_bit_index(ring - 1);
        if self.bits & (ring_bit - W::one()) != ring_bit.unsigned_shr(1) {
            let blocker = self.find_lowest_ring_on().min(ring - 1);
            return Err(IllegalMove::Blocked { ring, blocker, blocker_on: blocker < ring - 1 });
        }
        self.bits = self.bits ^ ring_bit;
        Ok(())
    }

    /// The state after a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal, as for [`play`](Self::play).
    #[inline]
    pub fn after(mut self, candidate_move: Move) -> Result<Self, IllegalMove> {
        self.play(candidate_move).map(|()| self)
    }

    /// Returns the lowest ring that is on, or a number above the ring count if all are off.
    #[inline]
    fn find_lowest_ring_on(&self) -> u32 {
        self.bits.trailing_zeros() + 1
    }
}
