//! The text of a `Mismatch`.

use onestep::hanoi::Position;
use onestep::rings::State;
use onestep::verify::{Coverage, Mismatch, gray_codec, hanoi_codec, ring_codec};
use onestep::{HanoiPosition, Peg, RingState, gray};

use super::{CheckResult, check_decode, check_encode, check_to_index};
use crate::random::build_position;

/// Asserts that `Display` and `Debug` both print `message`.
#[track_caller]
fn assert_message(result: CheckResult, message: &str) {
    let mismatch = result.unwrap_err();
    assert_eq!(mismatch.to_string(), message);
    assert_eq!([format!("{mismatch:?}"), format!("{mismatch:#?}")], [message; 2]);
}

#[test]
fn excess_size_names_limit() {
    let result = gray_codec(65, gray::encode, gray::decode);
    assert_message(result, "size 65 exceeds the integer width of 64 bits");
}

#[test]
fn gray_mismatch_shows_binary_at_one_width() {
    let mut decode = |code| [1, 2, 4].iter().fold(code, |bits, shift| bits ^ bits >> shift);
    assert_message(
        check_decode(13, &mut decode),
        "decode(256) should be 511, but is 510; in binary, decode(100000000) should be 111111111, \
         but is 111111110",
    );
    assert_message(
        check_encode(8, &mut |_| 5),
        "encode(0) should be 0, but is 5; in binary, encode(000) should be 000, but is 101",
    );
    assert_message(
        check_encode(8, &mut |index| index & 1),
        "encode(2) should be 3, but is 0; in binary, encode(10) should be 11, but is 00",
    );
}

#[test]
fn shows_none_result() {
    assert_message(
        check_to_index(1, &mut |_| None),
        "to_index([[1], [], []]) should be 0, but is None",
    );
    let result = ring_codec(3, |index| RingState::from_index(3, index), |_| None);
    assert_message(result, "to_index(000) should be 0, but is None");
    assert_message(ring_codec(3, |_| None, |_| None), "from_index(0) should be 000, but is None");
}

#[test]
fn from_index_mismatch_names_largest_differing_disk() {
    let mut pegs = [0; 64];
    pegs[2] = 2;
    pegs[36] = 1;
    let found = build_position::<u64>(&pegs);
    let expected = HanoiPosition::tower(64, Peg::Left).unwrap();
    assert_message(
        hanoi_codec(64, |_| Some(found), |_| None),
        &format!(
            "from_index(0) should be {expected}, but is {found}; the largest disk that differs is \
             disk 37, which is on peg B instead of on peg A"
        ),
    );
}

#[test]
fn from_index_mismatch_names_largest_differing_ring() {
    assert_message(
        ring_codec(3, |index| RingState::from_bits(3, index), |state| Some(state.to_bits())),
        "from_index(2) should be 011, but is 010; the largest ring that differs is ring 1, which \
         is off instead of on",
    );
}

#[test]
fn from_index_mismatch_names_missing_or_extra_item() {
    assert_message(
        hanoi_codec(2, |index| Position::from_index(1, index), |_| None),
        "from_index(0) should be [[2, 1], [], []], but is [[1], [], []]; the largest disk that \
         differs is disk 2, which is absent instead of on peg A",
    );
    assert_message(
        ring_codec(2, |index| State::from_index(3, index), |_| None),
        "from_index(0) should be 00, but is 000; the largest ring that differs is ring 3, which is \
         off instead of absent",
    );
}

#[test]
fn to_index_mismatch_names_largest_disk_that_differs_at_returned_index() {
    assert_message(
        check_to_index(2, &mut |_| Some(2)),
        "to_index([[2, 1], [], []]) should be 0, but is 2; at index 2, the largest disk that \
         differs is disk 2, which is on peg C instead of on peg A",
    );
    assert_message(
        check_to_index(2, &mut |_| Some(4)),
        "to_index([[2, 1], [], []]) should be 0, but is 4",
    );
}

#[test]
fn accepted_unreachable_position_names_disk_off_optimal_path() {
    assert_message(
        check_to_index(1, &mut |position| Some(position.to_index().unwrap_or(0))),
        "to_index([[], [1], []]) should be None, but is 0; the largest disk off the optimal path \
         is disk 1, on peg B; to check only the positions on the path, use verify::try_round_trip",
    );
}

#[test]
fn shows_error_returned_for_valid_input() {
    let to_position = |index| Position::from_index(2, index);
    let to_state = |index| State::from_index(2, index);
    let to_ring_index = |state: RingState| Ok::<_, ()>(state.to_index());
    assert_eq!(ring_codec(2, to_state, to_ring_index), Ok(Coverage::Exhaustive));
    for (result, message) in [
        (
            hanoi_codec(2, |_| Position::from_stacks([&[2], &[], &[]]), Position::to_index),
            "from_index(0) should be [[2, 1], [], []], but is Err(MissingDisk { disk: 1 })",
        ),
        (
            hanoi_codec(2, to_position, |_| Err("no")),
            r#"to_index([[2, 1], [], []]) should be 0, but is Err("no")"#,
        ),
        (ring_codec(2, |_| Err(7), to_ring_index), "from_index(0) should be 00, but is Err(7)"),
        (ring_codec(2, to_state, |_| Err(())), "to_index(00) should be 0, but is Err(())"),
    ] {
        assert_message(result, message);
        let Err(Mismatch::Failed(error)) = result else { panic!("{message}") };
        assert_eq!([error.to_string(), format!("{error:?}")], [message; 2]);
    }
}
