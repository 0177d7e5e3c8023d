//! Compares both directions of the caller's conversions with this crate's, the *reference*.

mod message;
mod mismatch;
mod puzzle;

#[cfg(feature = "defmt")]
pub(crate) use self::mismatch::Function;
pub use self::mismatch::{CodecError, Mismatch};
use self::puzzle::{check_to_index, compare_puzzle_codec};
use crate::gray;
use crate::hanoi::Position;
use crate::rings::State;
use crate::verify::fallible::{Fallible, FallibleFn};
use crate::verify::sampling::unreachable::check_unreachable_positions;
use crate::verify::sampling::{Coverage, IndexRange};
use crate::word::{Bits, Word};

/// Checks a Gray `encode` and `decode` on numbers of `bit_count` bits.
///
/// Up to 24 bits it tries every input, and above that a [sample](Coverage::Sampled). Then `decode`
/// gets the codes of those numbers, in counting order. No input has more than `bit_count` bits, so
/// this does not test your range check.
///
/// # Errors
///
/// If either function returns a wrong result, or `bit_count` exceeds the width of `W`.
///
/// ```
/// use onestep::verify::{self, Coverage};
///
/// let encode = |index: u8| index ^ (index >> 1);
/// let decode = |code: u8| (0..8).fold(0, |index, shift| index ^ (code >> shift));
/// assert_eq!(verify::gray_codec(8, encode, decode), Ok(Coverage::Exhaustive));
/// assert_eq!(
///     verify::gray_codec(8, decode, encode).unwrap_err().to_string(),
///     "encode(4) should be 6, but is 7: encode and decode look swapped",
/// );
/// ```
pub fn gray_codec<W: Word>(
    bit_count: u32,
    mut encode: impl FnMut(W) -> W,
    mut decode: impl FnMut(W) -> W,
) -> Result<Coverage, Mismatch<W>> {
    check_size(bit_count)?;
    let mut result = compare_gray_codec(bit_count, &mut encode, &mut decode);
    if let Err(Mismatch::Encode { swapped, .. }) = &mut result {
        *swapped = compare_gray_codec(bit_count, decode, encode).is_ok();
    }
    result
}

fn compare_gray_codec<W: Word>(
    bit_count: u32,
    mut encode: impl FnMut(W) -> W,
    mut decode: impl FnMut(W) -> W,
) -> Result<Coverage, Mismatch<W>> {
    let check_encode = |index| match (gray::encode(index), encode(index)) {
        (expected, found) if found == expected => Ok(()),
        (expected, found) => Err(Mismatch::Encode { index, expected, found, swapped: false }),
    };
    // `encode` is a bijection, so it can validate a result, and is faster than `decode`.
    let mut check_decode = |code| match decode(code) {
        found if gray::encode(found) == code => Ok(()),
        found => Err(Mismatch::Decode { code, expected: gray::decode(code), found }),
    };
    let range = IndexRange::from_bit_count(bit_count);
    range.check_stages(check_encode, |code, ()| check_decode(code))?;
    // A decoder that follows a rotary encoder gets the codes in this order. In the sample, these
    // codes also have the other parity above each field, which can select another lookup table.
    range.check_indexes(|index| check_decode(gray::encode(index)))
}

/// Checks a `from_index` and `to_index` for the optimal path of `disk_count` disks from the left
/// peg to the right.
///
/// `from_index` takes an index and `to_index` a [`Position`]. Each returns an `Option`, or a
/// `Result` whose error is `Debug`, which a mismatch then shows. If you have a position type of
/// your own, convert it with [`Position::from_stacks`] and [`Position::stack`], as the
/// `check_your_own` example does.
///
/// Up to 24 disks it tries every index, and above that a [sample](Coverage::Sampled). No index is
/// out of range, so this does not test your range check.
///
/// `to_index` also gets positions off the optimal path, for which it must return `None` or any
/// `Err`. Up to 12 disks it gets all 3^`disk_count` positions. Above that the result is `Sampled`,
/// and it gets:
///
/// - The three towers, and each with any one disk, or any number of the smallest, on another peg.
/// - At least 4,096 positions of the path, each with one disk on either other peg. This covers
///   every disk.
/// - 2,048 positions of the path with all the disks, or the smaller ones, on random or permuted
///   pegs.
/// - Every placement of disks 1 to 8, of disks 5 to 12, and so on, within the smallest and the
///   largest 64 disks.
///
/// If `to_index` is defined only on the path, use [`try_round_trip`](super::try_round_trip).
///
/// # Errors
///
/// If either function returns a wrong result, or `disk_count` exceeds the width of `W`.
///
/// ```
/// use onestep::{HanoiPosition, verify};
///
/// let from_index = |index| HanoiPosition::from_index(3, index);
/// verify::hanoi_codec(3, from_index, |position| position.to_index()).unwrap();
///
/// // Counting back from the goal is correct only on the optimal path.
/// let count_back = |position: HanoiPosition| Some(7 - position.solve().distance());
/// assert!(verify::hanoi_codec(3, from_index, count_back).is_err());
/// ```
#[expect(private_bounds, reason = "the private trait seals the choice of return types")]
pub fn hanoi_codec<W: Word>(
    disk_count: u32,
    mut from_index: impl FallibleFn<W, Position<W>>,
    mut to_index: impl FallibleFn<Position<W>, W>,
) -> Result<Coverage, Mismatch<W>> {
    compare_puzzle_codec(disk_count, &mut from_index, &mut to_index)?;
    // Positions outnumber indexes, so their coverage is that of the whole check.
    check_unreachable_positions(disk_count, &mut |position| {
        let output = to_index(position);
        if let Ok(index) = position.to_index() {
            return check_to_index(output, index, position);
        }
        match output.into_result().ok() {
            None => Ok(()),
            found => Err(Mismatch::HanoiToIndex { position, expected: None, found }),
        }
    })
}

/// Checks a `from_index` and `to_index` for `ring_count` rings.
///
/// `from_index` takes an index and `to_index` a [`State`]. Each returns an `Option`, or a `Result`
/// whose error is `Debug`, which a mismatch then shows.
///
/// Up to 24 rings it tries every index, and above that a [sample](Coverage::Sampled). No index is
/// out of range, so this does not test your range check.
///
/// # Errors
///
/// If either function returns a wrong result, or `ring_count` exceeds the width of `W`.
///
/// ```
/// use onestep::{RingState, verify};
///
/// let from_index = |index: u64| RingState::from_bits(9, index ^ (index >> 1));
/// let error = verify::ring_codec(9, from_index, |state| Some(state.to_bits())).unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "to_index(000000011) should be 2, but is 3; at index 3, the largest ring that differs is \
///      ring 1, which is off instead of on",
/// );
/// ```
#[expect(private_bounds, reason = "the private trait seals the choice of return types")]
pub fn ring_codec<W: Word>(
    ring_count: u32,
    mut from_index: impl FallibleFn<W, State<W>>,
    mut to_index: impl FallibleFn<State<W>, W>,
) -> Result<Coverage, Mismatch<W>> {
    compare_puzzle_codec(ring_count, &mut from_index, &mut to_index)
}

fn check_size<W: Word>(size: u32) -> Result<(), Mismatch<W>> {
    if size <= W::get_width() { Ok(()) } else { Err(Mismatch::from_excess_size(size)) }
}
