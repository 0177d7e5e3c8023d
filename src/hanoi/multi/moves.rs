//! The move type, move generation and move validation.

use core::fmt::Debug;
use core::iter::FusedIterator;

use super::MAX_PEG_COUNT;
use super::error::IllegalMove;
use super::position::Position;
use crate::hanoi::bitboard::iter_disks;
use crate::hanoi::{self, Peg};
use crate::word::{Bits, Word};

/// A move of one disk, which is not necessarily legal.
///
/// ```
/// use onestep::hanoi::multi::Move;
///
/// let first = Move { disk: 1, from: 0, to: 3 };
/// assert_eq!(first.to_string(), "Move disk 1 from A to D");
/// assert_eq!("move disc 1 from rod a to rod d".parse(), Ok(first));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The disk number, where 1 is the smallest.
    pub disk: u32,
    /// The source peg, indexed from 0.
    pub from: u32,
    /// The target peg, indexed from 0.
    pub to: u32,
}

impl From<hanoi::Move> for Move {
    #[inline]
    fn from(hanoi::Move { disk, from, to }: hanoi::Move) -> Self {
        Self { disk, from: from as u32, to: to as u32 }
    }
}

impl Move {
    /// Converts a move whose pegs are both below 3.
    #[inline]
    pub(crate) fn to_three_peg_move(self) -> hanoi::Move {
        debug_assert!(self.from < 3 && self.to < 3, "{self:?} has a peg index above 2");
        let from = Peg::from_digit(self.from as u8);
        let to = Peg::from_digit(self.to as u8);
        hanoi::Move { disk: self.disk, from, to }
    }
}

impl<W: Word> Position<W> {
    /// The legal moves, sorted by source peg and then by target peg.
    ///
    /// ```
    /// let position: onestep::hanoi::multi::Position = "[[2], [1], [], []]".parse()?;
    /// assert!(position.legal_moves().map(|next| next.disk).eq([2, 2, 1, 1, 1]));
    /// # Ok::<(), onestep::hanoi::ParseError>(())
    /// ```
    #[inline]
    pub fn legal_moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + FusedIterator + Clone + Debug + use<W>
    {
        // An empty peg has the most trailing zeros, so it acts as a top disk larger than any other.
        // A move is then legal exactly if the top of `from` is smaller than the top of `to`.
        let top_bits = self.bitboards.map(|bitboard| bitboard.trailing_zeros());
        let get_top_bit = move |peg: u32| top_bits[(peg % MAX_PEG_COUNT) as usize];
        let peg_count = self.peg_count.min(MAX_PEG_COUNT);
        let mut legal_pairs = 0u64;
        for from in 0..peg_count {
            for to in 0..peg_count {
                let is_legal = get_top_bit(from) < get_top_bit(to);
                legal_pairs |= u64::from(is_legal) << (from * MAX_PEG_COUNT + to);
            }
        }
        // `iter_disks` is an exact-size iterator over the set bits of any word, numbered from 1.
        iter_disks(legal_pairs).rev().map(move |bit_number| {
            let from = (bit_number - 1) / MAX_PEG_COUNT;
            let to = (bit_number - 1) % MAX_PEG_COUNT;
            Move { disk: get_top_bit(from) + 1, from, to }
        })
    }

    /// The move of the top disk of `from` to `to`.
    ///
    /// # Errors
    ///
    /// If `from` or `to` is out of range, they are equal, `from` is empty, or the top disk of `to`
    /// is smaller than that of `from`.
    #[inline]
    pub fn move_between(&self, from: u32, to: u32) -> Result<Move, IllegalMove> {
        let disk = self.top(from);
        let candidate_move = Move { disk: disk.unwrap_or(0), from, to };
        if self.is_legal(candidate_move) {
            return Ok(candidate_move);
        }
        Err(match self.classify_illegal_move(candidate_move) {
            IllegalMove::NoSuchDisk { .. } if from == to => IllegalMove::SamePeg { peg: from },
            IllegalMove::NoSuchDisk { .. } => IllegalMove::EmptyPeg { peg: from },
            error => error,
        })
    }

    /// Applies a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The error names the violated rule, and the position is unchanged.
    #[doc(alias("apply", "make_move"))]
    #[inline]
    pub fn play(&mut self, candidate_move: Move) -> Result<(), IllegalMove> {
        if !self.is_legal(candidate_move) {
            return Err(self.classify_illegal_move(candidate_move));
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

    /// Applies or reverts a move without validating it.
    #[inline]
    pub(super) fn toggle_move(&mut self, Move { disk, from, to }: Move) {
        let disk_bit = W::from_bit_index(disk - 1);
        debug_assert!(
            (self.get_bitboard(from) | self.get_bitboard(to)).has_bit(disk - 1),
            "disk {disk} is on neither peg {from} nor peg {to}"
        );
        self.toggle_disks(disk_bit, from);
        self.toggle_disks(disk_bit, to);
    }

    #[inline]
    fn is_legal(&self, Move { disk, from, to }: Move) -> bool {
        let bit = disk.wrapping_sub(1);
        // An empty peg has as many trailing zeros as the word has bits, and no peg has more. So the
        // last comparison fails for a disk that does not exist, and also if the pegs are the same.
        to < self.peg_count
            && self.get_bitboard(from).trailing_zeros() == bit
            && self.get_bitboard(to).trailing_zeros() > bit
    }

    /// Returns the first rule that an illegal move violates.
    #[cold]
    fn classify_illegal_move(&self, Move { disk, from, to }: Move) -> IllegalMove {
        let Self { peg_count, disk_count, .. } = *self;
        if let Some(peg) = [from, to].into_iter().find(|&peg| peg >= peg_count) {
            return IllegalMove::NoSuchPeg { peg, pegs: peg_count };
        }
        match self.peg_of(disk) {
            None => IllegalMove::NoSuchDisk { disk, disks: disk_count },
            Some(_) if from == to => IllegalMove::SamePeg { peg: from },
            Some(actual) if actual != from => IllegalMove::WrongPeg { disk, from, actual },
            Some(_)
                if let Some(top) = self.top(from)
                    && top != disk =>
            {
                IllegalMove::Covered { disk, top }
            }
            Some(_) => IllegalMove::OntoSmallerDisk { disk, to, top: self.top(to).unwrap_or(disk) },
        }
    }
}
