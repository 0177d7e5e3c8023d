//! No text makes a parser panic or drop an added move, and each parsed value prints as text that
//! parses to the same value.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use onestep::hanoi::{self, Notation, PegNumbers, Position, Towers, multi};
use onestep::rings::{self, State};
use onestep::verify::{self, Outcome, Report};
use onestep::{Peg, Rules, Solution};

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_round_trip::<Position<u8>>(text);
    check_round_trip::<Position<u128>>(text);
    check_round_trip::<multi::Position<u8>>(text);
    check_round_trip::<State<u8>>(text);
    check_round_trip::<State<u128>>(text);
    check_round_trip::<Peg>(text);
    check_round_trip::<hanoi::Move>(text);
    check_round_trip::<multi::Move>(text);
    check_round_trip::<rings::Move>(text);

    let three_pegs = Position::<u8>::tower(2, Peg::Left).unwrap().solve();
    check_hanoi_transcript(text, three_pegs, PegNumbers::FromOne);
    let build_tower = |peg| multi::Position::<u8>::tower(5, 2, peg).unwrap();
    let five_pegs = build_tower(0).solve_to(&build_tower(4)).unwrap();
    check_hanoi_transcript(text, five_pegs, PegNumbers::FromZero);
    let rings = State::<u8>::all_on(3).unwrap().solve();
    check_transcript(text, "Take ring 1 off", |text| verify::ring_transcript(&rings, text));
});

fn check_hanoi_transcript<P: Towers>(text: &str, solution: Solution<P>, numbers: PegNumbers) {
    for notation in [Notation::Sentences, Notation::Pairs, Notation::Triples] {
        let grade = |text: &str| verify::transcript(&solution, text, notation, numbers);
        check_transcript(text, "Disk 1: A->B", grade);
    }
}

/// Checks the message for `text`, and that a line with `extra_move` before or after it is graded.
fn check_transcript<P: Rules, E: Display>(
    text: &str,
    extra_move: &str,
    grade: impl Fn(&str) -> Result<Report<P>, E>,
) {
    let report = match grade(text) {
        Ok(report) => report,
        Err(error) => return assert_is_one_short_line(error),
    };
    assert_is_one_short_line(report);
    if !matches!(report.outcome(), Outcome::Illegal { .. }) {
        for extended in [format!("{extra_move}\n{text}"), format!("{text}\n{extra_move}")] {
            assert_ne!(grade(&extended).ok(), Some(report), "{extended:?}");
        }
    }
}

fn check_round_trip<T: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse::<T>().ok(), Some(value)),
        Err(error) => assert_is_one_short_line(error),
    }
}

fn assert_is_one_short_line(message: impl Display) {
    let message = message.to_string();
    assert!(message.len() < 300 && !message.contains(char::is_control), "{message:?}");
}
