//! Tests of the codec checks: they accept correct codecs and detect realistic bugs.

mod coverage;
mod gray;
mod lookup_tables;
mod messages;
mod puzzles;
mod stateful;

use onestep::hanoi::Position;
use onestep::rings::State;
use onestep::verify::{Coverage, Mismatch, gray_codec, hanoi_codec, ring_codec};
use onestep::{HanoiPosition, Word};

use crate::random::get_width;

type CheckResult = Result<Coverage, Mismatch<u64>>;

/// Checks a correct `decode` with `encode`. Taking `dyn` compiles the check once for all tests.
fn check_encode(bit_count: u32, encode: &mut dyn FnMut(u64) -> u64) -> CheckResult {
    gray_codec(bit_count, encode, onestep::gray::decode)
}

/// Checks a correct `encode` with `decode`.
fn check_decode(bit_count: u32, decode: &mut dyn FnMut(u64) -> u64) -> CheckResult {
    gray_codec(bit_count, onestep::gray::encode, decode)
}

/// Checks a correct Hanoi `from_index` with `to_index`.
fn check_to_index(
    disk_count: u32,
    to_index: &mut dyn FnMut(HanoiPosition) -> Option<u64>,
) -> CheckResult {
    hanoi_codec(disk_count, |index| Position::from_index(disk_count, index), to_index)
}

at_every_width!(accepts_reference_codecs_up_to_word_width);
fn accepts_reference_codecs_up_to_word_width<W: Word>() {
    let limit = get_width::<W>();
    // A sample of a wide word takes 10 s at 129 bits, and minutes at 4,096. The tests of
    // `round_trip` sample the full width of every word.
    let max_sampled_width = if cfg!(every_width) { 129 } else { 64 };
    let max_size = if limit <= max_sampled_width { limit } else { 13 };
    for size in [0, limit.min(5), max_size, limit + 1] {
        let get_expected = |max_exhaustive_size| match size {
            _ if size > limit => Err(Mismatch::TooLarge { size, limit }),
            _ if size > max_exhaustive_size => Ok(Coverage::Sampled),
            _ => Ok(Coverage::Exhaustive),
        };
        let result = gray_codec::<W>(size, onestep::gray::encode, onestep::gray::decode);
        assert_eq!(result, get_expected(24));
        let from_index = |index| Position::from_index(size, index).ok();
        let result = hanoi_codec(size, from_index, |position| position.to_index().ok());
        assert_eq!(result, get_expected(12));
        let from_index = |index| State::from_index(size, index).ok();
        assert_eq!(ring_codec(size, from_index, |state| Some(state.to_index())), get_expected(24));
    }
}

#[test]
fn mismatch_is_below_clippy_large_error_threshold() {
    assert!(size_of::<Mismatch<u64>>() < 128);
}
