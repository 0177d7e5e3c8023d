//! Tests of the round-trip and step checks.

use std::cell::Cell;
use std::error::Error;
use std::fmt::{self, Debug};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeInclusive;

use onestep::verify::{Coverage, cyclic_steps, round_trip, single_steps, try_round_trip};
use onestep::{Word, gray};

use crate::random::get_width;

pub fn is_one_bit_apart<W: Word>(before: &W, after: &W) -> bool {
    (*before ^ *after).count_ones() == 1
}

at_every_width!(accepts_correct_numberings);
fn accepts_correct_numberings<W: Word>() {
    let expected = if get_width::<W>() <= 24 { Coverage::Exhaustive } else { Coverage::Sampled };
    assert_eq!(round_trip(.., |index: W| !index, |&value| !value), Ok(expected));
    assert_eq!(single_steps(.., gray::encode::<W>, is_one_bit_apart), Ok(expected));
    for single_index in [W::zero(), W::max_value()] {
        assert_eq!(
            round_trip(single_index..=single_index, |index| index, |_| single_index),
            Ok(Coverage::Exhaustive)
        );
        assert_eq!(
            single_steps(single_index..=single_index, |_| (), |_, _| false),
            Ok(Coverage::Exhaustive)
        );
    }
}

#[test]
fn single_steps_accepts_any_gray_code_and_rejects_others() {
    let check = |table: [u8; 8]| single_steps(0..8, |index: usize| table[index], is_one_bit_apart);
    assert_eq!(check([0, 1, 3, 2, 6, 4, 5, 7]), Ok(Coverage::Exhaustive));
    let violation = check([0, 1, 3, 2, 5, 6, 4, 7]).unwrap_err();
    assert_eq!(violation.index(), 3);
    assert_eq!(
        violation.to_string(),
        "is_step returned false for from_index(3) = 2 and from_index(4) = 5"
    );
}

#[test]
fn reflected_code_is_cyclic_only_at_power_of_two() {
    for len in 2..=130u32 {
        let result =
            cyclic_steps(0..len, gray::encode, is_one_bit_apart).map_err(|error| error.index());
        let expected = if len.is_power_of_two() { Ok(Coverage::Exhaustive) } else { Err(len - 1) };
        assert_eq!(result, expected);
    }
    assert_eq!(cyclic_steps(.., gray::encode::<u64>, is_one_bit_apart), Ok(Coverage::Sampled));
    assert_eq!(
        cyclic_steps(1.., gray::encode::<u64>, is_one_bit_apart).unwrap_err().index(),
        u64::MAX
    );
}

#[test]
fn cyclic_steps_checks_wrap_after_other_steps() {
    let is_increment_modulo =
        |len: u8| move |&before: &u8, &after: &u8| (before + 1) % len == after % len;
    assert_eq!(cyclic_steps(3..8, |index| index, is_increment_modulo(5)), Ok(Coverage::Exhaustive));
    assert_eq!(
        format!("{:?}", cyclic_steps(3..8, |index| index, is_increment_modulo(6)).unwrap_err()),
        "is_step returned false for from_index(7) = 7 and from_index(3) = 3"
    );
    assert_eq!(cyclic_steps(0..4u8, |index| index, is_one_bit_apart).unwrap_err().index(), 1);
    assert_eq!(cyclic_steps(3..4u8, |index| index, is_one_bit_apart).unwrap_err().index(), 3);
}

#[test]
fn try_round_trip_reports_smallest_failing_index() {
    let narrow = |index: u32| u8::try_from(index);
    let widen = |&byte: &u8| Some(u32::from(byte));
    assert_eq!(try_round_trip(0..256, narrow, widen), Ok(Coverage::Exhaustive));
    for (result, message) in [
        (
            try_round_trip(.., |index| narrow(index).map_err(|_| "wide"), widen),
            r#"from_index(256) is Err("wide")"#,
        ),
        (try_round_trip(.., |index| narrow(index).ok(), widen), "from_index(256) is None"),
        (
            try_round_trip(9.., narrow, |_| Err('x')),
            "from_index(9) is 9, but to_index of that is Err('x')",
        ),
        (try_round_trip(9.., narrow, |_| None), "from_index(9) is 9, but to_index of that is None"),
        (
            try_round_trip(9.., narrow, |_| Some(9)),
            "from_index(10) is 10, but to_index of that is 9",
        ),
    ] {
        let violation = result.unwrap_err();
        assert_eq!([violation.to_string(), format!("{violation:?}")], [message; 2]);
    }
}

