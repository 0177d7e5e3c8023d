//! Stacks as bitboards, for any number of pegs. A *bitboard* is a word that has bit k - 1 set for
//! each disk k on one peg.

use core::fmt::Debug;
use core::iter::FusedIterator;

use super::error::PositionError;
use crate::bit_window::BitWindow;
use crate::word::{Bits, Word};

#[inline]
pub(super) fn check_disk_count<W: Word>(disk_count: u32) -> Result<(), PositionError> {
    let limit = W::get_width();
    if disk_count > limit {
        Err(PositionError::TooManyDisks { disks: disk_count, limit })
    } else {
        Ok(())
    }
}

/// The number of disks, if none is missing. No disk may be on two bitboards.
#[inline]
pub(super) fn count_disks<W: Word>(bitboards: &[W]) -> Result<u32, PositionError> {
    let all_disks = bitboards.iter().fold(W::zero(), |union, &bitboard| union | bitboard);
    let disk_count = all_disks.trailing_ones();
    if all_disks != W::build_low_mask(disk_count) {
        return Err(PositionError::MissingDisk { disk: disk_count + 1 });
    }
    Ok(disk_count)
}

/// The disks of a bitboard, bottom first.
#[inline]
pub(crate) fn iter_disks<W: Word>(
    bitboard: W,
) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator + FusedIterator + Clone + Debug + use<W>
{
    let disks = (0..W::get_width().div_ceil(64)).rev().flat_map(move |limb| LimbDisks {
        bits: bitboard.unsigned_shr(limb * 64).to_low_u64(),
        first_disk: limb * 64 + 1,
    });
    CountedDisks { disks, remaining: bitboard.count_ones() as usize }
}

/// An iterator with a count of its items. `flat_map` alone is not an `ExactSizeIterator`.
#[derive(Clone, Debug)]
struct CountedDisks<I> {
    disks: I,
    remaining: usize,
}

impl<I: Iterator<Item = u32>> Iterator for CountedDisks<I> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        self.disks.next().inspect(|_| self.remaining -= 1)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }

    #[inline]
    fn fold<B, F: FnMut(B, u32) -> B>(self, init: B, fold: F) -> B {
        self.disks.fold(init, fold)
    }
}

impl<I: DoubleEndedIterator<Item = u32>> DoubleEndedIterator for CountedDisks<I> {
    #[inline]
    fn next_back(&mut self) -> Option<u32> {
        self.disks.next_back().inspect(|_| self.remaining -= 1)
    }
}

impl<I: Iterator<Item = u32>> ExactSizeIterator for CountedDisks<I> {}

impl<I: FusedIterator<Item = u32>> FusedIterator for CountedDisks<I> {}

/// The disks in 64 bits of a bitboard, largest first.
#[derive(Clone, Debug)]
struct LimbDisks {
    bits: u64,
    first_disk: u32,
}

impl LimbDisks {
    #[inline]
    fn remove_disk(&mut self, bit: u32) -> u32 {
        self.bits ^= 1 << bit;
        self.first_disk + bit
    }
}

impl Iterator for LimbDisks {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        self.bits.checked_ilog2().map(|bit| self.remove_disk(bit))
    }
}

impl DoubleEndedIterator for LimbDisks {
    #[inline]
    fn next_back(&mut self) -> Option<u32> {
        (self.bits != 0).then(|| self.remove_disk(self.bits.trailing_zeros()))
    }
}

/// Builds bitboards one disk at a time, stack by stack and bottom first, and validates each disk as
/// it is pushed, so that parsing and deserializing need no buffer.
pub(crate) struct BitboardBuilder<W> {
    pushed_disks: BitWindow<W>,
    finished_disks: W,
    /// The top disk of the current stack, or `u32::MAX` while it is empty.
    top: u32,
    limit: u32,
}

impl<W: Word> BitboardBuilder<W> {
    #[inline]
    pub(crate) fn new() -> Self {
        Self {
            pushed_disks: BitWindow::new(W::zero()),
            finished_disks: W::zero(),
            top: u32::MAX,
            limit: W::get_width(),
        }
    }

    /// Puts `disk` on top of the current stack.
    #[inline]
    pub(crate) fn push(&mut self, disk: u32) -> Result<(), PositionError> {
        let bit = disk.wrapping_sub(1);
        if bit >= self.limit {
            return Err(PositionError::DiskOutOfRange { disk, limit: self.limit });
        }
        if self.pushed_disks.get(bit) {
            return Err(PositionError::RepeatedDisk { disk });
        }
        if disk > self.top {
            return Err(PositionError::OnSmallerDisk { disk, below: self.top });
        }
        self.pushed_disks.set_if(bit, true);
        self.top = disk;
        Ok(())
    }

    /// Returns the bitboard of the current stack, and starts the next one.
    #[inline]
    pub(crate) fn end_stack(&mut self) -> W {
        let bitboard = self.pushed_disks.get_word() ^ self.finished_disks;
        self.finished_disks = self.pushed_disks.get_word();
        self.top = u32::MAX;
        bitboard
    }

    /// The bitboards of up to `PEG_COUNT` stacks.
    #[inline]
    pub(super) fn build_bitboards<const PEG_COUNT: usize>(
        stacks: &[&[u32]],
    ) -> Result<[W; PEG_COUNT], PositionError> {
        let mut builder = Self::new();
        let mut bitboards = [W::zero(); PEG_COUNT];
        for (bitboard, stack) in bitboards.iter_mut().zip(stacks) {
            stack.iter().try_for_each(|&disk| builder.push(disk))?;
            *bitboard = builder.end_stack();
        }
        Ok(bitboards)
    }
}
