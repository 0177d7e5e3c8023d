//! Hanoi moves in JSON.

use onestep::hanoi::Notation::{Pairs, Triples};

use super::{assert_errors, assert_optimal};

/// Returns an optimal solution for two disks, in a wrapper object with `member` after the list.
fn wrap_solution(member: &str) -> String {
    format!(r#"{{"moves": [[1, 2], [1, 3], [2, 3]], {member}}}"#)
}

#[test]
fn other_members_are_data() {
    let members = [
        r#""date": "2024-01-02""#,
        r#""steps": 3, "solution": "optimal""#,
        r#""pegs": ["A", "B", "C"], "route": [1, 3]"#,
        r#""start": [[2, 1], [], []], "top_first": [[1, 2], [], []]"#,
        r#""task": {"from": "A", "to": "C"}"#,
        r#""reasoning": "Move disk 1 from A to B, \"then\": ]}""#,
        "'time': '12:30, or so', 'note': it's fine,",
    ];
    for member in members {
        assert_optimal(&[(Pairs, &wrap_solution(member))]);
    }
}

#[test]
fn rejects_second_list() {
    let members = [
        r#""steps": []"#,
        r#""final_answer": "\nA->B""#,
        r#""more": [[3, 1]]"#,
        r#""more": ["C->A"]"#,
        r#""more": [{"from": "C", "to": "A"}]"#,
        r#""correction": {"moves": [3, 1]}"#,
        r#""correction": {"more": [[3, 1]]}"#,
    ];
    for member in members {
        assert_errors(&[(Pairs, &wrap_solution(member), 1, 38, "the object has a second list")]);
    }
}

#[test]
fn rejects_move_nested_in_move() {
    let text = r#"[{"from": "A", "to": "C", "then": {"from": "C", "to": "A"}}]"#;
    assert_errors(&[(Pairs, text, 1, 28, "the object has a second list")]);
}

#[test]
fn nesting_limit_is_64() {
    let nest = |depth: usize| format!("a: {}{}", "[".repeat(depth - 1), "]".repeat(depth - 1));
    assert_optimal(&[(Pairs, &wrap_solution(&nest(64)))]);
    let cause = "brackets are nested deeper than the limit of 64";
    assert_errors(&[(Pairs, &wrap_solution(&nest(65)), 1, 103, cause)]);
}

#[test]
#[rustfmt::skip]
fn move_object_is_row_with_own_header() {
    assert_optimal(&[
        (Pairs, r#"{"moves": [{"from": "A", "to": "B", "state": [[2], [1], []]}, [1, 3], [2, 3]]}"#),
        (Pairs, "{\"from\": 1.0, \"to\": 2.0, \"disks\": 2}\n{from: A, to: C}\n{'dst': 'C', 'src': 'B'}"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_invalid_move_object() {
    assert_errors(&[
        (Pairs, r#"{"from": "A"}"#, 1, 1, "expected a column or key named `to`"),
        (Pairs, r#"{"from": "A", "to": "B", "to": "C"}"#, 1, 27, "a second column or key"),
        (Pairs, r#"{"from": "A", "to": null}"#, 1, 21, "expected the target peg, found \"null\""),
        (Pairs, r#"{"start": "source", "end": "target"}"#, 1, 12, "expected the source peg"),
        (Triples, r#"{"from": "A", "to": "B"}"#, 1, 1, "expected a column or key named `disk`"),
        (Pairs, "{step: 2, from: A, to: B}\n{step: 1, from: A, to: C}", 2, 8, "the step numbers"),
    ]);
}

#[test]
#[rustfmt::skip]
fn task_object_is_not_move() {
    assert_errors(&[
        (Pairs, r#"{"from": "A", "to": "C", "moves": null}"#, 1, 35, "expected a move"),
        (Pairs, r#"{"from": "A", "to": "C", "result": [[1, 2]]}"#, 1, 27, "the object has a second list"),
        (Pairs, r#"[{"from": "A", "to": "C", "moves": 0}]"#, 1, 28, "the object has a second list"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_malformed_object() {
    assert_errors(&[
        (Pairs, r#"{"moves": [[1, 3]"#, 1, 1, "unexpected end of input: expected `}`"),
        (Pairs, r#"{"moves": [[1, 3], [1,}"#, 1, 23, "expected `]`, found \"}\""),
        (Pairs, r#"{"moves": [[1, 3]], [3, 1]}"#, 1, 21, "expected one `key: value` pair"),
        (Pairs, r#"{"from": 1, "to": 3, "a": 0 "from": 2}"#, 1, 23, "expected one `key: value` pair"),
        (Pairs, r#"{"moves": [[1, 3]]} [3, 1]"#, 1, 21, "expected the end of the input"),
    ]);
}

#[cfg(feature = "serde")]
#[test]
fn parses_serde_form() {
    use onestep::hanoi::{Notation, PegNumbers, multi};

    let moves = crate::reference::solve_recursively(3, 0, 2);
    let multi_moves: Vec<_> = moves.iter().copied().map(multi::Move::from).collect();
    let compact = serde_json::to_string(&moves).unwrap();
    let pretty = serde_json::to_string_pretty(&multi_moves).unwrap();
    for notation in [Notation::Sentences, Pairs, Triples] {
        for text in [&compact, &pretty] {
            let report = super::grade_text(3, text, notation, PegNumbers::FromZero).unwrap();
            assert!(report.is_optimal(), "{text}");
        }
    }
}
