//! Slices of indexes to and from slices of bit planes.
//!
//! Each conversion is a branch-free loop over the scalar formula, which the compiler vectorizes. It
//! accumulates an error mask, and only a nonzero mask starts a search for the invalid element.
//!
//! The loops access the two bit planes separately. The compiler treats a whole `[T; 2]` as one wide
//! integer, which halves the number of elements in a vector.

use super::error::{PositionError, SliceError};
use super::index::{decode_pegs, encode_index};
use super::position::Position;
use super::trits::Trits;
use crate::gray::{self, Lane, LengthMismatch};
use crate::word::{Bits, Word};

/// Converts each index to the bit planes of its position, as [`Position::from_index`] and then
/// [`to_bits`](Position::to_bits) would. It uses vectors where [`gray::encode_slice`] does.
///
/// # Errors
///
/// If the lengths differ, or `disk_count` exceeds the width of `T`: `positions` is then unchanged.
/// If an index is 2^`disk_count` or more: the error names the first such element, and `positions`
/// is correct before it and unspecified from there.
///
/// ```
/// let mut positions = [[0u8; 2]; 3];
/// onestep::hanoi::encode_slice_into(3, &[0, 5, 7], &mut positions)?;
/// assert_eq!(positions, [[0b000, 0b000], [0b010, 0b100], [0b000, 0b111]]);
/// # Ok::<(), onestep::hanoi::SliceError>(())
/// ```
#[doc(alias = "unrank")]
#[inline]
pub fn encode_slice_into<T: Lane>(
    disk_count: u32,
    indexes: &[T],
    positions: &mut [[T; 2]],
) -> Result<(), SliceError> {
    check_arguments::<T>(disk_count, indexes.len(), positions.len())?;
    let index_bits = gray::map_slice(
        indexes,
        positions,
        #[inline(always)]
        move |&index, bits| {
            let pegs = encode_index(disk_count, index);
            bits[0] = pegs.ones;
            bits[1] = pegs.twos;
            index
        },
    );
    if index_bits.fits_in(disk_count) {
        return Ok(());
    }
    find_invalid_element(indexes, |index| Position::from_index(disk_count, index))
}

/// Converts the bit planes of each position to its index, as [`Position::from_bits`] and then
/// [`to_index`](Position::to_index) would. It uses vectors where [`gray::encode_slice`] does.
///
/// # Errors
///
/// If the lengths differ, or `disk_count` exceeds the width of `T`: `indexes` is then unchanged.
/// If an element is not a position, or is not on the optimal path: the error names the first such
/// element, and `indexes` is correct before it and unspecified from there.
///
/// ```
/// use onestep::hanoi::{self, SliceError};
///
/// let mut indexes = [0u8; 2];
/// hanoi::decode_slice_into(3, &[[0b010, 0b100], [0b000, 0b111]], &mut indexes)?;
/// assert_eq!(indexes, [5, 7]);
///
/// // The optimal path never has disk 3 on the middle peg.
/// let result = hanoi::decode_slice_into(3, &[[0b010, 0b100], [0b100, 0b000]], &mut indexes);
/// std::assert_matches!(result, Err(SliceError::InvalidElement { element_index: 1, .. }));
/// # Ok::<(), SliceError>(())
/// ```
#[doc(alias = "rank")]
#[inline]
pub fn decode_slice_into<T: Lane>(
    disk_count: u32,
    positions: &[[T; 2]],
    indexes: &mut [T],
) -> Result<(), SliceError> {
    check_arguments::<T>(disk_count, positions.len(), indexes.len())?;
    let error_mask = gray::map_slice(
        positions,
        indexes,
        #[inline(always)]
        move |bits, index| {
            let (decoded, error_mask) = decode_planes(disk_count, bits[0], bits[1]);
            *index = decoded;
            error_mask
        },
    );
    if error_mask.is_zero() {
        return Ok(());
    }
    find_invalid_element(positions, |bits| Position::from_bits(disk_count, bits)?.to_index())
}

/// [`decode_pegs`] for unvalidated bit planes. The mask is zero exactly if they are a position of
/// `disk_count` disks that has an index.
#[inline(always)]
pub(crate) fn decode_planes<W: Word>(disk_count: u32, ones: W, twos: W) -> (W, W) {
    let (index, error_mask) = decode_pegs(disk_count, Trits { ones, twos });
    // A bit above the disk count is an edge, so either the check above fails or `index` has it too.
    (index, error_mask | (ones & twos) | (index & !W::build_low_mask(disk_count)))
}

#[inline]
fn check_arguments<W: Word>(
    disk_count: u32,
    source_len: usize,
    destination_len: usize,
) -> Result<(), SliceError> {
    LengthMismatch::check(source_len, destination_len).map_err(SliceError::LengthMismatch)?;
    let limit = W::get_width();
    if disk_count > limit { Err(SliceError::TooManyDisks { disk_count, limit }) } else { Ok(()) }
}

/// Returns the error of the first element that `convert` rejects.
#[cold]
fn find_invalid_element<S: Copy, D>(
    source: &[S],
    convert: impl Fn(S) -> Result<D, PositionError>,
) -> Result<(), SliceError> {
    for (element_index, &element) in source.iter().enumerate() {
        convert(element).map_err(|error| SliceError::InvalidElement { element_index, error })?;
    }
    Ok(())
}
