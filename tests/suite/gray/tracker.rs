//! Tests of `Tracker`, mostly against a simulated shaft.

use std::assert_matches;

use itertools::iproduct;
use onestep::gray::{Cycle, CycleError, Gray, Tracker};

use crate::reference::build_reflected_code;

/// A simulated shaft, whose angle never wraps, and the tracker that reads it.
struct Shaft {
    cycle: Cycle,
    len: i64,
    start: i64,
    angle: i64,
    tracker: Tracker,
}

impl Shaft {
    fn new(cycle: Cycle, start: i64, max_step: i64) -> Self {
        let len = i64::from(cycle.max_position()) + 1;
        let first_reading = cycle.encode(start.rem_euclid(len) as u32).unwrap();
        let tracker = Tracker::new(cycle, first_reading, max_step as u32).unwrap();
        Self { cycle, len, start, angle: start, tracker }
    }

    fn with_len(len: i64, max_step: i64) -> Self {
        Self::new(Cycle::with_len(len as u32).unwrap(), 0, max_step)
    }

    fn read_angle(&mut self, angle: i64) -> Result<i32, CycleError> {
        self.tracker.update(self.cycle.encode(angle.rem_euclid(self.len) as u32).unwrap())
    }

    /// Reads each angle, ignoring rejections, and returns the final count.
    fn read_angles(mut self, angles: &[i64]) -> i64 {
        angles.iter().for_each(|&angle| _ = self.read_angle(angle));
        self.tracker.count()
    }

    /// Turns the shaft by `steps`, and asserts that one reading gives the true angle.
    fn assert_tracks(&mut self, steps: i64) {
        self.angle += steps;
        let before = self.tracker;
        let count = self.angle - self.start;
        let result = self.read_angle(self.angle).map(i64::from);
        assert_eq!(result, Ok(count - before.count()), "{before:?}");
        assert_eq!(self.tracker.count(), count);
        assert_eq!(i64::from(self.tracker.position()), self.angle.rem_euclid(self.len));
    }

    /// Asserts that a reading at `offset` from the true angle is rejected as a jump.
    fn assert_rejects(&mut self, offset: i64) {
        let before = (self.tracker.count(), self.tracker.position());
        assert_matches!(self.read_angle(self.angle + offset), Err(CycleError::JumpTooLong { .. }));
        assert_eq!((self.tracker.count(), self.tracker.position()), before);
    }
}

/// Asserts the steps returned for each position, starting from 0. `None` stands for a jump.
#[track_caller]
fn assert_steps(len: i64, max_step: i64, readings: &[(i64, Option<i32>)]) {
    let mut shaft = Shaft::with_len(len, max_step);
    for &(position, steps) in readings {
        assert_eq!(shaft.read_angle(position).ok(), steps, "position {position}");
    }
}

/// Every length from 4 to 32, with every valid `max_step`.
fn iter_short_cycles() -> impl Iterator<Item = (i64, i64)> {
    (4..=32).step_by(2).flat_map(|len| (1..len / 2).map(move |max_step| (len, max_step)))
}

#[test]
fn counts_across_wrap_and_rejects_outlier() {
    let mut shaft = Shaft::new(Cycle::with_len(360).unwrap(), 358, 10);
    assert_eq!((shaft.tracker.count(), shaft.tracker.position()), (0, 358));
    assert_eq!(shaft.read_angle(3), Ok(5));
    assert_eq!(
        shaft.read_angle(183).unwrap_err().to_string(),
        "position changed by 180 steps, which exceeds max_step = 10"
    );
    assert_eq!(shaft.read_angle(1), Ok(-2));
    assert_eq!((shaft.tracker.count(), shaft.tracker.position()), (3, 1));
}

#[test]
fn counts_confirmed_jump() {
    assert_steps(360, 10, &[(20, None), (25, Some(25)), (30, Some(5))]);
    assert_steps(360, 10, &[(340, None), (335, Some(-25))]);
    assert_steps(360, 10, &[(20, None), (20, Some(20))]);
}

