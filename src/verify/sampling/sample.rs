//! The indexes that [`Coverage::Sampled`](super::Coverage::Sampled) lists, and the pairs of the
//! third pass.

use super::IndexRange;
use super::random::Random;
use crate::gray;
use crate::iter::Steps;
use crate::word::{Bits, Word};

/// The width of the fields whose every value is tried.
const FIELD_BITS: u32 = 16;
/// Fields are tried within this many digits of either end of an input.
const FIELD_REGION_LEN: u32 = 64;
/// The number of random indexes from the whole range.
const RANDOM_INDEX_COUNT: u32 = 4096;
/// The number of random offsets, divided equally among the powers of two.
const RANDOM_OFFSET_COUNT: u32 = 2048;
/// Each round generates one pair of each kind.
const PAIR_ROUND_COUNT: u32 = 256;

/// Iterates over the lowest digit of each field of `field_len` digits that starts at a multiple of
/// half that length. The last field may be truncated by `digit_count`.
pub(super) fn iter_field_starts(digit_count: u32, field_len: u32) -> impl Iterator<Item = u32> {
    let stride = field_len / 2;
    (0..digit_count.saturating_sub(stride)).step_by(stride as usize).filter(move |start| {
        start + field_len <= FIELD_REGION_LEN || start + stride + FIELD_REGION_LEN > digit_count
    })
}

impl<W: Word> IndexRange<W> {
    /// Visits every value of each 16-bit field, ascending from the first index and descending from
    /// the last.
    ///
    /// The other bits are constant in a sweep, so it also covers the same field of the Gray code,
    /// and of the offset from the first index. In a range of whole bits they are all 0 in one sweep
    /// and all 1 in the other, so neither an OR, an AND nor a fast path for small values can mask a
    /// wrong table entry in both.
    pub(super) fn visit_fields(self, visit: &mut dyn FnMut(W)) {
        debug_assert!(!self.get_span().fits_in(FIELD_BITS), "span = {}", self.get_span());
        for shift in iter_field_starts(self.get_span().count_significant_bits(), FIELD_BITS) {
            let iter_offsets = |span: W| {
                let max_value = span.unsigned_shr(shift).min(W::build_low_mask(FIELD_BITS));
                Steps::new(..=max_value).map(|value| value.unsigned_shl(shift))
            };
            let low_mask = W::build_low_mask(shift);
            // The head is the ascending sweep of the lowest field.
            if shift > 0 {
                iter_offsets(self.get_span()).for_each(|offset| visit(self.first + offset));
            }
            // Both ends of a step use the same table entry, so its error cancels, unless the step
            // carries into the field. The descending sweep therefore has ones below the field. If
            // `first` is not aligned, the offset from it carries at other indexes, so add those.
            if !(self.first & low_mask).is_zero() {
                let offsets = iter_offsets(self.get_span()).skip(1);
                offsets.for_each(|offset| visit(self.first + offset - W::one()));
            }
            let is_aligned = self.last & low_mask == low_mask;
            let start = if is_aligned { self.last } else { (self.last & !low_mask) - W::one() };
            iter_offsets(start - self.first).for_each(|offset| visit(start - offset));
        }
    }

    /// Visits the sample, except for its 16-bit fields.
    pub(super) fn visit_sample(self, visit: &mut dyn FnMut(W)) {
        let mut visit_if_in_range = |index: Option<W>| {
            if let Some(index) = index
                && self.contains(index)
            {
                visit(index);
            }
        };
        let mut random = Random::new();
        self.visit_powers_of_two(&mut random, &mut visit_if_in_range);
        self.visit_powers_of_other_bases(&mut visit_if_in_range);
        for _ in 0..RANDOM_INDEX_COUNT {
            visit_if_in_range(Some(self.generate_index(&mut random)));
        }
    }

