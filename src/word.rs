//! The integer types that the crate is generic over, and bit operations that work on all of them.

use core::fmt::{Debug, Display};
use core::hash::Hash;

use num_traits::{FromPrimitive, PrimInt, Unsigned, WrappingSub};

/// An unsigned integer of fixed width. A word of b bits holds 0 to b disks or rings.
///
/// `u8` to `u128` and `usize` are words. So are the unsigned integers of `ruint` (with its
/// `num-traits` feature), and those of `bnum` that are whole bytes (with `numtraits`). They need no
/// feature of this crate, but both of those crates then need `alloc`. An integer type whose width
/// varies from value to value is not a word, though [`gray::encode`](crate::gray::encode) and
/// `decode` take it.
///
/// ```
/// use onestep::hanoi::Position;
/// use ruint::aliases::U256;
///
/// let position = Position::from_index(200, U256::from(5))?;
/// assert_eq!(position.to_index()?, U256::from(5));
/// # Ok::<(), onestep::hanoi::PositionError>(())
/// ```
///
/// A bare literal is an `i32`, which is not a word. Write `5u32`:
///
/// ```compile_fail,E0277
/// onestep::gray::flip_at(5);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an unsigned integer of fixed width",
    label = "use `u8`, `u16`, `u32`, `u64`, `u128` or `usize` here",
    note = "give a literal a suffix, as in `5u32`, or use `HanoiPosition` and `RingState`, which fix the type to `u64`",
    note = "for a wider word, turn on the `num-traits` feature of `ruint` or the `numtraits` feature of `bnum`"
)]
pub trait Word:
    PrimInt + Unsigned + FromPrimitive + WrappingSub + Debug + Display + Hash + Send + Sync + 'static
{
}

#[diagnostic::do_not_recommend]
impl<W> Word for W where
    W: PrimInt
        + Unsigned
        + FromPrimitive
        + WrappingSub
        + Debug
        + Display
        + Hash
        + Send
        + Sync
        + 'static
{
}

/// Bit operations that mean the same at every width, from 0 bits up.
pub(crate) trait Bits: Word {
    /// The number of bits. It is not derived from `size_of`, since a 65-bit integer occupies 128. A wide type
    /// may count its bits on every call, so keep this out of loops over disks.
    #[inline]
    fn get_width() -> u32 {
        Self::zero().count_zeros()
    }

    /// The word with only `bit` set.
    #[inline]
    fn from_bit_index(bit: u32) -> Self {
        debug_assert!(bit < Self::get_width(), "bit {bit} is outside the word");
        Self::one().unsigned_shl(bit)
    }

    /// The word with its lowest `bit_count` bits set, or all of them if `bit_count` is the width or more.
    #[inline]
    fn build_low_mask(bit_count: u32) -> Self {
        // A shift by the full width panics in some types and gives 0 in others, so avoid it.
        if bit_count < Self::get_width() {
            !Self::max_value().unsigned_shl(bit_count)
        } else {
            Self::max_value()
        }
    }

    /// All ones if `is_set`, and otherwise zero.
    #[inline]
    fn expand_bool_to_mask(is_set: bool) -> Self {
        if is_set { Self::max_value() } else { Self::zero() }
    }

    /// The word with the even bits set if `bit` is even, and the odd bits if it is odd.
    #[inline]
    fn build_alternating_mask(bit: u32) -> Self {
        // This copies a 64-bit pattern upward until it fills the word. `MAX / 3` would be shorter,
        // but the compiler cannot constant-fold a wide division.
        let mut even_bits = Self::from_low_u64(0x5555_5555_5555_5555);
        for doubling in 6..Self::get_width().next_power_of_two().ilog2() {
            even_bits = even_bits | even_bits.unsigned_shl(1 << doubling);
        }
        even_bits ^ Self::expand_bool_to_mask(bit % 2 == 1)
    }

    /// Whether `bit` is set.
    #[inline]
    fn has_bit(self, bit: u32) -> bool {
        self.get_bit(bit) == 1
    }

    /// [`has_bit`](Self::has_bit) as 0 or 1. In arithmetic it compiles to less code than a `bool`.
    #[inline]
    fn get_bit(self, bit: u32) -> u8 {
        // Masking first lets the proofs' symbolic word convert the result without reading its other bits.
        (self.unsigned_shr(bit) & Self::one()).to_u8().unwrap_or(0)
    }

    /// The number of bits up to and including the highest 1.
    #[inline]
    fn count_significant_bits(self) -> u32 {
        Self::get_width() - self.leading_zeros()
    }

    /// Whether no bit is set above the lowest `bit_count`.
    #[inline]
    fn fits_in(self, bit_count: u32) -> bool {
        bit_count >= Self::get_width() || self.unsigned_shr(bit_count).is_zero()
    }

    /// The word with only its lowest 1 kept. Zero stays zero.
    #[inline]
    fn isolate_lowest_bit(self) -> Self {
        // Negation inverts every bit above the lowest 1, and no other.
        self & Self::zero().wrapping_sub(&self)
    }

    /// `self / 3`, also for a type too narrow to hold 3.
    #[inline]
    fn divide_by_3(self) -> Self {
        Self::from_u8(3).map_or(Self::zero(), |three| self / three)
    }

    /// `self % 3`, also for a type too narrow to hold 3.
    #[inline]
    fn reduce_mod_3(self) -> u8 {
        Self::from_u8(3).map_or(self, |three| self % three).to_low_u64() as u8
    }

    #[inline]
    fn is_even(self) -> bool {
        self.to_low_u64() & 1 == 0
    }

    /// The quotient and the remainder. `divisor` need not fit the word.
    #[inline]
    fn div_rem_u64(self, divisor: u64) -> (Self, u64) {
        debug_assert_ne!(divisor, 0);
        let quotient = Self::from_u64(divisor).and_then(|divisor| self.checked_div(&divisor));
        let quotient = quotient.unwrap_or(Self::zero());
        // The remainder, `self - quotient * divisor`, fits a `u64`, so wrapping arithmetic on the
        // low 64 bits of each term gives it exactly.
        (quotient, self.to_low_u64().wrapping_sub(quotient.to_low_u64().wrapping_mul(divisor)))
    }

    /// `self * factor + term`, if that fits. `factor` need not fit the word.
    #[inline]
    fn mul_add_u64(self, factor: u64, term: u64) -> Option<Self> {
        let product =
            if self.is_zero() { self } else { self.checked_mul(&Self::from_u64(factor)?)? };
        product.checked_add(&Self::from_u64(term)?)
    }

    /// Like `self as u64`.
    #[inline]
    fn to_low_u64(self) -> u64 {
        (self & Self::from_u64(u64::MAX).unwrap_or(Self::max_value())).to_u64().unwrap_or(0)
    }

    /// Like `value as Self`.
    #[inline]
    fn from_low_u64(value: u64) -> Self {
        Self::from_u64(value & u64::build_low_mask(Self::get_width())).unwrap_or(Self::zero())
    }

    /// The value as a `usize`, or `limit` if that is smaller.
    #[inline]
    fn to_usize_clamped(self, limit: usize) -> usize {
        self.to_usize().map_or(limit, |value| value.min(limit))
    }
}

impl<W: Word> Bits for W {}
