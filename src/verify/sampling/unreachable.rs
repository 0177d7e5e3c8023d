//! The Hanoi positions that a check tries in addition to those on the optimal path.

use core::ops::RangeInclusive;

use super::Coverage;
use super::random::Random;
use super::sample::iter_field_starts;
use crate::hanoi::{Move, Peg, Position};
use crate::word::{Bits, Word};

/// Up to this many disks, every position is tried.
const MAX_EXHAUSTIVE_DISK_COUNT: u32 = 12;
/// Above that, every placement of this many consecutive disks is tried: 16 bits, at 2 for a disk.
const FIELD_DISK_COUNT: u32 = 8;
/// The number of positions on the optimal path that are tried with one disk on another peg.
const NEAR_POSITION_COUNT: u32 = 4096;
/// The number that are tried with many disks on other pegs.
const DISTANT_POSITION_COUNT: u32 = 2048;

type CheckPosition<'a, W, E> = dyn FnMut(Position<W>) -> Result<(), E> + 'a;

/// Checks positions of `disk_count` disks, mostly off the optimal path, and returns the first
/// error.
pub(in crate::verify) fn check_unreachable_positions<W: Word, E>(
    disk_count: u32,
    check: &mut CheckPosition<'_, W, E>,
) -> Result<Coverage, E> {
    debug_assert!(disk_count <= W::get_width(), "disk_count = {disk_count}");
    let mut random = Random::new();
    check_near_towers(disk_count, check)?;
    if disk_count <= MAX_EXHAUSTIVE_DISK_COUNT {
        check_all_placements(disk_count, 1..=disk_count, Peg::Left, check)?;
        check_near_optimal_path(disk_count, &mut random, check)?;
        return Ok(Coverage::Exhaustive);
    }
    check_near_optimal_path(disk_count, &mut random, check)?;
    (0..DISTANT_POSITION_COUNT)
        .filter_map(|round| generate_distant_position(disk_count, round, &mut random))
        .try_for_each(&mut *check)?;
    for start in iter_field_starts(disk_count, FIELD_DISK_COUNT) {
        let disks = start + 1..=disk_count.min(start + FIELD_DISK_COUNT);
        // A tower of the smaller disks is rejected only on their spare peg, so on one of two pegs
        // it cannot mask a wrong table entry for `disks`.
        for smaller_disks_peg in [Peg::Left, Peg::Right] {
            check_all_placements(disk_count, disks.clone(), smaller_disks_peg, check)?;
        }
    }
    Ok(Coverage::Sampled)
}

/// Checks each tower, and each with its smallest disks or any one disk on another peg.
fn check_near_towers<W: Word, E>(
    disk_count: u32,
    check: &mut CheckPosition<'_, W, E>,
) -> Result<(), E> {
    for tower in Peg::ALL.into_iter().flat_map(|peg| Position::tower(disk_count, peg)) {
        check(tower)?;
        for peg_offset in [1, 2] {
            let mut split_tower = tower;
            for disk in 1..=disk_count {
                split_tower = rotate_disk(split_tower, disk, peg_offset);
                check(split_tower)?;
                check(rotate_disk(tower, disk, peg_offset))?;
            }
        }
    }
    Ok(())
}

/// Checks positions that differ from one on the optimal path in one disk, which are the hardest to
/// reject. Checking them next to that position also detects a cache key that omits some disks.
fn check_near_optimal_path<W: Word, E>(
    disk_count: u32,
    random: &mut Random<W>,
    check: &mut CheckPosition<'_, W, E>,
) -> Result<(), E> {
    for disk in (1..=disk_count).cycle().take(NEAR_POSITION_COUNT.max(disk_count) as usize) {
        let index = random.generate_word(disk_count);
        let Ok(on_path) = Position::from_index(disk_count, index) else { continue };
        let rotated_once = rotate_disk(on_path, disk, 1);
        let rotated_twice = rotate_disk(on_path, disk, 2);
        for position in [on_path, rotated_once, rotated_twice, rotated_twice, on_path] {
            check(position)?;
        }
    }
    Ok(())
}

/// Checks all 3^n placements of the n `disks`, with the smaller disks on `smaller_disks_peg` and
/// the larger ones on the left peg.
fn check_all_placements<W: Word, E>(
    disk_count: u32,
    disks: RangeInclusive<u32>,
    smaller_disks_peg: Peg,
    check: &mut CheckPosition<'_, W, E>,
) -> Result<(), E> {
    let get_peg = |disk| if disk < *disks.start() { smaller_disks_peg } else { Peg::Left };
    let first = Position::from_pegs_smallest_first((1..=disk_count).map(get_peg)).ok();
    core::iter::successors(first, |&position| increment_ternary(position, disks.clone()))
        .try_for_each(check)
}

/// Adds 1 to the base-3 number whose digits are the pegs of `disks`. Returns `None` on overflow.
fn increment_ternary<W: Word>(
    mut position: Position<W>,
    disks: RangeInclusive<u32>,
) -> Option<Position<W>> {
    for disk in disks {
        position = rotate_disk(position, disk, 1);
        if position.peg_of(disk) != Some(Peg::Left) {
            return Some(position);
        }
    }
    None
}

/// Moves `disk`, which need not be on top, `peg_offset` pegs to the right, modulo 3.
fn rotate_disk<W: Word>(mut position: Position<W>, disk: u32, peg_offset: usize) -> Position<W> {
    if let Some(from) = position.peg_of(disk) {
        position.toggle_move(Move { disk, from, to: Peg::ALL[(from.index() + peg_offset) % 3] });
    }
    position
}

/// Returns a position of the optimal path with all its disks, or the smaller ones, on random or
/// permuted pegs. The low two bits of `round` select among those four kinds.
fn generate_distant_position<W: Word>(
    disk_count: u32,
    round: u32,
    random: &mut Random<W>,
) -> Option<Position<W>> {
    const PERMUTATIONS: [[usize; 3]; 5] = [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let on_path = Position::from_index(disk_count, random.generate_word(disk_count)).ok()?;
    let changed_count =
        if round & 1 == 0 { disk_count } else { 1 + random.generate_below(disk_count) };
    let permutation = (round & 2 == 0).then(|| PERMUTATIONS[random.generate_below(5) as usize]);
    let pegs = on_path.pegs_smallest_first().zip(1..).map(|(peg, disk)| match permutation {
        _ if disk > changed_count => peg,
        Some(permutation) => Peg::ALL[permutation[peg.index()]],
        None => Peg::ALL[random.generate_below(3) as usize],
    });
    Position::from_pegs_smallest_first(pegs).ok()
}
