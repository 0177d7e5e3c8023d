//! Hanoi positions: conversions, distances and single moves.

use std::any::type_name;
use std::hint::black_box;

use onestep::hanoi::{Move, Position};
use onestep::{HanoiPosition, Peg, Word};
use ruint::aliases::U256;

use crate::inputs::{self, BATCH_LEN, generate_batch};
use crate::rivals::per_disk::{self, Bytes};
use crate::rivals::stacks::Stacks;
use crate::suite::{Suite, call_each};

pub fn run_benchmarks(suite: &mut Suite) {
    bench_conversions::<u64, 64>(suite, "64 disks", 64);
    bench_conversions::<u64, 8>(suite, "8 disks", 8);
    bench_conversions::<u8, 8>(suite, "5 disks in `u8`", 5);
    bench_conversions::<u32, 32>(suite, "27 disks in `u32`", 27);
    bench_conversions::<u128, 128>(suite, "115 disks in `u128`", 115);
    bench_conversions::<U256, 256>(suite, "250 disks in `U256`", 250);
    bench_narrow_word::<u8>(suite);
    bench_narrow_word::<u16>(suite);
    bench_peg_bytes::<8>(suite, 6);
    bench_peg_bytes::<24>(suite, 20);
    bench_peg_bytes::<64>(suite, 64);
    bench_other_forms::<8>(suite, 5);
    bench_other_forms::<40>(suite, 39);
}

fn bench_conversions<W: Word, const N: usize>(suite: &mut Suite, size: &str, disk_count: u32) {
    let select_label = |label: &'static str| (disk_count == 64).then_some(label);

    let indexes: Vec<(u32, W)> =
        generate_batch(|| (disk_count, inputs::generate_number(disk_count)));
    suite
        .add_row(format!("`from_index`, {size}"))
        .set_published(disk_count == 250)
        .set_chart_label(select_label("from_index, 64 disks"))
        .measure_each_as(
            "onestep",
            &indexes,
            |&(disk_count, index)| Position::from_index(disk_count, index).ok(),
            convert_to_bytes::<W, N>,
        )
        .measure_each(per_disk::NAME, &indexes, |&(disk_count, index)| {
            Bytes::<N>::from_index(disk_count as usize, index)
        });

    let indexed_position: Vec<Position<W>> =
        generate_batch(|| inputs::generate_indexed_position(disk_count));
    let bytes: Vec<Bytes<N>> = indexed_position.iter().map(Bytes::from_position).collect();
    suite
        .add_row(format!("`to_index`, {size}"))
        .set_chart_label(select_label("to_index, 64 disks"))
        .measure_each("onestep", &indexed_position, |position| position.to_index().ok())
        .measure_each(per_disk::NAME, &bytes, Bytes::compute_index::<W>);

    let pairs: Vec<[Position<W>; 2]> =
        generate_batch(|| [(); 2].map(|()| inputs::generate_position(disk_count)));
    let bytes: Vec<[Bytes<N>; 2]> =
        pairs.iter().map(|pair| pair.each_ref().map(Bytes::from_position)).collect();
    suite
        .add_row(format!("`distance_to`, {size}"))
        .set_published(disk_count == 8)
        .set_chart_label(select_label("distance_to, 64 disks"))
        .measure_each("onestep", &pairs, |[start, goal]| start.distance_to(goal).ok())
        .measure_each(per_disk::NAME, &bytes, |[start, goal]| start.distance_to::<W>(goal));
}

/// `unwrap` copies the position out of its `Result`, which shows a store-forwarding stall.
fn bench_narrow_word<W: Word>(suite: &mut Suite) {
    let disk_count = 8 * size_of::<W>() as u32;
    let narrow: Vec<(u32, W)> =
        generate_batch(|| (disk_count, inputs::generate_number(disk_count)));
    let wide: Vec<(u32, u64)> =
        generate_batch(|| (disk_count, inputs::generate_number(disk_count)));
    suite
        .add_row(format!("`from_index`, `{}`", type_name::<W>()))
        .set_published(disk_count == 16)
        .measure("onestep", BATCH_LEN, || call_each(&narrow, unwrap_position))
        .start_baselines()
        .measure("`u64`", BATCH_LEN, || call_each(&wide, unwrap_position));
}

#[inline(always)]
fn unwrap_position<W: Word>(&(disk_count, index): &(u32, W)) -> Position<W> {
    Position::from_index(disk_count, index).unwrap()
}

