//! Tracks a 360-step absolute encoder across its wrap: `cargo run --example encoder`.

use onestep::gray::{Cycle, CycleError, Gray, Tracker};

/// The maximum rotation between two consecutive samples, in degrees.
const MAX_STEP: u32 = 10;

/// The initial state of the nine pins.
const FIRST_READING: u32 = 0b101101001;

const READINGS: [u32; 10] = [
    0b101101011,
    0b101101010,
    0b001101010,
    0b000000000, // The cable is disconnected.
    0b001101001,
    0b011101001, // An outlier: one pin is wrong.
    0b101101010,
    0b001010000, // A jump: the shaft turned 21° while samples were missed.
    0b001010111, // This confirms the jump, so no step is lost.
    0b001011100,
];

fn main() -> Result<(), CycleError> {
    let mut shaft = Tracker::new(Cycle::with_len(360)?, Gray::from_bits(FIRST_READING), MAX_STEP)?;
    for reading in READINGS.map(Gray::from_bits) {
        match shaft.update(reading) {
            Ok(steps) => {
                let angle = shaft.position();
                let count = shaft.count();
                println!(
                    "{reading:09b}  at {angle:3}°, moved {steps:+}°, turned {count:+}° in all"
                );
            }
            Err(error) => println!("{reading:09b}  rejected: {error}"),
        }
    }
    Ok(())
}
