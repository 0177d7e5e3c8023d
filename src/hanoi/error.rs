//! The errors of positions, slices and moves.

use super::multi::MAX_PEG_COUNT;
use super::peg::Peg;
use crate::fmt::{format_index_out_of_range, format_optional};
use crate::gray::LengthMismatch;

/// The error of constructing, converting or comparing positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
// A full-word tag aligns a narrow `Position` in its `Result`. Otherwise the compiler stores it by
// field and reloads it whole, which stalls store forwarding. 32-bit targets keep the smaller size.
#[cfg_attr(target_pointer_width = "64", repr(u64))]
#[non_exhaustive]
pub enum PositionError {
    /// The disk count exceeds the width of the integer type.
    #[error("disk count {disks} exceeds the integer width of {limit} bits")]
    TooManyDisks {
        /// The requested count or, for an iterator, the number of items read.
        disks: u32,
        /// The width of the word.
        limit: u32,
    },
    /// The index is 2^`disks` or more.
    #[error("the {} for {disks} disks", format_index_out_of_range(*index, *disks))]
    IndexOutOfRange {
        /// The index given, if it fits a `u64`.
        index: Option<u64>,
        /// The number of disks.
        disks: u32,
    },
    /// The position is legal, but is not on the optimal path from the left peg to the right.
    #[error(
        "position has no index: it is not on the optimal path from peg A to peg C (disk {disk} is on peg {peg})"
    )]
    NotOnGame {
        /// The largest disk whose peg is impossible on that path, given the larger disks.
        disk: u32,
        /// The peg that it is on.
        peg: Peg,
    },
    /// The ternary number is 3^`disks` or more.
    #[error("a number of {digits} ternary digits is out of range for {disks} disks")]
    TernaryOutOfRange {
        /// The length of the number given.
        digits: u32,
        /// The number of disks.
        disks: u32,
    },
    /// The position's ternary number does not fit the word.
    #[error("the ternary number of this position does not fit in {bits} bits")]
    TernaryOverflow {
        /// The width of the word.
        bits: u32,
    },
    /// A stack has a disk 0, or one that is too large for the word.
    #[error("disk {disk} is out of the range 1 to {limit} of this integer width")]
    DiskOutOfRange {
        /// The disk given.
        disk: u32,
        /// The width of the word.
        limit: u32,
    },
    /// A disk is on no peg, though a larger one is.
    #[error("disk {disk} is missing")]
    MissingDisk {
        /// The smallest such disk.
        disk: u32,
    },
    /// A disk is given twice.
    #[error("disk {disk} is repeated")]
    RepeatedDisk {
        /// That disk.
        disk: u32,
    },
    /// A disk is on top of a smaller one.
    #[error("disk {disk} is on the smaller disk {below}: a stack is listed bottom first")]
    OnSmallerDisk {
        /// The upper disk.
        disk: u32,
        /// The disk under it.
        below: u32,
    },
    /// Two positions have different numbers of disks.
    #[error("the start has {start} disks, but the goal has {goal}")]
    DifferentSizes {
        /// The number of disks at the start.
        start: u32,
        /// The number of disks at the goal.
        goal: u32,
    },
    /// The number of pegs is not from 3 to 8.
    #[error("a position has 3 to {MAX_PEG_COUNT} pegs, not {pegs}")]
    PegCountOutOfRange {
        /// The requested count or, for text or serde, the number of stacks read.
        pegs: u32,
    },
    /// There is no such peg.
    #[error("there is no peg at index {peg} in a position of {pegs} pegs")]
    PegOutOfRange {
        /// The peg given.
        peg: u32,
        /// The number of pegs.
        pegs: u32,
    },
    /// The number is `pegs`^`disks` or more.
    #[error("the number{} is not below {pegs}^{disks}, for {disks} disks on {pegs} pegs", format_optional(*number))]
    NumberOutOfRange {
        /// The number given, if it fits a `u64`.
        number: Option<u64>,
        /// The number of pegs.
        pegs: u32,
        /// The number of disks.
        disks: u32,
    },
    /// The position's number does not fit the word.
    #[error("the number of this position does not fit in {bits} bits")]
    NumberOverflow {
        /// The width of the word.
        bits: u32,
    },
    /// Two positions have different numbers of pegs.
    #[error("the start has {start} pegs, but the goal has {goal}")]
    DifferentPegCounts {
        /// The number of pegs at the start.
        start: u32,
        /// The number of pegs at the goal.
        goal: u32,
    },
    /// The start of a [`multi`](super::multi) solution has disks on more than one peg.
    #[error("the start is not a tower: disk {disk} is not on the peg of the largest")]
    StartNotATower {
        /// The largest disk that is on another peg than the largest of all.
        disk: u32,
    },
    /// The goal of a [`multi`](super::multi) solution has disks on more than one peg.
    #[error("the goal is not a tower: disk {disk} is not on the peg of the largest")]
    GoalNotATower {
        /// The largest disk that is on another peg than the largest of all.
        disk: u32,
    },
    /// A bit is set in both bit planes.
    #[error("disk {disk} is on two pegs: its bit is set in both bit planes")]
    DiskOnTwoPegs {
        /// The largest such disk.
        disk: u32,
    },
    /// A bit plane has a bit set above the disk count.
    #[error("a bit plane sets disk {disk}, which exceeds the disk count {disk_count}")]
    BitOutOfRange {
        /// The disk of the highest set bit.
        disk: u32,
        /// The number of disks.
        disk_count: u32,
    },
    /// A peg byte is above 2.
    #[error("the peg byte of disk {disk} is {byte}: expected 0, 1 or 2")]
    InvalidPegByte {
        /// The smallest such disk.
        disk: u32,
        /// Its byte.
        byte: u8,
    },
    /// A buffer does not have one byte for each disk.
    #[error("buffer length {buffer_len} differs from the disk count {disk_count}")]
    BufferLengthMismatch {
        /// The length of the buffer.
        buffer_len: usize,
        /// The number of disks.
        disk_count: u32,
    },
}

