//! Optimal transfers of a tower from one peg to another.
//!
//! During a transfer each disk rotates through the pegs in one [`Direction`], and the next larger
//! disk rotates in the opposite one.

use crate::hanoi::moves::Move;
use crate::hanoi::peg::Peg;
use crate::hanoi::trits::Trits;
use crate::iter::{ROW_LEN, Table};
use crate::word::{Bits, Word};

/// A direction of rotation, stored as the number of pegs that one move goes to the right, modulo 3.
#[derive(Clone, Copy)]
pub(super) struct Direction(u8);

impl Direction {
    /// From A to B, B to C and C to A.
    const RIGHT: Self = Self(1);

    #[inline]
    pub(super) const fn new(is_left: bool) -> Self {
        Self(1 + is_left as u8)
    }

    /// 1 for right and 2 for left.
    #[inline]
    pub(super) const fn to_peg_offset(self) -> u8 {
        self.0
    }

    /// 0 for right and 1 for left.
    #[inline]
    const fn to_index(self) -> usize {
        (self.0 == 2) as usize
    }

    #[inline]
    pub(super) const fn reverse(self) -> Self {
        Self(3 - self.0)
    }

    /// The direction of a disk whose number differs by `disk_offset` from that of this one.
    #[inline]
    const fn reverse_if_odd(self, disk_offset: u32) -> Self {
        if disk_offset.is_multiple_of(2) { self } else { self.reverse() }
    }
}

/// The transfer of a tower of any height. The origin and the direction of disk 1 determine every
/// move, so the transfer of a lower tower is a prefix of that of a higher one.
#[derive(Clone, Copy)]
pub(in crate::hanoi) struct TowerTransfer {
    pub(super) origin: Peg,
    /// The direction of disk 1.
    pub(super) direction: Direction,
}

impl TowerTransfer {
    /// The transfer of `disk_count` disks from the left peg to the right.
    #[inline]
    pub(in crate::hanoi) const fn from_left_to_right(disk_count: u32) -> Self {
        Self { origin: Peg::Left, direction: Direction::RIGHT.reverse_if_odd(disk_count) }
    }

    /// The pegs after `index` moves, for a tower with as many disks as `W` has bits.
    #[inline]
    pub(super) fn get_pegs_at<W: Word>(self, index: W) -> Trits<W> {
        // A disk that has made m moves is m pegs left of the origin, or -m if it rotates right.
        let rotating_right = W::build_alternating_mask(u32::from(self.direction.0) - 1);
        Trits::splat(self.origin.index()).subtract(Trits::from_move_counts(index, rotating_right))
    }

    /// The phase of a move whose number, counted from 1, is `residue` modulo 3.
    #[inline]
    pub(in crate::hanoi) const fn get_phase(self, residue: u8) -> Phase {
        let Self { origin, direction } = self;
        Phase { spare: origin.rotate_right(direction.reverse().0 * residue), direction }
    }

    /// The move with this `number`, counted from 1.
    pub(in crate::hanoi) const fn compute_numbered_move(self, number: usize) -> Move {
        self.get_phase((number % 3) as u8).compute_move(number.trailing_zeros())
    }
}

/// The unused peg of a move and the direction of disk 1. With a disk number, they determine `from`
/// and `to`.
#[derive(Clone, Copy)]
pub(in crate::hanoi) struct Phase {
    /// The unused peg. It starts at the origin, and before each move it rotates by one peg,
    /// opposite to `direction`.
    pub(super) spare: Peg,
    /// The direction of disk 1.
    pub(super) direction: Direction,
}

impl Phase {
    /// The move of the disk at `bit`.
    ///
    /// If a `Move` is built field by field in the caller's loop, the compiler splits every other
    /// `Move` in that loop into fields too. So this returns it whole, from a table or from a call.
    #[inline]
    pub(super) fn get_move(self, bit: u32) -> Move {
        let row = &SMALL_DISK_MOVES[self.spare.index()][self.direction.to_index()];
        row.get(bit as usize).copied().unwrap_or_else(|| self.compute_move(bit))
    }

    /// [`get_move`](Self::get_move) without the table.
    #[cold]
    #[inline(never)]
    pub(in crate::hanoi) const fn compute_move(self, bit: u32) -> Move {
        let direction = self.direction.reverse_if_odd(bit);
        Move {
            disk: bit + 1,
            from: self.spare.rotate_right(direction.0),
            to: self.spare.rotate_right(direction.reverse().0),
        }
    }

    /// The row of [`MOVE_TABLE`] in which the move with this `number` has this phase.
    #[inline]
    pub(in crate::hanoi) fn find_table_row(self, number: usize) -> usize {
        let origin = (self.spare as u32 + u32::from(self.direction.0) * number as u32) % 3;
        2 * origin as usize + self.direction.to_index()
    }
}

/// The initial value of table entries, all of which are overwritten.
const PLACEHOLDER_MOVE: Move = Move { disk: 1, from: Peg::Left, to: Peg::Left };

/// The moves of the eight smallest disks, indexed by spare peg, direction of disk 1 and bit.
static SMALL_DISK_MOVES: [[[Move; 8]; 2]; 3] = {
    let mut moves = [[[PLACEHOLDER_MOVE; 8]; 2]; 3];
    let mut index = 0;
    while index < 3 * 2 * 8 {
        let spare = Peg::ALL[index / 16];
        let direction = Direction::new(index / 8 % 2 == 1);
        let bit = index % 8;
        moves[spare.index()][direction.to_index()][bit] =
            Phase { spare, direction }.compute_move(bit as u32);
        index += 1;
    }
    moves
};

/// A move of a small disk, and the bits that it toggles in the two bit planes of a position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(in crate::hanoi) disk_move: Move,
    pub(super) toggled_bits: Trits<u8>,
}

impl Entry {
    const fn new(disk_move: Move) -> Self {
        let peg_bits = disk_move.from as u8 ^ disk_move.to as u8;
        let bit = disk_move.disk - 1;
        Self {
            disk_move,
            toggled_bits: Trits { ones: (peg_bits & 1) << bit, twos: (peg_bits >> 1) << bit },
        }
    }
}

/// The first moves of all six transfers, with a row for each origin and direction.
pub(in crate::hanoi) static MOVE_TABLE: [Entry; 6 * ROW_LEN] = {
    let mut entries = [Entry::new(PLACEHOLDER_MOVE); _];
    let mut index = 0;
    while index < entries.len() {
        let row = index / ROW_LEN;
        let direction = Direction::new(row % 2 == 1);
        let transfer = TowerTransfer { origin: Peg::ALL[row / 2], direction };
        entries[index] = Entry::new(transfer.compute_numbered_move(index % ROW_LEN + 1));
        index += 1;
    }
    entries
};

/// Reads the moves of [`MOVE_TABLE`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MoveTable;

impl Table for MoveTable {
    type Entry = Entry;
    type Item = Move;

    #[inline]
    fn get_entries() -> &'static [Entry] {
        &MOVE_TABLE
    }

    #[inline]
    fn read_entry(self, entry: &Entry) -> Move {
        entry.disk_move
    }
}
