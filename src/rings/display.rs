//! States and moves as text.

use core::fmt::{self, Debug, Display, Formatter};

use super::moves::Move;
use super::state::State;
use crate::fmt::write_padded;
use crate::word::{Bits, Word};

/// Prints a digit for each ring, ring 1 rightmost: `111111010`.
impl<W: Word> Display for State<W> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let ring_count = self.ring_count();
        write_padded(f, |out| {
            (0..ring_count).step_by(64).rev().try_for_each(|bit_offset| {
                let digit_count = (ring_count - bit_offset).min(64) as usize;
                let limb = self.to_bits().unsigned_shr(bit_offset).to_low_u64();
                write!(out, "{limb:0digit_count$b}")
            })
        })
    }
}

impl<W: Word> Debug for State<W> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "State({self})")
    }
}

/// Prints `Put ring 1 on` or `Take ring 1 off`.
impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (verb, direction) = if self.on { ("Put", "on") } else { ("Take", "off") };
        write_padded(f, |out| write!(out, "{verb} ring {} {direction}", self.ring))
    }
}
