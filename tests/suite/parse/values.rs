//! `FromStr` for positions, states, moves and pegs.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use onestep::hanoi::{self, Position, PositionError};
use onestep::rings::{self, State};
use onestep::{Peg, RingState};

use super::{assert_messages, format_result, insert_at_each_boundary};
use crate::random::build_position;
use crate::reference::build_hanoi_move;
use crate::rings::build_state;

/// Returns `text` in the formats that people type and save.
pub fn generate_format_variants(text: &str) -> Vec<String> {
    let map_lines = |format_line: fn(usize, &str) -> String| {
        text.lines()
            .enumerate()
            .map(|(index, line)| format_line(index + 1, line) + "\n")
            .collect::<String>()
    };
    vec![
        text.to_owned(),
        text.to_uppercase(),
        text.to_lowercase(),
        text.replace(' ', " \t "),
        text.replace(' ', "\u{A0}"),
        text.replace(", ", ",").replace("-->", "→").replace("->", " → "),
        text.replace('[', "(").replace(']', ")"),
        format!("\u{FEFF}{}\r\n", text.replace('\n', "\r\n")),
        format!("\r{}\r", text.replace('\n', "\r")),
        format!("\n \n{}\n\n", text.replace('\n', "\n\n")),
        format!("```\n{text}\n```"),
        format!("```python3 \r\n{text}\n```\n"),
        format!("``` c++\n{text}\n```"),
        format!("**Solution**\n__The Towers of Hanoi__\nn = 2:\n{text}"),
        text.replace('\n', "\u{2028}"),
        format!("~~~text\n{text}\n~~~"),
        format!("```{text}```"),
        format!("# Tower of Hanoi\n\n## 2.1 A 3-disk game\n{text}"),
        format!("**Here's how to move 3 disks from A to C:**\n```\n{text}\n```"),
        format!("The tower goes from A to C:\nA 3-disk solution:\nLösung:\n{text}"),
        format!("moves = {text}"),
        format!("### Step 1\n{text}"),
        format!(",,\n{text}\n;\n,"),
        format!("# Result\nAnswer:\n{text}"),
        map_lines(|_, line| format!("  {line}, ")),
        map_lines(|_, line| format!("{line}.")),
        map_lines(|_, line| format!("- {line}")),
        map_lines(|_, line| format!("• `{line}`")),
        map_lines(|_, line| format!("* **{line}**")),
        map_lines(|number, line| format!("{number}. __{line}__")),
        map_lines(|number, line| format!("{number}) {line}")),
        map_lines(|number, line| format!("**Step {number}:** {line}")),
        map_lines(|number, line| format!("### Step {number}: {line}")),
        map_lines(|number, line| format!("{number}. **Move {number}:** {line}")),
        map_lines(|number, line| format!("Step {number}:\n  - {line}")),
    ]
}

#[track_caller]
fn assert_rejected<T: FromStr<Err: Display> + Display + Debug>(cases: &[(&str, &str)]) {
    assert_messages(cases, |&(text, prefix)| (format_result(text.parse::<T>()), prefix.into()));
}

#[test]
fn parses_position_in_all_format_variants() {
    let positions = [
        "[[3, 1], [], [2]]",
        "[[3, 1,], [ ], [2],]",
        "[3 1] [] [2]",
        "[3, 1]\n[]\n[2]",
        "A: [3, 1]\nB: []\nC: [2]",
        "C = [2]; A = [3, 1]; B = []",
        "[A: [3, 1], B: [], C: [2]]",
        "Left rod: [3, 1]\nMiddle rod: []\nRight rod: [2]",
        "Peg 1: [3, 1]\nPeg 2: []\nPeg 3: [2]",
        "2: [2]\n1: []\n0: [3, 1]",
    ];
    for text in positions.into_iter().flat_map(generate_format_variants) {
        assert_eq!(text.parse(), Ok(build_position::<u64>(&[0, 2, 0])), "{text}");
    }
}

#[test]
fn position_can_span_lines() {
    for text in
        ["[\n  [\n    3,\n    1\n  ],\n  [],\n  [\n    2\n  ]\n]", "A:\n[3, 1]\nB:\n[]\nC:\n[2]"]
    {
        assert_eq!(text.parse(), Ok(build_position::<u64>(&[0, 2, 0])), "{text}");
    }
}

#[test]
fn parses_hanoi_move_in_all_format_variants() {
    let sentences = [
        "Move disk 2 from A to C",
        "move 2 from the left pole -> the right pole",
        "Disc2 from peg A => rod C",
    ];
    for text in sentences.into_iter().flat_map(generate_format_variants) {
        assert_eq!(text.parse(), Ok(build_hanoi_move(2, 0, 2)), "{text}");
    }
}

