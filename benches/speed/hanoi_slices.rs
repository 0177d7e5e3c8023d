//! Hanoi positions in slices of bit planes.

use std::any::type_name;
use std::hash::Hash;
use std::hint::black_box;

use onestep::gray::Lane;
use onestep::hanoi::{self, Position};

use crate::inputs::{BATCH_LEN, LARGE_BUFFER_BYTES, generate_values};
use crate::rivals::per_disk::{self, Bytes};
use crate::suite::{Row, Suite, call_each};

const SCALAR_LOOP: &str = "scalar calls";

pub fn run_benchmarks(suite: &mut Suite) {
    bench_width::<u8, 8>(suite, [None, None]);
    bench_width::<u16, 16>(
        suite,
        [Some("hanoi::encode_slice_into, 16 disks"), Some("hanoi::decode_slice_into, 16 disks")],
    );
    bench_width::<u32, 32>(suite, [None, None]);
    bench_width::<u64, 64>(
        suite,
        [Some("hanoi::encode_slice_into, 64 disks"), Some("hanoi::decode_slice_into, 64 disks")],
    );
    bench_width::<u128, 128>(suite, [None, None]);
}

/// Indexes that use the full width of `T`, and their bit planes.
struct Buffers<T> {
    disk_count: u32,
    indexes: Vec<T>,
    positions: Vec<[T; 2]>,
}

impl<T: Lane> Buffers<T> {
    fn new(len: usize) -> Self {
        let disk_count = black_box(8 * size_of::<T>() as u32);
        let indexes: Vec<T> = generate_values(len * size_of::<T>());
        let mut positions = vec![[T::zero(); 2]; len];
        hanoi::encode_slice_into(disk_count, &indexes, &mut positions).unwrap();
        Self { disk_count, indexes, positions }
    }

    /// Times the slice call, and a loop of scalar calls as a baseline.
    fn bench_encode(&mut self, row: Row<'_>, item_count: usize, add_rivals: AddRivals<'_>) {
        let Self { disk_count, indexes, positions } = self;
        let row = measure_into(row, "onestep", item_count, indexes, positions, |source, output| {
            hanoi::encode_slice_into(black_box(*disk_count), source, output).unwrap();
        });
        let row = add_rivals(row).start_baselines();
        measure_into(row, SCALAR_LOOP, item_count, indexes, positions, |source, output| {
            let disk_count = black_box(*disk_count);
            for (&index, bits) in source.iter().zip(output) {
                *bits = Position::from_index(disk_count, index).unwrap().to_bits();
            }
        });
    }

    fn bench_decode(&mut self, row: Row<'_>, item_count: usize, add_rivals: AddRivals<'_>) {
        let Self { disk_count, indexes, positions } = self;
        let row = measure_into(row, "onestep", item_count, positions, indexes, |source, output| {
            hanoi::decode_slice_into(black_box(*disk_count), source, output).unwrap();
        });
        let row = add_rivals(row).start_baselines();
        measure_into(row, SCALAR_LOOP, item_count, positions, indexes, |source, output| {
            let disk_count = black_box(*disk_count);
            for (&bits, index) in source.iter().zip(output) {
                *index = Position::from_bits(disk_count, bits).unwrap().to_index().unwrap();
            }
        });
    }
}

type AddRivals<'f> = &'f dyn for<'a> Fn(Row<'a>) -> Row<'a>;

fn measure_into<'a, S, D: Hash>(
    row: Row<'a>,
    name: &str,
    item_count: usize,
    source: &[S],
    destination: &mut [D],
    convert: impl Fn(&[S], &mut [D]),
) -> Row<'a> {
    convert(source, destination);
    let row = row.assert_same_output(&*destination);
    row.measure(name, item_count, || convert(black_box(source), black_box(destination)))
}

fn bench_width<T: Lane, const N: usize>(
    suite: &mut Suite,
    chart_labels: [Option<&'static str>; 2],
) {
    let name = type_name::<T>();
    let [encode_label, decode_label] =
        ["encode", "decode"].map(|call| format!("`hanoi::{call}_slice_into`"));

    let mut buffers = Buffers::<T>::new(BATCH_LEN);
    let inputs: Vec<(usize, T)> = buffers.indexes.iter().map(|&index| (N, index)).collect();
    let encode_per_disk =
        |&(disk_count, index): &(usize, T)| Bytes::<N>::from_index(disk_count, index);
    let bytes: Vec<Bytes<N>> = inputs.iter().flat_map(encode_per_disk).collect();
    // The rival has another layout, so its output is compared here.
    for (bytes, &bits) in bytes.iter().zip(&buffers.positions) {
        let position = Position::from_bits(N as u32, bits).unwrap();
        assert_eq!(*bytes, Bytes::from_position(&position));
        assert_eq!(bytes.compute_index(), position.to_index().ok());
    }
    let is_published = matches!(N, 16 | 32 | 64);
    let row = suite.add_row(format!("{encode_label}, `{name}`")).set_published(is_published);
    buffers.bench_encode(row.set_chart_label(chart_labels[0]), BATCH_LEN, &|row| {
        row.measure(per_disk::NAME, BATCH_LEN, || call_each(&inputs, encode_per_disk))
    });
    let row = suite.add_row(format!("{decode_label}, `{name}`")).set_published(is_published);
    buffers.bench_decode(row.set_chart_label(chart_labels[1]), BATCH_LEN, &|row| {
        row.measure(per_disk::NAME, BATCH_LEN, || call_each(&bytes, Bytes::compute_index::<T>))
    });

    // The lengths on each side of the dispatch threshold, and those with the longest remainders.
    for len in [1, 7, 8, 15, 16, 31, 63] {
        let mut buffers = Buffers::<T>::new(len);
        let row = suite.add_row(format!("{encode_label}, {len} of `{name}`"));
        buffers.bench_encode(row.set_published((N, len) == (64, 1)), 1, &|row| row);
        let row = suite.add_row(format!("{decode_label}, {len} of `{name}`"));
        buffers.bench_decode(row, 1, &|row| row);
    }

    let len = LARGE_BUFFER_BYTES / size_of::<T>();
    let mut buffers = Buffers::<T>::new(len);
    let row = suite.add_row(format!("{encode_label}, 128 MiB of `{name}`"));
    buffers.bench_encode(row.set_published(N == 32), len, &|row| row);
    let row = suite.add_row(format!("{decode_label}, 128 MiB of `{name}`"));
    buffers.bench_decode(row.set_published(N == 32), len, &|row| row);
}
