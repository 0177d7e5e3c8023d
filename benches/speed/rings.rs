//! Benchmarks of `rings`, against the same operations written directly on a `u64`.

use std::hint::black_box;

use gray_codes::GrayCode64;
use hakmem::Bits;
use onestep::RingState;
use onestep::rings::Move;

use crate::inputs::{self, generate_batch};
use crate::suite::Suite;

const RAW_U64: &str = "direct code on a `u64`";
const RING_COUNT: u32 = 57;

/// A ring count and the bits of a state.
type RawState = (u32, u64);

pub fn run_benchmarks(suite: &mut Suite) {
    let states: Vec<RingState> = generate_batch(|| {
        RingState::from_bits(RING_COUNT, inputs::generate_number(RING_COUNT)).unwrap()
    });
    let raw_states: Vec<RawState> =
        states.iter().map(|state| (state.ring_count(), state.to_bits())).collect();
    bench_conversions(suite, &states, &raw_states);
    bench_distance(suite, &states, &raw_states);
    bench_legal_moves(suite, &states, &raw_states);
    bench_play(suite, states[0], raw_states[0]);
    bench_solution_iteration(suite);
}

fn bench_conversions(suite: &mut Suite, states: &[RingState], raw_states: &[RawState]) {
    let indexes: Vec<(u32, u64)> =
        generate_batch(|| (RING_COUNT, inputs::generate_number(RING_COUNT)));
    suite
        .add_row("`RingState::from_index`")
        .measure_each("onestep", &indexes, |&(ring_count, index)| {
            RingState::from_index(ring_count, index).ok().map(RingState::to_bits)
        })
        .measure_each(RAW_U64, &indexes, |&(ring_count, index)| {
            (ring_count <= 64 && index.unbounded_shr(ring_count) == 0)
                .then_some(index ^ (index >> 1))
        });
    suite
        .add_row("`RingState::to_index`")
        .set_published(true)
        .measure_each("onestep", states, |state| state.to_index())
        .measure_each("gray-codes", raw_states, |&(_, bits)| GrayCode64::to_index(bits))
        .measure_each("hakmem", raw_states, |&(_, bits)| bits.gray_decode());
}

fn bench_distance(suite: &mut Suite, states: &[RingState], raw_states: &[RawState]) {
    let pairs: Vec<[RingState; 2]> = states.array_windows().copied().collect();
    let raw_pairs: Vec<[RawState; 2]> = raw_states.array_windows().copied().collect();
    suite
        .add_row("`RingState::distance_to`")
        .measure_each("onestep", &pairs, |[start, goal]| start.distance_to(goal).ok())
        .measure_each(RAW_U64, &raw_pairs, |[start, goal]| {
            (start.0 == goal.0).then(|| start.1.gray_decode().abs_diff(goal.1.gray_decode()))
        });
}

fn bench_legal_moves(suite: &mut Suite, states: &[RingState], raw_states: &[RawState]) {
    let mut row = suite.add_row("`RingState::legal_moves`, each move");
    measure_stream!(row, "onestep", |emit| black_box(states)
        .iter()
        .for_each(|state| state.legal_moves().for_each(&mut *emit)));
    measure_stream!(row, RAW_U64, |emit| for &(ring_count, bits) in black_box(raw_states) {
        for bit in [0, bits.trailing_zeros() + 1].into_iter().filter(|&bit| bit < ring_count) {
            emit(Move { ring: bit + 1, on: (bits >> bit) & 1 == 0 });
        }
    });
}

fn bench_play(suite: &mut Suite, start: RingState, raw_start: RawState) {
    let moves: Vec<Move> = inputs::generate_walk(
        start,
        100_000,
        |state| state.legal_moves().collect(),
        |state, next_move| state.after(next_move).unwrap(),
    );
    let mut row = suite.add_row("`RingState::play`");
    measure_stream!(row, "onestep", |emit| {
        let mut state = black_box(start);
        moves.iter().for_each(|&next_move| emit(state.play(next_move).is_ok()));
    });
    measure_stream!(row, RAW_U64, |emit| {
        let (ring_count, mut bits) = black_box(raw_start);
        for &Move { ring, on } in &moves {
            let is_legal = (1..=ring_count).contains(&ring)
                && ((bits >> (ring - 1)) & 1 == 1) != on
                && (ring == 1 || bits.trailing_zeros() + 2 == ring);
            if is_legal {
                bits ^= 1 << (ring - 1);
            }
            emit(is_legal);
        }
    });
}

fn bench_solution_iteration(suite: &mut Suite) {
    for ring_count in [9, 19] {
        let start = RingState::all_on(ring_count).unwrap();
        let mut row = suite.add_row(format!("`solve().moves()`, {ring_count} rings"));
        measure_stream!(row, "onestep", |emit| for next_move in black_box(start).solve().moves() {
            emit(next_move)
        });
        measure_stream!(row, RAW_U64, |emit| for index in
            (1..black_box(start).to_bits().gray_decode() + 1).rev()
        {
            let bit = index.trailing_zeros();
            emit(Move { ring: bit + 1, on: (index >> bit) & 2 != 0 });
        });
    }

    let start = RingState::all_on(19).unwrap();
    let mut row = suite.add_row("`solve().positions()`, 19 rings");
    measure_stream!(row, "onestep", |emit| for state in black_box(start).solve().positions() {
        emit(state.to_bits())
    });
    measure_stream!(row, RAW_U64, |emit| for index in
        (0..black_box(start).to_bits().gray_decode() + 1).rev()
    {
        emit(index ^ (index >> 1));
    });
}