#[test]
fn parses_state_in_all_format_variants() {
    for text in ["0110", "01 10", "\"0110\""].into_iter().flat_map(generate_format_variants) {
        assert_eq!(text.parse(), Ok(build_state::<u64>(&[0, 1, 1, 0])), "{text}");
    }
    assert_eq!("3 rings, 1 = on, 0 is off:\n2. 010".parse(), Ok(build_state::<u8>(&[0, 1, 0])));
    assert_eq!("1.".parse(), Ok(build_state::<u8>(&[1])));
}

#[test]
fn blank_text_is_state_of_no_rings() {
    for text in ["", " \r\n", "\"\""] {
        assert_eq!(text.parse(), Ok(build_state::<u8>(&[])), "{text}");
    }
}

#[test]
fn parses_ring_move_in_all_format_variants() {
    let ring_moves = ["Take ring 2 off", "Take off ring 2", "Remove ring 2", "2 DOWN", "2: d"];
    for text in ring_moves.into_iter().flat_map(generate_format_variants) {
        assert_eq!(text.parse(), Ok(rings::Move { ring: 2, on: false }), "{text}");
    }
}

#[test]
fn peg_is_letter_or_side() {
    for (peg, side) in Peg::ALL.into_iter().zip(["left", "Middle", " RIGHT\n"]) {
        assert_eq!((peg.to_string().parse(), side.parse()), (Ok(peg), Ok(peg)));
    }
    assert_rejected::<Peg>(&[
        ("1", "line 1, column 1: peg 1 is ambiguous"),
        ("D", "line 1, column 1: there is no peg \"D\""),
        ("A B", "line 1, column 3: expected the end of the input"),
        ("# B\nA", "line 1, column 1: expected a peg"),
        ("", "line 1, column 1: unexpected end of input: expected a peg"),
    ]);
}

#[test]
fn invalid_position_reports_line_column_and_cause() {
    assert_rejected::<Position<u8>>(&[
        ("[[1], [], [], []]", "line 1, column 15: there is a fourth peg"),
        ("A: [1]\nB: []\nC: []\nD: []", "line 4, column 1: there is a fourth peg"),
        ("A: [1]\nB: []\nD: []", "line 3, column 1: there is no peg \"D\""),
        ("0: [1]\n1: []\n3: []", "line 3, column 1: there is no peg 3"),
        ("A: [1]\nB: []\nA: []", "line 3, column 1: peg A is given twice"),
        ("B:\n[1]\n[]\n[]", "line 3, column 1: some pegs are named"),
        ("3) [2, 1]\n1) []\n2) []", "line 2, column 1: the list number is out of order"),
        ("[]\n1. [1]\n[]", "line 2, column 1: the list number is out of order"),
        (
            "First [2], then:\n[[1], [], []]",
            "line 1, column 1: expected one of at least three stacks",
        ),
        ("# Take (2\n[[1], [], []]", "line 1, column 1: expected one of at least three stacks"),
        ("# Take [3 2]\n[[1], [], []]", "line 1, column 1: expected one of at least three stacks"),
        ("# 2\n[[1], [], []]", "line 1, column 1: expected one of at least three stacks"),
        ("- B:\n[[1], [], []]", "line 2, column 2: expected a disk"),
        ("* B:\n[[1], [], []]", "line 2, column 2: expected a disk"),
        ("# Take [2, 3]\n[[1], [], []]", "line 1, column 1: expected one of at least three stacks"),
        ("[[1], []]", "line 1, column 9: expected one of at least three stacks"),
        ("[[1], [], []", "line 1, column 13: unexpected end of input: expected `]`"),
        ("([1], [], []]", "line 1, column 13: expected `)`"),
        ("[[2,, 1], [], []]", "line 1, column 5: expected a disk"),
        ("[[-1], [], []]", "line 1, column 3: expected a disk"),
        ("[[1.0], [], []]", "line 1, column 4: expected a disk"),
        ("[[4294967297], [], []]", "line 1, column 3: the number \"4294967297\" exceeds"),
        ("[[1], [], []] done", "line 1, column 15: expected the end of the input, found \"done\""),
        ("", "line 1, column 1: unexpected end of input: expected one of at least three stacks"),
    ]);
}

#[test]
fn illegal_stacks_report_position_error() {
    use PositionError::*;
    let cases = [
        ("[[1, 2, 3], [], []]", 1, 6, OnSmallerDisk { disk: 2, below: 1 }),
        ("\u{FEFF}[[3, 1], [], []]", 1, 1, MissingDisk { disk: 2 }),
        ("A: [2, 1]\r\nB: []\rC:\u{A0}[1]", 3, 5, RepeatedDisk { disk: 1 }),
        ("[[0], [], []]", 1, 3, DiskOutOfRange { disk: 0, limit: 8 }),
        ("[[9], [], []]", 1, 3, DiskOutOfRange { disk: 9, limit: 8 }),
    ];
    for (text, line, column, cause) in cases {
        let error = text.parse::<Position<u8>>().unwrap_err();
        assert_eq!(error.to_string(), format!("line {line}, column {column}: {cause}"));
        assert_eq!(error.kind(), hanoi::ParseErrorKind::Position(cause));
    }
}

