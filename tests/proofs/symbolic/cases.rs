//! Path exploration: splits the inputs into cases wherever the code needs a concrete value, as for
//! `==` or `<`.
//!
//! If a condition is not constant within the current case, execution continues with the inputs that
//! satisfy it, and the others become a pending case. No input is discarded, so when no case is
//! pending, the claim has run to completion on every input.

extern crate std;

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::vec::Vec;
use std::{array, thread_local, vec};

use rustc_hash::FxHashMap;

use super::bit::Bit;
use super::word::SymbolicWord;

/// Converting a fully symbolic word to a `u64` gives 2^64 cases, and would otherwise not terminate.
const MAX_CASE_COUNT: u32 = 2000;

/// A set of inputs.
#[derive(Clone)]
struct Case {
    /// The path condition, which is true for exactly the inputs in the set.
    inputs: Bit,
    /// A cache of the bits that are constant on the set. Each run of the claim repeats its queries.
    decided_bits: FxHashMap<Bit, bool>,
}

impl Case {
    fn from_all_inputs() -> Self {
        Self { inputs: Bit::TRUE, decided_bits: FxHashMap::default() }
    }
}

thread_local! {
    static CURRENT_CASE: RefCell<Case> = RefCell::new(Case::from_all_inputs());
    static PENDING_CASES: RefCell<Vec<Case>> = RefCell::default();
}

/// Proves that `claim` does not panic for any `N` words below 2^`bit_count`, or else panics with a
/// counterexample. Calls must not be nested.
#[track_caller]
pub fn prove_for_all<const N: usize>(bit_count: u32, claim: impl Fn([SymbolicWord; N])) {
    // This variable order keeps the diagrams small. It starts at the top bit, as long division
    // does, and interleaves the words, since operations combine bits of the same index.
    let create_variable =
        |input: usize, bit: u32| Bit::from_variable((63 - bit) * N as u32 + input as u32);
    let inputs = array::from_fn(|input| {
        SymbolicWord::from_fn(|bit| {
            if bit < bit_count { create_variable(input, bit) } else { Bit::FALSE }
        })
    });

    PENDING_CASES.set(vec![Case::from_all_inputs()]);
    let mut case_count = 0;
    while let Some(case) = PENDING_CASES.with_borrow_mut(Vec::pop) {
        case_count += 1;
        assert!(
            case_count <= MAX_CASE_COUNT,
            "too many cases (over {MAX_CASE_COUNT}): is `to_u64` called on a symbolic word?"
        );
        CURRENT_CASE.set(case);
        if catch_unwind(AssertUnwindSafe(|| claim(inputs))).is_err() {
            // Every input of the current case fails, and formatting selects one of them.
            panic!("the claim is false for inputs {inputs:?}, with bit_count = {bit_count}");
        }
    }
}

/// Returns the value of `bit`, after narrowing the current case to inputs on which it is constant.
pub fn decide_bit(bit: Bit) -> bool {
    if bit == Bit::TRUE || bit == Bit::FALSE {
        return bit == Bit::TRUE;
    }
    CURRENT_CASE.with_borrow_mut(|case| {
        if let Some(&value) = case.decided_bits.get(&bit) {
            return value;
        }
        let true_inputs = case.inputs & bit;
        let value = true_inputs != Bit::FALSE;
        if value && true_inputs != case.inputs {
            let mut false_case =
                Case { inputs: case.inputs & !bit, decided_bits: case.decided_bits.clone() };
            false_case.decided_bits.insert(bit, false);
            PENDING_CASES.with_borrow_mut(|cases| cases.push(false_case));
            case.inputs = true_inputs;
        }
        case.decided_bits.insert(bit, value);
        value
    })
}
