//! Accumulates an encoder's readings into a step count.

use super::cycle::{Cycle, CycleError};
use super::typed::Gray;

/// Counts the steps of a rotary encoder over any number of turns, despite outliers and missed
/// samples.
///
/// A reading more than `max_step` from the last accepted one is rejected as a *jump*, and the next
/// reading classifies it. If that is within `max_step` of the last accepted reading, the jump was
/// an outlier. Otherwise, if it is within `max_step` of the jump, the encoder did move, and the
/// steps are counted through the jump. Every method is a `const fn`.
///
/// ```
/// use onestep::gray::{Cycle, Tracker};
///
/// let dial = Cycle::with_len(360)?;
/// let mut tracker = Tracker::new(dial, dial.encode(358)?, 10)?;
/// assert_eq!(tracker.update(dial.encode(3)?)?, 5);
///
/// assert!(tracker.update(dial.encode(183)?).is_err()); // an outlier
/// assert_eq!(tracker.update(dial.encode(1)?)?, -2);
///
/// assert!(tracker.update(dial.encode(21)?).is_err()); // after a missed sample
/// assert_eq!(tracker.update(dial.encode(26)?)?, 25);
/// assert_eq!((tracker.count(), tracker.position()), (28, 26));
/// # Ok::<(), onestep::gray::CycleError>(())
/// ```
///
/// # Knobs
///
/// The two pins of a quadrature knob are a cycle of 2 bits. If both change at once, a sample was
/// missed. The next step gives the direction, and `update` returns all three steps.
///
/// A knob has one, two or four steps from one detent to the next. Start the tracker at a detent,
/// and change the click count only when the knob reaches another one. This hysteresis absorbs
/// contact bounce, which dividing or rounding `count` would report as a reverse click.
///
/// ```
/// use onestep::gray::{Cycle, Gray, Tracker};
///
/// const STEPS_PER_DETENT: i64 = 4;
///
/// let mut knob = Tracker::new(Cycle::with_bits(2)?, Gray::from_bits(0b00), 1)?;
/// let mut click_count = 0;
/// // 01 is missed, and then the contacts bounce before and at the detent.
/// let click_counts = [0b11, 0b10, 0b11, 0b10, 0b00, 0b10, 0b00].map(|pins| {
///     // A rejected reading leaves the count unchanged.
///     _ = knob.update(Gray::from_bits(pins));
///     click_count += (knob.count() - click_count * STEPS_PER_DETENT) / STEPS_PER_DETENT;
///     click_count
/// });
/// assert_eq!(click_counts, [0, 0, 0, 0, 1, 1, 1]);
/// # Ok::<(), onestep::gray::CycleError>(())
/// ```
///
/// With one step for each detent, a bounce has the same readings as one click back and one
/// forward, and is counted as those. Debounce the pins of such a knob.
///
/// # What it cannot know
///
/// If `max_step` is under a sixth of the cycle, one outlier or one missed sample never causes a
/// wrong count. In each case below, two motions give the same readings. If the tracker assumes the
/// wrong one, [`position`](Self::position) recovers, but [`count`](Self::count) is off by whole
/// turns.
///
/// | Motion | Counted as |
/// |---|---|
/// | More than half a turn between two readings, as when a knob misses two samples in a row | The shorter rotation in the opposite direction |
/// | Exactly half a turn and then a reversal, as when a knob bounces straight after a missed sample | Half a turn in the direction of the reversal |
/// | Two outliers in a row that are within `max_step` of each other | A move through both |
/// | One outlier within `max_step` of the reading before or after it, if `max_step` is a sixth of the cycle or more | A move through the outlier |
/// | A missed sample, if the reading after the jump has wrapped to within `max_step` of the last accepted one. This needs a `max_step` of a quarter of the cycle or more | An outlier, except on a knob |
/// | Noise on both pins of a knob while it takes a step | A missed sample in the opposite direction, which is far more common |
#[doc(alias = "quadrature", alias = "multi-turn")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tracker {
    cycle: Cycle,
    max_step: u32,
    position: u32,
    count: i64,
    /// The position of the latest jump, until a reading is accepted.
    jump: Option<u32>,
}

impl Tracker {
    /// Starts at `first_reading`, with a count of 0. `max_step` is the most steps that the encoder
    /// can turn between two consecutive samples.
    ///
    /// # Errors
    ///
    /// If `max_step` is 0 or at least half a turn, or `first_reading` is not in the cycle. A cycle
    /// of two positions cannot be tracked, since its one step has no direction.
    #[inline]
    pub const fn new(
        cycle: Cycle,
        first_reading: Gray<u32>,
        max_step: u32,
    ) -> Result<Self, CycleError> {
        let half_turn = cycle.get_half_turn();
        if max_step == 0 || max_step >= half_turn {
            return Err(CycleError::MaxStepOutOfRange { max_step, half_turn });
        }
        match cycle.decode(first_reading) {
            Ok(position) => Ok(Self { cycle, max_step, position, count: 0, jump: None }),
            Err(error) => Err(error),
        }
    }