/// The error of [`encode_slice_into`](super::encode_slice_into) and
/// [`decode_slice_into`](super::decode_slice_into).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SliceError {
    /// The two slices have different lengths.
    #[error(transparent)]
    LengthMismatch(LengthMismatch),
    /// The disk count exceeds the width of the integer type.
    #[error("{}", PositionError::TooManyDisks { disks: *disk_count, limit: *limit })]
    TooManyDisks {
        /// The number of disks.
        disk_count: u32,
        /// The width in bits.
        limit: u32,
    },
    /// An element of the source cannot be converted.
    #[error("element {element_index} is invalid: {error}")]
    InvalidElement {
        /// The index in the slice of the first such element.
        element_index: usize,
        /// The error of the scalar conversion.
        error: PositionError,
    },
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The position has no such disk.
    #[error("there is no disk {disk} in a position of {disks} disks")]
    NoSuchDisk {
        /// The disk to move.
        disk: u32,
        /// The number of disks in the position.
        disks: u32,
    },
    /// The move ends on the peg where it starts.
    #[error("a disk cannot move from peg {peg} to the same peg")]
    SamePeg {
        /// That peg.
        peg: Peg,
    },
    /// A move given by its pegs alone starts on a peg with no disk.
    #[error("peg {peg} has no disk to move")]
    EmptyPeg {
        /// That peg.
        peg: Peg,
    },
    /// The disk is not where the move starts.
    #[error("disk {disk} is on peg {actual}, not on peg {from}")]
    WrongPeg {
        /// The disk to move.
        disk: u32,
        /// Where the move starts.
        from: Peg,
        /// Where the disk is.
        actual: Peg,
    },
    /// The disk is not on top.
    #[error("disk {disk} is under disk {top}")]
    Covered {
        /// The disk to move.
        disk: u32,
        /// The top disk of its peg.
        top: u32,
    },
    /// The disk would land on a smaller one.
    #[error("disk {disk} cannot go on the smaller disk {top} on peg {to}")]
    OntoSmallerDisk {
        /// The disk to move.
        disk: u32,
        /// Where the move ends.
        to: Peg,
        /// The top disk there.
        top: u32,
    },
}
