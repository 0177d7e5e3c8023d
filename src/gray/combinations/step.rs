//! The successor and predecessor of a combination, in O(1) word operations and without its index.
//!
//! This is Knuth's Algorithm R on a bit mask. The order of n items is a prefix of the order of
//! n + 1 items, so nothing here needs the item count.

use crate::word::{Bits, Word};

/// Whether a member with `higher_member_count` members above it moves toward higher bits. Each
/// higher member reverses the direction, and so does backward iteration.
#[inline]
pub(super) fn is_ascending<const FORWARD: bool>(higher_member_count: u32) -> bool {
    higher_member_count.is_multiple_of(2) == FORWARD
}

/// Returns the successor of `set` if `FORWARD`, and otherwise its predecessor. That set must exist.
///
/// The lowest member that can move in its direction moves by one bit. The member below it, whose
/// direction is the opposite, restarts from the other end of its range.
#[inline(always)]
pub(super) fn find_adjacent_set<W: Word, const FORWARD: bool>(set: W, chosen_count: u32) -> W {
    debug_assert_eq!(set.count_ones(), chosen_count, "set {set} has the wrong size");
    // Adding 1 clears the trailing ones and sets the lowest zero.
    let incremented = set + W::one();
    let lowest_zero = incremented & !set;
    let trailing_one_count = lowest_zero.trailing_zeros();
    // The lowest member above the trailing ones. Its direction is opposite to that of the highest
    // trailing one.
    let next_member = (incremented & set).isolate_lowest_bit();
    let below_next_member = next_member.unsigned_shr(1);
    let above_next_member = next_member.unsigned_shl(1);

    let is_next_member_descending = is_ascending::<FORWARD>(chosen_count - trailing_one_count);
    let toggled_bits = match (is_next_member_descending, trailing_one_count) {
        // `next_member` is the lowest member, and moves down.
        (true, 0) => next_member | below_next_member,
        // The highest trailing one moves up to `lowest_zero`. The next lower member, if any,
        // replaces it.
        (true, 1) => lowest_zero | lowest_zero.unsigned_shr(1),
        (true, _) => lowest_zero | lowest_zero.unsigned_shr(2),
        // `next_member` is blocked by an adjacent member, which moves down and replaces it.
        // `next_member` restarts at `lowest_zero`.
        (false, _) if !(set & above_next_member).is_zero() => above_next_member | lowest_zero,
        // `next_member` moves up. The highest trailing one, if any, replaces it.
        (false, 0) => above_next_member | next_member,
        (false, _) => above_next_member | lowest_zero.unsigned_shr(1),
    };
    set ^ toggled_bits
}
