//! Hanoi solutions: listing, seeking and grading.

use std::hint::black_box;

use onestep::hanoi::Move;
use onestep::{HanoiPosition, Peg, Solution, verify};

use crate::inputs::{self, BATCH_LEN, generate_batch};
use crate::rivals::per_disk;
use crate::rivals::solvers::{
    find_first_move, solve_between, solve_by_formula, solve_recursively, solve_to_tower,
};
use crate::rivals::stacks::Stacks;
use crate::suite::{Suite, call_each};

const RECURSION: &str = "recursion";
const FORMULA: &str = "per-move formula";

pub fn run_benchmarks(suite: &mut Suite) {
    bench_move_iteration(suite);
    for disk_count in [3, 4, 5, 7] {
        bench_small_tower(suite, disk_count);
    }
    for disk_count in [5, 8, 13] {
        bench_first_move(suite, disk_count);
    }
    bench_solve_to(suite, 4, BATCH_LEN);
    bench_solve_to(suite, 6, BATCH_LEN);
    bench_solve_to(suite, 15, 32);
    bench_seeks(suite);
    bench_replay(suite);
}

pub fn solve_tower(disk_count: u32) -> Solution<HanoiPosition> {
    HanoiPosition::tower(black_box(disk_count), Peg::Left).unwrap().solve()
}

pub fn generate_random_walk(start: HanoiPosition, len: usize) -> Vec<Move> {
    inputs::generate_walk(
        start,
        len,
        |position| position.legal_moves().collect(),
        |position, next_move| position.after(next_move).unwrap(),
    )
}

fn bench_move_iteration(suite: &mut Suite) {
    let mut row =
        suite.add_row("`moves()`, 20 disks, `for_each`").set_chart_label(Some("moves(), 20 disks"));
    measure_stream!(row, "onestep", |emit| solve_tower(20).moves().for_each(emit));
    measure_stream!(row, RECURSION, |emit| solve_recursively(black_box(20), Peg::ALL, emit));
    measure_stream!(row, FORMULA, |emit| solve_by_formula(black_box(20)).for_each(emit));

    let mut row = suite.add_row("`moves()`, 20 disks, `for` loop").set_published(true);
    measure_stream!(row, "onestep", |emit| for next_move in solve_tower(20).moves() {
        emit(next_move)
    });
    measure_stream!(row, RECURSION, |emit| solve_recursively(black_box(20), Peg::ALL, emit));
    measure_stream!(row, FORMULA, |emit| for next_move in solve_by_formula(black_box(20)) {
        emit(next_move)
    });

    let mut row = suite.add_row("`moves().rev()`, 17 disks, `for` loop");
    measure_stream!(row, "onestep", |emit| for next_move in solve_tower(17).moves().rev() {
        emit(next_move)
    });
    measure_stream!(row, FORMULA, |emit| for next_move in solve_by_formula(black_box(17)).rev() {
        emit(next_move)
    });

    bench_position_iteration(
        suite,
        "`positions()`, 20 disks",
        || solve_tower(20).positions(),
        || (Stacks::from_position(&solve_tower(20).start()), solve_by_formula(black_box(20))),
    );
    bench_position_iteration(
        suite,
        "`positions().rev()`, 17 disks",
        || solve_tower(17).positions().rev(),
        || {
            let undo = |Move { disk, from, to }: Move| Move { disk, from: to, to: from };
            (
                Stacks::from_position(&solve_tower(17).goal()),
                solve_by_formula(black_box(17)).rev().map(undo),
            )
        },
    );
}

fn bench_position_iteration<P: Iterator<Item = HanoiPosition>, M: Iterator<Item = Move>>(
    suite: &mut Suite,
    label: &str,
    onestep: impl Fn() -> P,
    rival: impl Fn() -> (Stacks, M),
) {
    let (mut stacks, moves) = rival();
    for (position, next_move) in onestep().zip(moves) {
        assert!(
            Peg::ALL
                .into_iter()
                .zip(&stacks.0)
                .all(|(peg, disk_count)| position.stack(peg).eq(disk_count.iter().copied()))
        );
        stacks.play_unchecked(next_move);
    }
    let count = onestep().count();
    suite
        .add_row(label)
        .set_published(!label.contains("rev"))
        .measure("onestep", count, || {
            for position in onestep() {
                black_box(&position);
            }
        })
        .measure("per-move formula, `Vec` stacks", count, || {
            let (mut stacks, moves) = rival();
            for next_move in moves {
                stacks.play_unchecked(next_move);
                black_box(&stacks);
            }
        });
}

