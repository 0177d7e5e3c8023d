//! Cyclic Gray codes of any even length.

use super::bulk::{Lane, decode_slice, encode_slice, subtract_from_each};
use super::scalar::{const_decode, const_encode};
use super::typed::Gray;

/// A cyclic sequence of Gray codes, as on a rotary encoder or in the pointers of a FIFO.
///
/// The last code differs from the first in one bit. Every method but
/// [`decode_slice`](Self::decode_slice) is a `const fn`. To count steps over many turns, use a
/// [`Tracker`](super::Tracker).
///
/// ```
/// use onestep::gray::{Cycle, Gray};
///
/// let dial = Cycle::with_len(360)?;
/// let (last, first) = (Gray::from_bits(0b1_0110_1010), Gray::from_bits(0b0_0110_1010));
/// assert_eq!(dial.decode(last)?, 359);
/// assert_eq!(dial.delta(last, first)?, 1);
/// assert!(dial.decode(Gray::from_bits(0)).is_err());
/// # Ok::<(), onestep::gray::CycleError>(())
/// ```
#[doc(alias = "excess", alias = "absolute encoder")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cycle {
    /// The length minus one, since a length of 2^32 would not fit.
    max_position: u32,
    /// The index whose code is position 0.
    first_index: u32,
}

/// Why a [`Cycle`] or a [`Tracker`](super::Tracker) rejected a size, a position or a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum CycleError {
    /// The width is not from 1 to 32 bits.
    #[error("a cycle has 1 to 32 bits, not {bits}")]
    BitsOutOfRange {
        /// The requested width.
        bits: u32,
    },
    /// The length is odd or zero. Each step flips the parity of the code, so a cycle has an even
    /// number of steps.
    #[error("the length of a cycle must be even and at least 2, not {len}")]
    BadLength {
        /// The requested length.
        len: u32,
    },
    /// The position is past the end of the cycle.
    #[error("position {position} is out of range: the cycle has positions 0 to {max_position}")]
    PositionOutOfRange {
        /// The position given.
        position: u32,
        /// The last position of the cycle.
        max_position: u32,
    },
    /// No position of the cycle has this code.
    #[error("code {code:#b} is not in the cycle of positions 0 to {max_position}")]
    CodeNotInCycle {
        /// The bits of the code given.
        code: u32,
        /// The last position of the cycle.
        max_position: u32,
    },
    /// A slice contains a reading that is not in the cycle.
    #[error("the reading at index {index} is not in the cycle of positions 0 to {max_position}")]
    ReadingNotInCycle {
        /// The index of the first such reading, which is still in the slice.
        index: usize,
        /// The last position of the cycle.
        max_position: u32,
    },
    /// A tracker's `max_step` is 0, or at least half a turn, which leaves the direction ambiguous.
    #[error("max_step must be at least 1 and under half a turn ({half_turn}), not {max_step}")]
    MaxStepOutOfRange {
        /// The requested `max_step`.
        max_step: u32,
        /// Half the length of the cycle.
        half_turn: u32,
    },
    /// A reading is more than `max_step` from the last accepted one. If the next reading confirms
    /// the jump, the tracker counts it then.
    #[error("position changed by {steps} steps, which exceeds max_step = {max_step}")]
    JumpTooLong {
        /// The distance between the two, by the shorter rotation.
        steps: u32,
        /// The tracker's `max_step`.
        max_step: u32,
    },
    /// A tracker's count would not fit an `i64`.
    #[error("a move of {steps} steps would overflow the count")]
    CountOverflow {
        /// The steps moved, negative if backward.
        steps: i32,
    },
}

impl Cycle {
    /// The cycle of all 2^`bit_count` codes of that width.
    ///
    /// # Errors
    ///
    /// If `bit_count` is not from 1 to 32.
    #[inline]
    pub const fn with_bits(bit_count: u32) -> Result<Self, CycleError> {
        match bit_count {
            1..=32 => Ok(Self::from_max_position(u32::MAX >> (32 - bit_count))),
            _ => Err(CycleError::BitsOutOfRange { bits: bit_count }),
        }
    }