#[test]
fn counts_confirmed_jump_past_half_turn() {
    assert_steps(6, 1, &[(2, None), (3, Some(3)), (4, Some(1))]);
    assert_steps(16, 3, &[(6, None), (9, Some(9))]);
    assert_steps(360, 10, &[(175, None), (185, Some(185))]);
    assert_steps(360, 10, &[(175, None), (180, Some(180)), (190, Some(10))]);
}

#[test]
fn recovers_from_accepted_outlier() {
    assert_eq!(Shaft::with_len(16, 3).read_angles(&[13, 4, 6]), 6);
}

#[test]
fn half_turn_jump_takes_direction_of_next_step() {
    assert_steps(4, 1, &[(2, None), (3, Some(3)), (0, Some(1))]);
    assert_steps(4, 1, &[(2, None), (1, Some(-3)), (0, Some(-1))]);
    assert_steps(4, 1, &[(2, None), (2, None), (2, None), (3, Some(3))]);
    assert_steps(360, 10, &[(180, None), (180, None), (185, Some(185))]);
    assert_steps(360, 10, &[(180, None), (175, Some(-185))]);
}

#[test]
fn accepted_reading_clears_jump() {
    assert_steps(4, 1, &[(2, None), (0, Some(0)), (3, Some(-1))]);
    assert_steps(360, 10, &[(183, None), (4, Some(4)), (183, None)]);
}

#[test]
fn confirms_only_latest_jump_within_max_step() {
    assert_steps(360, 10, &[(20, None), (31, None), (41, Some(41))]);
    assert_steps(360, 10, &[(50, None), (100, None), (50, None)]);
}

#[test]
fn last_accepted_reading_takes_precedence_over_jump() {
    assert_steps(6, 2, &[(3, None), (4, Some(-2))]);
}

#[test]
fn invalid_code_keeps_pending_jump() {
    let mut shaft = Shaft::with_len(360, 10);
    shaft.assert_rejects(20);
    assert!(shaft.tracker.update(Gray::from_bits(0)).is_err());
    shaft.assert_tracks(25);
}

#[test]
fn counts_every_unambiguous_jump_on_short_cycles() {
    for (len, max_step) in iter_short_cycles() {
        let cycle = Cycle::with_len(len as u32).unwrap();
        let motions = iproduct!(0..len, [1, -1], max_step + 1..=len / 2, -max_step..=max_step);
        for (start, sign, jump, step) in motions {
            let has_no_direction = jump == len / 2 && step <= 0;
            let matches_outlier = len > 4 && jump + step >= len - max_step;
            if has_no_direction || matches_outlier {
                continue;
            }
            let mut shaft = Shaft::new(cycle, start, max_step);
            shaft.assert_rejects(sign * jump);
            shaft.assert_tracks(sign * (jump + step));
            shaft.assert_tracks(sign * max_step);
        }
    }
}

#[test]
fn tolerates_any_missed_sample_if_max_step_is_under_quarter_turn() {
    for (len, max_step) in iter_short_cycles().filter(|&(len, max_step)| 4 * max_step < len) {
        let steps = || -max_step..=max_step;
        for (first, second, third) in iproduct!(steps(), steps(), steps()) {
            let angles = [first + second, first + second + third];
            let count = Shaft::with_len(len, max_step).read_angles(&angles);
            assert_eq!(count, angles[1], "len {len}, max_step {max_step}: {angles:?}");
        }
    }
}

#[test]
fn tolerates_any_outlier_if_max_step_is_under_sixth_of_turn() {
    for (len, max_step) in iter_short_cycles().filter(|&(len, max_step)| 6 * max_step < len) {
        let motions = iproduct!(0..len, -2 * max_step..=2 * max_step, -max_step..=max_step);
        for (outlier, angle, step) in motions {
            let angles = [outlier, angle, angle + step];
            let count = Shaft::with_len(len, max_step).read_angles(&angles);
            assert_eq!(count, angles[2], "len {len}, max_step {max_step}: {angles:?}");
        }
    }
}

