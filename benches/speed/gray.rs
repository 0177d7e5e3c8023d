//! Scalar Gray conversions, the code and flip iterators, `Gray`, `Cycle` and `Tracker`.

use std::hint::black_box;

use gray_codes::{GrayCode8, GrayCode32, GrayCode64, InclusionExclusion, SetMutation};
use hakmem::Bits;
use onestep::gray::{self, Cycle, Flip, Gray, Tracker};

use crate::inputs::{self, generate_batch};
use crate::suite::Suite;

pub fn run_benchmarks(suite: &mut Suite) {
    macro_rules! bench_scalar {
        ($word:ty $(, $rival:ty)?) => {
            let values: Vec<$word> = generate_batch(|| inputs::generate_number(<$word>::BITS));
            suite
                .add_row(concat!("`encode`, one `", stringify!($word), "`"))
                .measure_each("onestep", &values, |&value| gray::encode(value))
                $(.measure_each("gray-codes", &values, |&value| <$rival>::from_index(value)))?
                .measure_each("hakmem", &values, |value| value.gray_encode());
            suite
                .add_row(concat!("`decode`, one `", stringify!($word), "`"))
                .set_published(<$word>::BITS == 64)
                .measure_each("onestep", &values, |&value| gray::decode(value))
                $(.measure_each("gray-codes", &values, |&value| <$rival>::to_index(value)))?
                .measure_each("hakmem", &values, |value| value.gray_decode());
        };
    }
    bench_scalar!(u8, GrayCode8);
    bench_scalar!(u32, GrayCode32);
    bench_scalar!(u64, GrayCode64);
    bench_scalar!(u128);
    bench_codes(suite);
    bench_flips(suite);
    bench_checked_next(suite);
    bench_cycle(suite);
    bench_tracker(suite);
}

/// The number of 20-bit codes, hidden from the optimizer.
fn get_code_count() -> u64 {
    black_box(1 << 20)
}

fn bench_codes(suite: &mut Suite) {
    let mut row = suite.add_row("`codes`, 20 bits").set_published(true);
    measure_stream!(row, "onestep", |emit| for code in gray::codes(0..get_code_count()) {
        emit(code)
    });
    measure_stream!(row, "gray-codes", |emit| for code in
        GrayCode64::over_range(0..get_code_count())
    {
        emit(code)
    });

    let mut row = suite.add_row("`codes().rev()`, 20 bits");
    measure_stream!(row, "onestep", |emit| for code in gray::codes(0..get_code_count()).rev() {
        emit(code)
    });
    measure_stream!(row, "scalar loop", |emit| for index in (0..get_code_count()).rev() {
        emit(index ^ (index >> 1))
    });
}

fn bench_flips(suite: &mut Suite) {
    let convert_to_flip = |change: SetMutation| match change {
        SetMutation::Insert(bit) => Flip { bit: bit as u32, on: true },
        SetMutation::Remove(bit) => Flip { bit: bit as u32, on: false },
    };
    let mut row = suite
        .add_row("`flips`, 20 bits")
        .set_published(true)
        .set_chart_label(Some("flips, 20 bits"));
    measure_stream!(row, "onestep", |emit| for flip in gray::flips(0..get_code_count() - 1) {
        emit(flip)
    });
    measure_stream!(
        row,
        "gray-codes",
        |emit| for change in InclusionExclusion::of_len(black_box(20)) {
            emit(change)
        },
        convert_to_flip
    );

    for bit_count in [4, 17] {
        let get_steps = || 0..black_box((1u32 << bit_count) - 1);
        let mut row = suite.add_row(format!("`flips().rev()`, {bit_count} bits"));
        measure_stream!(row, "onestep", |emit| for flip in gray::flips(get_steps()).rev() {
            emit(flip)
        });
        measure_stream!(row, "scalar loop", |emit| for step in get_steps().rev() {
            let bit = step.trailing_ones();
            emit(Flip { bit, on: (step >> bit) & 2 == 0 });
        });
    }
}

