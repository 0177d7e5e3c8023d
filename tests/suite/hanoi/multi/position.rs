//! Constructors and accessors.

use onestep::Word;
use onestep::hanoi::PositionError;
use onestep::hanoi::multi::Position;

use super::{build_position, generate_peg_count_and_pegs};
use crate::random::{check_property, get_case_count};
use crate::reference::build_multi_stacks;

at_every_width!(accessors_match_reference_stacks);
fn accessors_match_reference_stacks<W: Word>() {
    let inputs = generate_peg_count_and_pegs::<W>();
    check_property(get_case_count::<W>(), inputs, |(peg_count, pegs)| {
        let position = build_position::<W>(peg_count, &pegs);
        let disk_count = pegs.len() as u32;
        assert_eq!(position.peg_count(), peg_count);
        assert_eq!(position.disk_count(), disk_count);
        // The last stacks are those of pegs that do not exist, and are empty.
        for (peg, stack) in (0..).zip(build_multi_stacks(10, &pegs)) {
            assert_eq!(position.top(peg), stack.last().copied());
            assert_eq!(position.stack(peg).len(), stack.len());
            assert!(position.stack(peg).eq(stack));
        }
        for disk in [0, 1, disk_count / 2, disk_count, disk_count + 1] {
            let expected = pegs.get((disk as usize).wrapping_sub(1)).map(|&peg| peg.into());
            assert_eq!(position.peg_of(disk), expected);
        }
    });
}

#[test]
fn constructors_reject_peg_count_out_of_range() {
    for peg_count in [0, 2, 9] {
        let expected = Err(PositionError::PegCountOutOfRange { pegs: peg_count });
        assert_eq!(Position::<u8>::tower(peg_count, 1, 0), expected);
        assert_eq!(Position::from_number(peg_count, 1, 0), expected);
        assert_eq!(Position::from_stacks(&vec![&[][..]; peg_count as usize]), expected);
    }
}

#[test]
fn constructors_reject_disk_count_above_width() {
    let expected = Err(PositionError::TooManyDisks { disks: 9, limit: 8 });
    assert_eq!(Position::<u8>::tower(4, 9, 0), expected);
    assert_eq!(Position::from_number(4, 9, 0), expected);
}

#[test]
fn tower_rejects_peg_out_of_range() {
    let expected = PositionError::PegOutOfRange { peg: 4, pegs: 4 };
    assert_eq!(Position::<u8>::tower(4, 1, 4), Err(expected));
}

#[test]
fn from_stacks_rejects_missing_disk() {
    let expected = PositionError::MissingDisk { disk: 2 };
    assert_eq!(Position::<u8>::from_stacks(&[&[1], &[], &[], &[3]]), Err(expected));
}
