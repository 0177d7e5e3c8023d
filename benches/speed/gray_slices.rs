//! Gray codes in slices and limbs.

use std::any::type_name;
use std::hash::Hash;
use std::hint::black_box;

use fearless_simd::Level;
use gray_codes::{GrayCode8, GrayCode16, GrayCode32, GrayCode64};
use hakmem::Bits;
use onestep::gray::{self, Cycle, Gray, Lane};

use crate::inputs::{LARGE_BUFFER_BYTES, generate_values};
use crate::suite::{Row, Suite};

const KIB_16: usize = 16 << 10;

pub fn run_benchmarks(suite: &mut Suite) {
    bench_slices(suite, Some(GrayCode8::from_index), Some(GrayCode8::to_index));
    bench_slices(suite, Some(GrayCode16::from_index), Some(GrayCode16::to_index));
    bench_slices(suite, Some(GrayCode32::from_index), Some(GrayCode32::to_index));
    bench_slices(suite, Some(GrayCode64::from_index), Some(GrayCode64::to_index));
    bench_slices(suite, None::<fn(u128) -> u128>, None::<fn(u128) -> u128>);
    bench_short_slices(suite);
    bench_memory_baseline::<u8>(suite);
    bench_memory_baseline::<u16>(suite);
    bench_memory_baseline::<u32>(suite);
    bench_memory_baseline::<u64>(suite);
    bench_decode_into::<u8>(suite);
    bench_decode_into::<u16>(suite);
    bench_decode_into::<u32>(suite);
    bench_decode_into::<u64>(suite);
    bench_cycle_readings::<u16>(suite);
    bench_cycle_readings::<u32>(suite);
    bench_limbs(suite);
}

/// The 16 KiB of `buffer` that start `offset` values past its first cache line.
fn select_16_kib<T>(buffer: &mut [T], offset: usize) -> &mut [T] {
    let line = buffer.as_ptr().align_offset(64);
    &mut buffer[line + offset..][..KIB_16 / size_of::<T>()]
}

#[inline(always)]
fn convert_each<T: Copy>(values: &mut [T], convert: impl Fn(T) -> T) {
    values.iter_mut().for_each(|value| *value = convert(*value));
}

fn bench_implementations<'a, T: Copy + Hash>(
    row: Row<'a>,
    values: &mut [T],
    onestep: impl Fn(&mut [T]),
    hakmem: impl Fn(T) -> T + Copy,
    gray_codes: Option<impl Fn(T) -> T + Copy>,
) -> Row<'a> {
    let row = bench_rival_loops(
        row.measure_in_place("onestep", values, onestep),
        "hakmem",
        values,
        hakmem,
    );
    match gray_codes {
        Some(convert) => bench_rival_loops(row, "gray-codes", values, convert),
        None => row,
    }
}

/// A rival's call in a loop: as it is, and compiled for wide vectors by `hakmem`'s `dispatch!`.
fn bench_rival_loops<'a, T: Copy + Hash>(
    row: Row<'a>,
    name: &str,
    values: &mut [T],
    convert: impl Fn(T) -> T + Copy,
) -> Row<'a> {
    let undispatched = |values: &mut [T]| convert_each(values, convert);
    let dispatched = |values: &mut [T]| hakmem::dispatch!(|_cpu| convert_each(values, convert));
    row.measure_in_place(name, values, undispatched).measure_in_place(
        &format!("{name}, dispatched"),
        values,
        dispatched,
    )
}

/// `encode` and `decode` are those of `gray-codes`, which has no `u128`.
fn bench_slices<T: Lane + Bits + hakmem::Word>(
    suite: &mut Suite,
    encode: Option<impl Fn(T) -> T + Copy>,
    decode: Option<impl Fn(T) -> T + Copy>,
) {
    let name = type_name::<T>();
    let encoders = |row: Row<'_>, values: &mut [T]| {
        bench_implementations(row, values, gray::encode_slice, T::gray_encode, encode);
    };
    let decoders = |row: Row<'_>, values: &mut [T]| {
        let row = bench_implementations(row, values, gray::decode_slice, T::gray_decode, decode);
        row.measure_in_place("hakmem, carry-less multiplication", values, |values| {
            hakmem::dispatch!(|cpu| convert_each(values, |code| hakmem::Word::xor_scan_down_in(
                code, cpu
            )))
        });
    };

    let mut buffer: Vec<T> = generate_values(KIB_16 + 128);
    let chart_label = (name == "u32").then_some("gray::decode_slice, 16 KiB of u32");
    let row = suite.add_row(format!("`decode_slice`, 16 KiB of `{name}`"));
    let is_published = ["u8", "u32", "u64", "u128"].contains(&name);
    decoders(
        row.set_published(is_published).set_chart_label(chart_label),
        select_16_kib(&mut buffer, 0),
    );
    for (offset, alignment) in [(0, "aligned"), (1, "misaligned")] {
        let row = suite.add_row(format!("`encode_slice`, 16 KiB of `{name}`, {alignment}"));
        encoders(
            row.set_published((name, offset) == ("u32", 0)),
            select_16_kib(&mut buffer, offset),
        );
    }

    for len in [1, 19, 64] {
        let label = |call: &str| format!("`{call}_slice`, {len} of `{name}`");
        encoders(suite.add_row(label("encode")), &mut buffer[1..=len]);
        let row = suite.add_row(label("decode")).set_published((name, len) == ("u8", 19));
        decoders(row, &mut buffer[1..=len]);
    }
}

