//! A position as one byte for each disk, converted by loops with no branches.
//!
//! The pegs are 1, 2 and 3, so that the third is the XOR of the other two.

use std::hint::select_unpredictable as select;
use std::ops::Range;

use onestep::Word;
use onestep::hanoi::Position;

pub const NAME: &str = "per-disk loop";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bytes<const N: usize> {
    pegs: [u8; N],
    disk_count: usize,
}

/// The disks of each 64-bit limb, from the top. Shifting a wide word for each disk would be slow.
#[inline(always)]
fn iter_limb_ranges<const N: usize>(
    disk_count: usize,
) -> impl Iterator<Item = (usize, Range<usize>)> {
    (0..N)
        .step_by(64)
        .rev()
        .map(move |base| (base, base.min(disk_count)..(base + 64).min(disk_count).min(N)))
}

#[inline(always)]
fn widen_limb<W: Word>(limb: u64, base: usize) -> W {
    W::from_u64(limb & W::max_value().to_u64().unwrap_or(u64::MAX)).unwrap() << base
}

impl<const N: usize> Bytes<N> {
    pub fn from_position<W: Word>(position: &Position<W>) -> Self {
        let mut pegs: [u8; N] = [0; N];
        for (byte, peg) in pegs.iter_mut().zip(position.pegs_smallest_first()) {
            *byte = peg.index() as u8 + 1;
        }
        Self { pegs, disk_count: position.disk_count() as usize }
    }

    pub fn iter_peg_indexes(&self) -> impl Iterator<Item = u8> {
        self.pegs[..self.disk_count].iter().map(|peg| peg - 1)
    }

    #[inline]
    pub fn from_index<W: Word>(disk_count: usize, index: W) -> Option<Self> {
        if disk_count > N || (disk_count < 8 * size_of::<W>() && index >> disk_count != W::zero()) {
            return None;
        }
        let mut pegs: [u8; N] = [0; N];
        let [mut from, mut spare, mut to]: [u32; 3] = [1, 2, 3];
        for (base, range) in iter_limb_ranges::<N>(disk_count) {
            let limb = ((index >> base) & widen_limb(u64::MAX, 0)).to_u64()?;
            for (bit, peg) in pegs[range].iter_mut().enumerate().rev() {
                let moved = (limb >> bit) & 1 == 1;
                *peg = select(moved, to, from) as u8;
                (from, spare, to) =
                    (select(moved, spare, from), select(moved, from, to), select(moved, to, spare));
            }
        }
        Some(Self { pegs, disk_count })
    }

    #[inline]
    pub fn compute_index<W: Word>(&self) -> Option<W> {
        let [mut from, mut to]: [u32; 2] = [1, 3];
        let mut is_off_path = false;
        let mut index = W::zero();
        for (base, range) in iter_limb_ranges::<N>(self.disk_count) {
            let mut limb = 0;
            for peg in self.pegs[range].iter().rev().map(|&peg| u32::from(peg)) {
                let moved = peg == to;
                let spare = from ^ to;
                is_off_path |= peg == spare;
                limb = 2 * limb + u64::from(moved);
                (from, to) = (select(moved, spare, from), select(moved, to, spare));
            }
            index = index | widen_limb(limb, base);
        }
        (!is_off_path).then_some(index)
    }

    #[inline]
    pub fn distance_to<W: Word>(&self, goal: &Self) -> Option<W> {
        if self.disk_count != goal.disk_count {
            return None;
        }
        let Some(pivot) =
            (0..self.disk_count.min(N)).rfind(|&disk| self.pegs[disk] != goal.pegs[disk])
        else {
            return Some(W::zero());
        };
        let (from, to): (u32, u32) = (self.pegs[pivot].into(), goal.pegs[pivot].into());
        // Four distances to a tower in one loop, so that their chains overlap.
        let mut target = [from ^ to, from ^ to, to, from];
        let mut sums = [W::zero(); 4];
        for (base, range) in iter_limb_ranges::<N>(pivot) {
            let mut limbs: [u64; 4] = [0; 4];
            for (&here, &there) in self.pegs[range.clone()].iter().zip(&goal.pegs[range]).rev() {
                for (lane, peg) in [here, there, here, there].map(u32::from).into_iter().enumerate()
                {
                    let misplaced = peg != target[lane];
                    limbs[lane] = 2 * limbs[lane] + u64::from(misplaced);
                    target[lane] = select(misplaced, peg ^ target[lane], peg);
                }
            }
            sums = std::array::from_fn(|lane| sums[lane] | widen_limb(limbs[lane], base));
        }
        let twice = (sums[2] + sums[3] + W::one()).saturating_add(W::one() << pivot);
        Some(twice.min(sums[0] + sums[1] + W::one()))
    }

    #[inline]
    pub fn from_ternary(disk_count: usize, mut number: u64) -> Option<Self> {
        let mut pegs: [u8; N] = [0; N];
        for peg in pegs.get_mut(..disk_count)? {
            (*peg, number) = ((number % 3) as u8 + 1, number / 3);
        }
        (number == 0).then_some(Self { pegs, disk_count })
    }

    #[inline]
    pub fn compute_ternary(&self) -> Option<u64> {
        let mut pegs = self.pegs[..self.disk_count].iter();
        pegs.try_rfold(0u64, |high, &peg| high.checked_mul(3)?.checked_add(u64::from(peg - 1)))
    }

    #[inline]
    pub fn from_stacks(stacks: [&[u32]; 3]) -> Option<Self> {
        let disk_count: usize = stacks.iter().map(|stack| stack.len()).sum();
        let mut pegs: [u8; N] = [0; N];
        for (peg, stack) in (1..).zip(stacks) {
            let mut below = u32::MAX;
            for &disk in stack {
                let byte = pegs.get_mut(..disk_count)?.get_mut(disk.checked_sub(1)? as usize)?;
                if *byte != 0 || disk > below {
                    return None;
                }
                (*byte, below) = (peg, disk);
            }
        }
        Some(Self { pegs, disk_count })
    }

    #[inline]
    pub fn stack(&self, peg: u8) -> impl Iterator<Item = u32> {
        let disk_count = self.pegs[..self.disk_count].iter().enumerate().rev();
        disk_count.filter(move |&(_, &disk_peg)| disk_peg == peg).map(|(bit, _)| bit as u32 + 1)
    }
}
