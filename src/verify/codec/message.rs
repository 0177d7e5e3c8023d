//! The text of a [`Mismatch`](super::Mismatch).

use core::fmt::{self, Display, Formatter};

use crate::hanoi::{Position, PositionError};
use crate::rings::State;
use crate::verify::fallible::format_or_none;
use crate::word::{Bits, Word};

pub(super) fn write_call(
    f: &mut Formatter<'_>,
    function_name: &str,
    input: impl Display,
    expected: impl Display,
    found: impl Display,
) -> fmt::Result {
    write!(f, "{function_name}({input}) should be {expected}, but is {found}")
}

/// Formats the call in decimal, and again in binary with all three numbers at one width.
pub(super) fn format_gray_call<W: Word>(
    function_name: &str,
    input: W,
    expected: W,
    found: W,
) -> impl Display {
    let width = (input | expected | found).count_significant_bits();
    let format_binary = move |number: W| {
        fmt::from_fn(move |f| {
            (0..width).rev().try_for_each(|bit| write!(f, "{}", number.get_bit(bit)))
        })
    };
    fmt::from_fn(move |f| {
        write_call(f, function_name, input, expected, found)?;
        f.write_str("; in binary, ")?;
        let [input, expected, found] = [input, expected, found].map(format_binary);
        write_call(f, function_name, input, expected, found)
    })
}

pub(super) fn write_encode<W: Word>(
    &index: &W,
    &expected: &W,
    &found: &W,
    &swapped: &bool,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    if !swapped {
        return format_gray_call("encode", index, expected, found).fmt(f);
    }
    write_call(f, "encode", index, expected, found)?;
    f.write_str(": encode and decode look swapped")
}

pub(super) fn write_hanoi_to_index<W: Word>(
    &position: &Position<W>,
    &expected: &Option<W>,
    &found: &Option<W>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    if let Some(expected) = expected {
        return PuzzleValue::Hanoi(position).format_to_index(expected, found).fmt(f);
    }
    write_call(f, "to_index", position, "None", format_or_none(found))?;
    if let Err(PositionError::NotOnGame { disk, peg }) = position.to_index() {
        write!(f, "; the largest disk off the optimal path is disk {disk}, on peg {peg}")?;
    }
    f.write_str("; to check only the positions on the path, use verify::try_round_trip")
}

/// The value that an index stands for in either puzzle. An *item* is a disk or a ring.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum PuzzleValue<W> {
    Hanoi(Position<W>),
    Rings(State<W>),
}

impl<W: Word> Display for PuzzleValue<W> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hanoi(position) => Display::fmt(position, f),
            Self::Rings(state) => Display::fmt(state, f),
        }
    }
}

impl<W: Word> PuzzleValue<W> {
    /// Formats a call of `from_index` that should have returned `self`.
    pub(super) fn format_from_index(self, index: W, found: Option<Self>) -> impl Display {
        fmt::from_fn(move |f| {
            write_call(f, "from_index", index, self, format_or_none(found))?;
            let difference = found.and_then(|found| self.format_difference(found));
            difference.map_or(Ok(()), |difference| write!(f, "; {difference}"))
        })
    }

    /// Formats a call of `to_index` on `self`, and how the value at index `found` differs.
    pub(super) fn format_to_index(self, expected: W, found: Option<W>) -> impl Display {
        fmt::from_fn(move |f| {
            write_call(f, "to_index", self, expected, format_or_none(found))?;
            if let Some(found) = found
                && let Some(found_value) = self.with_index(found)
                && let Some(difference) = self.format_difference(found_value)
            {
                write!(f, "; at index {found}, {difference}")?;
            }
            Ok(())
        })
    }

    /// Formats the largest item whose location in `found` differs from that in `self`, if any.
    fn format_difference(self, found: Self) -> Option<impl Display> {
        let noun = if let Self::Hanoi(_) = self { "disk" } else { "ring" };
        let item = (1..=self.count_items().max(found.count_items()))
            .rfind(|&item| self.describe_item(item) != found.describe_item(item))?;
        let expected = self.describe_item(item);
        let found = found.describe_item(item);
        Some(fmt::from_fn(move |f| {
            write!(f, "the largest {noun} that differs is {noun} {item}, ")?;
            write!(f, "which is {found} instead of {expected}")
        }))
    }

    /// Returns the value of the same puzzle and size at `index`, if that is in range.
    fn with_index(self, index: W) -> Option<Self> {
        match self {
            Self::Hanoi(_) => Position::from_index(self.count_items(), index).ok().map(Self::Hanoi),
            Self::Rings(_) => State::from_index(self.count_items(), index).ok().map(Self::Rings),
        }
    }

    fn count_items(self) -> u32 {
        match self {
            Self::Hanoi(position) => position.disk_count(),
            Self::Rings(state) => state.ring_count(),
        }
    }

    fn describe_item(self, item: u32) -> &'static str {
        let location = match self {
            Self::Hanoi(position) => {
                position.peg_of(item).map(|peg| ["on peg A", "on peg B", "on peg C"][peg.index()])
            }
            Self::Rings(state) => state.is_on(item).map(|is_on| if is_on { "on" } else { "off" }),
        };
        location.unwrap_or("absent")
    }
}
