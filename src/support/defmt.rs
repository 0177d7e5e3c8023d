//! The `defmt` forms that cannot be derived. None uses `core::fmt`, which would take
//! kilobytes of flash.

use defmt::{Format, Formatter, intern, write};

use crate::hanoi::{self, multi};
use crate::rings;
use crate::verify::codec::Function;
use crate::verify::{CodecError, Mismatch, Violation};
use crate::word::{Bits, Word};

/// As `Position([[3, 2], [], [1]])`, for any word. Needs the `defmt` feature.
impl<W: Word> Format for hanoi::Position<W> {
    fn format(&self, f: Formatter<'_>) {
        log_stacks(f, 3, self.disk_count(), |disk| self.peg_of(disk).map(|peg| peg as u32));
    }
}

/// As `Position([[3, 2], [], [], [1]])`, for any word. Needs the `defmt` feature.
impl<W: Word> Format for multi::Position<W> {
    fn format(&self, f: Formatter<'_>) {
        log_stacks(f, self.peg_count(), self.disk_count(), |disk| self.peg_of(disk));
    }
}

/// Logs one disk at a time, since a wide word has no `defmt` form of its own. If this were inlined,
/// the loop over the pegs would be unrolled, which takes more flash.
#[inline(never)]
fn log_stacks(
    f: Formatter<'_>,
    peg_count: u32,
    disk_count: u32,
    get_peg: impl Fn(u32) -> Option<u32>,
) {
    let mut stack_prefix = intern!("Position([[");
    for peg in 0..peg_count {
        write!(f, "{=istr}", core::mem::replace(&mut stack_prefix, intern!("], [")));
        let mut separator = intern!("");
        for disk in (0..disk_count).rev().map(|bit| bit + 1) {
            if get_peg(disk) == Some(peg) {
                write!(f, "{=istr}{=u32}", separator, disk);
                separator = intern!(", ");
            }
        }
    }
    write!(f, "]])");
}

/// As `State(0101)`, for any word. Needs the `defmt` feature.
impl<W: Word> Format for rings::State<W> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "State(");
        for bit in (0..self.ring_count()).rev() {
            write!(f, "{=u8}", u8::from(self.to_bits().has_bit(bit)));
        }
        write!(f, ")");
    }
}

/// The line, column and kind. Needs the `defmt` feature.
impl Format for hanoi::ParseError {
    fn format(&self, f: Formatter<'_>) {
        log_parse_error(f, self.line(), self.column(), self.kind());
    }
}

/// The line, column and kind. Needs the `defmt` feature.
impl Format for rings::ParseError {
    fn format(&self, f: Formatter<'_>) {
        log_parse_error(f, self.line(), self.column(), self.kind());
    }
}

fn log_parse_error(f: Formatter<'_>, line: usize, column: usize, kind: impl Format) {
    write!(f, "ParseError {{ line: {=usize}, column: {=usize}, kind: {} }}", line, column, kind);
}

/// The function that is wrong, and its numeric input or expected result. To save flash, this omits
/// the other fields, which you can log yourself. Needs the `defmt` feature.
impl<W: Word + Format> Format for Mismatch<W> {
    fn format(&self, f: Formatter<'_>) {
        match self {
            Self::TooLarge { size, .. } => write!(f, "a size of {=u32} is too large", size),
            Self::Encode { index, .. } => write!(f, "encode({}) is wrong", index),
            Self::Decode { code, .. } => write!(f, "decode({}) is wrong", code),
            Self::HanoiFromIndex { index, .. } | Self::RingsFromIndex { index, .. } => {
                write!(f, "from_index({}) is wrong", index);
            }
            Self::HanoiToIndex { expected: None, .. } => {
                write!(f, "to_index accepts a position that is off the optimal path");
            }
            Self::HanoiToIndex { expected: Some(index), .. }
            | Self::RingsToIndex { expected: index, .. } => {
                write!(f, "to_index is wrong where it should be {}", index);
            }
            Self::Failed(error) => error.format(f),
        }
    }
}

/// The function that failed, and the index that was its input or expected result. Needs the
/// `defmt` feature.
impl<W: Word + Format> Format for CodecError<W> {
    fn format(&self, f: Formatter<'_>) {
        match self.function {
            Function::FromIndex => write!(f, "from_index({}) is an Err", self.index),
            Function::ToIndex => write!(f, "to_index is an Err where it should be {}", self.index),
        }
    }
}

/// Only the failing index, so `T` need not be `Format`. Needs the `defmt` feature.
impl<W: Word + Format, T> Format for Violation<W, T> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Violation {{ index: {} }}", self.index());
    }
}