    /// The cycle of `len` codes. They are the middle of the narrowest Gray code that has enough.
    ///
    /// Unless `len` is a power of two, position 0 does not have the code 0, and that code is not in
    /// the cycle. Reset a counter to [`encode(0)`](Self::encode), and not to all zeros.
    ///
    /// A sequence that starts at code 0 and stops after `len` codes is not such a cycle. Decode
    /// those, such as OpenCV's projector patterns, with [`gray::decode_slice`](decode_slice).
    ///
    /// # Errors
    ///
    /// If `len` is odd or zero.
    #[inline]
    pub const fn with_len(len: u32) -> Result<Self, CycleError> {
        if len == 0 || len % 2 == 1 {
            return Err(CycleError::BadLength { len });
        }
        Ok(Self::from_max_position(len - 1))
    }

    /// The second half of a Gray code mirrors the first, except in the top bit. Dropping the same
    /// number of codes from each end therefore leaves two ends that differ only in that bit.
    #[inline]
    const fn from_max_position(max_position: u32) -> Self {
        let max_index = u32::MAX >> max_position.leading_zeros();
        Self { max_position, first_index: (max_index - max_position) / 2 }
    }

    /// The number of bits in a code.
    #[inline]
    #[must_use]
    pub const fn bit_width(&self) -> u32 {
        self.max_position.bit_width()
    }

    /// The last position: one less than the length.
    #[inline]
    #[must_use]
    pub const fn max_position(&self) -> u32 {
        self.max_position
    }

    /// The code at `position`.
    ///
    /// # Errors
    ///
    /// If `position` is above [`max_position`](Self::max_position).
    #[inline]
    pub const fn encode(&self, position: u32) -> Result<Gray<u32>, CycleError> {
        let max_position = self.max_position;
        if position > max_position {
            return Err(CycleError::PositionOutOfRange { position, max_position });
        }
        Ok(Gray::from_bits(const_encode((self.first_index + position) as u128) as u32))
    }

    /// The position of `code`.
    ///
    /// # Errors
    ///
    /// If `code` is not in the cycle, as when a status bit is left in a reading.
    #[inline]
    pub const fn decode(&self, code: Gray<u32>) -> Result<u32, CycleError> {
        let code = code.to_bits();
        let max_position = self.max_position;
        // An index below the first wraps to above the last, so one comparison checks both ends.
        let position = (const_decode(code as u128) as u32).wrapping_sub(self.first_index);
        if position > max_position {
            return Err(CycleError::CodeNotInCycle { code, max_position });
        }
        Ok(position)
    }

    /// Replaces each reading with its position, as [`decode`](Self::decode) would, with the vector
    /// code of [`decode_slice`]. The readings may be of any width: a position always fits where its
    /// code did.
    ///
    /// # Errors
    ///
    /// If a reading is not in the cycle. The error has the index of the first such reading, and
    /// the slice is unchanged.
    ///
    /// ```
    /// let dial = onestep::gray::Cycle::with_len(360)?;
    /// let mut readings = [0b0_0110_1010u16, 0b0_0110_1011, 0b1_0110_1010];
    /// dial.decode_slice(&mut readings)?;
    /// assert_eq!(readings, [0, 1, 359]);
    /// # Ok::<(), onestep::gray::CycleError>(())
    /// ```
    #[inline]
    pub fn decode_slice<T: Lane>(&self, readings: &mut [T]) -> Result<(), CycleError> {
        let max_position = self.max_position;
        let build_error = |index| Err(CycleError::ReadingNotInCycle { index, max_position });
        let Some(first_index) = T::from_u32(self.first_index) else {
            // Every code of the cycle is too wide for `T`.
            return if readings.is_empty() { Ok(()) } else { build_error(0) };
        };
        // The last position whose code fits `T`. An index below the first wraps to above it.
        let last_index = T::from_u32(self.first_index + max_position).unwrap_or(T::max_value());
        let last_position = last_index - first_index;

        // Decoding gives indexes. Subtracting makes them positions, and returns the largest.
        decode_slice(readings);
        if subtract_from_each(readings, first_index) <= last_position {
            return Ok(());
        }
        // A reading is invalid, so undo both passes. Validating first would cost an extra pass.
        let index = readings.iter().take_while(|&&position| position <= last_position).count();
        subtract_from_each(readings, T::zero().wrapping_sub(&first_index));
        encode_slice(readings);
        build_error(index)
    }

