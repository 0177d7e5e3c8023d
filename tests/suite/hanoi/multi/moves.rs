//! The rule that each illegal move breaks. `puzzle::rules` checks which moves are legal.

use onestep::hanoi::multi::IllegalMove::*;
use onestep::hanoi::multi::{Move, Position};

fn build_start() -> Position<u8> {
    Position::from_stacks(&[&[3, 1], &[2], &[], &[]]).unwrap()
}

#[test]
fn play_reports_violated_rule_and_keeps_position() {
    let cases = [
        ((1, 4, 0), NoSuchPeg { peg: 4, pegs: 4 }),
        ((1, 0, 10), NoSuchPeg { peg: 10, pegs: 4 }),
        ((0, 0, 2), NoSuchDisk { disk: 0, disks: 3 }),
        ((9, 2, 3), NoSuchDisk { disk: 9, disks: 3 }),
        ((1, 0, 0), SamePeg { peg: 0 }),
        ((2, 3, 2), WrongPeg { disk: 2, from: 3, actual: 1 }),
        ((3, 0, 2), Covered { disk: 3, top: 1 }),
        ((2, 1, 0), OntoSmallerDisk { disk: 2, to: 0, top: 1 }),
    ];
    for ((disk, from, to), expected) in cases {
        let mut position = build_start();
        assert_eq!(position.play(Move { disk, from, to }), Err(expected));
        assert_eq!(position, build_start());
    }
}

#[test]
fn move_between_reports_violated_rule() {
    let cases = [
        (3, 0, EmptyPeg { peg: 3 }),
        (2, 2, SamePeg { peg: 2 }),
        (0, 0, SamePeg { peg: 0 }),
        (1, 0, OntoSmallerDisk { disk: 2, to: 0, top: 1 }),
        (u32::MAX, 0, NoSuchPeg { peg: u32::MAX, pegs: 4 }),
        (0, 4, NoSuchPeg { peg: 4, pegs: 4 }),
    ];
    for (from, to, expected) in cases {
        assert_eq!(build_start().move_between(from, to), Err(expected));
    }
}

#[test]
fn illegal_move_messages_contain_values() {
    let cases = [
        (NoSuchPeg { peg: 4, pegs: 4 }, "there is no peg at index 4 in a position of 4 pegs"),
        (NoSuchPeg { peg: 10, pegs: 4 }, "there is no peg at index 10 in a position of 4 pegs"),
        (NoSuchDisk { disk: 0, disks: 3 }, "there is no disk 0 in a position of 3 disks"),
        (NoSuchDisk { disk: 9, disks: 3 }, "there is no disk 9 in a position of 3 disks"),
        (SamePeg { peg: 0 }, "a disk cannot move from peg A to the same peg"),
        (EmptyPeg { peg: 3 }, "peg D has no disk to move"),
        (WrongPeg { disk: 2, from: 3, actual: 1 }, "disk 2 is on peg B, not on peg D"),
        (Covered { disk: 3, top: 1 }, "disk 3 is under disk 1"),
        (
            OntoSmallerDisk { disk: 2, to: 0, top: 1 },
            "disk 2 cannot go on the smaller disk 1 on peg A",
        ),
    ];
    for (error, expected) in cases {
        assert_eq!(error.to_string(), expected);
    }
}
