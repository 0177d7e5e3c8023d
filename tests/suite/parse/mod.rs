//! Tests of `src/parse`, and of the `Display` forms that it reads.

mod display;
mod headings;
mod json;
mod limits;
mod manual;
mod multi;
mod rings;
mod sequences;
mod tables;
pub mod values;

use std::fmt::{Debug, Display};

use onestep::hanoi::{Notation, ParseError, PegNumbers};
use onestep::verify::{Report, transcript};
use onestep::{HanoiPosition, Peg};

/// Grades `text` as a transfer of `disk_count` disks from A to C.
fn grade_text(
    disk_count: u32,
    text: &str,
    notation: Notation,
    numbers: PegNumbers,
) -> Result<Report<HanoiPosition>, ParseError> {
    let solution = HanoiPosition::tower(disk_count, Peg::Left).unwrap().solve();
    transcript(&solution, text, notation, numbers)
}

fn format_result(result: Result<impl Display, impl Display>) -> String {
    result.map_or_else(|error| error.to_string(), |report| report.to_string())
}

/// Checks that the message of each case starts with its expected prefix, and reports all failures.
#[track_caller]
fn assert_messages<T: Debug>(cases: &[T], get_message_and_prefix: impl Fn(&T) -> (String, String)) {
    let failures = cases.iter().filter_map(|case| {
        let (message, prefix) = get_message_and_prefix(case);
        (!message.starts_with(&prefix)).then(|| format!("{case:?}\n    gave {message}\n"))
    });
    let failures: String = failures.collect();
    assert!(failures.is_empty(), "\n{failures}");
}

/// Checks that each text is an optimal solution for two disks.
#[track_caller]
fn assert_optimal(cases: &[(Notation, &str)]) {
    assert_messages(cases, |&(notation, text)| {
        let message = format_result(grade_text(2, text, notation, PegNumbers::FromOne));
        (message, "Solved in 3 moves, the fewest possible.".into())
    });
}

/// Checks the line, the column and the start of the cause of each error, for three disks.
#[track_caller]
fn assert_errors(cases: &[(Notation, &str, usize, usize, &str)]) {
    assert_messages(cases, |&(notation, text, line, column, cause)| {
        let message = format_result(grade_text(3, text, notation, PegNumbers::FromOne));
        (message, format!("line {line}, column {column}: {cause}"))
    });
}

/// Returns `text` with `extra` inserted at each offset that is not inside a word or a number.
fn insert_at_each_boundary(text: &str, extra: &str) -> Vec<String> {
    let splits = (0..=text.len()).filter_map(|offset| text.split_at_checked(offset));
    let boundaries = splits.filter(|(head, tail)| {
        let is_inside = |class: fn(char) -> bool| head.ends_with(class) && tail.starts_with(class);
        !is_inside(char::is_alphabetic) && !is_inside(char::is_numeric)
    });
    boundaries.map(|(head, tail)| [head, extra, tail].concat()).collect()
}
