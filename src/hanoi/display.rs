//! Positions, moves and solutions as text, on any number of pegs.

use core::fmt::{self, Debug, Display, Formatter};

use super::bitboard::iter_disks;
use super::moves::Move;
use super::multi;
use super::notation::{Notation, PegNumbers};
use super::peg::format_peg_letter;
use super::position::Position;
use super::towers::Towers;
use crate::fmt::write_padded;
use crate::puzzle::Solution;
use crate::word::Word;

/// Prints the stacks from left to right, each bottom first: `[[3, 2], [], [1]]`.
impl<W: Word> Display for Position<W> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_stacks(f, &self.to_bitboards())
    }
}

/// Prints the stacks from left to right, each bottom first: `[[3, 2], [], [], [1]]`.
impl<W: Word> Display for multi::Position<W> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_stacks(f, self.as_bitboards())
    }
}

impl<W: Word> Debug for Position<W> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

impl<W: Word> Debug for multi::Position<W> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// Prints `Move disk 1 from A to C`.
impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&multi::Move::from(*self), f)
    }
}

/// Prints `Move disk 1 from A to D`.
impl Display for multi::Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_padded(f, |out| write_move(out, *self, Notation::Sentences, None))
    }
}

impl<P: Towers> Solution<P> {
    /// The moves as text that [`verify::transcript`](crate::verify::transcript()) reads back, with
    /// no line break at the end. The pegs are letters if `numbers` is `None`.
    ///
    /// ```
    /// use onestep::hanoi::{Notation, Peg, PegNumbers};
    ///
    /// let solution = onestep::HanoiPosition::tower(2, Peg::Left)?.solve();
    /// assert_eq!(solution.written(Notation::Pairs, None).to_string(), "A->B\nA->C\nB->C");
    /// let triples = solution.written(Notation::Triples, Some(PegNumbers::FromZero));
    /// assert_eq!(triples.to_string(), "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]");
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[must_use]
    pub fn written(
        &self,
        notation: Notation,
        numbers: Option<PegNumbers>,
    ) -> impl Display + use<P> {
        let solution = *self;
        let [prefix, separator, suffix] = match notation {
            Notation::Sentences | Notation::Pairs => ["", "\n", ""],
            Notation::Triples => ["[", ", ", "]"],
        };
        fmt::from_fn(move |f| {
            f.write_str(prefix)?;
            let mut next_separator = "";
            for next_move in solution.moves() {
                f.write_str(next_separator)?;
                write_move(f, P::to_multi_move(next_move), notation, numbers)?;
                next_separator = separator;
            }
            f.write_str(suffix)
        })
    }
}

fn write_stacks<W: Word>(f: &mut Formatter<'_>, bitboards: &[W]) -> fmt::Result {
    write_padded(f, |out| {
        for (peg, &bitboard) in bitboards.iter().enumerate() {
            out.write_str(if peg == 0 { "[[" } else { "], [" })?;
            let mut disks = iter_disks(bitboard);
            if let Some(bottom_disk) = disks.next() {
                write!(out, "{bottom_disk}")?;
            }
            disks.try_for_each(|disk| write!(out, ", {disk}"))?;
        }
        out.write_str("]]")
    })
}

fn write_move(
    out: &mut dyn fmt::Write,
    multi::Move { disk, from, to }: multi::Move,
    notation: Notation,
    numbers: Option<PegNumbers>,
) -> fmt::Result {
    let from = format_peg(from, numbers);
    let to = format_peg(to, numbers);
    match (notation, numbers) {
        (Notation::Sentences, None) => write!(out, "Move disk {disk} from {from} to {to}"),
        (Notation::Sentences, _) => write!(out, "Move disk {disk} from Peg {from} to Peg {to}"),
        (Notation::Pairs, _) => write!(out, "{from}->{to}"),
        (Notation::Triples, _) => write!(out, "[{disk}, {from}, {to}]"),
    }
}

fn format_peg(peg: u32, numbers: Option<PegNumbers>) -> impl Display {
    fmt::from_fn(move |f| match numbers {
        Some(numbers) => Display::fmt(&(peg + numbers.get_first_number()), f),
        None => format_peg_letter(peg).fmt(f),
    })
}
