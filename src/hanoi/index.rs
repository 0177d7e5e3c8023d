//! Positions to and from their *index*: the number of moves made on the *optimal path* from the
//! left tower to the right one. `docs/encodings.md` derives both formulas.

use super::bitboard::check_disk_count;
use super::error::PositionError;
use super::peg::Peg;
use super::position::Position;
use super::trits::Trits;
use crate::gray;
use crate::word::{Bits, Word};

impl<W: Word> Position<W> {
    /// The position after `index` moves of the optimal path from the left peg to the right.
    ///
    /// To convert many indexes, use [`encode_slice_into`](super::encode_slice_into).
    ///
    /// # Errors
    ///
    /// If `disk_count` exceeds the width of `W`, or `index` is 2^`disk_count` or more.
    ///
    /// ```
    /// use onestep::HanoiPosition;
    ///
    /// assert_eq!(HanoiPosition::from_index(3, 4)?.to_string(), "[[], [2, 1], [3]]");
    /// assert!(HanoiPosition::from_index(3, 8).is_err());
    /// # Ok::<(), onestep::hanoi::PositionError>(())
    /// ```
    #[doc(alias = "unrank")]
    #[inline]
    pub fn from_index(disk_count: u32, index: W) -> Result<Self, PositionError> {
        check_disk_count::<W>(disk_count)?;
        if !index.fits_in(disk_count) {
            let index = index.to_u64();
            return Err(PositionError::IndexOutOfRange { index, disks: disk_count });
        }
        Ok(Self::from_index_unchecked(disk_count, index))
    }

    /// [`from_index`](Self::from_index) without the checks.
    #[inline]
    pub(super) fn from_index_unchecked(disk_count: u32, index: W) -> Self {
        Self { pegs: encode_index(disk_count, index), disk_count }
    }

    /// The number of moves that lead here on the optimal path from the left peg to the right.
    ///
    /// To convert many positions, use [`decode_slice_into`](super::decode_slice_into).
    ///
    /// # Errors
    ///
    /// If this position is not on that path. The error names the largest disk whose peg is
    /// impossible there, given the pegs of the larger disks.
    ///
    /// ```
    /// use onestep::hanoi::{Peg, PositionError};
    /// use onestep::HanoiPosition;
    ///
    /// assert_eq!(HanoiPosition::from_stacks([&[3], &[2, 1], &[]])?.to_index(), Ok(3));
    /// assert_eq!(
    ///     HanoiPosition::from_stacks([&[3], &[], &[2, 1]])?.to_index(),
    ///     Err(PositionError::NotOnGame { disk: 2, peg: Peg::Right }),
    /// );
    /// # Ok::<(), PositionError>(())
    /// ```
    #[doc(alias = "rank")]
    #[inline]
    pub fn to_index(self) -> Result<W, PositionError> {
        let (index, error_mask) = decode_pegs(self.disk_count, self.pegs);
        if error_mask.is_zero() {
            return Ok(index);
        }
        let (disk, peg) = find_off_path_disk(self.disk_count, self.pegs);
        Err(PositionError::NotOnGame { disk, peg })
    }
}

/// The pegs at `index`, without branches. The result is unspecified if `index` is out of range.
#[inline(always)]
pub(super) fn encode_index<W: Word>(disk_count: u32, index: W) -> Trits<W> {
    Trits::from_move_counts(index, mask_left_rotating_disks(disk_count))
}

/// The index of `pegs`, without branches, and a mask that is zero exactly if they have one.
#[inline(always)]
pub(super) fn decode_pegs<W: Word>(disk_count: u32, pegs: Trits<W>) -> (W, W) {
    let Edges { all, rising } = Edges::new(disk_count, pegs);
    let falling = all ^ rising;

    // Subtracting `index >> 1` from `index` leaves +1 at each rising edge and -1 at each falling
    // one. That difference is half of `index`, rounded up.
    let half_index = rising.wrapping_sub(&falling);
    // The index is odd if its lowest edge is rising. `falling - 1` sets the bits below the lowest
    // falling edge, and its other bits are never rising edges.
    let is_odd = !(rising & falling.wrapping_sub(&W::one())).is_zero();
    let index = half_index.unsigned_shl(1).wrapping_sub(&W::from_low_u64(is_odd.into()));

    // The position is on the optimal path if `index` has the edges that it was computed from. Its
    // `rising - falling` matches by construction, below the top bit that the shift discards. So if
    // the rising edges match, the falling ones do too, except at the top, where no number has one.
    let actual_rising = index & !index.unsigned_shr(1);
    let top_bit = !W::max_value().unsigned_shr(1);
    (index, (actual_rising ^ rising) | (falling & top_bit))
}

/// The largest disk at which rising and falling edges stop alternating, and its peg.
#[cold]
fn find_off_path_disk<W: Word>(disk_count: u32, pegs: Trits<W>) -> (u32, Peg) {
    let Edges { all, rising } = Edges::new(disk_count, pegs);
    // Decoding gives the number that has edges at these bits, with the correct rising ones.
    let disk = ((gray::decode(all) & all) ^ rising).count_significant_bits();
    (disk, Peg::from_digit(pegs.get_digit(disk - 1)))
}

/// The bits of an index that differ from the bit above, as implied by a position.
struct Edges<W> {
    all: W,
    /// The edges at which the index, read from the top, goes from 0 to 1.
    rising: W,
}

impl<W: Word> Edges<W> {
    #[inline(always)]
    fn new(disk_count: u32, pegs: Trits<W>) -> Self {
        // A disk is one peg past the next larger disk, in its own direction of rotation, at a
        // rising edge, and two pegs past it at a falling edge. The largest disk counts from peg A.
        let larger = pegs.map(|bits| bits.unsigned_shr(1));
        let all = pegs.mask_differences(larger);
        // Of the six unequal pairs (disk, larger), the disk is one peg to the right in 10, 21 and
        // 02. The XOR selects 10 and 02, since it cancels in 12, and the AND selects 21.
        let is_to_the_right = (pegs.ones ^ larger.twos) | (pegs.twos & larger.ones);
        Self { all, rising: all & (is_to_the_right ^ mask_left_rotating_disks(disk_count)) }
    }
}

/// The disks that move one peg to the left each time, wrapping from peg A to peg C. They are the
/// largest and every second one below it. The others rotate to the right.
#[inline(always)]
fn mask_left_rotating_disks<W: Word>(disk_count: u32) -> W {
    W::build_alternating_mask(disk_count + 1)
}
