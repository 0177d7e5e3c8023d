//! Binomial coefficients, from a table up to 64 bits and by recurrence above that.
//!
//! A coefficient is addressed by the bits that it counts the arrangements of: `one_count` ones and
//! `zero_count` zeros give C(`one_count + zero_count`, `one_count`). A *row* is the increasing
//! sequence of coefficients with one `one_count`, indexed by `zero_count`.

use crate::word::{Bits, Word};

/// The largest `one_count + zero_count` in [`PASCAL_TRIANGLE`].
pub(super) const MAX_TABLE_BITS: u32 = u64::BITS;

/// Computes binomial coefficients, with no intermediate value that is wider than the result.
///
/// Above [`MAX_TABLE_BITS`] it caches the last coefficient, because an adjacent one then costs one
/// multiplication and one division.
pub(super) struct BinomialCache<W> {
    /// The `one_count` and `zero_count` of `value`.
    counts: [u32; 2],
    value: W,
}

impl<W: Word> BinomialCache<W> {
    #[inline]
    pub(super) fn new() -> Self {
        Self { counts: [0, 0], value: W::from_low_u64(1) }
    }

    /// Returns C(`one_count + zero_count`, `one_count`), which fits `W` if that sum is from 1 to
    /// its width.
    #[inline]
    pub(super) fn compute_binomial(&mut self, one_count: u32, zero_count: u32) -> W {
        if size_of::<W>() <= size_of::<u64>() || one_count + zero_count <= MAX_TABLE_BITS {
            return W::from_low_u64(look_up_binomial(one_count, zero_count));
        }
        debug_assert!(
            one_count + zero_count <= W::get_width(),
            "one_count {one_count} + zero_count {zero_count} exceeds the word width"
        );
        let cache_distance =
            self.counts[0].abs_diff(one_count) + self.counts[1].abs_diff(zero_count);
        if cache_distance > one_count.min(zero_count) {
            // The edge of Pascal's triangle, where every coefficient is 1, takes fewer steps.
            let counts = if one_count < zero_count { [0, zero_count] } else { [one_count, 0] };
            *self = Self { counts, ..Self::new() };
        }
        // All decrements precede all increments, so no intermediate coefficient exceeds both the
        // cached one and the result.
        for (axis, target) in [one_count, zero_count].into_iter().enumerate() {
            while self.counts[axis] > target {
                self.scale_value(self.counts[axis], self.counts[0] + self.counts[1]);
                self.counts[axis] -= 1;
            }
        }
        for (axis, target) in [one_count, zero_count].into_iter().enumerate() {
            while self.counts[axis] < target {
                self.counts[axis] += 1;
                self.scale_value(self.counts[0] + self.counts[1], self.counts[axis]);
            }
        }
        self.value
    }

    /// Multiplies `value` by `numerator / denominator`. The exact product must be an integer.
    fn scale_value(&mut self, numerator: u32, denominator: u32) {
        let numerator = u64::from(numerator);
        let denominator = u64::from(denominator);
        // Dividing first avoids an overflow. The remainder is scaled separately, in 64 bits.
        let (quotient, remainder) = self.value.div_rem_u64(denominator);
        let (scaled_remainder, _) = (remainder * numerator).div_rem_u64(denominator);
        self.value = quotient * W::from_low_u64(numerator) + W::from_low_u64(scaled_remainder);
    }
}

// These functions use `get`, because indexing would leave a panic path in release builds.

#[inline]
fn look_up_binomial(one_count: u32, zero_count: u32) -> u64 {
    PASCAL_TRIANGLE.get(get_row_start(one_count) + zero_count as usize).copied().unwrap_or(0)
}

/// Returns the table from the start of row `one_count`, including all later rows.
#[inline]
pub(super) fn get_row(one_count: u32) -> &'static [u64] {
    PASCAL_TRIANGLE.get(get_row_start(one_count)..).unwrap_or_default()
}

#[inline]
fn get_row_start(one_count: u32) -> usize {
    ROW_STARTS.get(one_count as usize).map_or(0, |&start| usize::from(start))
}

const ROW_COUNT: usize = MAX_TABLE_BITS as usize + 1;

/// The offset of each row in [`PASCAL_TRIANGLE`], and then the total length. Each row is one entry
/// shorter than the previous one.
pub(super) const ROW_STARTS: &[u16; ROW_COUNT + 1] = &{
    let mut starts = [0; ROW_COUNT + 1];
    let mut one_count = 0;
    while one_count < ROW_COUNT {
        starts[one_count + 1] = starts[one_count] + (ROW_COUNT - one_count) as u16;
        one_count += 1;
    }
    starts
};

/// The rows, concatenated. They follow Pascal's rule: an arrangement ends with a one or a zero.
pub(super) static PASCAL_TRIANGLE: [u64; ROW_STARTS[ROW_COUNT] as usize] = {
    let mut triangle = [1; _];
    let mut one_count = 1;
    while one_count < ROW_COUNT {
        let previous_start = ROW_STARTS[one_count - 1] as usize;
        let start = ROW_STARTS[one_count] as usize;
        let mut zero_count = 1;
        while one_count + zero_count < ROW_COUNT {
            triangle[start + zero_count] =
                triangle[previous_start + zero_count] + triangle[start + zero_count - 1];
            zero_count += 1;
        }
        one_count += 1;
    }
    triangle
};
