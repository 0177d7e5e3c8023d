//! The set at an index.
//!
//! Both algorithms invert `Combinations::decode` from the highest member down. With `one_count`
//! members left, the number of zeros below the next one is the number of coefficients in row
//! `one_count` that are at most `index`. The algorithms differ in how they search that row.

use core::hint::cold_path;

use super::Combinations;
use super::binomial::{BinomialCache, MAX_TABLE_BITS, PASCAL_TRIANGLE, ROW_STARTS, get_row};
use crate::word::{Bits, Word};

/// With fewer zeros than this in a set, the linear search finds each member in a few steps.
const MIN_SPARSE_ZERO_COUNT: u32 = 16;

/// The first row that [`BUCKET_STARTS`] covers. Row 1 needs no search.
const MIN_BUCKET_ROW: u32 = 2;
/// The last such row. Each row takes 256 bytes of flash, and longer indexes need more buckets.
const MAX_BUCKET_ROW: u32 = 8;

/// The number of bits below the highest one of an index that select its bucket.
const MANTISSA_BITS: u32 = 3;
/// Enough buckets for every index of 8 out of 64 items, which has at most 33 bits.
const BUCKET_COUNT: usize = 256;
/// The maximum number of coefficients of one row in one bucket.
const PROBE_COUNT: usize = 3;

impl<W: Word> Combinations<W> {
    /// Returns the set at `index`, by the faster algorithm for this order.
    #[inline]
    pub(super) fn unrank_set(&self, index: W) -> W {
        debug_assert!(index <= self.last_index, "index {index} exceeds {}", self.last_index);
        let is_sparse = (1..=MAX_BUCKET_ROW).contains(&self.chosen_count)
            && self.item_count - self.chosen_count >= MIN_SPARSE_ZERO_COUNT;
        if is_sparse && self.item_count <= MAX_TABLE_BITS {
            // This keeps the register spills for the call out of the linear search's path.
            cold_path();
            return W::from_low_u64(unrank_by_bucket_search(self.chosen_count, index.to_low_u64()));
        }
        self.unrank_by_linear_search(index)
    }

    /// Takes O(n) steps for n items, and mispredicts about one branch for each run of zeros.
    ///
    /// The iterators use this directly. They unrank once, usually index 0, and the call in
    /// `unrank_set` would slow the iteration of a small order by up to 10%.
    #[inline]
    pub(super) fn unrank_by_linear_search(&self, mut index: W) -> W {
        debug_assert!(index <= self.last_index, "index {index} exceeds {}", self.last_index);
        let mut binomials = BinomialCache::<W>::new();
        let mut set = W::zero();
        // The numbers of ones and zeros below the members that are already in `set`. Both are
        // positive while `index` is.
        let mut one_count = self.chosen_count;
        let mut zero_count = self.item_count - self.chosen_count;
        while !index.is_zero() {
            while binomials.compute_binomial(one_count, zero_count - 1) > index {
                zero_count -= 1;
            }
            index = binomials.compute_binomial(one_count, zero_count) - W::one() - index;
            one_count -= 1;
            set = set | W::from_bit_index(one_count + zero_count);
        }
        // At index 0, the remaining members are the lowest items.
        set | W::build_low_mask(one_count)
    }
}

/// Takes O(1) steps for each member, and has no unpredictable branch. A table gives a lower bound
/// for the search from the magnitude of `index`, and [`PROBE_COUNT`] comparisons correct it.
#[inline(never)] // Its size would keep `encode` from being inlined, which slows the linear search.
fn unrank_by_bucket_search(one_count: u32, mut index: u64) -> u64 {
    debug_assert!((1..=MAX_BUCKET_ROW).contains(&one_count), "one_count {one_count} is invalid");
    let mut set = 0;
    // The `min` and the `%` change no value, but let the compiler remove bounds checks.
    for row_index in (MIN_BUCKET_ROW..one_count.min(MAX_BUCKET_ROW) + 1).rev() {
        let starts = BUCKET_STARTS.get((row_index - MIN_BUCKET_ROW) as usize).unwrap_or(&[0; _]);
        let start = usize::from(starts[get_bucket(index) % BUCKET_COUNT]);
        let Some(candidates) = get_row(row_index).get(start..start + PROBE_COUNT + 1) else {
            break;
        };
        let match_count = candidates[..PROBE_COUNT].iter().filter(|&&value| value <= index).count();
        index = candidates[match_count] - 1 - index;
        set |= 1 << (row_index as usize - 1 + start + match_count);
    }
    // The sets of one member are in ascending order, so the remaining index is the lowest member.
    set | 1 << index
}

/// Returns a rounded logarithm of `index`: its exponent and leading bits, as in a floating-point
/// number. The result never decreases as `index` increases.
#[inline]
const fn get_bucket(index: u64) -> usize {
    let exponent = (index | 1 << MANTISSA_BITS).ilog2() - MANTISSA_BITS;
    (exponent << MANTISSA_BITS) as usize + (index >> exponent) as usize
}

/// For each row and bucket, the number of coefficients in lower buckets, which are all below any
/// index in this bucket. It is capped so that the probes and the next entry stay within the row.
static BUCKET_STARTS: [[u8; BUCKET_COUNT]; (MAX_BUCKET_ROW - MIN_BUCKET_ROW + 1) as usize] = {
    let mut starts = [[0; _]; _];
    let mut row_index = MIN_BUCKET_ROW;
    while row_index <= MAX_BUCKET_ROW {
        let (_, row) = PASCAL_TRIANGLE.split_at(ROW_STARTS[row_index as usize] as usize);
        let max_start = (MAX_TABLE_BITS - row_index) as usize - PROBE_COUNT;
        let mut start = 0;
        let mut bucket = 0;
        while bucket < BUCKET_COUNT {
            while start < max_start && get_bucket(row[start]) < bucket {
                start += 1;
            }
            let first_unprobed = row[start + PROBE_COUNT];
            assert!(start == max_start || get_bucket(first_unprobed) > bucket, "too few probes");
            starts[(row_index - MIN_BUCKET_ROW) as usize][bucket] = start as u8;
            bucket += 1;
        }
        row_index += 1;
    }
    starts
};
