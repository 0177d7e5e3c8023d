//! Shrinks a size and an index of that many bits.

use proptest::strategy::ValueTree;

use crate::word::{Bits, Word};

/// An operation that makes a case smaller by an amount, which is a power of two.
#[derive(Clone, Copy, Debug)]
enum Reduction {
    /// Removes the largest disks or rings.
    DropLargest,
    /// Removes the smallest disks or rings.
    DropSmallest,
    /// Shifts the index right.
    Shift,
    /// Subtracts from the index.
    Subtract,
}

const REDUCTIONS: [Reduction; 4] =
    [Reduction::DropLargest, Reduction::DropSmallest, Reduction::Shift, Reduction::Subtract];

/// Tries each reduction with decreasing powers of two, in rounds, until a round finds nothing.
///
/// Those powers sum to any amount, so this is a binary search, with O(size) steps in a round. A
/// test that fails from some index up shrinks to that index, unless proptest reaches its
/// `max_shrink_iters` first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shrinker<W> {
    min_size: u32,
    /// The smallest case that is known to fail.
    failing: (u32, W),
    /// The smaller case that is being tried, if there is one.
    candidate: Option<(u32, W)>,
    /// The number of reductions that this round has started.
    started_reduction_count: usize,
    /// The current reduction has yet to try the powers below this exponent.
    exponent: u32,
    /// Whether this round has found a smaller failing case, so that another round follows.
    has_round_shrunk: bool,
}

impl<W: Word> Shrinker<W> {
    pub(super) const fn new(failing: (u32, W), min_size: u32) -> Self {
        Self {
            min_size,
            failing,
            candidate: None,
            started_reduction_count: 0,
            exponent: 0,
            has_round_shrunk: false,
        }
    }

    fn find_next_candidate(&mut self) -> Option<(u32, W)> {
        let (size, index) = self.failing;
        loop {
            while self.exponent > 0 {
                self.exponent -= 1;
                if let Some(case) =
                    self.apply_reduction(REDUCTIONS[self.started_reduction_count - 1])
                {
                    return Some(case);
                }
            }
            if self.started_reduction_count == REDUCTIONS.len() {
                if !core::mem::take(&mut self.has_round_shrunk) {
                    return None;
                }
                self.started_reduction_count = 0;
            }
            self.exponent = match REDUCTIONS[self.started_reduction_count] {
                Reduction::DropLargest | Reduction::DropSmallest => size.count_significant_bits(),
                Reduction::Shift => index.count_significant_bits().count_significant_bits() + 1,
                Reduction::Subtract => index.count_significant_bits(),
            };
            self.started_reduction_count += 1;
        }
    }

    /// The failing case after `reduction`, if the result is smaller and in range.
    fn apply_reduction(&self, reduction: Reduction) -> Option<(u32, W)> {
        let (size, index) = self.failing;
        let get_amount = || 1_u32 << self.exponent;
        let reduce_size = || size.checked_sub(get_amount()).filter(|&size| size >= self.min_size);
        let shift_index = || {
            if index.fits_in(get_amount()) { W::zero() } else { index.unsigned_shr(get_amount()) }
        };
        match reduction {
            Reduction::DropLargest => {
                reduce_size().map(|size| (size, index & W::build_low_mask(size)))
            }
            Reduction::DropSmallest => reduce_size().map(|size| (size, shift_index())),
            Reduction::Shift => (!index.is_zero()).then(|| (size, shift_index())),
            Reduction::Subtract => {
                Some((size, index.checked_sub(&W::from_bit_index(self.exponent))?))
            }
        }
    }
}

impl<W: Word> ValueTree for Shrinker<W> {
    type Value = (u32, W);

    fn current(&self) -> (u32, W) {
        self.candidate.unwrap_or(self.failing)
    }

    /// Called when the current case failed.
    fn simplify(&mut self) -> bool {
        if let Some(candidate) = self.candidate {
            self.failing = candidate;
            self.has_round_shrunk = true;
        }
        self.candidate = self.find_next_candidate();
        self.candidate.is_some()
    }

    /// Called when the current case passed. After the last candidate, restores the failing case.
    fn complicate(&mut self) -> bool {
        let had_candidate = self.candidate.is_some();
        if had_candidate {
            self.candidate = self.find_next_candidate();
        }
        had_candidate
    }
}