#[test]
fn truncates_and_escapes_caller_error() {
    struct RawError(String);

    impl Debug for RawError {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(&self.0)
        }
    }

    let repeat_x = |count| "x".repeat(count);
    for (case, text, expected) in [
        ("control characters", "a\nb\u{1b}[0m\u{202e}".into(), r"a\nb\u{1b}[0m\u{202e}".into()),
        ("no second escape", format!("{:?}", "a\n\"é\""), r#""a\n\"é\"""#.into()),
        ("at the limit", repeat_x(72), repeat_x(72)),
        ("over the limit", repeat_x(100_000), repeat_x(72) + "..."),
        ("character boundary", repeat_x(70) + "€x", repeat_x(70) + "..."),
    ] {
        let result = try_round_trip(0..1u8, |_| Err::<(), _>(RawError(text.clone())), |()| Some(0));
        let message = result.unwrap_err().to_string();
        assert_eq!(message, format!("from_index(0) is Err({expected})"), "{case}");
    }
}

#[test]
fn value_type_requires_only_debug() {
    #[derive(Debug)]
    struct Label(String);

    let to_label = |index: u32| Label(format!("{index:x}"));
    let error: Box<dyn Error + Send + Sync> =
        round_trip(0..100, to_label, |label| label.0.parse().unwrap_or(0)).unwrap_err().into();
    assert_eq!(error.to_string(), r#"from_index(10) is Label("a"), but to_index of that is 0"#);
    let is_not_shorter = |before: &Label, after: &Label| before.0.len() <= after.0.len();
    assert_eq!(single_steps(0..5000, to_label, is_not_shorter).unwrap(), Coverage::Exhaustive);
}

#[test]
fn rejects_empty_range_at_its_start() {
    for (range, start) in [
        ((Included(7), Excluded(7)), 7),
        ((Included(9), Included(2)), 9),
        ((Excluded(3), Excluded(4)), 4),
        ((Unbounded, Excluded(0)), 0),
        ((Excluded(255), Unbounded), 255),
    ] {
        let violation = round_trip(range, |index: u8| index, |&index| index).unwrap_err();
        assert_eq!(violation.index(), start);
        assert!(violation.to_string().contains("is empty"));
        assert_eq!(single_steps(range, |index| index, |_, _| true), Err(violation));
        assert_eq!(cyclic_steps(range, |index| index, |_, _| true), Err(violation));
        assert_eq!(try_round_trip(range, Some, |&index| Some(index)), Err(violation));
    }
}

#[test]
fn accepts_core_range_types() {
    let indexes = core::range::Range::from(0..16u8);
    assert_eq!(round_trip(indexes, |index| index, |&index| index), Ok(Coverage::Exhaustive));
    let indexes = core::range::RangeInclusive::from(0..=15u8);
    assert_eq!(cyclic_steps(indexes, gray::encode, is_one_bit_apart), Ok(Coverage::Exhaustive));
}

/// Returns the sorted indexes that `round_trip` tries, and asserts that `single_steps` tries the
/// step from each of them, and that neither leaves `range`.
fn list_tried_indexes(range: RangeInclusive<u64>) -> (Coverage, Vec<u64>) {
    let from_index = |index| {
        assert!(range.contains(&index), "{index} is outside {range:?}");
        index
    };
    let mut indexes = vec![];
    let to_index = |&index: &u64| {
        indexes.push(index);
        index
    };
    let mut step_starts = vec![*range.end()];
    let is_step = |&before: &u64, &after: &u64| {
        step_starts.push(before);
        after == before + 1
    };
    let coverage = round_trip(range.clone(), from_index, to_index).unwrap();
    assert_eq!(single_steps(range.clone(), from_index, is_step), Ok(coverage));
    for list in [&mut indexes, &mut step_starts] {
        list.sort();
        list.dedup();
    }
    assert!(indexes == step_starts);
    (coverage, indexes)
}

#[test]
fn tries_every_index_of_short_ranges() {
    for span in 0..6 {
        for first in [0, 13, u64::MAX - span] {
            let range = first..=first + span;
            assert_eq!(list_tried_indexes(range.clone()), (Coverage::Exhaustive, range.collect()));
        }
    }
}

#[test]
fn tries_every_index_of_range_of_2_pow_24() {
    let first = 1 << 40 | 5;
    let end = first + (1 << 24);
    // `next_index` advances only when the index that it names is tried.
    let next_index = Cell::new(first);
    let record_index = |&index: &u64| {
        assert!(first <= index && index < end);
        next_index.set(next_index.get() + u64::from(index == next_index.get()));
        index
    };
    assert_eq!(round_trip(first..end, |index| index, record_index), Ok(Coverage::Exhaustive));
    assert_eq!(next_index.replace(first), end);
    let is_step = |before: &u64, &after: &u64| record_index(before) + 1 == after && after < end;
    assert_eq!(single_steps(first..end, |index| index, is_step), Ok(Coverage::Exhaustive));
    assert_eq!(next_index.get(), end - 1);
}

#[test]
fn sample_covers_every_magnitude_and_field_of_any_range() {
    let offset = 0x1234_5678_9ABC;
    for (first, last) in [(0, 1 << 24), (1000, u64::MAX), (offset, offset + (1 << 33) + 77)] {
        let (coverage, indexes) = list_tried_indexes(first..=last);
        assert_eq!(coverage, Coverage::Sampled);
        let count_tried = |start: u64, len: u64| {
            indexes.partition_point(|&index| index <= start + (len - 1))
                - indexes.partition_point(|&index| index < start)
        };
        assert_eq!([count_tried(first, 1 << 16), count_tried(last - 1023, 1024)], [1 << 16, 1024]);
        for power in (16..(last - first).ilog2()).map(|bit| 1 << bit) {
            let multiple = (first + 1).next_multiple_of(power);
            for index in [first + power, last - power, multiple] {
                assert_eq!(count_tried(index - 1, 3), 3);
            }
            for start in [first + power, last - power - power, multiple] {
                assert!(count_tried(start, power) >= 32);
            }
        }
        for shift in (0..=48).step_by(8) {
            let mut was_tried = vec![false; 1 << 16];
            indexes.iter().for_each(|index| was_tried[usize::from((index >> shift) as u16)] = true);
            let mut values = (first >> shift..=last >> shift).take(1 << 16);
            assert!(values.all(|value| was_tried[usize::from(value as u16)]), "shift {shift}");
        }
    }
}

#[test]
fn detects_calendar_error_on_last_day_of_400_years() {
    // The bug: the last century of a 400-year era has 36,525 days, not 36,524.
    let to_date = |day: u32| (day / 146_097 * 4 + day % 146_097 / 36_524, day % 146_097 % 36_524);
    let to_day = |&(century, day): &(u32, u32)| century * 36_524 + century / 4 + day;
    assert_eq!(round_trip(0..3_652_059, to_date, to_day).unwrap_err().index(), 146_096);
}

#[test]
fn single_steps_detects_wrong_table_entry_for_high_field() {
    // Both ends of a step have the same error, unless the step carries into the field.
    let encode = |index: u32| gray::encode(index) ^ if index >> 16 == 0x9E37 { 0b1100 } else { 0 };
    for indexes in [0..=u32::MAX, 12_345..=4_000_000_000] {
        let violation = single_steps(indexes, encode, is_one_bit_apart).unwrap_err();
        assert_eq!(violation.index(), 0x9E36_FFFF);
    }
    let first = 1_000_003;
    let violation = single_steps(first.., |index| encode(index - first), is_one_bit_apart);
    assert_eq!(violation.unwrap_err().index(), first + 0x9E36_FFFF);
}

#[test]
fn detects_error_at_either_end() {
    for (first, last) in [(0, 1), (5, 9), (77, u64::MAX), (u64::MAX - 1, u64::MAX)] {
        for (faulty_index, step_index) in [(first, first), (last, last - 1)] {
            let from_index = |index| (index != faulty_index).then_some(index);
            let to_index = |value: &Option<u64>| value.unwrap_or(!faulty_index);
            assert_eq!(
                round_trip(first..=last, from_index, to_index).unwrap_err().index(),
                faulty_index
            );
            let is_step = |before: &Option<u64>, after: &Option<u64>| before.and(*after).is_some();
            assert_eq!(
                single_steps(first..=last, from_index, is_step).unwrap_err().index(),
                step_index
            );
        }
    }
}

#[test]
fn detects_ternary_code_without_top_reflection() {
    let encode = |index: u64, reflected_digit_count: u32| -> [u8; 30] {
        let mut rest = index;
        let mut reflecting_rest = index % 3_u64.pow(reflected_digit_count);
        [(); 30].map(|()| {
            let digit = (rest % 3) as u8;
            rest /= 3;
            reflecting_rest /= 3;
            if reflecting_rest % 2 == 1 { 2 - digit } else { digit }
        })
    };
    let is_step = |before: &[u8; 30], after: &[u8; 30]| {
        before.iter().zip(after).map(|(a, b)| a.abs_diff(*b)).sum::<u8>() == 1
    };
    let check = |count| single_steps(0..3_u64.pow(30), |index| encode(index, count), is_step);
    assert_eq!(check(30), Ok(Coverage::Sampled));
    assert_eq!(check(29).unwrap_err().index(), 3_u64.pow(29) - 1);
}
