//! Negative controls. Each kind of claim is applied to a conversion that is wrong for exactly one
//! input, and the proof must fail and report that input.

extern crate std;

use std::format;
use std::panic::{UnwindSafe, catch_unwind};
use std::string::String;

use num_traits::PrimInt;

use super::puzzles::{build_position, find_hanoi_move, find_ring_move, get_last_index};
use super::symbolic::{SymbolicWord, build_constant, prove_for_all};
use crate::gray;
use crate::hanoi::Position;
use crate::rings::State;

const FAILING_INPUT: u64 = 0x9E37_79B9_7F4A_7C15;

/// Returns 1 if `value` is `FAILING_INPUT`, and otherwise 0. It is branch-free, because a branch
/// would give the prover that input as a separate case.
fn flag_failing_input(value: SymbolicWord) -> SymbolicWord {
    let differences = [32, 16, 8, 4, 2, 1]
        .iter()
        .fold(value ^ build_constant(FAILING_INPUT), |bits, &shift| bits | bits >> shift);
    !differences & build_constant(1)
}

#[track_caller]
fn assert_fails_for<const N: usize>(
    inputs: [u64; N],
    claim: impl Fn([SymbolicWord; N]) + UnwindSafe,
) {
    let failure =
        catch_unwind(move || prove_for_all(64, claim)).expect_err("a false claim was proved");
    assert_eq!(
        failure.downcast_ref::<String>(),
        Some(&format!("the claim is false for inputs {inputs:?}, with bit_count = 64"))
    );
}

#[test]
fn detects_gray_decoder_with_one_wrong_result() {
    let decode = |code| gray::decode(code) ^ flag_failing_input(gray::decode(code));
    assert_fails_for([FAILING_INPUT], |[index]| assert_eq!(decode(gray::encode(index)), index));
}

/// A wrong code would break two steps, so each step control injects its error at one end only.
#[test]
fn detects_gray_step_of_two_bits() {
    assert_fails_for([FAILING_INPUT], |[index]| {
        if index < get_last_index(64) {
            let before = gray::encode(index) ^ flag_failing_input(index) << 40;
            assert_eq!((before ^ gray::encode(index + build_constant(1))).count_ones(), 1);
        }
    });
}

#[test]
fn detects_hanoi_index_with_wrong_position() {
    let from_index = |index| Position::from_index(64, index ^ flag_failing_input(index)).unwrap();
    assert_fails_for([FAILING_INPUT], |[index]| {
        assert_eq!(from_index(index).to_index(), Ok(index))
    });
}

#[test]
fn detects_hanoi_step_of_two_moves() {
    assert_fails_for([FAILING_INPUT], |[index]| {
        if index < get_last_index(64) {
            let before = Position::from_index(64, index - flag_failing_input(index)).unwrap();
            let after = Position::from_index(64, index + build_constant(1)).unwrap();
            assert!(find_hanoi_move(before, after).is_some());
        }
    });
}

#[test]
fn detects_index_for_position_off_optimal_path() {
    // With every disk off the left peg, exactly one pair of inputs gives the position.
    let failing_position = build_position(64, get_last_index(64), build_constant(FAILING_INPUT));
    assert_fails_for([u64::MAX, FAILING_INPUT], move |[off_left, on_right]| {
        let position = build_position(64, off_left, on_right);
        let index =
            if position == failing_position { Ok(build_constant(0)) } else { position.to_index() };
        if let Ok(index) = index {
            assert_eq!(Position::from_index(64, index), Ok(position));
        }
    });
}

#[test]
fn detects_step_that_moves_blocked_ring() {
    assert_fails_for([FAILING_INPUT], |[index]| {
        if index < get_last_index(64) {
            let before = State::from_index(64, index).unwrap();
            // Step `FAILING_INPUT` moves ring 2. This moves ring 3 instead.
            let after = gray::encode(index + build_constant(1))
                ^ flag_failing_input(index) << 1
                ^ flag_failing_input(index) << 2;
            assert!(find_ring_move(before, State::from_bits(64, after).unwrap()).is_some());
        }
    });
}

/// A specification that accepted an illegal move would make the step claims too weak.
#[test]
fn find_hanoi_move_accepts_exactly_the_legal_moves() {
    prove_for_all(3, |[off_left, on_right, next_off_left, next_on_right]| {
        let before = build_position(3, off_left, on_right);
        let after = build_position(3, next_off_left, next_on_right);
        let expected = before.legal_moves().find(|&candidate| before.after(candidate) == Ok(after));
        assert_eq!(find_hanoi_move(before, after), expected);
    });
}

#[test]
fn find_ring_move_accepts_exactly_the_legal_moves() {
    prove_for_all(5, |bits| {
        let [before, after] = bits.map(|bits| State::from_bits(5, bits).unwrap());
        let expected = before.legal_moves().find(|&candidate| before.after(candidate) == Ok(after));
        assert_eq!(find_ring_move(before, after), expected);
    });
}
