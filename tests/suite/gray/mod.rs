//! Tests of `src/gray`, and the helpers that the tests of tuples and combinations share.

mod bulk;
mod combinations;
mod cycle;
mod flips;
mod scalar;
mod tracker;
mod tuples;
mod typed;

use std::ops::{Bound, RangeBounds};

use onestep::Word;
use proptest::prelude::*;

use crate::iter::generate_bounds;

/// Generates a range whose bounds are often inside a small order, and sometimes far beyond it.
fn generate_range() -> impl Strategy<Value = (Bound<u16>, Bound<u16>)> {
    generate_bounds(prop_oneof![0..12u16, 0..300u16, 0..3000u16, Just(u16::MAX)])
}

/// Returns the items whose indexes are in `range`.
fn select_range<T>(items: impl IntoIterator<Item = T>, range: impl RangeBounds<u16>) -> Vec<T> {
    let indexed_items = items.into_iter().zip(0..=u16::MAX);
    indexed_items.filter(|(_, index)| range.contains(index)).map(|(item, _)| item).collect()
}

/// Returns up to `max_len` consecutive indexes, starting at `seed` modulo `last_index + 1`.
fn list_consecutive_indexes<W: Word>(seed: W, last_index: W, max_len: usize) -> Vec<W> {
    let start = if seed <= last_index { seed } else { seed % (last_index + W::one()) };
    let increment = |&index: &W| (index < last_index).then(|| index + W::one());
    std::iter::successors(Some(start), increment).take(max_len).collect()
}

/// The first 65,536 indexes up to `last`, and 1,024 in the middle and at the end. A check of the
/// whole range would make millions of calls to cover lookup tables that the orders do not have.
fn list_check_ranges<W: Word>(last: W) -> [std::ops::RangeInclusive<W>; 3] {
    let clamp_span = |span: u32| W::from_u32(span).map_or(last, |span| span.min(last));
    let tail_start = last - clamp_span(1023);
    let middle = tail_start >> 1;
    [W::zero()..=clamp_span(65_535), middle..=middle + clamp_span(1023), tail_start..=last]
}
