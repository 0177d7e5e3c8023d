//! Bit-sliced arithmetic on *trits*, or digits modulo 3, with one digit for each disk.

use crate::word::{Bits, Word};

/// Digit i is 1 if bit i of `ones` is set, 2 if bit i of `twos` is, and otherwise 0. No bit is
/// set in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Trits<W> {
    pub(super) ones: W,
    pub(super) twos: W,
}

impl<W: Word> Trits<W> {
    /// Every digit equal to `digit`.
    #[inline]
    pub(super) fn splat(digit: usize) -> Self {
        debug_assert!(digit <= 3, "digit {digit} has more than two bits");
        // 0 - 1 is all ones. A comparison would compile to a branch, and pegs are hard to predict.
        let splat_bit = |bit: usize| W::zero().wrapping_sub(&W::from_low_u64(bit as u64));
        Self { ones: splat_bit(digit & 1), twos: splat_bit(digit >> 1) }
    }

    /// How often each disk has moved, modulo 3, after `count` moves of a tower transfer. Digit i is
    /// `(count >> (i + 1)) + (bit i of count)`, and is negated if bit i of `negated` is set.
    #[inline(always)]
    pub(super) fn from_move_counts(count: W, negated: W) -> Self {
        // Long division by 3 computes the remainder of each `count >> i`, and that remainder is 1
        // exactly where bit i of the quotient differs from bit i of `count`.
        // Digit i is nonzero exactly where remainder i or i + 1 is 1. It is then 2 if the
        // quotient has bit i set, and otherwise 1. `docs/encodings.md` lists the six cases.
        let quotient = count.divide_by_3();
        let remainder_is_1 = count ^ quotient;
        let nonzero = remainder_is_1 | remainder_is_1.unsigned_shr(1);
        let twos = nonzero & (quotient ^ negated);
        Self { ones: nonzero ^ twos, twos }
    }

    /// Applies `transform` to both bit planes.
    #[inline]
    pub(super) fn map(self, transform: impl Fn(W) -> W) -> Self {
        Self { ones: transform(self.ones), twos: transform(self.twos) }
    }

    /// The digits at the set bits of `mask`, and zeros elsewhere.
    #[inline]
    pub(super) fn apply_mask(self, mask: W) -> Self {
        self.map(|bits| bits & mask)
    }

    /// These digits, with those at the set bits of `mask` taken from `other`.
    #[inline]
    pub(super) fn replace_digits(self, mask: W, other: Self) -> Self {
        Self {
            ones: self.ones ^ ((self.ones ^ other.ones) & mask),
            twos: self.twos ^ ((self.twos ^ other.twos) & mask),
        }
    }

    /// A mask of the digits that are not 0.
    #[inline]
    pub(super) fn mask_nonzero(self) -> W {
        self.ones | self.twos
    }

    /// A mask of the digits that differ from those of `other`.
    #[inline]
    pub(super) fn mask_differences(self, other: Self) -> W {
        (self.ones ^ other.ones) | (self.twos ^ other.twos)
    }

    /// The digit at `bit`.
    #[inline]
    pub(super) fn get_digit(self, bit: u32) -> u8 {
        self.ones.get_bit(bit) | (self.twos.get_bit(bit) << 1)
    }

    /// Each digit minus that of `other`, modulo 3.
    #[inline]
    pub(super) fn subtract(self, other: Self) -> Self {
        // The difference must be 1 for the pairs of digits 10, 21 and 02. Those are the pairs that
        // are in exactly one of these two sets:
        //
        //     a 2 on the left or a 1 on the right:   01 11 20 22 21
        //     has a 1 or a 2, but not both:          01 11 20 22 10 02
        //
        // The difference is 2 for the same pairs reversed, so that formula swaps the sides.
        let one_or_two = (self.ones | other.ones) ^ (self.twos | other.twos);
        Self {
            ones: (self.twos | other.ones) ^ one_or_two,
            twos: (self.ones | other.twos) ^ one_or_two,
        }
    }
}
