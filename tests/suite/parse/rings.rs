//! Lists of ring moves.

use onestep::RingState;
use onestep::rings::{IllegalMove, ParseError, ParseErrorKind};
use onestep::verify::{Outcome, Report, ring_transcript};

use super::values::generate_format_variants;
use super::{assert_messages, format_result, insert_at_each_boundary};

const BARE_LISTS: [&str; 3] =
    ["1 3 1 2 1", "# 3 rings\nmoves = [1, 3, 1, 2, 1].", "1\n3 # far\n1,\n2.\n1"];

fn grade_rings(ring_count: u32, text: &str) -> Result<Report<RingState>, ParseError> {
    ring_transcript(&RingState::all_on(ring_count).unwrap().solve(), text)
}

fn is_optimal(ring_count: u32, text: &str) -> bool {
    grade_rings(ring_count, text).is_ok_and(|report| report.is_optimal())
}

#[track_caller]
fn assert_rejected(ring_count: u32, cases: &[(&str, &str)]) {
    assert_messages(cases, |&(text, prefix)| {
        (format_result(grade_rings(ring_count, text)), prefix.into())
    });
}

#[test]
fn accepts_worded_moves_in_all_format_variants() {
    let forms = [
        ("Put ring $ on", "Take ring $ off"),
        ("Put on ring $", "Take off ring $"),
        ("Move ring $ up", "Remove ring $"),
        ("$ UP", "$ DOWN"),
        ("$: U", "$: D"),
        ("ring $", "Move ring $"),
    ];
    for (on, off) in forms {
        let moves = [(1, off), (3, off), (1, on), (2, off), (1, off)];
        let moves = moves.map(|(ring, template)| template.replace('$', &ring.to_string()));
        for list in [moves.join("\n"), moves.join(" ")] {
            for text in generate_format_variants(&list) {
                assert!(is_optimal(3, &text), "{text}");
            }
        }
    }
}

#[test]
fn accepts_bare_numbers() {
    let with_headings = ["1, 3\n## The rest\n1, 2, 1", "# Saved 2024-01-02 03:01\n1 3\n1 2\n1"];
    for text in BARE_LISTS.into_iter().chain(with_headings) {
        assert!(is_optimal(3, text), "{text}");
    }
}

#[test]
fn inserted_move_is_never_dropped() {
    for text in BARE_LISTS {
        let extras = [" 2 ", "\nTake ring 1 off\n"];
        for changed in extras.map(|extra| insert_at_each_boundary(text, extra)).concat() {
            let is_in_comment_or_count = changed.contains("3 #") && !changed.contains("3 # far\n")
                || changed.contains(" 2 rings")
                || changed.contains(" 2  rings");
            assert!(is_in_comment_or_count || !is_optimal(3, &changed), "{changed}");
        }
    }
}

#[test]
fn accepts_tables_and_json() {
    let texts = [
        "ring\n2\n1",
        "Title\nstep,ring,num_rings\n1,2.0,2\n2,1,2",
        "| Ring | Direction |\n|-|-|\n| ring 2 | take off |\n| 1 | D |",
        "is_on;ring\nFalse;2\n0;1",
        r#"[{"ring":2,"on":false},{"ring":1,"on":false}]"#,
        r#"{"rings": 2, "start": [1, 1], "moves": [2, 1]}"#,
    ];
    for text in texts {
        assert!(is_optimal(2, text), "{text}");
    }
}

#[test]
fn heading_that_mentions_ring_is_not_header() {
    for heading in ["Ring moves:", "# ring step", "**Ring, move**"] {
        assert!(is_optimal(2, &format!("{heading}\n2, 1")), "{heading}");
    }
}

#[test]
fn illegal_move_is_outcome_not_error() {
    let get_outcome = |text| grade_rings(3, text).unwrap().outcome();
    let error = IllegalMove::AlreadyThere { ring: 1, on: false };
    assert_eq!(get_outcome("1 off, 1 off"), Outcome::Illegal { step: 1, error });
    let error = IllegalMove::AlreadyThere { ring: 1, on: true };
    for text in ["ring,on\n1,true", r#"{"ring": 1, "action": "put"}"#] {
        assert_eq!(get_outcome(text), Outcome::Illegal { step: 0, error }, "{text}");
    }
    let error = IllegalMove::NoSuchRing { ring: 4, rings: 3 };
    assert_eq!(get_outcome("4"), Outcome::Illegal { step: 0, error });
}

#[test]
fn rejects_invalid_sequence() {
    let cases = [
        ("1. 1\n2. 3", "line 1, column 4: a bare ring number cannot have a list number"),
        ("1 Take off ring 1", "line 1, column 3: bare numbers among worded"),
        ("First 1, then:\n3", "line 1, column 1: the line has heading syntax"),
        ("# Then remove ring 1\n3", "line 1, column 1: the line has heading syntax"),
        ("Put off ring 1", "line 1, column 5: expected `ring`"),
        ("Remove ring 1 on", "line 1, column 15: expected the end of the move"),
        ("# Step 1 off\n3", "line 1, column 1: the line has heading syntax"),
        ("1 3 off", "line 1, column 3: bare numbers among worded"),
        ("1, 3, ...", "line 1, column 7: an ellipsis"),
        ("1: Take off ring 1\n2: 1 off", "line 2, column 1: bare numbers among worded"),
        ("1, Remove ring 1\n2, Remove ring 3", "line 1, column 4: bare numbers among worded"),
        ("1\nRemove ring 1\n2\nRemove ring 3", "line 2, column 1: bare numbers among worded"),
        ("Move ring", "line 1, column 10: unexpected end of input"),
    ];
    assert_rejected(3, &cases);
}

#[test]
fn rejects_numbers_that_can_be_steps_or_states() {
    let cases = [
        ("1,2\n2,1", "line 1, column 1: the first column can be step numbers"),
        ("0 2\n# Next\n1 1\n", "line 1, column 1: the first column can be step numbers"),
        ("11\n01\n00", "line 1, column 1: the digits look like a state"),
        ("ring\n01", "line 2, column 1: the digits look like a state"),
    ];
    assert_rejected(2, &cases);
}

#[test]
fn rejects_direction_that_would_go_unchecked() {
    let cases = [
        ("ring,kind\n2,put", "line 2, column 3: an ignored column can be the direction"),
        ("move,ring\non,2", "line 2, column 1: an ignored column can be the direction"),
        ("ring,off\n2,0", "line 1, column 6: the column name is ambiguous"),
        ("ring,on\n2,put off", "line 2, column 3: expected `on` or `off`"),
    ];
    assert_rejected(2, &cases);
}

#[test]
fn error_kind_matches_cause() {
    use ParseErrorKind::*;
    let texts = ["[1, 3", "1, ...", "1. 1", "4294967296", "x"];
    let kinds = texts.map(|text| grade_rings(3, text).unwrap_err().kind());
    assert_eq!(kinds, [CutOff, Omitted, Ambiguous, NumberTooLarge, Unexpected]);
}
