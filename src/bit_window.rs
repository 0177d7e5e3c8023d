//! Fast bit-by-bit access to a wide word.

use crate::word::{Bits, Word};

/// A word, with a cache of its most recently used 64 bits.
///
/// Testing one bit of a wide word shifts all of it, which would make a loop over disks
/// quadratic. A window touches the word only when the loop leaves the 64 bits that it holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BitWindow<W> {
    word: W,
    /// The index in `word` of the lowest bit of `chunk`. It is a multiple of 64.
    base: u32,
    /// Bits that are set here reach `word` only when the window slides.
    chunk: u64,
}

impl<W: Word> BitWindow<W> {
    #[inline]
    pub(crate) fn new(word: W) -> Self {
        Self { word, base: 0, chunk: word.to_low_u64() }
    }

    /// Whether `bit` is set.
    #[inline]
    pub(crate) fn get(&mut self, bit: u32) -> bool {
        self.slide_to(bit);
        (self.chunk >> (bit % 64)) & 1 == 1
    }

    /// Sets `bit` if `value` is true, and never clears it.
    #[inline]
    pub(crate) fn set_if(&mut self, bit: u32, value: bool) {
        self.slide_to(bit);
        self.chunk |= u64::from(value) << (bit % 64);
    }

    /// The word, with all the bits that have been set.
    #[inline]
    pub(crate) fn get_word(&self) -> W {
        self.word | W::from_low_u64(self.chunk).unsigned_shl(self.base)
    }

    #[inline]
    fn slide_to(&mut self, bit: u32) {
        debug_assert!((bit as usize) < 8 * size_of::<W>(), "bit {bit} is outside the word");
        let base = bit - bit % 64;
        // A word that fits the window never slides, and the size tells the compiler so.
        if size_of::<W>() > size_of::<u64>() && base != self.base {
            self.word = self.get_word();
            self.base = base;
            self.chunk = self.word.unsigned_shr(base).to_low_u64();
        }
    }
}
