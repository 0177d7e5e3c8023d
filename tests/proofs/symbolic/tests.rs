//! Tests of the prover against `u64`. The soundness of every proof depends on them.

extern crate std;

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use num_traits::PrimInt;

use super::{SymbolicWord, build_constant, prove_for_all};
use crate::Word;

/// An operation on two words and a shift, with its result as text.
type Operation<W> = fn(W, W, u32) -> String;

/// Pairs the source text of each expression with an [`Operation`] that evaluates it.
macro_rules! name_operations {
    (|$a:ident, $b:ident, $shift:ident| $($result:expr),* $(,)?) => {
        vec![$((stringify!($result), |$a, $b, $shift| {
            let _ = ($a, $b, $shift);
            format!("{:?}", $result)
        })),*]
    };
}

/// Lists every method that `SymbolicWord` implements, and the provided ones that the crate uses.
fn list_operations<W: Word>() -> Vec<(&'static str, Operation<W>)> {
    name_operations! { |a, b, shift|
        a & b, a | b, a ^ b, !a,
        a + b, a - b, a * b, a / b, a % b,
        a.checked_add(&b), a.checked_sub(&b), a.checked_mul(&b), a.checked_div(&b),
        a.wrapping_sub(&b), a.saturating_add(b), a.saturating_sub(b), a.pow(shift % 4),
        a << shift as usize, a >> shift as usize, a.unsigned_shl(shift), a.unsigned_shr(shift),
        a.signed_shl(shift), a.signed_shr(shift), a.rotate_left(shift), a.rotate_right(shift),
        a == b, a < b, a.cmp(&b), a.is_zero(),
        a.count_ones(), a.count_zeros(), a.leading_zeros(), a.trailing_zeros(),
        a.leading_ones(), a.trailing_ones(),
        a.swap_bytes(), a.to_be(), a.to_le(), W::from_be(a), W::from_le(a),
        W::zero(), W::one(), W::min_value(), W::max_value(),
        a.to_u8(), a.to_u64(), a.to_i64(), a.to_usize(),
        W::from(a), W::from_u8(shift as u8), W::from_u64(u64::MAX >> (shift % 64)),
        W::from_i64(i64::from(shift) - 32), W::from_str_radix(&format!("{a}"), 11).ok(),
        BuildHasherDefault::<DefaultHasher>::default().hash_one(a),
    }
}

/// Each operation runs while two bits of each operand are symbolic, before the operands are made
/// concrete. It must also panic for exactly the same operands as on `u64`.
#[test]
fn every_operation_agrees_with_u64() {
    let mut random = fastrand::Rng::with_seed(341);
    let boundary_values = [0, 1, 3, 1 << 63, u64::MAX];
    let mut pairs: Vec<_> =
        boundary_values.iter().flat_map(|&a| boundary_values.map(|b| (a, b))).collect();
    pairs.extend((0..15).map(|_| (random.u64(..), random.u64(..) >> random.u32(..64))));

    for (round, (base_a, base_b)) in pairs.into_iter().enumerate() {
        let shift = [0, 1, 63, 64, random.u32(2..63)][round % 7 % 5];
        let [offset_a, offset_b] = [0; 2].map(|_| random.choice([0, 1, 31, 62]).unwrap());
        for ((name, symbolic), (_, concrete)) in
            list_operations::<SymbolicWord>().into_iter().zip(list_operations::<u64>())
        {
            prove_for_all(2, |[variable_a, variable_b]| {
                let a = build_constant(base_a) ^ variable_a << offset_a;
                let b = build_constant(base_b) ^ variable_b << offset_b;
                let actual = catch_unwind(AssertUnwindSafe(|| symbolic(a, b, shift))).ok();
                let [a, b] = [a, b].map(SymbolicWord::to_concrete);
                let expected = catch_unwind(|| concrete(a, b, shift)).ok();
                assert_eq!(actual, expected, "{name}, where a = {a}, b = {b} and shift = {shift}");
            });
        }
    }
}

#[test]
fn cases_cover_each_input_once() {
    let visited = RefCell::new(vec![]);
    prove_for_all(5, |[a, b]| {
        // These comparisons come first, so that the inputs are not only split bit by bit.
        let comparisons = (a < b, a / build_constant(3) == b);
        let [a, b] = [a, b].map(SymbolicWord::to_concrete);
        assert_eq!(comparisons, (a < b, a / 3 == b));
        visited.borrow_mut().push(a * 32 + b);
    });
    let mut visited = visited.into_inner();
    visited.sort_unstable();
    assert!(visited.into_iter().eq(0..32 * 32));
}

#[test]
fn all_64_bits_of_each_input_are_symbolic() {
    let visited = RefCell::new(vec![]);
    prove_for_all(64, |[a, b]| {
        visited.borrow_mut().push((a ^ b).trailing_zeros());
    });
    let mut visited = visited.into_inner();
    visited.sort_unstable();
    assert!(visited.into_iter().eq(0..=64));
}

#[test]
#[should_panic = "too many cases"]
fn exceeding_case_limit_fails_proof() {
    prove_for_all(11, |[input]| assert_eq!(build_constant(input.to_concrete()), input));
}
