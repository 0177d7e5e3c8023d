//! The result of a passed check, and the specification of its inputs.

/// Which inputs a check tried. The inputs and their order are the same on every run.
///
/// | Check | Indexes | What it tries for index k |
/// |---|---|---|
/// | [`gray_codec`](crate::verify::gray_codec) | 0 to 2^`bit_count` - 1 | `encode(k)`, `decode(k)`, and `decode` of the code of k |
/// | [`ring_codec`](crate::verify::ring_codec) | 0 to 2^`ring_count` - 1 | `from_index(k)`, and `to_index` of the expected state |
/// | [`hanoi_codec`](crate::verify::hanoi_codec) | 0 to 2^`disk_count` - 1 | `from_index(k)`, and `to_index` of the expected position |
/// | [`round_trip`](crate::verify::round_trip), [`try_round_trip`](crate::verify::try_round_trip) | The range | `to_index(&from_index(k))` |
/// | [`single_steps`](crate::verify::single_steps) | The range | The step from k to k + 1, or for the last index the step to it |
/// | [`cyclic_steps`](crate::verify::cyclic_steps) | The range | The same, and finally the step from the last index to the first |
///
/// No check passes an index outside these, so none tests your own range check.
///
/// # Order
///
/// A function with state or a cache can be correct in one call order and wrong in another, so a
/// check has three passes:
///
/// 1. One index at a time: all of them ascending (or the first 65,536 of more than 2^24), the last
///    1,024 descending, and then any [sample](Self::Sampled).
/// 2. Three indexes at a time, all through one function before any goes through the other. This
///    pass has every index in a shuffled order or, of more than 2^20, the first 65,536 and the
///    sample without its 16-bit fields.
/// 3. Up to 1,536 pairs from the whole range, each in the orders `a a b`, `b b a`, `a b a` and
///    `b a b`. The two are adjacent, or differ in one bit, in two adjacent bits or in all the bits
///    below some bit, or one is the Gray code of the other, or they are unrelated.
///
/// No check can try every order. If a reported input passes in isolation, the function's result
/// depends on earlier calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Coverage {
    /// Every index, which a check tries if there are at most 2^24. For
    /// [`hanoi_codec`](crate::verify::hanoi_codec) also every position, which it tries up to 12
    /// disks.
    Exhaustive,
    /// Not every input. From 13 to 24 disks, [`hanoi_codec`](crate::verify::hanoi_codec) tried
    /// every index and a sample of the positions that have none. Otherwise the check tried the
    /// first 65,536 indexes, the last 1,024, and those of this sample that are in the range:
    ///
    /// - Every value of each 16-bit field that starts on a byte boundary, near both ends of the
    ///   range. This reaches every entry of a lookup table on such a field of the index, or of its
    ///   offset from the first index. In a range of more than 64 bits, it applies to the lowest and
    ///   the highest 64.
    /// - 4,096 random indexes from the whole range.
    /// - For each power of two p up to the length of the range, these four and their neighbours:
    ///   the first index + p, the last index - p, the first multiple of p after the first index,
    ///   and a random multiple of p.
    /// - Indexes less than p further inside than each of the first three: two at offsets with
    ///   alternating bits, and some at random offsets. There are 32 random offsets in a range of 64
    ///   bits, more in a shorter range, and at least two.
    /// - The powers of 3 to 10 that are below 2^64, as indexes and as offsets from the first index,
    ///   with their neighbours.
    ///
    /// A bug that affects only other inputs is not detected.
    Sampled,
}
