//! Logs each type that has a `defmt` form.

use core::hint::black_box;

use onestep::hanoi::multi;
use onestep::{gray, hanoi, rings, verify};

/// Any program that logs has the logger, so `.ci/flash` subtracts the size of this function.
#[unsafe(no_mangle)]
#[inline(never)]
fn log_string() {
    defmt::println!("start");
}

/// Exports a function for each type, under the name of that type. `.ci/flash` reads the names from
/// the list below, and links the program with each as its entry point.
macro_rules! export_log_functions {
    ($($type:ty,)*) => {$(
        const _: () = {
            #[unsafe(export_name = stringify!($type))]
            fn log_value(value: &$type) {
                log_string();
                defmt::println!("{}", value);
            }
        };
    )*};
}

export_log_functions! {
    gray::Gray<u32>,
    gray::Flip,
    gray::Turn,
    gray::Exchange,
    gray::Cycle,
    gray::Tracker,
    gray::CycleError,
    gray::OrderError,
    gray::LengthMismatch,
    hanoi::Peg,
    hanoi::Move,
    hanoi::Position<u32>,
    hanoi::Position<u64>,
    hanoi::Position<u128>,
    hanoi::Notation,
    hanoi::PegNumbers,
    hanoi::NoSuchPeg,
    hanoi::PositionError,
    hanoi::SliceError,
    hanoi::IllegalMove,
    hanoi::ParseError,
    hanoi::ParseErrorKind,
    multi::Move,
    multi::Position<u64>,
    multi::Position<u128>,
    multi::IllegalMove,
    rings::Move,
    rings::State<u64>,
    rings::State<u128>,
    rings::PositionError,
    rings::IllegalMove,
    rings::ParseError,
    rings::ParseErrorKind,
    verify::Coverage,
    verify::Outcome<hanoi::IllegalMove>,
    verify::Mismatch<u64>,
    verify::Mismatch<u128>,
    verify::CodecError<u64>,
    verify::Violation<u64, u64>,
}

#[defmt::global_logger]
struct NullLogger;

// SAFETY: it has no state to guard.
unsafe impl defmt::Logger for NullLogger {
    fn acquire() {}

    unsafe fn flush() {}

    unsafe fn release() {}

    unsafe fn write(bytes: &[u8]) {
        black_box(bytes);
    }
}
