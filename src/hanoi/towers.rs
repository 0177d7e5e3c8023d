//! The operations that the text forms need from a Hanoi position, on any number of pegs.

use super::error::IllegalMove;
use super::moves::Move;
use super::multi;
use super::position::Position;
use crate::puzzle::Rules;
use crate::word::Word;

/// A Hanoi position on [three pegs](Position) or on [more](multi::Position), whose moves can be
/// read and written as text. The trait is sealed.
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait Towers: Rules + TowersSealed {}

impl<W: Word> Towers for Position<W> {}
impl<W: Word> Towers for multi::Position<W> {}

/// A move between pegs that exist. It may omit the disk or the source peg, but not both.
#[derive(Clone, Copy)]
pub(crate) struct PartialMove {
    pub(crate) disk: Option<u32>,
    pub(crate) from: Option<u32>,
    pub(crate) to: u32,
}

pub(crate) trait TowersSealed: Rules {
    fn get_peg_count(&self) -> u32;

    fn get_disk_count(&self) -> u32;

    fn to_multi_move(native_move: Self::Move) -> multi::Move;

    /// Fills in what `partial_move` omits: the top disk of its source, or the peg of its disk.
    ///
    /// A disk that does not exist gets peg 0, and playing the move then reports `NoSuchDisk`.
    fn resolve_move(&self, partial_move: PartialMove) -> Result<Self::Move, Self::IllegalMove>;
}

impl<W: Word> TowersSealed for Position<W> {
    fn get_peg_count(&self) -> u32 {
        3
    }

    fn get_disk_count(&self) -> u32 {
        self.disk_count()
    }

    fn to_multi_move(native_move: Move) -> multi::Move {
        native_move.into()
    }

    fn resolve_move(&self, partial_move: PartialMove) -> Result<Move, IllegalMove> {
        let PartialMove { disk, from, to } = partial_move;
        let from = from.or_else(|| Some(self.peg_of(disk?)? as u32)).unwrap_or(0);
        let resolved = multi::Move { disk: disk.unwrap_or(0), from, to }.to_three_peg_move();
        match disk {
            Some(_) => Ok(resolved),
            None => self.move_between(resolved.from, resolved.to),
        }
    }
}

impl<W: Word> TowersSealed for multi::Position<W> {
    fn get_peg_count(&self) -> u32 {
        self.peg_count()
    }

    fn get_disk_count(&self) -> u32 {
        self.disk_count()
    }

    fn to_multi_move(native_move: multi::Move) -> multi::Move {
        native_move
    }

    fn resolve_move(&self, partial_move: PartialMove) -> Result<multi::Move, multi::IllegalMove> {
        let PartialMove { disk, from, to } = partial_move;
        let from = from.or_else(|| self.peg_of(disk?)).unwrap_or(0);
        match disk {
            Some(disk) => Ok(multi::Move { disk, from, to }),
            None => self.move_between(from, to),
        }
    }
}
