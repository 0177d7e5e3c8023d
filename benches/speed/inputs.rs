//! Random inputs, new on every run.

use onestep::gray::Lane;
use onestep::hanoi::Position;
use onestep::{Peg, Word};

/// The inputs in one iteration.
pub const BATCH_LEN: usize = 1024;

/// Larger than any cache. An unoptimized run only compares outputs, so it uses less.
pub const LARGE_BUFFER_BYTES: usize = if cfg!(debug_assertions) { 32 << 10 } else { 128 << 20 };

pub fn generate_values<T: Lane>(byte_len: usize) -> Vec<T> {
    let generate_value = |_| T::from_u128(fastrand::u128(..) >> (128 - 8 * size_of::<T>()));
    (0..byte_len / size_of::<T>()).flat_map(generate_value).collect()
}

pub fn generate_batch<T>(generate: impl FnMut() -> T) -> Vec<T> {
    std::iter::repeat_with(generate).take(BATCH_LEN).collect()
}

pub fn generate_number<W: Word>(bit_count: u32) -> W {
    (0..bit_count).fold(W::zero(), |number, _| {
        if fastrand::bool() { number << 1 | W::one() } else { number << 1 }
    })
}

pub fn generate_position<W: Word>(disk_count: u32) -> Position<W> {
    Position::from_pegs_smallest_first((0..disk_count).map(|_| Peg::ALL[fastrand::usize(..3)]))
        .unwrap()
}

pub fn generate_indexed_position<W: Word>(disk_count: u32) -> Position<W> {
    Position::from_index(disk_count, generate_number(disk_count)).unwrap()
}

/// A random walk of `len` legal moves from `position`.
pub fn generate_walk<P: Copy, M: Copy>(
    mut position: P,
    len: usize,
    list_moves: impl Fn(P) -> Vec<M>,
    apply_move: impl Fn(P, M) -> P,
) -> Vec<M> {
    let step = || {
        let next_move = fastrand::choice(list_moves(position)).unwrap();
        position = apply_move(position, next_move);
        next_move
    };
    std::iter::repeat_with(step).take(len).collect()
}
