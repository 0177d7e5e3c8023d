//! The constructors and accessors of a position.

use onestep::hanoi::{Position, PositionError};
use onestep::{HanoiPosition, Peg, Word};

use crate::random::{build_position, check_property, generate_pegs, get_case_count, get_width};
use crate::reference::{build_stacks, list_all_digits};

fn assert_accessors_match_pegs<W: Word>(pegs: &[u8]) {
    let position = build_position::<W>(pegs);
    let stacks = build_stacks(pegs);
    assert_eq!(Position::from_stacks(stacks.each_ref().map(Vec::as_slice)), Ok(position));
    for (peg, stack) in Peg::ALL.into_iter().zip(stacks) {
        assert!(position.stack(peg).eq(stack.iter().copied()));
        assert!(position.stack(peg).rev().eq(stack.iter().rev().copied()));
        assert_eq!(position.top(peg), stack.last().copied());
    }

    let disk_count = pegs.len() as u32;
    let get_peg = |disk: u32| Peg::ALL[pegs[disk as usize - 1] as usize];
    assert!((1..=disk_count).all(|disk| position.peg_of(disk) == Some(get_peg(disk))));
    assert!(position.pegs_smallest_first().rev().eq((1..=disk_count).rev().map(get_peg)));
    assert_eq!([0, disk_count + 1, u32::MAX].map(|disk| position.peg_of(disk)), [None; 3]);
}

#[test]
fn accessors_match_every_position_to_8_disks() {
    for pegs in (0..=8).flat_map(|disk_count| list_all_digits(disk_count, 3)) {
        assert_accessors_match_pegs::<u8>(&pegs);
        assert_accessors_match_pegs::<u64>(&pegs);
    }
}

at_every_width!(accessors_match_random_positions);
fn accessors_match_random_positions<W: Word>() {
    check_property(get_case_count::<W>(), generate_pegs::<W>(), |pegs| {
        assert_accessors_match_pegs::<W>(&pegs);
    });
}

at_every_width!(constructors_reject_disk_count_above_width);
fn constructors_reject_disk_count_above_width<W: Word>() {
    let limit = get_width::<W>();
    for disk_count in [limit + 1, u32::MAX] {
        let expected = Err(PositionError::TooManyDisks { disks: disk_count, limit });
        assert_eq!(Position::<W>::tower(disk_count, Peg::Left), expected);
        assert_eq!(Position::from_index(disk_count, W::zero()), expected);
        assert_eq!(Position::from_ternary(disk_count, W::zero()), expected);
        assert_eq!(Position::from_bits(disk_count, [W::zero(); 2]), expected);
    }
    let expected = Err(PositionError::TooManyDisks { disks: limit + 1, limit });
    assert_eq!(Position::<W>::from_pegs_smallest_first(std::iter::repeat(Peg::Right)), expected);
    assert_eq!(Position::<W>::from_peg_bytes(&vec![0; limit as usize + 1]), expected);
}

at_every_width!(from_stacks_rejects_out_of_range_disk);
fn from_stacks_rejects_out_of_range_disk<W: Word>() {
    let limit = get_width::<W>();
    for disk in [0, limit + 1, u32::MAX] {
        let error = PositionError::DiskOutOfRange { disk, limit };
        assert_eq!(Position::<W>::from_stacks([&[], &[disk], &[]]), Err(error));
    }
}

#[test]
fn diagram_draws_each_disk_on_its_peg() {
    let draw_diagram = |disk_count, index| {
        HanoiPosition::from_index(disk_count, index).unwrap().diagram().to_string()
    };
    let empty_row = "   |     |     |\n";
    let base = "---+-----+-----+---";
    assert_eq!(draw_diagram(3, 2), [&empty_row.repeat(3), " =====  ===    =\n", base].concat());
    let tower = "   |     |     =\n   |     |    ===\n   |     |   =====\n";
    assert_eq!(draw_diagram(3, 7), [empty_row, tower, base].concat());
    assert_eq!(draw_diagram(0, 0), " | | |\n-+-+-+-");
    assert_eq!(draw_diagram(64, 12_345).matches('=').count(), 64 * 64);
}
