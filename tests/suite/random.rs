//! Seeded proptest strategies, and macros that run a test for each word type.

use onestep::hanoi::Position;
use onestep::{Peg, Word};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

/// Calls a macro with the word types to test, each with a name.
///
/// Each type compiles the crate's generic code once more, so by default there are three: the
/// narrowest primitive, `u64`, and a wide type whose last limb is partly unused.
/// `RUSTFLAGS='--cfg every_width'` adds the rest, as `.ci/run` does.
macro_rules! with_word_types {
    ($macro:ident!($argument:tt)) => {
        $macro!($argument: u8 = u8, u64 = u64, ruint_129 = ruint::Uint<129, 3>);
        #[cfg(every_width)]
        $macro!($argument:
            u16 = u16, u32 = u32, u128 = u128, usize = usize,
            ruint_0 = ruint::Uint<0, 0>, ruint_1 = ruint::Uint<1, 1>, ruint_63 = ruint::Uint<63, 1>,
            ruint_65 = ruint::Uint<65, 2>, ruint_256 = ruint::Uint<256, 4>,
            ruint_4096 = ruint::Uint<4096, 64>,
            bnum_256 = bnum::types::U256, bnum_4096 = bnum::types::U4096);
    };
}

/// Defines a module with one test for each word type, from a function that is generic over it.
/// A list of types after the function's name overrides the default list.
macro_rules! at_every_width {
    ($test:ident) => {
        mod $test {
            with_word_types!(test_for_each!($test));
        }
    };
    ($test:ident: $($types:tt)*) => {
        mod $test {
            test_for_each!($test: $($types)*);
        }
    };
}

macro_rules! test_for_each {
    ($test:ident: $($name:ident = $word:ty),*) => {$(
        #[test]
        fn $name() {
            super::$test::<$word>();
        }
    )*};
}

pub fn get_width<W: Word>() -> u32 {
    W::max_value().count_ones()
}

/// Wide words get fewer cases, since the references take at least linear time in the width.
pub fn get_case_count<W: Word>() -> u32 {
    (32_768 / get_width::<W>().max(128)).max(12)
}

/// The environment variable `ONESTEP_SEED` overrides the default seed.
fn get_seed() -> u64 {
    std::env::var("ONESTEP_SEED")
        .map_or(341, |seed| seed.parse().expect("ONESTEP_SEED must be a u64"))
}

pub fn build_config(case_count: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(get_seed());
    ProptestConfig { cases: case_count, rng_seed, failure_persistence: None, ..Default::default() }
}

pub fn check_property<S: Strategy>(case_count: u32, strategy: S, property: impl Fn(S::Value)) {
    let result = TestRunner::new(build_config(case_count)).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    result.unwrap_or_else(|error| panic!("with ONESTEP_SEED={}: {error}", get_seed()));
}

/// A disk or ring count that fits `W`. Half of the cases are the full width.
pub fn generate_size<W: Word>() -> impl Strategy<Value = u32> {
    prop_oneof![Just(get_width::<W>()), 0..=get_width::<W>()]
}

/// `len` digits below `base`: either uniform, or in long runs of one digit, which exercise carries.
pub fn generate_digits(len: u32, base: u8) -> impl Strategy<Value = Vec<u8>> {
    let runs = vec((0..base, 1..=len as usize + 1), 1..5).prop_map(move |runs| {
        let digits = runs.iter().cycle().flat_map(|&(digit, run_len)| vec![digit; run_len]);
        digits.take(len as usize).collect()
    });
    prop_oneof![vec(0..base, len as usize), runs]
}

/// Returns the word whose bit i is `bits[i]`.
pub fn pack_bits<W: Word>(bits: &[u8]) -> W {
    bits.iter().rfold(W::zero(), |word, &bit| word + word + W::from_u8(bit).unwrap())
}

/// Returns the lowest `len` bits of `word`, least significant first.
pub fn unpack_bits<W: Word>(word: W, len: u32) -> Vec<u8> {
    (0..len as usize).map(|bit| u8::from((word >> bit) & W::one() == W::one())).collect()
}

pub fn generate_number<W: Word>(bit_count: u32) -> impl Strategy<Value = W> {
    generate_digits(bit_count, 2).prop_map(|bits| pack_bits(&bits))
}

pub fn generate_size_and_number<W: Word>() -> impl Strategy<Value = (u32, W)> {
    generate_size::<W>().prop_flat_map(|size| (Just(size), generate_number(size)))
}

pub fn generate_pegs<W: Word>() -> impl Strategy<Value = Vec<u8>> {
    generate_size::<W>().prop_flat_map(|size| generate_digits(size, 3))
}

/// Builds the position that has disk k on peg `pegs[k - 1]`.
pub fn build_position<W: Word>(pegs: &[u8]) -> Position<W> {
    Position::from_pegs_smallest_first(pegs.iter().map(|&peg| Peg::ALL[peg as usize])).unwrap()
}

pub fn list_pegs<W: Word>(position: Position<W>) -> Vec<u8> {
    position.pegs_smallest_first().map(|peg| peg.index() as u8).collect()
}
