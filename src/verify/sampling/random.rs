//! A pseudorandom number generator with a fixed seed.

use crate::word::{Bits, Word};

/// Marsaglia's xorshift64 generator. For a wider word, each call shifts 64 new bits into the
/// previous word, so that it takes one generator step at any width.
pub(super) struct Random<W> {
    state: u64,
    word: W,
}

impl<W: Word> Random<W> {
    pub(super) fn new() -> Self {
        let mut random = Self { state: 0x9E37_79B9_7F4A_7C15, word: W::zero() };
        // A call replaces only 64 bits, so a wide word must start full.
        for _ in 0..W::get_width() / 64 {
            random.generate_word(0);
        }
        random
    }

    /// Returns a number in `0..limit`.
    pub(super) fn generate_below(&mut self, limit: u32) -> u32 {
        debug_assert!(limit > 0, "limit = {limit}");
        (self.generate_u64() >> 32) as u32 % limit
    }

    /// Returns a number of at most `bit_count` bits.
    pub(super) fn generate_word(&mut self, bit_count: u32) -> W {
        let high_bits = if W::get_width() > 64 { self.word.unsigned_shl(64) } else { W::zero() };
        self.word = high_bits | W::from_low_u64(self.generate_u64());
        self.word & W::build_low_mask(bit_count)
    }

    fn generate_u64(&mut self) -> u64 {
        self.state ^= self.state << 13;
        self.state ^= self.state >> 7;
        self.state ^= self.state << 17;
        self.state
    }
}
