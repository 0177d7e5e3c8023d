//! The precomputed moves of every small tower, which the iterators read.

use super::MAX_PEG_COUNT;
use super::moves::Move;
use super::roles::{Role, Roles};
use super::split::Tower;
use crate::hanoi::solver::tower_transfer::{MOVE_TABLE, TowerTransfer};
use crate::iter::Table;

/// Each tower of 1 to `MAX_DISK_COUNT` disks on at least `MIN_PEG_COUNT` pegs has a row.
const MAX_DISK_COUNT: u32 = 21;
const MIN_PEG_COUNT: u32 = 4;
const ROW_COUNT: usize = ((MAX_PEG_COUNT - MIN_PEG_COUNT + 1) * MAX_DISK_COUNT) as usize;

/// Row r is `ENTRIES[ROW_STARTS[r]..ROW_STARTS[r + 1]]`.
const ROW_STARTS: &[u16; ROW_COUNT + 1] = &write_rows(&mut []);
const ENTRY_COUNT: usize = ROW_STARTS[ROW_COUNT] as usize;

/// A copy of the three-peg [`MOVE_TABLE`], followed by the rows.
static ENTRIES: [Entry; ENTRY_COUNT] = {
    let mut entries = [Entry { disk: 0, from: Role::START, to: Role::START }; _];
    let mut index = 0;
    while index < MOVE_TABLE.len() {
        let three_peg_move = MOVE_TABLE[index].disk_move;
        entries[index] = Entry {
            disk: three_peg_move.disk as u8,
            from: Role::from_peg(three_peg_move.from),
            to: Role::from_peg(three_peg_move.to),
        };
        index += 1;
    }
    write_rows(&mut entries);
    entries
};

/// A move relative to a tower, whose smallest disk is 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    disk: u8,
    from: Role,
    to: Role,
}

/// Maps the table's entries to the disks and pegs of one tower.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TowerMoveTable {
    pub(super) disk_offset: u32,
    pub(super) roles: Roles,
}

impl Table for TowerMoveTable {
    type Entry = Entry;
    type Item = Move;

    #[inline]
    fn get_entries() -> &'static [Entry] {
        &ENTRIES
    }

    #[inline]
    fn read_entry(self, entry: &Entry) -> Move {
        Move {
            disk: self.disk_offset + u32::from(entry.disk),
            from: self.roles.get_peg(entry.from),
            to: self.roles.get_peg(entry.to),
        }
    }
}

/// Returns all the moves of `tower`, if it has a row.
#[inline]
pub(super) fn find_row(tower: &Tower) -> Option<&'static [Entry]> {
    let disk_index = tower.disk_count.checked_sub(1).filter(|&index| index < MAX_DISK_COUNT)?;
    let peg_index = tower.peg_count.checked_sub(MIN_PEG_COUNT)?;
    let row = (peg_index * MAX_DISK_COUNT + disk_index) as usize;
    let start = usize::from(*ROW_STARTS.get(row)?);
    let end = usize::from(*ROW_STARTS.get(row + 1)?);
    ENTRIES.get(start..end)
}

/// Writes the rows and returns [`ROW_STARTS`]. If `entries` is empty, it only counts the moves.
const fn write_rows(entries: &mut [Entry]) -> [u16; ROW_COUNT + 1] {
    let mut row_starts = [MOVE_TABLE.len() as u16; _];
    let mut row = 0;
    while row < ROW_COUNT {
        let peg_count = MIN_PEG_COUNT + row as u32 / MAX_DISK_COUNT;
        let disk_count = 1 + row as u32 % MAX_DISK_COUNT;
        let tower = Tower::new(peg_count, disk_count, Roles::IDENTITY);
        row_starts[row + 1] = write_moves(entries, row_starts[row] as usize, tower) as u16;
        row += 1;
    }
    row_starts
}

/// Writes the moves of `tower`, starting at `index`, and returns the index after the last.
const fn write_moves(entries: &mut [Entry], mut index: usize, tower: Tower) -> usize {
    if !tower.is_base_case() {
        let [top_to_spare, bottom, top_to_goal] = tower.split();
        index = write_moves(entries, index, top_to_spare);
        index = write_moves(entries, index, bottom);
        return write_moves(entries, index, top_to_goal);
    }
    let mut move_number = 1;
    while move_number < 1 << tower.disk_count {
        if index < entries.len() {
            let three_peg_move = TowerTransfer::from_left_to_right(tower.disk_count)
                .compute_numbered_move(move_number);
            let Move { disk, from, to } = tower.map_move(three_peg_move);
            // The row's tower has the identity roles, so each peg is the index of its role.
            entries[index] =
                Entry { disk: disk as u8, from: Role::from_index(from), to: Role::from_index(to) };
        }
        index += 1;
        move_number += 1;
    }
    index
}