fn bench_checked_next(suite: &mut Suite) {
    let codes: Vec<u64> = generate_batch(|| inputs::generate_number(64));
    suite
        .add_row("`Gray::checked_next`")
        .measure_each("onestep", &codes, |&code| {
            Gray::from_bits(code).checked_next().map(Gray::to_bits)
        })
        .measure_each("gray-codes", &codes, |&code| GrayCode64::next_code(code));
}

fn bench_cycle(suite: &mut Suite) {
    let len = black_box(1000);
    let first_index = black_box(12);
    let cycle = Cycle::with_len(len).unwrap();
    let positions: Vec<u32> = generate_batch(|| fastrand::u32(..len));
    let codes: Vec<[u32; 2]> =
        generate_batch(|| [(); 2].map(|()| gray::encode(first_index + fastrand::u32(..len))));
    let decode =
        |code: u32| code.gray_decode().checked_sub(first_index).filter(|&position| position < len);
    suite
        .add_row("`Cycle::encode`")
        .measure_each("onestep", &positions, |&position| {
            cycle.encode(position).ok().map(Gray::to_bits)
        })
        .measure_each("inlined formula", &positions, |&position| {
            (position < len).then(|| (first_index + position).gray_encode())
        });
    suite
        .add_row("`Cycle::decode`")
        .set_published(true)
        .measure_each("onestep", &codes, |&[code, _]| cycle.decode(Gray::from_bits(code)).ok())
        .measure_each("inlined formula", &codes, |&[code, _]| decode(code));
    suite
        .add_row("`Cycle::delta`")
        .measure_each("onestep", &codes, |&[from, to]| {
            cycle.delta(Gray::from_bits(from), Gray::from_bits(to)).ok()
        })
        .measure_each("inlined formula", &codes, |&[from, to]| {
            Some(((decode(to)? + len + len / 2 - decode(from)?) % len) as i32 - (len / 2) as i32)
        });
}

fn bench_tracker(suite: &mut Suite) {
    let len = black_box(1000);
    let first_index = black_box(12);
    let max_step = black_box(10);
    let mut position = 0;
    let mut readings: Vec<u32> = generate_batch(|| {
        position = (position + len - max_step + fastrand::u32(..=2 * max_step)) % len;
        gray::encode(first_index + position)
    });
    // One outlier and one run of missed samples, so that the output comparison covers both rules.
    readings[100] =
        gray::encode(first_index + (gray::decode(readings[100]) - first_index + len / 3) % len);
    readings.drain(500..600);
    let cycle = Cycle::with_len(len).unwrap();
    let start = Tracker::new(cycle, cycle.encode(0).unwrap(), max_step).unwrap();

    // The rival omits only the rule for 2-bit quadrature codes, which never applies at this length.
    let mut row = suite.add_row("`Tracker::update`").set_published(true);
    measure_stream!(row, "onestep", |emit| {
        let mut tracker = black_box(start);
        for &reading in black_box(&readings) {
            emit(tracker.update(Gray::from_bits(reading)).ok().map(|_| tracker.count()));
        }
    });
    measure_stream!(row, "scalar loop", |emit| {
        let mut last_position = black_box(0);
        let mut count = black_box(0i64);
        let mut pending_position = black_box(None);
        let len = i64::from(len);
        let max_step = i64::from(max_step);
        let get_shortest_delta = |from: i64, to: i64| {
            let delta = to - from;
            delta + len * (i64::from(delta < -len / 2) - i64::from(delta > len / 2))
        };
        let mut update = |reading: u32| {
            let position = i64::from(reading.gray_decode().wrapping_sub(first_index));
            if position >= len {
                return None;
            }
            let mut delta = get_shortest_delta(last_position, position);
            if delta.abs() > max_step {
                let jump = pending_position.replace(position)?;
                let first_leg = get_shortest_delta(last_position, jump);
                let second_leg = get_shortest_delta(jump, position);
                let is_half_turn = 2 * first_leg.abs() == len;
                if second_leg.abs() > max_step || (is_half_turn && second_leg == 0) {
                    return None;
                }
                delta = second_leg
                    + if is_half_turn { len / 2 * second_leg.signum() } else { first_leg };
            }
            count = count.checked_add(delta)?;
            last_position = position;
            pending_position = None;
            Some(count)
        };
        for &reading in black_box(&readings) {
            emit(update(reading));
        }
    });
}
