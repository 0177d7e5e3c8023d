//! Benchmarks of `hanoi::multi`.

use std::hint::black_box;

use onestep::hanoi::multi::{Move, Position};
use onestep::{Solution, verify};

use crate::inputs::{self, BATCH_LEN, generate_batch};
use crate::rivals::multi::{Bitboards, PegBytes, RecursiveSolver, Stacks};
use crate::suite::{Suite, call_each};

const RECURSION: &str = "recursion";
const STACKS: &str = "`Vec` stacks";
const BITBOARD_LOOP: &str = "per-disk loop, bitboards";
const BYTE_LOOP: &str = "per-disk loop";

pub fn run_benchmarks(suite: &mut Suite) {
    bench_move_iteration(suite);
    bench_move_at(suite);
    bench_replay(suite);
    bench_number_conversions::<3>(suite, 12);
    bench_number_conversions::<3>(suite, 32);
    bench_number_conversions::<4>(suite, 12);
    bench_number_conversions::<4>(suite, 32);
    bench_number_conversions::<5>(suite, 12);
    // The most disks on five pegs whose numbers all fit a `u64`.
    bench_number_conversions::<5>(suite, 27);
}

fn solve_tower(peg_count: u32, disk_count: u32) -> Solution<Position> {
    let build_tower =
        |peg| Position::tower(black_box(peg_count), black_box(disk_count), peg).unwrap();
    build_tower(0).solve_to(&build_tower(peg_count - 1)).unwrap()
}

fn bench_move_iteration(suite: &mut Suite) {
    for size @ (peg_count, disk_count) in [(4, 64), (4, 37), (4, 7), (5, 53), (8, 64)] {
        let solver = RecursiveSolver::new(peg_count, disk_count);
        let label = format!("`multi` `moves()`, {peg_count} pegs, {disk_count} disks");
        let mut row = suite.add_row(&label).set_published(matches!(size, (4, 64 | 7)));
        measure_stream!(row, "onestep", |emit| solve_tower(peg_count, disk_count)
            .moves()
            .for_each(emit));
        measure_stream!(row, RECURSION, |emit| solver.emit_moves(emit));

        let mut row = suite.add_row(label + ", `for` loop");
        measure_stream!(row, "onestep", |emit| for next_move in
            solve_tower(peg_count, disk_count).moves()
        {
            emit(next_move)
        });
        measure_stream!(row, RECURSION, |emit| solver.emit_moves(emit));
    }
}

fn bench_move_at(suite: &mut Suite) {
    let solution = solve_tower(4, 64);
    let solver = RecursiveSolver::new(4, 64);
    let steps = generate_batch(|| fastrand::u64(..solution.distance()));
    // The recursion reaches a random step after half of its moves on average, so one full run
    // counts as two seeks.
    suite
        .add_row("`multi` `move_at`, 4 pegs, 64 disks")
        .measure("onestep", BATCH_LEN, || call_each(&steps, |&step| solution.move_at(step)))
        .measure("the recursion, as far as the middle", 2, || {
            solver.emit_moves(&mut |next_move| _ = black_box(next_move))
        });
}

fn bench_replay(suite: &mut Suite) {
    let solution = solve_tower(4, 64);
    let optimal_moves: Vec<Move> = solution.moves().collect();
    let random_moves = inputs::generate_walk(
        solution.start(),
        optimal_moves.len(),
        |position| position.legal_moves().collect(),
        |position, next_move| position.after(next_move).unwrap(),
    );
    let cases =
        [("the solution", optimal_moves, true), ("random legal moves", random_moves, false)];
    for (description, moves, is_published) in cases {
        let run_replay = || verify::replay(&solution, black_box(&moves).iter().copied()).played();
        let run_stacks = || {
            let mut stacks = Stacks::from_position(&solution.start());
            black_box(&moves).iter().take_while(|&&next_move| stacks.apply_move(next_move)).count()
                as u64
        };
        suite
            .add_row(format!("`replay` of {description}, 4 pegs"))
            .set_published(is_published)
            .assert_same_output(run_replay())
            .measure("onestep", moves.len(), || _ = black_box(run_replay()))
            .assert_same_output(run_stacks())
            .measure(STACKS, moves.len(), || _ = black_box(run_stacks()));
    }
}

/// The crate reads both counts at run time, whereas the rivals are compiled for `PEG_COUNT`.
fn bench_number_conversions<const PEG_COUNT: usize>(suite: &mut Suite, disk_count: u32) {
    let max_number = ((PEG_COUNT as u128).pow(disk_count) - 1) as u64;
    let inputs = generate_batch(|| (PEG_COUNT as u32, disk_count, fastrand::u64(..=max_number)));
    let build_position = |&(peg_count, disk_count, number): &(u32, u32, u64)| {
        Position::from_number(peg_count, disk_count, number)
    };
    let build_bitboards = |&(_, disk_count, number): &(u32, u32, u64)| {
        Bitboards::<PEG_COUNT>::from_number(disk_count, number)
    };
    let build_bytes = |&(_, disk_count, number): &(u32, u32, u64)| {
        PegBytes::<PEG_COUNT>::from_number(disk_count, number)
    };
    let list_pegs = |position: Position| -> Vec<u32> {
        (1..=disk_count).filter_map(|disk| position.peg_of(disk)).collect()
    };
    let is_published = matches!((PEG_COUNT, disk_count), (4, _) | (5, 12));
    let size = format!("{PEG_COUNT} pegs, {disk_count} disks");
    suite
        .add_row(format!("`multi` `from_number`, {size}"))
        .set_published(is_published)
        .measure_each_as("onestep", &inputs, build_position, |position| {
            list_pegs(position.unwrap())
        })
        .measure_each_as(BITBOARD_LOOP, &inputs, build_bitboards, |bitboards| {
            bitboards.unwrap().list_pegs()
        })
        .measure_each_as(BYTE_LOOP, &inputs, build_bytes, |bytes| bytes.unwrap().list_pegs());

    let positions: Vec<Position> = inputs.iter().flat_map(build_position).collect();
    let bitboards: Vec<Bitboards<PEG_COUNT>> = inputs.iter().filter_map(build_bitboards).collect();
    let bytes: Vec<PegBytes<PEG_COUNT>> = inputs.iter().filter_map(build_bytes).collect();
    suite
        .add_row(format!("`multi` `to_number`, {size}"))
        .set_published(is_published)
        .measure_each_as(
            "onestep",
            &positions,
            |position| position.to_number().ok(),
            Option::unwrap,
        )
        .measure_each(BITBOARD_LOOP, &bitboards, Bitboards::to_number)
        .measure_each(BYTE_LOOP, &bytes, PegBytes::to_number);
}
