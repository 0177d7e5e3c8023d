//! Conversions of one integer to and from the reflected binary Gray code.

use num_traits::PrimInt;

/// Returns the Gray code of `index`: `index ^ (index >> 1)`.
///
/// A signed integer is converted as its two's complement bit pattern.
///
/// ```
/// use onestep::gray;
///
/// assert_eq!([0, 1, 2, 3, 4].map(gray::encode), [0b000, 0b001, 0b011, 0b010, 0b110]);
/// assert_eq!(gray::encode(-1i8), i8::MIN);
/// ```
#[doc(alias("binary_to_gray", "bin2gray", "to_gray", "unrank"))]
#[inline]
#[must_use]
pub fn encode<T: PrimInt>(index: T) -> T {
    index ^ index.unsigned_shr(1)
}

/// Returns the index whose Gray code is `code`: the inverse of [`encode`], in O(log width) steps.
///
/// A signed integer is converted as its two's complement bit pattern.
///
/// ```
/// assert_eq!(onestep::gray::decode(0b100), 7);
/// ```
///
/// Each bit of the result is the XOR of all the bits of `code` from that bit up. So mask a field
/// before decoding it: one set bit above the field inverts every bit of the decoded field.
///
/// ```
/// use onestep::gray;
///
/// // A status flag in bit 7, and the 4-bit code of 5 in bits 0 to 3.
/// let register = 0b1000_0111u8;
/// assert_eq!(gray::decode(register & 0b1111), 5);
/// assert_eq!(gray::decode(register) & 0b1111, 10); // Wrong: masked after decoding.
/// ```
#[doc(alias("gray_to_binary", "gray2bin", "from_gray", "prefix_xor", "rank"))]
#[inline]
#[must_use]
pub fn decode<T: PrimInt>(code: T) -> T {
    let width = T::zero().count_zeros();
    if width < T::max_value().count_ones() {
        // Zero is narrower than the largest value, so the width of `T` depends on the value.
        return decode_low_bits(code, code.count_zeros() + code.count_ones());
    }
    if width != 128 {
        return decode_low_bits(code, width);
    }
    // Decoding two 64-bit halves is faster than shifting all 128 bits. The low half must then be
    // inverted if the high half of the code has odd parity, which is bit 0 of its decoded value.
    let low_mask = (!T::zero()).unsigned_shr(64);
    let high_half = decode_low_bits(code.unsigned_shr(64), 64);
    let low_half = decode_low_bits(code & low_mask, 64);
    let inversion_mask = if (high_half & T::one()).is_zero() { T::zero() } else { low_mask };
    high_half.unsigned_shl(64) | (low_half ^ inversion_mask)
}

/// Decodes a `code` that is below 2^`bit_count`.
#[inline]
fn decode_low_bits<T: PrimInt>(code: T, bit_count: u32) -> T {
    // This is a parallel prefix XOR from the top bit down. Each round doubles the number of code
    // bits that are XORed into each bit of the index.
    let round_count = bit_count.next_power_of_two().trailing_zeros();
    (0..round_count).rev().fold(code, |index, round| index ^ index.unsigned_shr(1 << round))
}

/// [`encode`] as a `const fn`. A narrower unsigned value can be cast to `u128` and back.
///
/// ```
/// const HOME: u16 = onestep::gray::const_encode(100) as u16;
/// assert_eq!(HOME, 0x56);
/// ```
#[inline]
#[must_use]
pub const fn const_encode(index: u128) -> u128 {
    index ^ (index >> 1)
}

/// [`decode`] as a `const fn`. A narrower unsigned value can be cast to `u128` and back.
///
/// ```
/// const HOME: u16 = onestep::gray::const_decode(0x56) as u16;
/// assert_eq!(HOME, 100);
/// ```
#[inline]
#[must_use]
pub const fn const_decode(code: u128) -> u128 {
    // A `const fn` cannot call trait methods, so it cannot share the rounds of `decode`.
    let mut index = code;
    let mut shift = u128::BITS / 2;
    while shift > 0 {
        index ^= index >> shift;
        shift /= 2;
    }
    index
}
