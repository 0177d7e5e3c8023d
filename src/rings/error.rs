//! The errors for invalid states and illegal moves.

use crate::fmt::format_index_out_of_range;

/// The error from constructing or comparing states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PositionError {
    /// The ring count exceeds the width of the integer type.
    #[error("ring count {rings} exceeds the integer width of {limit} bits")]
    TooManyRings {
        /// The requested ring count.
        rings: u32,
        /// The width of the integer type, in bits.
        limit: u32,
    },
    /// The index is 2^`rings` or more.
    #[error("the {} for {rings} rings", format_index_out_of_range(*index, *rings))]
    IndexOutOfRange {
        /// The requested index, if it fits a `u64`.
        index: Option<u64>,
        /// The number of rings.
        rings: u32,
    },
    /// `bits` has a bit set at index `rings` or above.
    #[error("`bits` sets ring {ring}, which exceeds the ring count {rings}")]
    BitsOutOfRange {
        /// The ring of the highest set bit.
        ring: u32,
        /// The number of rings.
        rings: u32,
    },
    /// Two states have different numbers of rings.
    #[error("the start has {start} rings, but the goal has {goal}")]
    DifferentSizes {
        /// The number of rings at the start.
        start: u32,
        /// The number of rings at the goal.
        goal: u32,
    },
}

/// The rule that a move violates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The state has no such ring.
    #[error("there is no ring {ring} in a state of {rings} rings")]
    NoSuchRing {
        /// The ring to move.
        ring: u32,
        /// The number of rings in the state.
        rings: u32,
    },
    /// The ring is already on or off, as the move requests.
    #[error("ring {ring} is already {}", format_on_off(*on))]
    AlreadyThere {
        /// The ring to move.
        ring: u32,
        /// Whether it is on the bar.
        on: bool,
    },
    /// Ring `ring - 1` is off, or a lower ring is on.
    #[error("ring {ring} cannot move while ring {blocker} is {}", format_on_off(*blocker_on))]
    Blocked {
        /// The ring to move.
        ring: u32,
        /// The lowest ring that prevents the move.
        blocker: u32,
        /// Whether that ring is on the bar.
        blocker_on: bool,
    },
}

const fn format_on_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}
