//! The text around Hanoi moves: headings, comments, markup and positions.

use onestep::hanoi::Notation::{Pairs, Sentences, Triples};
use onestep::hanoi::PegNumbers::FromOne;

use super::{assert_errors, assert_optimal, grade_text};

#[test]
#[rustfmt::skip]
fn skips_headings_without_moves() {
    assert_optimal(&[
        (Pairs, "# Input -> a list\n# A short list -> done\n# Start on C\n## Move disk 2\nA->B\nA->C\nB->C"),
        (Pairs, "## Move from the top\nA->B\nthe top disk: A->C\nB->C"),
        (Pairs, "To move 2 disks from A to C:\nA->B\n## The large disk\nA->C\n// Disk 1\nB->C\n# Done"),
        (Pairs, "A 2 disk tower from A to C, one disk at a time:\nA B\nA C\nB C"),
        (Triples, "Moves (disk, from, to):\n[1, A, B]\n[2, A, C]\n[1, B, C]"),
        (Sentences, "## Disks 1, 2\nMove A to B\n### Steps 2 to 3\nMove A to C\nMove B to C"),
        (Pairs, "# Saved 2024-01-02 03:01\n---\nA B\nA C\nB C"),
        (Pairs, "From -> To:\nA -> B\nA->C\nB->C"),
        (Pairs, "hanoi(n, dst, src):\nA->B\nA->C\nB->C"),
    ]);
}

#[test]
#[rustfmt::skip]
fn skips_comments() {
    assert_optimal(&[
        (Triples, "[ # go\n[1, 1, 2], # the small one\n// [1, 2, 3],\n[2, 1, 3] /* a\nb */, [1, 2, 3]] # end"),
        (Triples, "[[1,1,2], #1. move disk 1 from 1 to 2\n[2,1,3], #2. move disk 2 from 1 to 3\n[1,2,3]]"),
    ]);
}

#[test]
#[rustfmt::skip]
fn skips_markdown_and_latex() {
    assert_optimal(&[
        (Pairs, "```\nA->B\n```\n``` python\nA->C\nB->C\n```"),
        (Pairs, "> A->B\n>\n> > A->C\n---\n> - B->C"),
        (Pairs, r"$\boxed{A \to B, \quad A \Rightarrow C,\; B \mapsto C}$"),
        (Pairs, r"\[ \text{moves} = [[1, 2], [1, 3], [2, 3]] \]"),
        (Pairs, "The final answer is: A->B, A->C, B->C."),
        (Pairs, "{\n\"n\": 2,\n\"moves\": [[1, 2], [1, 3], [2, 3]],\n\"end\": [[], [], [2, 1]]\n}"),
    ]);
}