#[test]
fn state_wider_than_word_reports_position_error() {
    let error = "1111 11111".parse::<State<u8>>().unwrap_err();
    let cause = rings::PositionError::TooManyRings { rings: 9, limit: 8 };
    assert_eq!(error.to_string(), format!("line 1, column 10: {cause}"));
    assert_eq!(error.kind(), rings::ParseErrorKind::Position(cause));
}

#[test]
fn invalid_hanoi_move_reports_line_column_and_cause() {
    assert_rejected::<hanoi::Move>(&[
        ("Move disk 1 from Peg 1 to Peg 2", "line 1, column 22: peg 1 is ambiguous"),
        ("Move disk from A to C", "line 1, column 1: expected the disk number"),
        ("Move disk 1 to C", "line 1, column 1: expected the source peg"),
        ("Move the largest disk from A to C", "line 1, column 10: the size matches more than one"),
        ("Move disk 1 from A", "line 1, column 19: unexpected end of input: expected `to`"),
        (
            "Move disk 1 from A to C\nMove disk 2 from A to B",
            "line 2, column 1: expected the end of the input",
        ),
    ]);
}

#[test]
fn invalid_state_reports_line_column_and_cause() {
    assert_rejected::<State<u8>>(&[
        ("10 121", "line 1, column 5: expected 0 or 1"),
        ("101. 010", "line 1, column 1: the list number can be part of the state"),
        ("1. 1. 010", "line 1, column 7: expected the end of the input"),
        ("First 101, then:\n010", "line 1, column 1: expected 0 or 1"),
        ("-", "line 1, column 2: unexpected end of input: expected 0 or 1"),
        (",", "line 1, column 2: unexpected end of input: expected 0 or 1"),
        ("**", "line 1, column 3: unexpected end of input: expected 0 or 1"),
        ("state:", "line 1, column 7: unexpected end of input: expected 0 or 1"),
        ("1 . . . 1", "line 1, column 3: an ellipsis"),
        ("11\n11", "line 2, column 1: expected the end of the input"),
        ("on", "line 1, column 1: expected 0 or 1"),
        ("# 111\n0", "line 1, column 1: expected 0 or 1"),
        ("# Nine rings", "line 1, column 13: unexpected end of input: expected 0 or 1"),
    ]);
    assert_rejected::<RingState>(&[("2000000020000000", "line 1, column 1: expected 0 or 1")]);
    let error = "\n\n 12".parse::<RingState>().unwrap_err();
    assert_eq!((error.line(), error.column()), (3, 3));
}

#[test]
fn invalid_ring_move_reports_line_column_and_cause() {
    assert_rejected::<rings::Move>(&[
        ("Put ring 1 off", "line 1, column 12: expected `on`,"),
        ("# Put ring 2 on\nring 1 on", "line 1, column 1: expected a ring"),
        ("Take ring 1 on", "line 1, column 13: expected `off`,"),
        ("ring 1", "line 1, column 7: unexpected end of input: expected `on` or `off`"),
    ]);
}

fn has_heading(text: &str) -> bool {
    ["#", "**Solution", "**Here", "Lösung", ":\n  -"].iter().any(|mark| text.contains(mark))
}

#[test]
fn inserted_disk_is_never_dropped() {
    let forms = ["[[3, 1], [], [2]]", "[3, 1]\n[]\n[2]", "C: [2]\nA: [3, 1]\nB: []"];
    // A heading may have numbers, as in `n = 2`, so there a disk comes with its brackets.
    for text in forms.into_iter().flat_map(generate_format_variants) {
        let disks =
            if has_heading(&text) { &[" [4] "][..] } else { &[" [4] ", " (4) ", " 4 ", "\n4\n"] };
        for changed in disks.iter().flat_map(|disk| insert_at_each_boundary(&text, disk)) {
            assert_ne!(changed.parse(), Ok(build_position::<u64>(&[0, 2, 0])), "{changed}");
        }
    }
}

#[test]
fn inserted_ring_is_never_dropped() {
    let texts = generate_format_variants("0110").into_iter().filter(|text| !has_heading(text));
    for text in texts.chain(["# The start\nHere it is:\n0110".into()]) {
        for changed in
            [" 1 ", " 0 ", "\n1\n"].iter().flat_map(|ring| insert_at_each_boundary(&text, ring))
        {
            assert_ne!(changed.parse(), Ok(build_state::<u64>(&[0, 1, 1, 0])), "{changed}");
        }
    }
}
