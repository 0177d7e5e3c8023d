//! The error messages name the offending values.

use std::fmt::{Debug, Display};

use onestep::hanoi::{self, Position};
use onestep::{HanoiPosition, Peg};

#[track_caller]
fn assert_message(result: Result<impl Debug, impl Display>, expected: &str) {
    assert_eq!(result.unwrap_err().to_string(), expected);
}

#[test]
fn stack_errors_name_disk() {
    assert_message(HanoiPosition::from_stacks([&[4, 1], &[2], &[]]), "disk 3 is missing");
    assert_message(HanoiPosition::from_stacks([&[2, 1], &[], &[2]]), "disk 2 is repeated");
    assert_message(HanoiPosition::from_stacks([&[1, 1], &[], &[]]), "disk 1 is repeated");
    assert_message(
        HanoiPosition::from_stacks([&[], &[1, 2], &[]]),
        "disk 2 is on the smaller disk 1: a stack is listed bottom first",
    );
}

#[test]
fn range_errors_name_value_and_limit() {
    assert_message(
        HanoiPosition::tower(65, Peg::Left),
        "disk count 65 exceeds the integer width of 64 bits",
    );
    assert_message(
        HanoiPosition::from_index(3, 8),
        "the index 8 is out of the range 0 to 7 for 3 disks",
    );
    assert_message(
        Position::from_index(100, u128::MAX),
        "the index is out of the range 0 to 2^100 - 1 for 100 disks",
    );
    assert_message(
        HanoiPosition::from_ternary(3, 27),
        "a number of 4 ternary digits is out of range for 3 disks",
    );
}

#[test]
fn off_path_error_names_disk_and_peg() {
    assert_message(
        HanoiPosition::from_stacks([&[3], &[], &[2, 1]]).unwrap().to_index(),
        "position has no index: it is not on the optimal path from peg A to peg C (disk 2 is on peg C)",
    );
}

#[test]
fn layout_errors_name_disk_or_length() {
    assert_message(
        HanoiPosition::from_bits(3, [0b011, 0b010]),
        "disk 2 is on two pegs: its bit is set in both bit planes",
    );
    assert_message(
        HanoiPosition::from_bits(3, [0b1000, 0]),
        "a bit plane sets disk 4, which exceeds the disk count 3",
    );
    assert_message(
        HanoiPosition::from_peg_bytes(&[0, 3]),
        "the peg byte of disk 2 is 3: expected 0, 1 or 2",
    );
    assert_message(
        HanoiPosition::tower(3, Peg::Left).unwrap().write_peg_bytes(&mut [0; 8]),
        "buffer length 8 differs from the disk count 3",
    );
}

#[test]
fn slice_errors_name_element_or_argument() {
    let mut positions = [[0u8; 2]; 2];
    assert_message(
        hanoi::encode_slice_into(3, &[0, 8], &mut positions),
        "element 1 is invalid: the index 8 is out of the range 0 to 7 for 3 disks",
    );
    assert_message(
        hanoi::encode_slice_into(9, &[0, 8], &mut positions),
        "disk count 9 exceeds the integer width of 8 bits",
    );
    assert_message(
        hanoi::encode_slice_into(3, &[0], &mut positions),
        "source length 1 differs from destination length 2",
    );
}
