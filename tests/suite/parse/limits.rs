//! Large and arbitrary input.

use onestep::hanoi::Notation::{Pairs, Sentences, Triples};
use onestep::hanoi::PegNumbers::{FromOne, FromZero};
use onestep::rings::{self, State};
use onestep::verify::ring_transcript;
use onestep::{HanoiPosition, RingState, hanoi};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::grade_text;
use super::sequences::format_solution;
use crate::random::check_property;

#[test]
fn grades_million_moves() {
    let text = format_solution(20, "Move disk $d from $f to $t", ["A", "B", "C"], "\n");
    let report = grade_text(20, &text, Sentences, FromOne).unwrap();
    assert_eq!((report.is_optimal(), report.played()), (true, (1 << 20) - 1));
}

#[test]
fn rejects_ten_million_brackets_at_start() {
    let text = "[".repeat(10_000_000);
    assert_eq!(text.parse::<HanoiPosition>().unwrap_err().column(), 3);
    assert_eq!(grade_text(3, &text, Pairs, FromZero).unwrap_err().column(), 3);
}

/// With quadratic time, any of these would take many times as long as the whole suite.
#[test]
fn repeated_fragments_take_linear_time() {
    #[rustfmt::skip]
    let fragments = [
        "moves = ", "Answer:\n", "# moves =\n", "moves = [\n", "moves = [/*", "moves = [ #", "[",
        "[\n", "(1,", "[ # */\n/*\n", "Step 1:\n", "1\n", "from,", "from,to\n", "# from to\n", "#",
        "- ", "=", ". ", ",", "\n", "```\n", "\" ", "from A to B disks ", "final ", "[[1,2]] ", "{",
        "{\" {\\\" ", "A->B (", "A: [1] ", "| A | B |\n", "Action: ", "a: [#], ", "x\n# y\n",
    ];
    for fragment in fragments {
        for prefix in ["", "A->C\n# "] {
            let text = prefix.to_owned() + &fragment.repeat(60_000 / fragment.len());
            let result = grade_text(2, &text, Pairs, FromOne);
            assert!(!result.is_ok_and(|report| report.is_solved()), "{fragment}");
        }
    }
}

#[test]
fn quoted_text_is_short_and_escaped() {
    let error = format!("\u{1B}[2J\u{202E}{}", "é".repeat(1000)).parse::<RingState>().unwrap_err();
    assert!(error.to_string().ends_with(r#"found "\u{1b}[2J\u{202e}éééééé"..."#), "{error}");
    assert!(format!("{error:?}").contains(r"\u{1b}[2J"));
    let error = "abcdefghijklmnopqrst\nu".parse::<RingState>().unwrap_err();
    assert!(error.to_string().ends_with(r#"found "abcdefghijklmnopqrst""#), "{error}");
}

fn generate_text() -> impl Strategy<Value = String> {
    const FRAGMENTS: &str = "[|]|(|)|[]|[1]|,|;|.|:|=|#|-|*|**|`|```|->|→| |\n|\r|\u{A0}|\u{FEFF}|0|1|2|3|11111|99999999999|A|b|C|\
                          D|left|peg|move|disk|from|to|step|moves|ring|on|off|put|é|step,ring\n|  |.0|'|\
                          from,to\n|{|}|\\|\\boxed{|answer is|1. |2. |largest|A: [1]|\t|\"|/*|*/|...|Move disk 1 from A to C|A->C";
    let fragments = vec(select(FRAGMENTS.split('|').collect::<Vec<_>>()), 0..14);
    prop_oneof![9 => fragments.prop_map(|fragments| fragments.concat()), 1 => any::<String>()]
}

#[test]
fn arbitrary_text_parses_or_has_error_inside_it() {
    let ring_solution = RingState::all_on(3).unwrap().solve();
    check_property(20_000, generate_text(), |text| {
        let check_location = |line: usize, column: usize| {
            assert!(line >= 1 && line + column <= text.chars().count() + 2);
        };
        let position = text.parse::<hanoi::Position<u8>>().map(|position| {
            assert_eq!(position.to_string().parse(), Ok(position));
        });
        let transcripts = [Sentences, Pairs, Triples]
            .map(|notation| grade_text(3, &text, notation, FromOne).err());
        let errors = [position.err(), text.parse::<hanoi::Move>().err()];
        for error in errors.into_iter().chain(transcripts).flatten() {
            check_location(error.line(), error.column());
        }

        let state = text.parse::<State<u8>>().map(|state| {
            assert_eq!(state.to_string().parse(), Ok(state));
        });
        let transcript = ring_transcript(&ring_solution, &text);
        let errors = [state.err(), text.parse::<rings::Move>().err(), transcript.err()];
        for error in errors.into_iter().flatten() {
            check_location(error.line(), error.column());
        }
    });
}
