//! A static table of the sequences that the low bits of a set follow while its high bits are fixed.
//!
//! Each *row* lists bit patterns of one population count in revolving door order. Nine rows cover
//! the low byte. A very sparse or very dense set would leave such a row after a few steps, so there
//! are three wider rows: one member in 64 bits, two members in 32 bits, and one zero in 64 bits.

use crate::gray::const_encode;

/// The number of low bits that the row of pairs covers.
pub(super) const PAIR_WIDTH: u32 = 32;

const BYTE_COUNT: usize = 1 << u8::BITS;

// The byte rows start at index 0, and the wider rows follow.
const SINGLE_MEMBER_ROW_START: usize = BYTE_COUNT;
const PAIR_ROW_START: usize = SINGLE_MEMBER_ROW_START + u64::BITS as usize;
const SINGLE_ZERO_ROW_START: usize = PAIR_ROW_START + rank_pair(0, PAIR_WIDTH - 1) + 1;
/// The total length of the rows, which is half that of [`TABLE`].
const FORWARD_LEN: usize = SINGLE_ZERO_ROW_START + u64::BITS as usize;

/// A bit pattern, and the exchange that leads to it from the previous entry.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))] // Padding would add 60% to the table.
pub(super) struct Entry {
    pub(super) bits: u64,
    pub(super) removed: u8,
    pub(super) added: u8,
}

/// The entry of [`TABLE`] that matches the low bits of a set, and the usable part of its row.
///
/// The constructors take bit indexes in ascending order.
pub(super) struct TableLocation {
    /// The number of the set's members that the row covers.
    pub(super) member_count: u32,
    pub(super) index: usize,
    /// The number of entries before `index` that leave the higher members unchanged.
    pub(super) count_before: usize,
    /// The number of such entries after `index`.
    pub(super) count_after: usize,
}

impl TableLocation {
    #[inline]
    pub(super) fn from_byte(byte: u8) -> Self {
        let location = BYTE_LOCATIONS[usize::from(byte)];
        Self {
            member_count: location.member_count.into(),
            index: location.index.into(),
            count_before: location.count_before.into(),
            count_after: location.count_after.into(),
        }
    }

    /// Locates the member `first`, which moves below the member `second`.
    #[inline]
    pub(super) fn from_single_member([first, second]: [u32; 2]) -> Self {
        debug_assert!(first < u64::BITS, "member {first} is outside the row");
        let rank = first as usize;
        let last_rank = second.min(u64::BITS) as usize - 1;
        let index = SINGLE_MEMBER_ROW_START + rank;
        Self { member_count: 1, index, count_before: rank, count_after: last_rank - rank }
    }

    /// Locates the members `first` and `second`, which move below the member `third`.
    #[inline]
    pub(super) fn from_pair([first, second, third]: [u32; 3]) -> Self {
        debug_assert!(second < PAIR_WIDTH, "member {second} is outside the row");
        let rank = rank_pair(first, second);
        let last_rank = rank_pair(0, third.min(PAIR_WIDTH) - 1);
        let index = PAIR_ROW_START + rank;
        Self { member_count: 2, index, count_before: rank, count_after: last_rank - rank }
    }

    /// Locates the zero at bit `first`, which moves below the zero at bit `second`.
    #[inline]
    pub(super) fn from_single_zero([first, second]: [u32; 2]) -> Self {
        debug_assert!(second <= u64::BITS, "zero {second} is outside the row");
        // The zero starts at bit `second - 1`, which is also the number of members. If that bit is
        // even, the zero traverses the row in reverse: down the even bits and up the odd ones.
        let member_count = second - 1;
        let rank = rank_single_zero(first);
        let count_before = rank.abs_diff(rank_single_zero(member_count));
        let forward_index = SINGLE_ZERO_ROW_START + rank;
        let index = if member_count % 2 == 1 { forward_index } else { mirror_index(forward_index) };
        let count_after = member_count as usize - count_before;
        Self { member_count, index, count_before, count_after }
    }
}

/// Returns the offset in its row of the pattern whose only zero is `bit`. The zero descends through
/// the odd bits from 63, and then ascends through the even bits.
#[inline]
const fn rank_single_zero(bit: u32) -> usize {
    (if bit % 2 == 1 { 31 - bit / 2 } else { 32 + bit / 2 }) as usize
}

/// Returns the offset in its row of a pair of members, by the formula of `Combinations::decode`.
#[inline]
const fn rank_pair(first: u32, second: u32) -> usize {
    (second * (second + 1) / 2 - 1 - first) as usize
}

/// Returns the index of the same bit pattern in the other half of [`TABLE`].
#[inline]
pub(super) const fn mirror_index(index: usize) -> usize {
    2 * FORWARD_LEN - 1 - index
}

/// A [`TableLocation`] in a byte row, in four bytes.
#[derive(Clone, Copy)]
struct ByteLocation {
    member_count: u8,
    index: u8,
    count_before: u8,
    count_after: u8,
}

/// The location of each byte value: a counting sort of the 8-bit Gray codes by population count.
static BYTE_LOCATIONS: [ByteLocation; BYTE_COUNT] = {
    // The rows for 0 to 8 members have 1, 8, 28, 56, 70, 56, 28, 8 and 1 entries.
    let row_starts: [usize; 10] = [0, 1, 9, 37, 93, 163, 219, 247, 255, 256];
    let mut next_indexes = row_starts;
    let mut locations =
        [ByteLocation { member_count: 0, index: 0, count_before: 0, count_after: 0 }; _];
    let mut code_index = 0;
    while code_index < BYTE_COUNT {
        let byte = const_encode(code_index as u128) as usize;
        let member_count = byte.count_ones() as usize;
        let index = next_indexes[member_count];
        locations[byte] = ByteLocation {
            member_count: member_count as u8,
            index: index as u8,
            count_before: (index - row_starts[member_count]) as u8,
            count_after: (row_starts[member_count + 1] - 1 - index) as u8,
        };
        next_indexes[member_count] += 1;
        code_index += 1;
    }
    locations
};

/// Returns the bit patterns of all the rows, concatenated.
const fn build_rows() -> [u64; FORWARD_LEN] {
    let mut rows = [0; FORWARD_LEN];
    let mut byte = 0;
    while byte < BYTE_COUNT {
        rows[BYTE_LOCATIONS[byte].index as usize] = byte as u64;
        byte += 1;
    }
    let mut bit = 0;
    while bit < u64::BITS {
        rows[SINGLE_MEMBER_ROW_START + bit as usize] = 1 << bit;
        rows[SINGLE_ZERO_ROW_START + rank_single_zero(bit)] = !(1 << bit);
        let mut lower_bit = 0;
        while lower_bit < bit && bit < PAIR_WIDTH {
            rows[PAIR_ROW_START + rank_pair(lower_bit, bit)] = 1 << lower_bit | 1 << bit;
            lower_bit += 1;
        }
        bit += 1;
    }
    rows
}

/// The rows, followed by their mirror image, so that one ascending loop serves both directions.
pub(super) static TABLE: [Entry; 2 * FORWARD_LEN] = {
    let rows = build_rows();
    let mut table = [Entry { bits: 0, removed: 0, added: 0 }; 2 * FORWARD_LEN];
    let mut index = 1;
    while index < table.len() {
        let bits = rows[if index < FORWARD_LEN { index } else { mirror_index(index) }];
        let previous_bits = table[index - 1].bits;
        table[index] = Entry {
            bits,
            removed: (previous_bits & !bits).trailing_zeros() as u8,
            added: (bits & !previous_bits).trailing_zeros() as u8,
        };
        index += 1;
    }
    table
};
