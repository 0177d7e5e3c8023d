//! The table of turns that each iterator over tuples precomputes.
//!
//! A *sweep* is a maximal range of tuples in which only the lowest few digits change. The highest
//! of those, the *sweep digit*, traverses its values once. The digits below it alternate between
//! forward and reverse order, so the turns of a sweep are periodic. The table holds one period, and
//! only the turn between two sweeps is computed.

use super::{Tuples, Turn};
use crate::word::{Bits, Word};

/// The number of table entries for the even sweeps, and also for the odd sweeps.
pub(super) const MAX_PERIOD: usize = 128;

/// The number of turns of digit 0 that one copy writes.
const CHUNK_LEN: usize = 16;

/// The first turns of an even sweep, and then those of an odd sweep, each as `(digit, up)`.
/// Packing the pair into one byte would slow a long `for_each` by a third.
#[derive(Clone, Debug)]
pub(super) struct TurnTable([(u8, bool); 2 * MAX_PERIOD]);

/// The dimensions of the sweeps of an order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sweep {
    /// The number of digits up to and including the sweep digit.
    pub(super) digit_count: usize,
    /// The number of tuples in a sweep.
    pub(super) len: u64,
    /// The number of steps after which the turns of a sweep repeat. At most [`MAX_PERIOD`].
    pub(super) period: u64,
}

impl TurnTable {
    pub(super) const EMPTY: Self = Self([(0, false); _]);

    /// Writes the turns of `order`, and returns the dimensions of its sweeps.
    ///
    /// The sweep digit is the highest one whose index fits a `u8`, and whose lower digits complete
    /// a forward and a reverse pass within [`MAX_PERIOD`] steps. With no digits, a sweep is one
    /// tuple.
    #[inline(always)]
    pub(super) fn fill_turns<W: Word>(&mut self, order: &Tuples<'_, W>) -> Sweep {
        let step_count = order.last_index.to_usize_clamped(MAX_PERIOD);
        let mut digit_count = 0;
        let mut len = 1;
        let mut stride = 1;
        let mut last_even_radix_digit = 0;
        while let Ok(digit) = u8::try_from(digit_count)
            && let Some(&radix) = order.radices.get(digit_count)
            && 2 * len <= MAX_PERIOD as u64
        {
            stride = len as usize;
            self.write_digit_turns(digit, radix, stride, step_count);
            if radix % 2 == 0 {
                last_even_radix_digit = digit;
            }
            digit_count += 1;
            len *= u64::from(radix);
        }
        let has_odd_sweep = W::from_u64(len).is_some_and(|len| len <= order.last_index);
        if has_odd_sweep {
            // In one sweep, a digit makes one pass for each tuple of the digits above it. If one of
            // those has an even radix, the digit ends at 0 and repeats its turns in the next sweep.
            // Otherwise it ends at its maximum, and its turns are inverted.
            let (even_row, odd_row) = self.0.split_at_mut(MAX_PERIOD);
            for (odd_entry, &(digit, up)) in odd_row.iter_mut().zip(&*even_row) {
                *odd_entry = (digit, up == (digit < last_even_radix_digit));
            }
        }
        // The period is a multiple of one forward and one reverse pass of the lower digits.
        let (_, unused_len) = (MAX_PERIOD as u64).div_rem_u64(2 * stride as u64);
        Sweep { digit_count, len, period: MAX_PERIOD as u64 - unused_len }
    }

    /// Writes a turn of `digit` to every `stride`th of the first `step_count` entries, and reverses
    /// the direction after every `radix` turns. The last turn of each such pass belongs to a higher
    /// digit, which overwrites it.
    #[inline(always)]
    fn write_digit_turns(&mut self, digit: u8, radix: u32, stride: usize, step_count: usize) {
        debug_assert!(step_count <= MAX_PERIOD, "step_count {step_count} exceeds {MAX_PERIOD}");
        let mut index = stride - 1;
        let mut up = true;
        if digit == 0 && radix <= CHUNK_LEN as u32 {
            // One copy covers a whole pass. Its excess entries are overwritten or never read.
            while index < step_count {
                let pass = if up { &[(0, true); CHUNK_LEN] } else { &[(0, false); CHUNK_LEN] };
                // The `%` changes no index, but removes the bounds check.
                self.0[index % MAX_PERIOD..][..CHUNK_LEN].copy_from_slice(pass);
                index += radix as usize;
                up = !up;
            }
        }
        let mut remaining_in_pass = radix;
        while index < step_count {
            self.0[index] = (digit, up);
            index += stride;
            remaining_in_pass -= 1;
            if remaining_in_pass == 0 {
                up = !up;
                remaining_in_pass = radix;
            }
        }
    }

    #[inline]
    pub(super) fn get_turn(&self, index: usize) -> Turn {
        debug_assert!(index < self.0.len(), "index {index} is outside the table");
        // The `%` changes no index, but removes the bounds check.
        let (digit, up) = self.0[index % (2 * MAX_PERIOD)];
        Turn { digit: digit.into(), up }
    }
}
