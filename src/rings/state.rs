//! The state type, and its conversions to and from an index and a bit mask.

use super::error::PositionError;
use crate::gray;
use crate::word::{Bits, Word};

/// A state of the Chinese Rings: which rings are on the bar. The ring count is at most the width of
/// `W` in bits.
///
/// [`RingState`](crate::RingState) is this type for up to 64 rings. As text, a state is written
/// like a binary number: 1 for a ring that is on, and ring 1 rightmost.
///
/// ```
/// use onestep::rings::State;
///
/// let state = State::from_index(4, 6u8)?;
/// assert_eq!(state.to_string(), "0101");
/// assert_eq!(state.is_on(3), Some(true));
/// assert_eq!(State::from_bits(4, 0b0101u8)?.to_index(), 6);
/// # Ok::<(), onestep::rings::PositionError>(())
/// ```
///
/// # Bulk conversion
///
/// The [bits](Self::to_bits) of a state are the Gray code of its [index](Self::to_index), for any
/// ring count. So [`gray::encode_slice_into`] converts a slice of indexes to the bits of their
/// states, and [`gray::decode_slice_into`] converts bits back to indexes. Neither checks the values
/// against a ring count.
#[doc(alias("baguenaudier", "chinese_rings", "cardan_rings", "nine_linked_rings"))]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[must_use]
pub struct State<W> {
    /// Ring k is bit k - 1, and the bits at index `rings` and above are 0.
    pub(super) bits: W,
    pub(super) ring_count: u32,
}

impl<W: Word> State<W> {
    /// The state with every ring on the bar: the start of the puzzle.
    ///
    /// # Errors
    ///
    /// If `ring_count` exceeds the width of `W`.
    #[inline]
    pub fn all_on(ring_count: u32) -> Result<Self, PositionError> {
        Self::from_bits(ring_count, W::build_low_mask(ring_count))
    }

    /// The state with every ring off the bar: the goal of the puzzle.
    ///
    /// # Errors
    ///
    /// If `ring_count` exceeds the width of `W`.
    #[inline]
    pub fn all_off(ring_count: u32) -> Result<Self, PositionError> {
        Self::from_bits(ring_count, W::zero())
    }

    /// The state that is `index` moves from [`all_off`](Self::all_off).
    ///
    /// # Errors
    ///
    /// If `ring_count` exceeds the width of `W`, or `index` is 2^`ring_count` or more.
    #[doc(alias = "unrank")]
    #[inline]
    pub fn from_index(ring_count: u32, index: W) -> Result<Self, PositionError> {
        Self::check_ring_count(ring_count)?;
        if !index.fits_in(ring_count) {
            return Err(PositionError::IndexOutOfRange {
                index: index.to_u64(),
                rings: ring_count,
            });
        }
        Ok(Self { bits: gray::encode(index), ring_count })
    }

    /// The minimum number of moves from [`all_off`](Self::all_off) to this state.
    #[doc(alias = "rank")]
    #[inline]
    #[must_use]
    pub fn to_index(self) -> W {
        gray::decode(self.bits)
    }

    /// The state that has ring k on if bit k - 1 of `bits` is set.
    ///
    /// # Errors
    ///
    /// If `ring_count` exceeds the width of `W`, or `bits` is 2^`ring_count` or more.
    #[inline]
    pub fn from_bits(ring_count: u32, bits: W) -> Result<Self, PositionError> {
        Self::check_ring_count(ring_count)?;
        if !bits.fits_in(ring_count) {
            return Err(PositionError::BitsOutOfRange {
                ring: bits.count_significant_bits(),
                rings: ring_count,
            });
        }
        Ok(Self { bits, ring_count })
    }

    /// The word that has bit k - 1 set if ring k is on.
    #[inline]
    #[must_use]
    pub const fn to_bits(self) -> W {
        self.bits
    }

    /// The number of rings.
    #[inline]
    #[must_use]
    pub const fn ring_count(&self) -> u32 {
        self.ring_count
    }

    /// Whether `ring` is on the bar, or `None` if there is no such ring.
    #[inline]
    #[must_use]
    pub fn is_on(&self, ring: u32) -> Option<bool> {
        (1..=self.ring_count).contains(&ring).then(|| self.bits.has_bit(ring - 1))
    }

    #[inline]
    pub(super) fn check_ring_count(ring_count: u32) -> Result<(), PositionError> {
        let limit = W::get_width();
        if ring_count > limit {
            return Err(PositionError::TooManyRings { rings: ring_count, limit });
        }
        Ok(())
    }
}
