//! Conventional implementations of Hanoi on three to eight pegs.

use std::hint::black_box;

use onestep::hanoi::multi::{Move, Position};

/// The recursive Frame–Stewart algorithm, with its splits precomputed by dynamic programming.
pub struct RecursiveSolver {
    /// The number of disks in the top of the split, indexed by peg count and then by disk count.
    top_lens: Vec<Vec<u32>>,
    peg_count: u32,
    disk_count: u32,
}

impl RecursiveSolver {
    /// Among optimal splits, this selects the one with the largest top, as the crate does.
    pub fn new(peg_count: u32, disk_count: u32) -> Self {
        let mut bottom_distances: Vec<u128> = (0..=disk_count).map(|len| (1 << len) - 1).collect();
        let mut top_lens = vec![vec![]; 4];
        for _ in 4..=peg_count {
            let mut distances = vec![0];
            let mut optimal_top_lens = vec![0];
            for len in 1..=disk_count as usize {
                let count_moves =
                    |&top_len: &usize| 2 * distances[top_len] + bottom_distances[len - top_len];
                let top_len = (0..len).rev().min_by_key(count_moves).unwrap();
                optimal_top_lens.push(top_len as u32);
                distances.push(count_moves(&top_len));
            }
            top_lens.push(optimal_top_lens);
            bottom_distances = distances;
        }
        Self { top_lens, peg_count, disk_count }
    }

    /// Emits the moves from the first peg to the last.
    pub fn emit_moves(&self, emit: &mut impl FnMut(Move)) {
        let mut pegs = [0, 1, 2, 3, 4, 5, 6, 7];
        pegs.swap(2, self.peg_count as usize - 1);
        self.move_tower(self.peg_count as usize, 0, black_box(self.disk_count), pegs, emit);
    }

    /// `pegs` lists the start, a spare peg, the goal, and then the other spare pegs.
    fn move_tower(
        &self,
        peg_count: usize,
        disk_offset: u32,
        disk_count: u32,
        pegs: [u8; 8],
        emit: &mut impl FnMut(Move),
    ) {
        let [from, spare, to, ..] = pegs.map(u32::from);
        if peg_count == 3 || disk_count == 1 {
            return move_three_peg_tower(disk_offset, disk_count, from, spare, to, emit);
        }
        let swap_pegs = |first: usize, second: usize| {
            let mut pegs = pegs;
            pegs.swap(first, second);
            pegs
        };
        let top_len = self.top_lens[peg_count][disk_count as usize];
        self.move_tower(peg_count, disk_offset, top_len, swap_pegs(1, 2), emit);
        let bottom_pegs = swap_pegs(1, peg_count - 1);
        self.move_tower(
            peg_count - 1,
            disk_offset + top_len,
            disk_count - top_len,
            bottom_pegs,
            emit,
        );
        self.move_tower(peg_count, disk_offset, top_len, swap_pegs(0, 1), emit);
    }
}

fn move_three_peg_tower(
    disk_offset: u32,
    disk_count: u32,
    from: u32,
    spare: u32,
    to: u32,
    emit: &mut impl FnMut(Move),
) {
    if disk_count > 1 {
        move_three_peg_tower(disk_offset, disk_count - 1, from, to, spare, emit);
    }
    emit(Move { disk: disk_offset + disk_count, from, to });
    if disk_count > 1 {
        move_three_peg_tower(disk_offset, disk_count - 1, spare, from, to, emit);
    }
}

/// A position as a `Vec` of disks for each peg, bottom first.
pub struct Stacks(Vec<Vec<u32>>);

impl Stacks {
    pub fn from_position(position: &Position) -> Self {
        Self((0..position.peg_count()).map(|peg| position.stack(peg).collect()).collect())
    }

    /// Applies the move if it is legal, and returns whether it is.
    #[inline]
    pub fn apply_move(&mut self, Move { disk, from, to }: Move) -> bool {
        let get_top = |peg: u32| self.0.get(peg as usize).map(|stack| stack.last());
        let is_legal = get_top(from) == Some(Some(&disk))
            && get_top(to).is_some_and(|top| top.is_none_or(|&top| top > disk));
        if is_legal {
            self.0[from as usize].pop();
            self.0[to as usize].push(disk);
        }
        is_legal
    }
}

/// A position as one bitboard per peg, which is how the crate stores it.
///
/// The peg count is a constant here and in [`PegBytes`], so a division by it compiles to a
/// multiplication, or for four pegs to a shift and a mask.
pub struct Bitboards<const PEG_COUNT: usize> {
    bitboards: [u64; PEG_COUNT],
    disk_count: u32,
}

impl<const PEG_COUNT: usize> Bitboards<PEG_COUNT> {
    #[inline]
    pub fn from_number(disk_count: u32, mut number: u64) -> Option<Self> {
        if disk_count > u64::BITS {
            return None;
        }
        let mut bitboards = [0; PEG_COUNT];
        let mut disk_bit = 1u64;
        for _ in 0..disk_count {
            bitboards[(number % PEG_COUNT as u64) as usize] |= disk_bit;
            number /= PEG_COUNT as u64;
            disk_bit <<= 1;
        }
        (number == 0).then_some(Self { bitboards, disk_count })
    }

    /// Horner's method, with no overflow check.
    #[inline]
    pub fn to_number(&self) -> u64 {
        // Plane b has bit b of the peg of each disk.
        let [ones, twos, fours] = [1, 2, 4].map(|bit| {
            let pegs = (0..PEG_COUNT).filter(|peg| peg & bit != 0);
            pegs.fold(0, |plane, peg| plane | self.bitboards[peg])
        });
        (0..self.disk_count).rfold(0, |number, bit| {
            let peg = (ones >> bit & 1) + 2 * (twos >> bit & 1) + 4 * (fours >> bit & 1);
            number * PEG_COUNT as u64 + peg
        })
    }

    pub fn list_pegs(&self) -> Vec<u32> {
        let find_peg = |bit| self.bitboards.iter().position(|bitboard| bitboard >> bit & 1 == 1);
        (0..self.disk_count).map(|bit| find_peg(bit).unwrap() as u32).collect()
    }
}

/// A position of up to 32 disks as one byte per disk, which makes a per-disk loop fastest.
pub struct PegBytes<const PEG_COUNT: usize> {
    pegs: [u8; 32],
    disk_count: usize,
}

impl<const PEG_COUNT: usize> PegBytes<PEG_COUNT> {
    #[inline]
    pub fn from_number(disk_count: u32, mut number: u64) -> Option<Self> {
        let disk_count = disk_count as usize;
        let mut pegs = [0; _];
        for peg in pegs.get_mut(..disk_count)? {
            *peg = (number % PEG_COUNT as u64) as u8;
            number /= PEG_COUNT as u64;
        }
        (number == 0).then_some(Self { pegs, disk_count })
    }

    /// Horner's method, with no overflow check.
    #[inline]
    pub fn to_number(&self) -> u64 {
        let pegs = self.pegs[..self.disk_count].iter();
        pegs.rfold(0, |number, &peg| number * PEG_COUNT as u64 + u64::from(peg))
    }

    pub fn list_pegs(&self) -> Vec<u32> {
        self.pegs[..self.disk_count].iter().map(|&peg| peg.into()).collect()
    }
}
