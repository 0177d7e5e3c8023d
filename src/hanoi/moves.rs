//! Moves, and their validation.

use core::fmt::Debug;
use core::iter::FusedIterator;

use super::error::IllegalMove;
use super::peg::Peg;
use super::position::Position;
use super::trits::Trits;
use crate::word::{Bits, Word};

/// A move of one disk, legal or illegal.
///
/// ```
/// use onestep::hanoi::{Move, Peg};
///
/// let first = Move { disk: 1, from: Peg::Left, to: Peg::Right };
/// assert_eq!(first.to_string(), "Move disk 1 from A to C");
/// assert_eq!("move disc 1 from left to right.".parse(), Ok(first));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The disk, counted from 1 for the smallest.
    pub disk: u32,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it moves to.
    pub to: Peg,
}

impl<W: Word> Position<W> {
    /// The legal moves: two of disk 1, and one more unless all the disks are on one peg.
    ///
    /// ```
    /// let position = onestep::HanoiPosition::from_index(3, 1)?;
    /// assert!(position.legal_moves().map(|legal_move| legal_move.disk).eq([1, 1, 2]));
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[inline]
    pub fn legal_moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + FusedIterator + Clone + Debug + use<W>
    {
        let smallest_disk_peg = self.get_peg_at(0);
        // Disk 1 can go to either other peg. Of the disks on those pegs only the smallest can move,
        // and only to the peg that has neither it nor disk 1.
        let bit = self.mask_disks_not_on(smallest_disk_peg).trailing_zeros();
        let from = self.get_peg_at(if bit < self.disk_count { bit } else { 0 });
        let moves = [
            Move { disk: 1, from: smallest_disk_peg, to: smallest_disk_peg.rotate_right(1) },
            Move { disk: 1, from: smallest_disk_peg, to: smallest_disk_peg.rotate_right(2) },
            Move { disk: bit + 1, from, to: from.get_third_peg(smallest_disk_peg) },
        ];
        let move_count =
            if self.disk_count == 0 { 0 } else { 2 + usize::from(bit < self.disk_count) };
        moves.into_iter().take(move_count)
    }

    /// The move of the top disk of `from` to `to`.
    ///
    /// # Errors
    ///
    /// If the pegs are the same, `from` is empty, or the top disk of `to` is smaller.
    #[inline]
    pub fn move_between(&self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        if from == to {
            return Err(IllegalMove::SamePeg { peg: from });
        }
        let disk = self.top(from).ok_or(IllegalMove::EmptyPeg { peg: from })?;
        match self.top(to) {
            Some(top) if top < disk => Err(IllegalMove::OntoSmallerDisk { disk, to, top }),
            _ => Ok(Move { disk, from, to }),
        }
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The error names the rule that it breaks, and the position is
    /// unchanged.
    ///
    /// ```
    /// use onestep::hanoi::{IllegalMove, Move, Peg};
    ///
    /// let mut position = onestep::HanoiPosition::tower(3, Peg::Left)?;
    /// assert_eq!(
    ///     position.play(Move { disk: 2, from: Peg::Left, to: Peg::Right }),
    ///     Err(IllegalMove::Covered { disk: 2, top: 1 }),
    /// );
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[inline]
    pub fn play(&mut self, candidate_move: Move) -> Result<(), IllegalMove> {
        let Move { disk, from, to } = candidate_move;
        let bit = disk.wrapping_sub(1);
        if bit >= self.disk_count || from == to {
            return Err(Self::classify_illegal_move(self.pegs, self.disk_count, candidate_move));
        }
        // A move is legal if the disk is on `from`, and all the smaller ones are on the third peg.
        // Pegs are the bit pairs 00, 01 and 10, so `from ^ to` is the third peg's pair inverted.
        // XOR with that turns only the disks on the third peg into 11. The trailing ones must
        // end at this disk.
        let toggled = Trits::splat(from.index() ^ to.index());
        let on_third_peg = (self.pegs.ones ^ toggled.ones) & (self.pegs.twos ^ toggled.twos);
        if on_third_peg.trailing_ones() != bit
            || usize::from(self.pegs.get_digit(bit)) != from.index()
        {
            return Err(Self::classify_illegal_move(self.pegs, self.disk_count, candidate_move));
        }
        self.toggle_move(candidate_move);
        Ok(())
    }

    /// The position after a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal, as for [`play`](Self::play).
    #[inline]
    pub fn after(mut self, candidate_move: Move) -> Result<Self, IllegalMove> {
        self.play(candidate_move).map(|()| self)
    }

    /// Plays or undoes a move without validation. The disk must be on one of its two pegs.
    #[inline]
    pub(crate) fn toggle_move(&mut self, Move { disk, from, to }: Move) {
        // A disk's two bits are its peg's index, so XOR with `from ^ to` swaps those two pegs.
        let digit = from as u64 ^ to as u64;
        let shift_to_disk = |bit: u64| W::from_low_u64(bit).unsigned_shl(disk - 1);
        self.pegs.ones = self.pegs.ones ^ shift_to_disk(digit & 1);
        self.pegs.twos = self.pegs.twos ^ shift_to_disk(digit >> 1);
    }

    /// The rule that an illegal move breaks. Taking the fields separately lets `play` keep it in
    /// registers.
    #[cold]
    fn classify_illegal_move(
        pegs: Trits<W>,
        disk_count: u32,
        Move { disk, from, to }: Move,
    ) -> IllegalMove {
        let position = Self { pegs, disk_count };
        match (position.peg_of(disk), position.top(from)) {
            (None, _) => IllegalMove::NoSuchDisk { disk, disks: disk_count },
            _ if from == to => IllegalMove::SamePeg { peg: from },
            (Some(actual), _) if actual != from => IllegalMove::WrongPeg { disk, from, actual },
            (_, Some(top)) if top != disk => IllegalMove::Covered { disk, top },
            _ => IllegalMove::OntoSmallerDisk { disk, to, top: position.top(to).unwrap_or(disk) },
        }
    }
}