/// Applies one random event to `shaft`: a missed sample, an outlier, bounce or a normal step.
fn simulate_event(shaft: &mut Shaft, max_step: i64, random: &mut fastrand::Rng) {
    let half_turn = shaft.len / 2;
    let is_knob = shaft.len == 4;
    let sign = if random.bool() { 1 } else { -1 };
    let step = sign * random.i64(0..=max_step);
    match random.u8(..4) {
        0 if is_knob => {
            shaft.assert_rejects(2 * sign);
            shaft.assert_tracks(3 * sign);
        }
        0 if max_step + 1 < half_turn => {
            let jump = random.i64(max_step + 1..half_turn);
            shaft.assert_rejects(sign * jump);
            shaft.assert_tracks(sign * (jump + step.abs()).min(half_turn - 1));
        }
        // A knob can distinguish an outlier from a missed sample only at rest.
        1 => {
            shaft.assert_rejects(random.i64(max_step + 1..shaft.len - max_step));
            shaft.assert_tracks(if is_knob { 0 } else { step });
        }
        2 => [sign, -sign, sign, -sign].into_iter().for_each(|step| shaft.assert_tracks(step)),
        _ => shaft.assert_tracks(step),
    }
}

#[test]
fn counts_steps_with_missed_samples_outliers_and_bounce() {
    let mut random = fastrand::Rng::with_seed(341);
    let by_bits = (2..=32).map(Cycle::with_bits);
    let by_len = [6, 10, 30, 360, 1000, u32::MAX - 1].map(Cycle::with_len);
    for cycle in by_bits.chain(by_len).map(Result::unwrap) {
        let half_turn = i64::from(cycle.max_position() / 2) + 1;
        for max_step in [1, (half_turn / 18).max(1), half_turn / 2, half_turn - 1] {
            let mut shaft = Shaft::new(cycle, random.i64(-100..100), max_step);
            (0..1000).for_each(|_| simulate_event(&mut shaft, max_step, &mut random));
        }
    }
}

/// Returns the nonzero changes of the click count, by the formula in the docs of `Tracker`.
fn list_clicks(steps_per_detent: i64, pin_states: &[u32]) -> Vec<i64> {
    let first_reading = Gray::from_bits(pin_states[0]);
    let mut knob = Tracker::new(Cycle::with_bits(2).unwrap(), first_reading, 1).unwrap();
    let mut click_count = 0;
    let clicks = pin_states.iter().map(|&pins| {
        _ = knob.update(Gray::from_bits(pins));
        let change = (knob.count() - click_count * steps_per_detent) / steps_per_detent;
        click_count += change;
        change
    });
    clicks.filter(|&change| change != 0).collect()
}

#[test]
fn knob_formula_ignores_bounce() {
    assert_eq!(list_clicks(4, &[0b11, 0b10, 0b00, 0b10, 0b00, 0b01, 0b11]), [1]);
    assert!(list_clicks(2, &[0b00, 0b01, 0b00]).is_empty());
}

/// Every trace from angle 0 to 8 in which any edges bounce once and at most one sample is dropped.
fn list_forward_traces() -> Vec<Vec<i64>> {
    let mut traces = vec![];
    for bounce_mask in 0..1 << 8 {
        let list_edge_samples = |edge: i64| match bounce_mask >> edge & 1 {
            0 => vec![edge + 1],
            _ => vec![edge + 1, edge, edge + 1],
        };
        let trace: Vec<i64> = [0].into_iter().chain((0..8).flat_map(list_edge_samples)).collect();
        let drop_sample = |index: usize| [&trace[..index], &trace[index + 1..]].concat();
        traces.extend((1..trace.len() - 1).map(drop_sample));
        traces.push(trace);
    }
    traces
}

#[test]
fn knob_formula_counts_every_unambiguous_trace() {
    for (mut trace, sign) in iproduct!(list_forward_traces(), [1, -1]) {
        // A jump that ends the trace needs one more step to confirm it.
        trace.push(9);
        // Bounce straight after a missed sample has the readings of a reverse rotation.
        if trace.array_windows().any(|&[a, b, c]| b == a + 2 && c < b) {
            continue;
        }
        let to_pins = |angle: &i64| [0b00, 0b01, 0b11, 0b10][(sign * angle).rem_euclid(4) as usize];
        let pin_states: Vec<u32> = trace.iter().map(to_pins).collect();
        for steps_per_detent in [1, 2, 4] {
            let clicks = list_clicks(steps_per_detent, &pin_states);
            assert_eq!(clicks.iter().sum::<i64>(), sign * 9 / steps_per_detent, "{trace:?}");
            // With one step for each detent, bounce has the readings of a reverse click.
            if steps_per_detent > 1 || trace.is_sorted() {
                assert!(clicks.iter().all(|click| click.signum() == sign), "{trace:?}");
            }
        }
    }
}