fn bench_peg_bytes<const N: usize>(suite: &mut Suite, disk_count: u32) {
    let indexes: Vec<(u32, u64)> =
        generate_batch(|| (disk_count, inputs::generate_number(disk_count)));
    let write_peg_bytes = |&(disk_count, index): &(u32, u64), buffer: &mut [u8; N]| {
        let position = Position::from_index(disk_count, index).ok()?;
        position.write_peg_bytes(buffer.get_mut(..disk_count as usize)?).ok()
    };
    let encode_per_disk =
        |&(disk_count, index): &(u32, u64)| Bytes::<N>::from_index(disk_count as usize, index);
    let bytes: Vec<Bytes<N>> = indexes.iter().flat_map(encode_per_disk).collect();
    let mut buffers: Vec<([u8; N], usize)> = vec![([0; N], disk_count as usize); BATCH_LEN];
    for ((input, (buffer, len)), expected) in indexes.iter().zip(&mut buffers).zip(&bytes) {
        write_peg_bytes(input, buffer).unwrap();
        assert!(buffer[..*len].iter().copied().eq(expected.iter_peg_indexes()));
    }
    suite
        .add_row(format!("Index to peg bytes, {disk_count} disks"))
        .set_published(true)
        .measure("onestep", BATCH_LEN, || {
            call_each(&indexes, |input| {
                let mut buffer = [0; N];
                let result = write_peg_bytes(input, &mut buffer);
                black_box(&buffer);
                result
            });
        })
        .measure(per_disk::NAME, BATCH_LEN, || call_each(&indexes, encode_per_disk));
    suite
        .add_row(format!("Peg bytes to index, {disk_count} disks"))
        .set_published(true)
        .measure_each("onestep", &buffers, |(buffer, len)| {
            HanoiPosition::from_peg_bytes(&buffer[..*len]).ok()?.to_index().ok()
        })
        .measure_each(per_disk::NAME, &bytes, Bytes::compute_index::<u64>);
}

fn convert_to_bytes<W: Word, const N: usize>(position: Option<Position<W>>) -> Option<Bytes<N>> {
    position.as_ref().map(Bytes::from_position)
}

fn bench_other_forms<const N: usize>(suite: &mut Suite, disk_count: u32) {
    let positions: Vec<HanoiPosition> = generate_batch(|| inputs::generate_position(disk_count));
    let bytes: Vec<Bytes<N>> = positions.iter().map(Bytes::from_position).collect();
    let stacks: Vec<Stacks> = positions.iter().map(Stacks::from_position).collect();
    let numbers: Vec<(u32, u64)> =
        generate_batch(|| (disk_count, fastrand::u64(..3u64.pow(disk_count))));
    let format_label = |name: &str| format!("`{name}`, {disk_count} disks");

    suite
        .add_row(format_label("from_ternary"))
        .set_published(disk_count == 39)
        .measure_each_as(
            "onestep",
            &numbers,
            |&(disk_count, number)| Position::from_ternary(disk_count, number).ok(),
            convert_to_bytes::<u64, N>,
        )
        .measure_each(per_disk::NAME, &numbers, |&(disk_count, number)| {
            Bytes::<N>::from_ternary(disk_count as usize, number)
        });
    suite
        .add_row(format_label("to_ternary"))
        .set_published(disk_count == 39)
        .measure_each("onestep", &positions, |position| position.to_ternary().ok())
        .measure_each(per_disk::NAME, &bytes, Bytes::compute_ternary);
    suite
        .add_row(format_label("from_stacks"))
        .measure_each_as(
            "onestep",
            &stacks,
            |stacks| Position::from_stacks(stacks.as_slices()).ok(),
            convert_to_bytes::<u64, N>,
        )
        .measure_each(per_disk::NAME, &stacks, |stacks| {
            Bytes::<N>::from_stacks(stacks.as_slices())
        });

    let mut row = suite.add_row(format!("`stack`, each disk of {disk_count}"));
    measure_stream!(row, "onestep", |emit| for position in black_box(&positions) {
        Peg::ALL.into_iter().for_each(|peg| position.stack(peg).for_each(&mut *emit));
    });
    measure_stream!(row, per_disk::NAME, |emit| for position in black_box(&bytes) {
        (1..4).for_each(|peg| position.stack(peg).for_each(&mut *emit));
    });

    // The two list the moves in different orders.
    let add = |sum: &mut usize, Move { disk, from, to }| {
        *sum += disk as usize * (3 * from.index() + to.index())
    };
    suite
        .add_row(format_label("legal_moves"))
        .set_published(disk_count == 5)
        .measure_each("onestep", &positions, |position| {
            let mut sum = 0;
            position.legal_moves().for_each(|legal_move| add(&mut sum, black_box(legal_move)));
            sum
        })
        .measure_each("`Vec` stacks", &stacks, |stacks| {
            let mut sum = 0;
            stacks.legal_moves(&mut |legal_move| add(&mut sum, black_box(legal_move)));
            sum
        });

    let start = positions[0];
    let walk = crate::solutions::generate_random_walk(start, 100_000);
    let mut row = suite.add_row(format_label("play")).set_published(disk_count == 39);
    measure_stream!(row, "onestep", |emit| {
        let mut position = black_box(start);
        walk.iter().for_each(|&next_move| emit(position.play(next_move).is_ok()));
    });
    measure_stream!(row, "`Vec` stacks", |emit| {
        let mut position = Stacks::from_position(&start);
        walk.iter().for_each(|&next_move| emit(position.play(next_move)));
    });
}
