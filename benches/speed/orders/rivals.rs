//! The standard algorithms that the orders are compared with, for `u64`. H and R are Knuth's.

use onestep::gray::{Exchange, Turn};

/// The length of the member array of Algorithm R, including its sentinel.
const CAPACITY: usize = 64;

/// Algorithm H: loopless reflected mixed-radix Gray generation. Every radix is at least 2. The
/// first focus pointer is kept in a register, and each digit counts down to its next reversal.
#[inline(always)]
pub fn run_algorithm_h(radices: &[u32], mut emit: impl FnMut(Turn)) {
    assert!(radices.len() < 32);
    let mut remaining = [0; 32];
    let mut up = [true; 32];
    remaining.iter_mut().zip(radices).for_each(|(count, radix)| *count = radix - 1);
    let mut focus: [usize; 33] = std::array::from_fn(|digit| digit);
    let mut next_digit = 0;
    while next_digit < radices.len() {
        let digit = std::mem::take(&mut next_digit);
        emit(Turn { digit: digit as u32, up: up[digit] });
        remaining[digit] -= 1;
        if remaining[digit] == 0 {
            remaining[digit] = radices[digit] - 1;
            up[digit] = !up[digit];
            let upper_focus = std::mem::replace(&mut focus[digit + 1], digit + 1);
            if digit == 0 {
                next_digit = upper_focus;
            } else {
                focus[digit] = upper_focus;
            }
        }
    }
}

/// A mixed-radix counter, which needs less initialization than Algorithm H. It changes the lowest
/// digit that does not carry, and reverses the direction of all lower digits.
#[inline(always)]
pub fn run_counter(radices: &[u32], mut emit: impl FnMut(Turn)) {
    assert!(radices.len() < 32);
    let mut counts = [0; 32];
    let mut down = [false; 32];
    'tuples: loop {
        for (digit, &radix) in radices.iter().enumerate() {
            if counts[digit] + 1 < radix {
                counts[digit] += 1;
                emit(Turn { digit: digit as u32, up: !down[digit] });
                continue 'tuples;
            }
            counts[digit] = 0;
            down[digit] = !down[digit];
        }
        return;
    }
}

/// Algorithm R: revolving door combinations, for `1 < chosen_count < item_count`. It emits each
/// exchange and the resulting set, and the compiler eliminates whichever is unused.
///
/// `SPARSE` gives the moves of the lowest member a loop of their own, which is faster if the set is
/// sparse.
#[inline(always)]
pub fn run_algorithm_r<const SPARSE: bool>(
    item_count: u32,
    chosen_count: u32,
    mut emit: impl FnMut(Exchange, u64),
) {
    let mut set: u64 = (1 << chosen_count) - 1;
    let is_odd = chosen_count % 2 == 1;
    let chosen_count = chosen_count as usize;
    assert!(chosen_count < CAPACITY);
    let mut members: [u32; CAPACITY] = std::array::from_fn(|member| member as u32);
    members[chosen_count] = item_count;
    loop {
        if SPARSE {
            let upper_members = set & (set - 1);
            let mut bit = 1 << members[0];
            if is_odd {
                for lowest in members[0]..members[1] - 1 {
                    bit <<= 1;
                    emit(Exchange { removed: lowest, added: lowest + 1 }, upper_members | bit);
                }
            } else {
                for lowest in (0..members[0]).rev() {
                    bit >>= 1;
                    emit(Exchange { removed: lowest + 1, added: lowest }, upper_members | bit);
                }
            }
            members[0] = if is_odd { members[1] - 1 } else { 0 };
            set = upper_members | bit;
        }
        let lowest = members[0];
        let (removed, added) = if !SPARSE && is_odd && lowest + 1 < members[1] {
            members[0] += 1;
            (lowest, lowest + 1)
        } else if !SPARSE && !is_odd && lowest > 0 {
            members[0] -= 1;
            (lowest, lowest - 1)
        } else {
            let mut member_index = 1;
            let mut is_descending = is_odd;
            loop {
                if member_index >= chosen_count {
                    return;
                }
                let member = members[member_index];
                let previous_minimum = member_index as u32 - 1;
                if is_descending && member > member_index as u32 {
                    members[member_index] = member - 1;
                    members[member_index - 1] = previous_minimum;
                    break (member, previous_minimum);
                }
                if !is_descending && member + 1 < members[member_index + 1] {
                    members[member_index] = member + 1;
                    members[member_index - 1] = member;
                    break (previous_minimum, member + 1);
                }
                member_index += 1;
                is_descending = !is_descending;
            }
        };
        set ^= (1 << removed) | (1 << added);
        emit(Exchange { removed, added }, set);
    }
}

/// Emits the sets of Algorithm R, including the first.
#[inline(always)]
pub fn run_algorithm_r_on_sets<const SPARSE: bool>(
    item_count: u32,
    chosen_count: u32,
    mut emit: impl FnMut(u64),
) {
    emit((1 << chosen_count) - 1);
    run_algorithm_r::<SPARSE>(item_count, chosen_count, |_, set| emit(set));
}

/// Gosper's hack, with a shift for its division. It emits the sets in ascending order.
#[inline(always)]
pub fn run_gospers_hack(item_count: u32, chosen_count: u32, mut emit: impl FnMut(u64)) {
    let mut set: u64 = (1 << chosen_count) - 1;
    while set < 1 << item_count {
        emit(set);
        let carried = (set | (set - 1)) + 1;
        set = carried | ((set & !carried) >> 1 >> set.trailing_zeros());
    }
}

/// Pascal's triangle, with which to rank and unrank combinations.
pub struct BinomialTable(Box<[[u64; 65]; 65]>);

impl BinomialTable {
    pub fn new() -> Self {
        let mut binomials = Box::new([[0; 65]; 65]);
        binomials[0] = [1; 65];
        for chosen_count in 1..=64 {
            for item_count in 1..=64 {
                binomials[chosen_count][item_count] = binomials[chosen_count][item_count - 1]
                    + binomials[chosen_count - 1][item_count - 1];
            }
        }
        Self(binomials)
    }

    #[inline]
    pub fn unrank_set(&self, item_count: u32, chosen_count: u32, mut index: u64) -> u64 {
        let mut set = 0;
        let mut item = item_count as usize;
        for row in self.0[1..=chosen_count as usize].iter().rev() {
            while row[item] > index {
                item -= 1;
            }
            set |= 1 << item;
            index = row[item + 1] - 1 - index;
        }
        set
    }

    #[inline]
    pub fn rank_set(&self, mut set: u64) -> u64 {
        let mut index = 0;
        let mut member_count = 0;
        while set != 0 {
            member_count += 1;
            index = self.0[member_count][set.trailing_zeros() as usize + 1] - 1 - index;
            set &= set - 1;
        }
        index
    }
}

/// Writes the tuple at `index` to `digits`, with no checks.
#[inline]
pub fn unrank_tuple(radices: &[u32], mut index: u64, digits: &mut [u32]) {
    for (digit, &radix) in digits.iter_mut().zip(radices) {
        let remainder = (index % u64::from(radix)) as u32;
        index /= u64::from(radix);
        *digit = if index.is_multiple_of(2) { remainder } else { radix - 1 - remainder };
    }
}

/// Returns the index of `digits`, with no checks.
#[inline]
pub fn rank_tuple(radices: &[u32], digits: &[u32]) -> u64 {
    digits.iter().zip(radices).rfold(0, |index: u64, (&digit, &radix)| {
        let remainder = if index.is_multiple_of(2) { digit } else { radix - 1 - digit };
        index * u64::from(radix) + u64::from(remainder)
    })
}
