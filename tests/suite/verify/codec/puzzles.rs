//! `hanoi_codec` and `ring_codec` detect bugs in stateless codecs.

use std::assert_matches;
use std::mem::{replace, swap};

use onestep::hanoi::Position;
use onestep::verify::{Coverage, Mismatch, hanoi_codec, ring_codec, try_round_trip};
use onestep::{HanoiPosition, Peg, RingState};

use super::{CheckResult, check_to_index};
use crate::random::list_pegs;
use crate::reference::find_disk_off_optimal_path;

/// Checks the well-known formula that rotates disk 1 in one direction for every disk count.
fn check_fixed_rotation_formula(disk_count: u32) -> CheckResult {
    let from_index = |index: u64| {
        let get_peg = |bit: u32| (index >> bit).div_ceil(2) * (2 - u64::from(bit % 2)) % 3;
        Position::from_pegs_smallest_first(
            (0..disk_count).map(|bit| Peg::ALL[get_peg(bit) as usize]),
        )
    };
    hanoi_codec(disk_count, from_index, Position::to_index)
}

#[test]
fn detects_wrong_target_peg_for_even_disk_counts() {
    assert_eq!(check_fixed_rotation_formula(3), Ok(Coverage::Exhaustive));
    assert_eq!(check_fixed_rotation_formula(33), Ok(Coverage::Sampled));
    let result = check_fixed_rotation_formula(32);
    assert_matches!(result, Err(Mismatch::HanoiFromIndex { index: 1, .. }));
    assert_eq!(
        check_fixed_rotation_formula(2).unwrap_err().to_string(),
        "from_index(1) should be [[2], [1], []], but is [[2], [], [1]]; the largest disk that \
         differs is disk 1, which is on peg C instead of on peg B"
    );
}

/// A `to_index` that reads one bit for each disk, and rejects a position only if its largest disk
/// off the optimal path is below `disk_limit`.
fn read_index(position: HanoiPosition, disk_limit: u32) -> Option<u64> {
    let [mut from, mut spare, mut to] = Peg::ALL;
    let mut index = 0;
    let mut is_on_path = true;
    for disk in (1..=position.disk_count()).rev() {
        let peg = position.peg_of(disk)?;
        if peg == spare && replace(&mut is_on_path, false) && disk < disk_limit {
            return None;
        }
        index = 2 * index + u64::from(peg == to);
        swap(&mut spare, if peg == to { &mut from } else { &mut to });
    }
    Some(index)
}

#[test]
fn requires_to_index_to_validate_every_disk() {
    for disk_count in [1, 6, 40] {
        let check = |limit| check_to_index(disk_count, &mut |position| read_index(position, limit));
        assert_matches!(check(disk_count + 1), Ok(_));
        assert_matches!(check(disk_count), Err(Mismatch::HanoiToIndex { expected: None, .. }));
        assert_matches!(check(0), Err(Mismatch::HanoiToIndex { expected: None, .. }));
    }
}

#[test]
fn try_round_trip_accepts_to_index_without_validation() {
    for disk_count in [1, 6, 40] {
        let from_index = |index| HanoiPosition::from_index(disk_count, index);
        let to_index = |&position: &HanoiPosition| read_index(position, 0);
        assert_matches!(try_round_trip(0..1 << disk_count, from_index, to_index), Ok(_));
    }
}

#[test]
fn requires_err_for_unreachable_position() {
    let from_index = |index: u8| Position::from_index(2, index);
    assert_eq!(hanoi_codec(2, from_index, Position::to_index), Ok(Coverage::Exhaustive));
    let to_index = |position: Position<u8>| Ok::<_, ()>(position.to_index().unwrap_or(0));
    let result = hanoi_codec(2, from_index, to_index);
    assert_matches!(result, Err(Mismatch::HanoiToIndex { expected: None, .. }));
}