#[test]
#[rustfmt::skip]
fn skips_positions_between_moves() {
    assert_optimal(&[
        (Pairs, "Start: [[2, 1], [], []]\nmoves = [[1, 2], [1, 3], [2, 3]]"),
        (Pairs, "A->B\nState after move 1 of the game: A: [2]\nA->C\nB->C"),
        (Pairs, "Start: [[2, 1], [], []]\nA->B\nState: A: [2], B: [1], C: []\nA->C\nB->C\n[] [] [2, 1]"),
        (Pairs, "A->B\nState:\n- Peg 1 = [large]\n- Peg 2 = [small]\n- Peg 3 = empty\nA->C\nB->C"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_prose_around_list() {
    assert_errors(&[
        (Pairs, "A->A\nA->C\nthanks", 3, 1, "expected the source peg"),
        (Pairs, "Here they are\nA->C", 1, 1, "expected the source peg"),
        (Pairs, "A->B\n```CA\nA->C", 2, 4, "expected the source peg"),
        (Pairs, "Answer:", 1, 8, "unexpected end of input: expected a move"),
        (Pairs, "<think>A->C</think>\nA->B", 1, 1, "expected the source peg"),
        (Pairs, "A->B / A->C", 1, 6, "expected the source peg"),
        (Pairs, "/ Moves\nA->B", 1, 1, "expected the source peg"),
        (Pairs, "**Bold** at first\nA->B", 1, 3, "expected the source peg"),
        (Pairs, "A->B\nthen A->C", 2, 1, "expected the source peg"),
        (Pairs, "Phase 1:\nA->B\nPhase 2:\nA->C", 3, 1, "expected the source peg"),
        (Pairs, "A->B #2 A->C", 1, 6, "the text has comment syntax"),
        (Pairs, "A->C, ..., B->C", 1, 7, "an ellipsis"),
        (Pairs, "A->C\n-\nA->B", 2, 2, "expected the source peg"),
        (Pairs, "A->C]", 1, 5, "expected the end of the move"),
        (Pairs, "[[1, 3], [1, 2]", 1, 16, "unexpected end of input: expected `]`"),
        (Pairs, "[[1, 3]]\n[[1, 2]]", 2, 1, "expected the end of the input"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_position_line_with_possible_move() {
    assert_errors(&[
        (Pairs, "A->B\nThen B and then C, so A: [3]", 2, 1, "expected the source peg"),
        (Pairs, "A->B\nA: [3, 2], then B->C", 2, 2, "expected the target peg"),
        (Pairs, "A->B\nUndo, so A: [3, 2, 1]", 2, 1, "expected the source peg"),
        (Pairs, "A->B\nLift disk 2, so A: [3]", 2, 1, "expected the source peg"),
        (Pairs, "A->B\n... A: [3]", 2, 1, "an ellipsis"),
        (Pairs, "A->B\nAnd so the next one is gone and A: [3]", 2, 1, "expected the source peg"),
        (Pairs, "A->B\nMove to C: [3, 1]", 2, 6, "expected the source peg"),
        (Pairs, "A->B\n| [3, 1] |", 2, 1, "expected a header"),
    ]);
}

#[test]
fn rejects_heading_with_possible_move() {
    let lines = [
        "# Move disk 1 from A to C",
        "Move disk 1 from A to C:",
        "Move disk 1 from A to D:",
        "Move disk 1 from A:",
        "Move disk 1 from A to C and then:",
        "## A->C first",
        "# A C",
        "# - C to A",
        "# to A from C",
        "# from: C, to: A",
        "# | 2 | C | A |",
        "# The path is A → C → B",
        "# {src: 3, dst: 1}",
        "# {x: C, y: A}",
        "# moves = [[1, 1, 3]]",
        "Solution: A->C, then:",
        "```A->C and:",
        "First A->C, then:",
        "# So far A->C, C->A",
        "With 2 disks, first A->C, then:",
        "First, move disk 2 from A to C:",
        "Solve from A to C:",
        "First peg A (left) -> *C*, then:",
        "# First C<-A",
        "# Of the 2 disks, move one from A to C",
        "**Then move the top disk from Tower A to Tower C**",
        "// go from the left tower to the right tower",
        "For 2 disks, go from A to C and from C to A:",
        "Of the 3 disks, the smallest goes from A to C:",
        "Of the 3 disks, one goes from A to C (disk 1):",
        "First move disk 1 from A (the source) to C:",
        "Of the 3 disks, one is taken from A to C, namely disk 1:",
        "Of the 3 disks, a disk is taken from A to C:",
    ];
    for line in lines {
        for (notation, next) in
            [(Sentences, "Move disk 1 from A to B"), (Pairs, "A->B"), (Triples, "1 A B")]
        {
            let error = grade_text(3, &format!("# Title\n{line}\n{next}"), notation, FromOne)
                .expect_err(line);
            assert_eq!(error.line(), 2, "{line}");
        }
    }
}

#[test]
fn move_above_position_is_not_its_first_stack() {
    let report = grade_text(1, "[1, 3]\n[3, 2]\n[] [1] []", Pairs, FromOne).unwrap();
    assert_eq!(report.played(), 2);
}

#[test]
fn accepts_unicode_line_breaks() {
    for line_break in ['\u{2028}', '\u{2029}', '\u{85}', '\x0B', '\x0C'] {
        assert_optimal(&[(Pairs, &format!("# Moves{line_break}A->B\nA->C\nB->C"))]);
    }
    assert_eq!(grade_text(2, "A->B\u{2028}\r\n\x0Cx", Pairs, FromOne).unwrap_err().line(), 4);
}