/// The whole call, from the position to the last move.
fn bench_small_tower(suite: &mut Suite, disk_count: u32) {
    let tower = HanoiPosition::tower(disk_count, Peg::Left).unwrap();
    let label =
        |loop_form: &str| format!("`solve().moves()`, tower of {disk_count} disks, {loop_form}");
    let mut row = suite.add_row(label("`for_each`")).set_published(matches!(disk_count, 3 | 5));
    measure_stream!(row, "onestep", |emit| black_box(&tower).solve().moves().for_each(emit));
    measure_stream!(row, RECURSION, |emit| solve_recursively(
        black_box(disk_count),
        Peg::ALL,
        emit
    ));

    let mut row = suite.add_row(label("`for` loop"));
    measure_stream!(row, "onestep", |emit| for next_move in black_box(&tower).solve().moves() {
        emit(next_move)
    });
    measure_stream!(row, RECURSION, |emit| solve_recursively(
        black_box(disk_count),
        Peg::ALL,
        emit
    ));
}

/// Each position as the peg of each of its disks, which is how the rivals take it.
fn build_peg_lists(positions: &[HanoiPosition]) -> Vec<Vec<Peg>> {
    positions.iter().map(|position| position.pegs_smallest_first().collect()).collect()
}

fn bench_first_move(suite: &mut Suite, disk_count: u32) {
    let positions: Vec<HanoiPosition> = generate_batch(|| inputs::generate_position(disk_count));
    suite
        .add_row(format!("`solve().moves().next()`, random positions, {disk_count} disks"))
        .set_published(disk_count == 8)
        .measure_each("onestep", &positions, |position| position.solve().moves().next())
        .measure_each(per_disk::NAME, &build_peg_lists(&positions), |pegs| find_first_move(pegs));
}

fn bench_solve_to(suite: &mut Suite, disk_count: u32, count: usize) {
    let starts: Vec<HanoiPosition> =
        (0..count).map(|_| inputs::generate_position(disk_count)).collect();
    let pegs = build_peg_lists(&starts);
    let mut row = suite.add_row(format!("`solve().moves()`, random starts, {disk_count} disks"));
    measure_stream!(row, "onestep", |emit| starts
        .iter()
        .for_each(|start| start.solve().moves().for_each(&mut *emit)));
    measure_stream!(row, RECURSION, |emit| pegs.iter().for_each(|pegs| solve_to_tower(
        pegs,
        Peg::Right,
        emit
    )));

    let mut row = suite
        .add_row(format!("`solve_to().moves()`, random pairs, {disk_count} disks"))
        .set_published(disk_count == 6);
    measure_stream!(row, "onestep", |emit| for [start, goal] in starts.array_windows() {
        start.solve_to(goal).unwrap().moves().for_each(&mut *emit);
    });
    measure_stream!(row, RECURSION, |emit| for [start, goal] in pegs.array_windows() {
        solve_between(start, goal, emit);
    });
}

type Seek = (Solution<HanoiPosition>, u64, HanoiPosition);

fn bench_seeks(suite: &mut Suite) {
    let [large, small]: [Vec<Seek>; 2] = [64, 8].map(|disk_count| {
        generate_batch(|| {
            let solution = inputs::generate_position(disk_count)
                .solve_to(&inputs::generate_position(disk_count))
                .unwrap();
            let step = fastrand::u64(..=solution.distance());
            (solution, step, solution.position_at(step).unwrap())
        })
    });
    macro_rules! compare_sizes {
        ($name:literal, $call:expr) => {
            suite
                .add_row(concat!("`", $name, "`, 64 disks"))
                .set_published($name == "position_at")
                .measure("onestep", BATCH_LEN, || call_each::<Seek, _>(&large, $call))
                .start_baselines()
                .measure("8 disks", BATCH_LEN, || call_each::<Seek, _>(&small, $call));
        };
    }
    compare_sizes!("moves().nth", |(solution, step, _)| solution.moves().nth(*step as usize));
    compare_sizes!("positions().nth", |(solution, step, _)| solution
        .positions()
        .nth(*step as usize));
    compare_sizes!("position_at", |(solution, step, _)| solution.position_at(*step));
    compare_sizes!("move_at", |(solution, step, _)| solution.move_at(*step));
    compare_sizes!("index_of", |(solution, _, position)| solution.index_of(position));
}

fn bench_replay(suite: &mut Suite) {
    let solution = solve_tower(20);
    let optimal: Vec<Move> = solution.moves().collect();
    let random = generate_random_walk(solution.start(), optimal.len());
    for (kind, moves) in [("optimal", optimal), ("random legal", random)] {
        let mut row = suite.add_row(format!("`replay`, {kind} moves")).set_published(true);
        let onestep = || {
            let report = verify::replay(&solution, black_box(&moves).iter().copied());
            (report.played(), Stacks::from_position(&report.end()).0)
        };
        let rival = || {
            let mut stacks = Stacks::from_position(&solution.start());
            (
                black_box(&moves).iter().take_while(|&&next_move| stacks.play(next_move)).count()
                    as u64,
                stacks.0,
            )
        };
        row = row
            .assert_same_output(onestep())
            .measure("onestep", moves.len(), || _ = black_box(onestep()));
        row.assert_same_output(rival())
            .measure("`Vec` stacks", moves.len(), || _ = black_box(rival()));
    }
}