/// Checks a `to_index` that wrongly returns an index wherever `is_accepted`.
fn check_lenient_to_index(disk_count: u32, is_accepted: &dyn Fn(&[u8]) -> bool) -> CheckResult {
    check_to_index(disk_count, &mut |position| {
        position.to_index().ok().or_else(|| is_accepted(&list_pegs(position)).then_some(0))
    })
}

/// Asserts that `check_lenient_to_index` reports a position for which `is_accepted` holds.
#[track_caller]
fn assert_detects_accepted_position(disk_count: u32, is_accepted: &dyn Fn(&[u8]) -> bool) {
    assert_matches!(
        check_lenient_to_index(disk_count, is_accepted),
        Err(Mismatch::HanoiToIndex { position, expected: None, .. })
            if position.disk_count() == disk_count && is_accepted(&list_pegs(position))
    );
}

#[test]
fn detects_accepted_tower_on_middle_peg() {
    for disk_count in [1, 10, 12, 13, 25, 64] {
        assert_detects_accepted_position(disk_count, &|pegs| pegs.iter().all(|&peg| peg == 1));
    }
}

#[test]
fn detects_single_accepted_position_of_few_disks() {
    assert_detects_accepted_position(3, &|pegs| pegs == [1, 0, 1]);
}

#[test]
fn undetected_accepted_position_is_not_exhaustive() {
    let accepted = [1, 0, 2, 2, 1, 0, 0, 1, 2, 1, 1, 0, 2, 0, 1, 2, 0, 0, 2, 1];
    let result = check_lenient_to_index(20, &|pegs| pegs == accepted);
    assert_matches!(result, Ok(Coverage::Sampled) | Err(Mismatch::HanoiToIndex { .. }));
}

#[test]
fn detects_accepted_positions_far_from_optimal_path() {
    let is_mixed = |pegs: &[u8]| pegs.array_windows().filter(|[a, b]| a != b).count() > 5;
    let is_on_path = |pegs: &[u8]| find_disk_off_optimal_path(pegs).is_none();
    for disk_count in [13, 40] {
        // The optimal path to the middle peg.
        assert_detects_accepted_position(disk_count, &|pegs| {
            let swapped_pegs: Vec<u8> = pegs.iter().map(|&peg| (3 - peg) % 3).collect();
            is_mixed(pegs) && is_on_path(&swapped_pegs)
        });
        // Every group of four disks is off the path.
        assert_detects_accepted_position(disk_count, &|pegs| {
            is_mixed(pegs) && !pegs.as_chunks::<4>().0.iter().any(|group| is_on_path(group))
        });
    }
}

/// Whether `pegs` is neither near a tower, nor one disk away from the optimal path.
fn is_distant(pegs: &[u8]) -> bool {
    let is_on_path_after_move = |(disk_index, peg): (usize, u8)| {
        let mut pegs = pegs.to_vec();
        pegs[disk_index] = peg;
        find_disk_off_optimal_path(&pegs).is_none()
    };
    (0..3).all(|peg| pegs.iter().filter(|&&other| other == peg).count() > 1)
        && !itertools::iproduct!(0..pegs.len(), 0..3).any(is_on_path_after_move)
}

#[test]
fn detects_to_index_that_accepts_only_distant_positions() {
    for disks in [1..6, 13..14] {
        assert_detects_accepted_position(13, &|pegs| {
            find_disk_off_optimal_path(pegs).is_some_and(|disk| disks.contains(&disk))
                && is_distant(pegs)
        });
    }
}

#[test]
fn detects_wrong_shortcut_for_all_rings_on() {
    for ring_count in [9, 33, 64] {
        let all_on = RingState::all_on(ring_count).unwrap();
        let last_index = u64::MAX >> (64 - ring_count);
        let to_index =
            |state: RingState| Some(if state == all_on { last_index } else { state.to_index() });
        let result =
            ring_codec(ring_count, |index| RingState::from_index(ring_count, index), to_index);
        assert_matches!(result, Err(Mismatch::RingsToIndex { state, .. }) if state == all_on);
    }
}
