//! Slices and long numbers.

mod portable;

// A soft-float target, such as a kernel's or UEFI's, has none of these target features. It may not
// use the vector registers, and the compiler crashes on code that does.
cfg_select! {
    all(
        feature = "simd",
        target_endian = "little",
        any(
            target_feature = "sse2",
            all(target_arch = "aarch64", target_feature = "neon"),
            target_feature = "simd128",
        ),
    ) => {
        mod simd;
        use simd::{self as backend, Element};
    }
    _ => {
        use portable as backend;

        /// Without vectors this trait needs no methods, and only seals [`Lane`].
        trait Element {}

        impl Element for u8 {}
        impl Element for u16 {}
        impl Element for u32 {}
        impl Element for u64 {}
        impl Element for u128 {}
        impl Element for usize {}
    }
}

pub(crate) use backend::map_slice;
pub(super) use backend::subtract_from_each;

use crate::word::Word;

/// The element type of a bulk conversion: `u8` to `u128`, or `usize`. The trait is sealed.
#[diagnostic::on_unimplemented(
    message = "a slice of `{Self}` cannot be converted in bulk",
    label = "use a slice of `u8`, `u16`, `u32`, `u64`, `u128` or `usize` here",
    note = "give a literal a suffix, as in `[1u32, 2, 3]`; for any other integer, call `gray::encode` or `gray::decode` in a loop"
)]
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait Lane: Word + Element {}

impl Lane for u8 {}
impl Lane for u16 {}
impl Lane for u32 {}
impl Lane for u64 {}
impl Lane for u128 {}
impl Lane for usize {}

/// The input of a slice conversion. Each kind is a type, so that it gets its own loop.
trait Source<T>: Copy {
    /// The input, or `None` if that is the destination.
    fn as_slice(&self) -> Option<&[T]>;
}

#[derive(Clone, Copy)]
struct SameSlice;

impl<T> Source<T> for SameSlice {
    #[inline(always)]
    fn as_slice(&self) -> Option<&[T]> {
        None
    }
}

impl<T> Source<T> for &[T] {
    #[inline(always)]
    fn as_slice(&self) -> Option<&[T]> {
        Some(self)
    }
}

/// The error for a source and a destination of different lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("source length {source_len} differs from destination length {destination_len}")]
#[non_exhaustive]
pub struct LengthMismatch {
    /// The number of elements in the source.
    pub source_len: usize,
    /// The number of elements in the destination.
    pub destination_len: usize,
}

impl LengthMismatch {
    #[inline]
    pub(crate) fn check(source_len: usize, destination_len: usize) -> Result<(), Self> {
        if source_len == destination_len {
            Ok(())
        } else {
            Err(Self { source_len, destination_len })
        }
    }
}

/// Replaces each number with its Gray code.
///
/// With the `simd` feature, the slice and limb calls use vectors: SSE2, SSE4.2, AVX2, AVX-512 (from
/// Ice Lake and Zen 4 on), NEON or WebAssembly's `simd128`. With `std` too, the best set of an x86
/// CPU is detected at run time. Without `std`, the build must enable a whole level: AVX2 needs
/// `-Ctarget-cpu=x86-64-v3`, and `-Ctarget-feature=+avx2` alone gives SSE2. Other targets,
/// including soft-float ones, use scalar loops.
///
/// ```
/// let mut values = [0u16, 1, 2, 3, 4];
/// onestep::gray::encode_slice(&mut values);
/// assert_eq!(values, [0, 1, 3, 2, 6]);
/// ```
#[inline]
pub fn encode_slice<T: Lane>(values: &mut [T]) {
    backend::encode_slice(SameSlice, values);
}

/// Replaces each Gray code with its number. It uses vectors where [`encode_slice`] does.
///
/// For an encoder's readings, use [`Cycle::decode_slice`](super::Cycle::decode_slice). This call
/// validates no reading, and its numbers are the encoder's positions only if the length of the
/// cycle is a power of two.
///
/// ```
/// let mut readings = [0u16, 1, 3, 2, 6];
/// onestep::gray::decode_slice(&mut readings);
/// assert_eq!(readings, [0, 1, 2, 3, 4]);
/// ```
#[inline]
pub fn decode_slice<T: Lane>(codes: &mut [T]) {
    backend::decode_slice(SameSlice, codes);
}

/// Writes the Gray code of each number in `source`: [`encode_slice`] with a separate destination.
///
/// # Errors
///
/// If the lengths differ. `destination` is then unchanged.
///
/// ```
/// let mut codes = [0u16; 5];
/// onestep::gray::encode_slice_into(&[0, 1, 2, 3, 4], &mut codes)?;
/// assert_eq!(codes, [0, 1, 3, 2, 6]);
/// # Ok::<(), onestep::gray::LengthMismatch>(())
/// ```
#[inline]
pub fn encode_slice_into<T: Lane>(
    source: &[T],
    destination: &mut [T],
) -> Result<(), LengthMismatch> {
    LengthMismatch::check(source.len(), destination.len())?;
    backend::encode_slice(source, destination);
    Ok(())
}

/// Writes the number of each Gray code in `source`: [`decode_slice`] with a separate destination.
///
/// # Errors
///
/// If the lengths differ. `destination` is then unchanged.
///
/// ```
/// let mut numbers = [0u16; 5];
/// onestep::gray::decode_slice_into(&[0, 1, 3, 2, 6], &mut numbers)?;
/// assert_eq!(numbers, [0, 1, 2, 3, 4]);
/// # Ok::<(), onestep::gray::LengthMismatch>(())
/// ```
#[inline]
pub fn decode_slice_into<T: Lane>(
    source: &[T],
    destination: &mut [T],
) -> Result<(), LengthMismatch> {
    LengthMismatch::check(source.len(), destination.len())?;
    backend::decode_slice(source, destination);
    Ok(())
}

/// Replaces one long number with its Gray code. The number is given as 64-bit limbs, lowest first.
///
/// ```
/// let mut limbs = [0, 1]; // 2^64
/// onestep::gray::encode_limbs(&mut limbs);
/// assert_eq!(limbs, [1 << 63, 1]);
/// ```
#[inline]
pub fn encode_limbs(limbs: &mut [u64]) {
    backend::encode_limbs(limbs);
}

/// Replaces one long Gray code with its number. The code is given as 64-bit limbs, lowest first.
///
/// ```
/// let mut limbs = [0, 1];
/// onestep::gray::decode_limbs(&mut limbs);
/// assert_eq!(limbs, [u64::MAX, 1]);
/// ```
#[inline]
pub fn decode_limbs(limbs: &mut [u64]) {
    backend::decode_limbs(limbs);
}
