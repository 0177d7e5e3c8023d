//! The error for an illegal move.

use crate::hanoi::peg::format_peg_letter;

/// The rule that a move violates. Pegs are indexed from 0, and print as letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The position has no such peg.
    #[error("there is no peg at index {peg} in a position of {pegs} pegs")]
    NoSuchPeg {
        /// The peg index that is out of range.
        peg: u32,
        /// The number of pegs in the position.
        pegs: u32,
    },
    /// The position has no such disk.
    #[error("there is no disk {disk} in a position of {disks} disks")]
    NoSuchDisk {
        /// The disk to move.
        disk: u32,
        /// The number of disks in the position.
        disks: u32,
    },
    /// `from` and `to` are the same peg.
    #[error("a disk cannot move from peg {} to the same peg", format_peg_letter(*peg))]
    SamePeg {
        /// The source and target peg.
        peg: u32,
    },
    /// The source peg is empty, in a move that specifies no disk.
    #[error("peg {} has no disk to move", format_peg_letter(*peg))]
    EmptyPeg {
        /// The source peg.
        peg: u32,
    },
    /// The disk is not on the source peg.
    #[error("disk {disk} is on peg {}, not on peg {}", format_peg_letter(*actual), format_peg_letter(*from))]
    WrongPeg {
        /// The disk to move.
        disk: u32,
        /// The source peg.
        from: u32,
        /// The peg that the disk is on.
        actual: u32,
    },
    /// The disk is not the top disk of its peg.
    #[error("disk {disk} is under disk {top}")]
    Covered {
        /// The disk to move.
        disk: u32,
        /// The top disk of its peg.
        top: u32,
    },
    /// The top disk of the target peg is smaller than the disk.
    #[error("disk {disk} cannot go on the smaller disk {top} on peg {}", format_peg_letter(*to))]
    OntoSmallerDisk {
        /// The disk to move.
        disk: u32,
        /// The target peg.
        to: u32,
        /// The top disk of the target peg.
        top: u32,
    },
}