#[test]
fn count_matches_position_for_random_readings() {
    let mut random = fastrand::Rng::with_seed(342);
    for (len, bit_count) in [(4, 2), (6, 3), (10, 4), (16, 4), (30, 5)] {
        let codes = &build_reflected_code(bit_count)[((1 << bit_count) - len) / 2..][..len];
        for max_step in 1..len as i64 / 2 {
            let mut tracker = Shaft::with_len(len as i64, max_step).tracker;
            let mut count = 0;
            let mut last_accepted = codes[0];
            for _ in 0..1000 {
                let reading = random.u32(..2 << bit_count);
                match tracker.update(Gray::from_bits(reading)) {
                    Ok(steps) => {
                        count += i64::from(steps);
                        last_accepted = reading;
                    }
                    Err(CycleError::JumpTooLong { .. }) => assert!(codes.contains(&reading)),
                    Err(_) => assert!(!codes.contains(&reading)),
                }
                assert_eq!(tracker.count(), count);
                assert_eq!(i64::from(tracker.position()), count.rem_euclid(len as i64));
                assert_eq!(codes[tracker.position() as usize], last_accepted);
            }
        }
    }
}

#[test]
fn accumulates_maximum_steps_on_longest_cycles() {
    for cycle in [Cycle::with_bits(32), Cycle::with_len(u32::MAX - 1)].map(Result::unwrap) {
        let max_step = cycle.max_position() / 2;
        for sign in [1, -1] {
            let mut shaft = Shaft::new(cycle, 0, max_step.into());
            let jump = CycleError::JumpTooLong { steps: max_step + 1, max_step };
            assert_eq!(shaft.read_angle(shaft.len / 2), Err(jump));
            (1..10).for_each(|_| shaft.assert_tracks(sign * i64::from(max_step)));
        }
    }
}

#[test]
fn result_saturates_and_count_stays_exact_beyond_i32() {
    for (sign, limit) in [(1, i32::MAX), (-1, i32::MIN)] {
        for (jump, step) in [((1 << 31) - 5, 5), ((1 << 31) - 5, 6), (1 << 31, 10)] {
            let mut shaft = Shaft::new(Cycle::with_bits(32).unwrap(), 0, 10);
            shaft.assert_rejects(sign * jump);
            assert_eq!(shaft.read_angle(sign * (jump + step)), Ok(limit));
            assert_eq!(shaft.tracker.count(), sign * (jump + step));
        }
    }
}

#[test]
fn new_rejects_max_step_out_of_range() {
    for (len, max_step) in [(360, 0), (360, 180), (360, u32::MAX), (4, 2), (2, 1), (2, 0)] {
        let cycle = Cycle::with_len(len).unwrap();
        let error = CycleError::MaxStepOutOfRange { max_step, half_turn: len / 2 };
        assert_eq!(Tracker::new(cycle, cycle.encode(0).unwrap(), max_step), Err(error));
    }
    assert_eq!(
        CycleError::MaxStepOutOfRange { max_step: 180, half_turn: 180 }.to_string(),
        "max_step must be at least 1 and under half a turn (180), not 180"
    );
}

#[test]
fn new_rejects_code_outside_cycle() {
    assert_eq!(
        Tracker::new(Cycle::with_len(360).unwrap(), Gray::from_bits(0), 179),
        Err(CycleError::CodeNotInCycle { code: 0, max_position: 359 })
    );
}

#[test]
fn evaluates_in_const_context() {
    const COUNT: i64 = {
        let Ok(pins) = Cycle::with_bits(2) else { panic!() };
        let Ok(mut knob) = Tracker::new(pins, Gray::from_bits(0b00), 1) else { panic!() };
        assert!(knob.update(Gray::from_bits(0b11)).is_err());
        assert!(knob.update(Gray::from_bits(0b10)).is_ok());
        knob.count()
    };
    assert_eq!(COUNT, 3);
}