    /// The code one step forward, wrapping from the last position to position 0.
    ///
    /// # Errors
    ///
    /// If `code` is not in the cycle.
    ///
    /// ```
    /// let pointers = onestep::gray::Cycle::with_bits(4)?;
    /// let (first, last) = (pointers.encode(0)?, pointers.encode(15)?);
    /// assert_eq!(pointers.next_code(last)?, first);
    /// assert_eq!(pointers.prev_code(first)?, last);
    /// # Ok::<(), onestep::gray::CycleError>(())
    /// ```
    #[inline]
    pub const fn next_code(&self, code: Gray<u32>) -> Result<Gray<u32>, CycleError> {
        match self.decode(code) {
            Ok(position) if position == self.max_position => self.encode(0),
            Ok(position) => self.encode(position + 1),
            Err(error) => Err(error),
        }
    }

    /// The code one step backward: the inverse of [`next_code`](Self::next_code).
    ///
    /// # Errors
    ///
    /// If `code` is not in the cycle.
    #[inline]
    pub const fn prev_code(&self, code: Gray<u32>) -> Result<Gray<u32>, CycleError> {
        match self.decode(code) {
            Ok(0) => self.encode(self.max_position),
            Ok(position) => self.encode(position - 1),
            Err(error) => Err(error),
        }
    }

    /// The number of steps forward from `from` to `to`: the fill level of a FIFO, from its read
    /// pointer to its write pointer.
    ///
    /// # Errors
    ///
    /// If either code is not in the cycle.
    ///
    /// ```
    /// let pointers = onestep::gray::Cycle::with_bits(4)?;
    /// assert_eq!(pointers.forward_distance(pointers.encode(11)?, pointers.encode(3)?)?, 8);
    /// # Ok::<(), onestep::gray::CycleError>(())
    /// ```
    #[inline]
    pub const fn forward_distance(
        &self,
        from: Gray<u32>,
        to: Gray<u32>,
    ) -> Result<u32, CycleError> {
        match (self.decode(from), self.decode(to)) {
            (Ok(from), Ok(to)) => Ok(self.count_forward_steps(from, to)),
            (Err(error), _) | (_, Err(error)) => Err(error),
        }
    }

    /// The steps from `from` to `to` by the shorter rotation, negative if backward. Exactly
    /// half a turn counts as backward.
    ///
    /// # Errors
    ///
    /// If either code is not in the cycle.
    #[inline]
    pub const fn delta(&self, from: Gray<u32>, to: Gray<u32>) -> Result<i32, CycleError> {
        match (self.decode(from), self.decode(to)) {
            (Ok(from), Ok(to)) => Ok(self.count_shortest_steps(from, to)),
            (Err(error), _) | (_, Err(error)) => Err(error),
        }
    }

    /// [`forward_distance`](Self::forward_distance) between two positions.
    #[inline]
    const fn count_forward_steps(&self, from: u32, to: u32) -> u32 {
        debug_assert!(from <= self.max_position && to <= self.max_position);
        if from <= to { to - from } else { self.max_position - from + to + 1 }
    }

    /// [`delta`](Self::delta) between two positions.
    #[inline]
    pub(super) const fn count_shortest_steps(&self, from: u32, to: u32) -> i32 {
        // This tests for a wrap, which is rare between consecutive readings, and not for the
        // direction, which a branch predictor cannot learn.
        let half_turn = self.get_half_turn() as i64;
        let difference = to as i64 - from as i64;
        let turn_count = (difference < -half_turn) as i64 - (difference >= half_turn) as i64;
        (difference + turn_count * 2 * half_turn) as i32
    }

    #[inline]
    pub(super) const fn get_half_turn(&self) -> u32 {
        self.max_position / 2 + 1
    }
}