    /// Returns the steps from the last accepted reading to `reading`, negative if backward.
    ///
    /// A reading is accepted if it is within `max_step` of the last accepted one, or of the latest
    /// jump since then. A confirmed jump counts as two legs, to the jump and from it, each by the
    /// shorter rotation. A first leg of exactly half a turn takes the direction of the second, so
    /// it stays a jump until the encoder moves on.
    ///
    /// On a cycle of more than 2^31 positions, the two legs can exceed an `i32`. The result then
    /// saturates, and [`count`](Self::count) is still exact.
    ///
    /// # Errors
    ///
    /// If `reading` is not in the cycle, is a jump, or would overflow the `i64` count. An error
    /// leaves [`count`](Self::count) and [`position`](Self::position) unchanged.
    #[inline]
    pub const fn update(&mut self, reading: Gray<u32>) -> Result<i32, CycleError> {
        let position = match self.cycle.decode(reading) {
            Ok(position) => position,
            Err(error) => return Err(error),
        };
        let direct_steps = self.cycle.count_shortest_steps(self.position, position);
        if direct_steps.unsigned_abs() <= self.max_step && self.jump.is_none() {
            return self.accept_position(position, direct_steps as i64);
        }
        self.resolve_jump(position, direct_steps)
    }

    /// The steps forward, minus the steps backward, since [`new`](Self::new). The first position
    /// plus this count is always [`position`](Self::position), modulo the length of the cycle.
    #[inline]
    #[must_use]
    pub const fn count(&self) -> i64 {
        self.count
    }

    /// The position of the last accepted reading.
    #[inline]
    #[must_use]
    pub const fn position(&self) -> u32 {
        self.position
    }

    /// Handles a reading that is a jump or follows one. This is out of line, so that `update` is
    /// small enough to inline.
    #[cold]
    const fn resolve_jump(&mut self, position: u32, direct_steps: i32) -> Result<i32, CycleError> {
        let distance = direct_steps.unsigned_abs();
        let is_within_max_step = distance <= self.max_step;
        // On a knob, every reading that confirms a jump is also one step from the last accepted
        // reading, so there the jump takes precedence.
        if (!is_within_max_step || self.cycle.max_position() == 3)
            && let Some(exact_steps) = self.count_steps_through_jump(position)
        {
            return self.accept_position(position, exact_steps);
        }
        if is_within_max_step {
            return self.accept_position(position, direct_steps as i64);
        }
        self.jump = Some(position);
        Err(CycleError::JumpTooLong { steps: distance, max_step: self.max_step })
    }

    /// Returns the steps to the pending jump plus those from it to `position`, or `None` if
    /// `position` does not confirm a jump.
    #[inline]
    const fn count_steps_through_jump(&self, position: u32) -> Option<i64> {
        let Some(jump) = self.jump else { return None };
        let first_leg = self.cycle.count_shortest_steps(self.position, jump);
        let second_leg = self.cycle.count_shortest_steps(jump, position);
        let is_half_turn = first_leg.unsigned_abs() == self.cycle.get_half_turn();
        if second_leg.unsigned_abs() > self.max_step || (is_half_turn && second_leg == 0) {
            return None;
        }
        // `count_shortest_steps` returns half a turn as negative.
        let sign = if is_half_turn && second_leg > 0 { -1 } else { 1 };
        Some(sign * first_leg as i64 + second_leg as i64)
    }

    /// Moves to `position` and adds `exact_steps` to the count, unless that overflows.
    #[inline]
    const fn accept_position(
        &mut self,
        position: u32,
        exact_steps: i64,
    ) -> Result<i32, CycleError> {
        let steps = match exact_steps {
            ..-0x8000_0000 => i32::MIN,
            0x8000_0000.. => i32::MAX,
            _ => exact_steps as i32,
        };
        let Some(count) = self.count.checked_add(exact_steps) else {
            return Err(CycleError::CountOverflow { steps });
        };
        self.position = position;
        self.count = count;
        self.jump = None;
        Ok(steps)
    }
}

#[cfg(test)]
mod tests {
    use super::{Cycle, CycleError, Tracker};

    /// The public API would need 2^32 readings to reach such a count.
    #[test]
    fn rejects_count_overflow_in_both_directions() {
        let cycle = Cycle::with_bits(8).unwrap();
        for (limit, sign) in [(i64::MAX, 1), (i64::MIN, -1)] {
            let encode_offset = |offset: i32| cycle.encode((100 + sign * offset) as u32).unwrap();
            let build_overflow = |steps| Err(CycleError::CountOverflow { steps: sign * steps });
            let count = limit - 2 * i64::from(sign);
            let mut tracker = Tracker { cycle, max_step: 10, position: 100, count, jump: None };
            assert_eq!(tracker.update(encode_offset(3)), build_overflow(3));
            assert_eq!((tracker.count(), tracker.position()), (count, 100));
            assert!(tracker.update(encode_offset(20)).is_err());
            assert_eq!(tracker.update(encode_offset(21)), build_overflow(21));
            assert_eq!(tracker.update(encode_offset(2)), Ok(2 * sign));
            assert_eq!(tracker.count(), limit);
        }
    }
}