    /// Visits indexes at every binary magnitude. `None` stands for an index that overflowed.
    fn visit_powers_of_two(self, random: &mut Random<W>, visit: &mut dyn FnMut(Option<W>)) {
        let bit_count = self.get_span().count_significant_bits();
        let alternating_mask = W::build_alternating_mask(0);
        for bit in 0..bit_count {
            let low_mask = W::build_low_mask(bit);
            let from_first = self.first + W::from_bit_index(bit);
            let from_last = self.last - W::from_bit_index(bit);
            // The first multiple of 2^`bit` after `first` is at most `from_first`, so this cannot
            // overflow. The filter only avoids a duplicate.
            let first_multiple =
                Some((self.first | low_mask) + W::one()).filter(|&index| index != from_first);
            let random_multiple = self.generate_index(random) & !low_mask;
            for index in [from_first, from_last, random_multiple].into_iter().chain(first_multiple)
            {
                visit_with_neighbours(index, visit);
            }

            let alternating_offsets = [low_mask & alternating_mask, low_mask & !alternating_mask];
            let random_count = (RANDOM_OFFSET_COUNT / bit_count).max(2);
            let random_offsets = (0..random_count).map(|_| random.generate_word(bit));
            for offset in alternating_offsets.into_iter().chain(random_offsets) {
                visit(from_first.checked_add(&offset));
                visit(from_last.checked_sub(&offset));
                visit(first_multiple.and_then(|index| index.checked_add(&offset)));
            }
        }
    }

    /// Visits the powers of 3 to 10, where a numbering in that base has its longest carries.
    fn visit_powers_of_other_bases(self, visit: &mut dyn FnMut(Option<W>)) {
        for base in 3..=10_u64 {
            for power in (1..).map_while(|exponent| W::from_u64(base.checked_pow(exponent)?)) {
                let from_first = self.first.checked_add(&power).filter(|&index| index != power);
                for index in from_first.into_iter().chain([power]) {
                    visit_with_neighbours(index, visit);
                }
            }
        }
    }

    /// Visits pairs that could collide in a faulty cache, or that an incremental function could
    /// mistake for adjacent indexes.
    pub(super) fn visit_pairs(self, visit: &mut dyn FnMut(W, W)) {
        let mut random = Random::new();
        let top_bit = u64::from(self.get_span().count_significant_bits().saturating_sub(1));
        for round in 0..PAIR_ROUND_COUNT {
            let bit = (top_bit * u64::from(round) / u64::from(PAIR_ROUND_COUNT - 1)) as u32;
            let low_mask = W::build_low_mask(bit);
            let inclusive_mask = W::build_low_mask(bit + 1);
            let bit_mask = inclusive_mask ^ low_mask;
            let index = self.generate_index(&mut random);
            let before_carry = index | low_mask;
            let small_index =
                self.first + (random.generate_word(bit) | bit_mask).min(self.get_span());
            let pairs = [
                // Adjacent, with a carry through at least `bit` bits.
                (before_carry, before_carry.saturating_add(W::one())),
                // Differing in one bit.
                (index, index ^ bit_mask),
                // Differing in two adjacent bits. Half of such pairs are three times a power of
                // two apart, which puts the smaller Hanoi disks on the same pegs.
                (index, index ^ W::build_low_mask(bit + 2) ^ low_mask),
                // With Gray codes that differ in one bit.
                (index, index ^ inclusive_mask),
                // The output of one call is the input of the next.
                (small_index, gray::encode(small_index)),
                // Unrelated.
                (small_index, index),
            ];
            for (a, b) in pairs {
                if self.contains(a) && self.contains(b) {
                    visit(a, b);
                }
            }
        }
    }

    /// Returns a random index in the range.
    fn generate_index(self, random: &mut Random<W>) -> W {
        let span = self.get_span();
        let offset = random.generate_word(span.count_significant_bits());
        // The offset has no more bits than the span, so one subtraction brings it into the range.
        self.first + if offset <= span { offset } else { offset - span - W::one() }
    }
}

fn visit_with_neighbours<W: Word>(index: W, visit: &mut dyn FnMut(Option<W>)) {
    visit(index.checked_sub(&W::one()));
    visit(Some(index));
    visit(index.checked_add(&W::one()));
}