/// The dispatch has a fixed cost, which shows most at one of the short lengths.
fn bench_short_slices(suite: &mut Suite) {
    let mut buffer: Vec<u32> = generate_values(KIB_16);
    for len in 1..=64 {
        let values = &mut buffer[1..=len];
        suite
            .add_row(format!("`decode_slice`, {len} of `u32`, misaligned"))
            .publish_if_worst("lengths 1 to 64")
            .measure_in_place("onestep", values, gray::decode_slice)
            .measure_in_place("scalar loop", values, |values| {
                convert_each(values, u32::gray_decode)
            });
    }
}

/// Compares with the minimum for any pass: load each value, invert it and store it.
fn bench_memory_baseline<T: Lane>(suite: &mut Suite) {
    let name = type_name::<T>();
    let level = Level::try_detect().unwrap_or(Level::baseline());
    let invert =
        |values: &mut [T]| fearless_simd::dispatch!(level, _ => convert_each(values, T::not));
    let mut compare = |call: &str, convert: fn(&mut [T]), size: &str, values: &mut [T]| {
        suite
            .add_row(format!("`{call}_slice`, {size} of `{name}`, memory bound"))
            .set_published((call, size, name) == ("decode", "16 KiB", "u32"))
            .measure("onestep", 1, || convert(black_box(values)))
            .start_baselines()
            .measure("inverting each value", 1, || invert(black_box(values)));
    };
    let mut buffer = generate_values(LARGE_BUFFER_BYTES);
    compare("decode", gray::decode_slice, "16 KiB", select_16_kib(&mut buffer, 0));
    compare("decode", gray::decode_slice, "128 MiB", &mut buffer);
    compare("encode", gray::encode_slice, "128 MiB", &mut buffer);
}

fn bench_decode_into<T: Lane>(suite: &mut Suite) {
    let name = type_name::<T>();
    let mut source: Vec<T> = generate_values(LARGE_BUFFER_BYTES);
    let mut destination = source.clone();
    let decode_into = |source: &[T], destination: &mut [T]| {
        gray::decode_slice_into(black_box(source), black_box(destination)).unwrap();
    };
    suite
        .add_row(format!("`gray::decode_slice_into`, 128 MiB of `{name}`"))
        .set_published(name == "u32")
        .measure("onestep", 1, || decode_into(&source, &mut destination))
        .start_baselines()
        .measure("copy", 1, || black_box(&mut destination).copy_from_slice(&source));

    let source = select_16_kib(&mut source, 0);
    let destination = select_16_kib(&mut destination, 0);
    suite
        .add_row(format!("`gray::decode_slice_into`, 16 KiB of `{name}`"))
        .set_published(["u8", "u32"].contains(&name))
        .measure_in_place("onestep", destination, |destination| decode_into(source, destination))
        .start_baselines()
        .measure_in_place("copy, then `decode_slice`", destination, |destination| {
            destination.copy_from_slice(source);
            gray::decode_slice(destination);
        });
}

/// A position is not always a code, so both sides start by copying the readings in again.
fn bench_cycle_readings<T: Lane>(suite: &mut Suite) {
    let name = type_name::<T>();
    let cycle = Cycle::with_len(black_box(360)).unwrap();
    let reading = |_| T::from_u32(cycle.encode(fastrand::u32(..360)).unwrap().to_bits()).unwrap();
    let readings: Vec<T> = (0..KIB_16 / size_of::<T>()).map(reading).collect();
    let values = &mut readings.clone();
    suite
        .add_row(format!("`Cycle::decode_slice`, 16 KiB of `{name}`"))
        .set_published(name == "u16")
        .measure_in_place("onestep", values, |values| {
            values.copy_from_slice(&readings);
            cycle.decode_slice(values).unwrap();
        })
        .start_baselines()
        .measure_in_place("scalar calls", values, |values| {
            values.copy_from_slice(&readings);
            convert_each(values, |reading| {
                let position = cycle.decode(Gray::from_bits(reading.to_u32().unwrap()));
                T::from_u32(position.unwrap()).unwrap()
            });
        });
}

fn bench_limbs(suite: &mut Suite) {
    let limbs: &mut [u64] = &mut generate_values(KIB_16);
    for (size, len) in [("16 KiB", limbs.len()), ("16 KiB in numbers of 5 limbs", 5)] {
        suite
            .add_row(format!("`decode_limbs`, {size}"))
            .set_published(len > 5)
            .measure_in_place("onestep", limbs, convert_each_number(len, gray::decode_limbs))
            .measure_in_place(
                "loop with a carry",
                limbs,
                convert_each_number(len, |limbs| {
                    let mut carry = 0;
                    for limb in limbs.iter_mut().rev() {
                        let decoded = limb.gray_decode();
                        *limb = decoded ^ carry;
                        carry ^= (decoded & 1).wrapping_neg();
                    }
                }),
            );
        suite
            .add_row(format!("`encode_limbs`, {size}"))
            .measure_in_place("onestep", limbs, convert_each_number(len, gray::encode_limbs))
            .measure_in_place(
                "loop with a carry",
                limbs,
                convert_each_number(len, |limbs| {
                    let mut carry = 0;
                    for limb in limbs.iter_mut().rev() {
                        (*limb, carry) = (limb.gray_encode() ^ carry, *limb << 63);
                    }
                }),
            );
    }
}

fn convert_each_number(len: usize, convert: impl Fn(&mut [u64])) -> impl Fn(&mut [u64]) {
    move |limbs| limbs.chunks_mut(black_box(len)).for_each(&convert)
}
