//! Lists of Hanoi moves without a header.

use onestep::hanoi::Notation::{Pairs, Sentences, Triples};
use onestep::hanoi::PegNumbers::{FromOne, FromZero};
use onestep::hanoi::{IllegalMove, ParseErrorKind};
use onestep::verify::{Outcome, replay};
use onestep::{HanoiPosition, Peg};

use super::values::generate_format_variants;
use super::{assert_errors, assert_optimal, grade_text, insert_at_each_boundary};
use crate::reference::solve_recursively;

/// Replaces `$d`, `$f` and `$t` in `template` for each move of the optimal path.
pub fn format_solution(
    disk_count: u32,
    template: &str,
    pegs: [&str; 3],
    separator: &str,
) -> String {
    let moves = solve_recursively(disk_count, 0, 2).into_iter().map(|next_move| {
        let text = template.replace("$d", &next_move.disk.to_string());
        text.replace("$f", pegs[next_move.from.index()]).replace("$t", pegs[next_move.to.index()])
    });
    moves.collect::<Vec<_>>().join(separator)
}

#[test]
fn all_notations_and_format_variants_give_same_report() {
    let solution = HanoiPosition::tower(3, Peg::Left).unwrap().solve();
    let expected = replay(&solution, solve_recursively(3, 0, 2));
    assert!(expected.is_optimal());

    let forms = [
        (Sentences, "Move disk $d from Peg $f to Peg $t", "\n", false),
        (Sentences, "move disc $d from rod $f -> pole $t", ". ", false),
        (Sentences, "move $d from $f to $t", "\n", false),
        (Sentences, "Move the top disk from $f to $t", "\n", false),
        (Sentences, "Disk $d moved from Tower $f to Tower $t", "\n", false),
        (Sentences, "Move disk #$d from source $f to destination post $t", "\n", false),
        (Sentences, "Move disk $d: $f -> $t", "\n", false),
        (Pairs, "moving a disk from $f to $t", "\n", false),
        (Pairs, "Move disk $d from $f to $t", "\n", false),
        (Pairs, "$f-$t", "\n", false),
        (Pairs, "$f ————> $t", " ", false),
        (Pairs, "$f->$t # or $t->$f", "\n", false),
        (Pairs, "$f ⟶ $t /* one */, // two", "\n", false),
        (Triples, "$d:$f→$t", " ", false),
        (Pairs, "$f $t", "\n", false),
        (Pairs, "$f,$t", "\n", false),
        (Pairs, "$f;$t", "\n", false),
        (Pairs, "$f,$t", "; ", false),
        (Pairs, "$f->$t", ", ", false),
        (Pairs, "$f --> $t", ", ", true),
        (Pairs, "Move from $f to $t", "\n", false),
        (Pairs, "[$f, $t]", ", ", true),
        (Pairs, "['$f', '$t',]", "\n", false),
        (Triples, "[$d, $f, $t]", ", ", true),
        (Triples, "[$d, $f, $t]", "\n", false),
        (Triples, "$d : $f -> $t", "\n", false),
        (Triples, "Disk $d: $f to $t", "\n", false),
        (Triples, "$d $f $t", "\n", false),
        (Sentences, "Move disk $d to stick $t (done) ✓", "\n", false),
        (
            Sentences,
            "Action: Put the top disk (disk $d) from column $f (peg $f) to $t",
            "\n",
            false,
        ),
        (Pairs, "Executing: Disk $d → $t", "\n", false),
        (Pairs, r"\( $f \rightarrow \text{$t} \)", "\n", false),
        (Triples, r#"{"to": "$t", "disk": $d, "from": "$f"}"#, "\n", false),
        (Pairs, r#"{"fromPeg": "$f", "note": "a, \"b\": }", "toPeg": "$t"}"#, ", ", true),
    ];
    let names = [
        (["A", "B", "C"], FromZero),
        (["left", "middle", "right"], FromOne),
        (["Leftmost", "Centre", "Rightmost"], FromOne),
        (["0", "1", "2"], FromZero),
        (["1", "2", "3"], FromOne),
    ];
    for ((notation, form, separator, is_bracketed), (pegs, numbers)) in
        forms.into_iter().flat_map(|form| names.map(|name| (form, name)))
    {
        let moves = format_solution(3, form, pegs, separator);
        for text in
            generate_format_variants(&if is_bracketed { format!("[{moves}]") } else { moves })
        {
            assert_eq!(grade_text(3, &text, notation, numbers), Ok(expected), "{text}");
        }
    }
}

#[test]
fn bracketed_move_can_span_lines() {
    let moves = format_solution(2, "  [\n $d,\n $f,\n $t\n  ]", ["1", "2", "3"], ",\n");
    assert_optimal(&[(Triples, &format!("[\n{moves},\n]"))]);
}

#[test]
fn number_before_sentence_is_list_number() {
    for template in ["9: Move disk $d from $f to $t", "Move 9: disk $d from $f to $t"] {
        assert_optimal(&[(Sentences, &format_solution(2, template, ["A", "B", "C"], "\n"))]);
    }
}

#[test]
fn empty_list_is_unfinished() {
    for text in ["", "\n", "**[]**", "moves = [\n]."] {
        assert_eq!(grade_text(1, text, Pairs, FromOne).unwrap().outcome(), Outcome::Unfinished);
    }
}

#[test]
fn illegal_move_is_outcome_not_error() {
    let cases = [
        (Sentences, "Move disk 1 from Peg 1 to Peg 1", 0, IllegalMove::SamePeg { peg: Peg::Left }),
        (Pairs, "A->C, B->A, A->B", 1, IllegalMove::EmptyPeg { peg: Peg::Middle }),
        (Pairs, "A->B, A->B", 1, IllegalMove::OntoSmallerDisk { disk: 2, to: Peg::Middle, top: 1 }),
        (Triples, "[[1, 1, 2], [0, 1, 3]]", 1, IllegalMove::NoSuchDisk { disk: 0, disks: 3 }),
    ];
    for (notation, text, step, error) in cases {
        assert_eq!(
            grade_text(3, text, notation, FromOne).unwrap().outcome(),
            Outcome::Illegal { step, error }
        );
    }
}

#[test]
#[rustfmt::skip]
fn accepts_counts_and_list_numbers() {
    assert_optimal(&[
        (Pairs, "3\n1 2\n1 3\n2 3"),
        (Pairs, "1: A -> B\n2: A -> C\n3: B -> C"),
        (Pairs, "(1) A->B\n(2) (A, C)\n(3) 2 3"),
        (Pairs, "(1) A->B (2) A->C (3) B->C"),
        (Pairs, "1. A->B 2. A->C 3. B->C"),
        (Sentences, "### Step 1: Move the smallest disk from A to B\nfrom A to C\nMove mid to C"),
    ]);
}

#[test]
#[rustfmt::skip]
fn accepts_disk_sizes() {
    assert_optimal(&[
        (Sentences, "Move the small disk from A to B\nLargest from A to C\nMove the smaller disk to C"),
        (Sentences, "Move the top (small) disk from A to B\nMove disk 2 (big) to C\nMove disk 1 (disk 2 is free) to C"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_unknown_peg() {
    assert_errors(&[
        (Pairs, "A->C\nA->D", 2, 4, "there is no peg \"D\""),
        (Pairs, "[[1, 3], [0, 1]]", 1, 11, "there is no peg 0: the pegs are numbered 1 to 3"),
        (Pairs, "A->B D->A", 1, 6, "there is no peg \"D\""),
        (Pairs, "A->B A->x y", 1, 9, "there is no peg \"X\""),
        (Pairs, "L->R", 1, 1, "there is no peg \"L\""),
        (Pairs, "(move d1 peg1 peg3)", 1, 7, "there is no peg \"D\""),
        (Pairs, "[('a', 2)]", 1, 8, "one peg is a letter and one is a number"),
    ]);
}

#[test]
fn peg_error_states_numbering() {
    let error = grade_text(3, "1 2\n1 3", Pairs, FromZero).unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2, column 3: there is no peg 3: the pegs are numbered 0 to 2"
    );
}

#[test]
#[rustfmt::skip]
fn rejects_missing_or_extra_parts() {
    assert_errors(&[
        (Pairs, "A\nC", 1, 2, "expected the target peg"),
        (Pairs, "A->C->B", 1, 5, "the move has more parts"),
        (Pairs, "A C B", 1, 5, "the move has more parts"),
        (Pairs, "A,C,A,B", 1, 5, "the move has more parts"),
        (Pairs, "[[1, 1, 3]]", 1, 9, "the move has more parts"),
        (Pairs, "[1, 1, 3]", 1, 8, "the move has more parts"),
        (Pairs, "A->B A C", 1, 6, "the move has more parts"),
        (Pairs, "A - B - C - A", 1, 7, "expected the end of the move"),
        (Pairs, "A->B A->what", 1, 9, "expected the target peg"),
        (Pairs, "Move disk 1 to from", 1, 16, "expected the target peg, found"),
        (Pairs, "A->from", 1, 4, "expected the target peg, found"),
        (Triples, "[[1, 3], [1, 2]]", 1, 7, "expected the target peg"),
        (Triples, "Move disk 1 to C", 1, 13, "expected the source peg"),
        (Sentences, "A->C", 1, 1, "expected a move such as"),
        (Sentences, "Move disk B to C", 1, 11, "expected `from`"),
        (Sentences, "Move the top disk to C", 1, 19, "expected `from`"),
        (Sentences, "Move disk 1 from A to C to B", 1, 25, "expected the end of the move"),
        (Pairs, "1 A->C", 1, 1, "the move has more parts"),
        (Pairs, "4,A,C", 1, 1, "the move has more parts"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_unknown_words() {
    assert_errors(&[
        (Sentences, "Do not move disk 1 from A to C", 1, 1, "expected a move such as"),
        (Sentences, "Move the second disk from A to C", 1, 10, "expected the source peg"),
        (Sentences, "Move a large disk from A to C", 1, 8, "expected `to`"),
        (Sentences, "Move the smaller disk from A to C", 1, 10, "the size matches more than one"),
        (Sentences, "Move disk 1 to a peg", 1, 16, "expected the target peg"),
        (Pairs, "A->C ✗", 1, 6, "expected the end of the move"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_remark_that_contains_or_contradicts_move() {
    assert_errors(&[
        (Pairs, "A->C (or C->A)", 1, 6, "the remark can contain or change a move"),
        (Pairs, "A->C (twice)", 1, 6, "the remark can contain or change a move"),
        (Pairs, "A->C (then to B)", 1, 6, "the remark can contain or change a move"),
        (Pairs, "A->C (and so on...)", 1, 6, "the remark can contain or change a move"),
        (Pairs, "A->C (done", 1, 6, "expected the end of the move"),
        (Pairs, "left (B) to right", 1, 7, "the remark names a different peg"),
        (Sentences, "Move disk 2 (smallest) from A to C", 1, 14, "the move names two different"),
        (Sentences, "Move the large disk 1 from A to C", 1, 21, "the move names two different"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_ambiguous_number_before_move() {
    assert_errors(&[
        (Pairs, "1 : 1 -> 3", 1, 1, "the number can be a disk"),
        (Pairs, "1: A->C\n2: A->B\n1: C->B", 3, 1, "the number can be a disk"),
        (Pairs, "A->C\n2: A->B\n3: C->B", 2, 1, "the number can be a disk"),
        (Pairs, "4\n1 2\n1 3", 1, 1, "the first line counts 4 moves, but the list has 2"),
        (Pairs, "1. A->C\n2.\n3. C->B", 2, 2, "expected the target peg"),
        (Pairs, "A->C\nStep 2:", 2, 8, "unexpected end of input: expected the source peg"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_signed_fractional_and_large_numbers() {
    assert_errors(&[
        (Pairs, "–1 2", 1, 1, "expected the source peg"),
        (Pairs, "-1 3", 1, 1, "expected the source peg"),
        (Pairs, "1 -2", 1, 3, "expected the target peg"),
        (Pairs, "1.2 3", 1, 2, "expected the target peg"),
        (Triples, "[[1, 1, 99999999999]]", 1, 9, "the number \"99999999999\" exceeds"),
    ]);
}

#[test]
fn named_disk_is_checked() {
    let texts = [
        (Pairs, "A->B\nMove disk 1 from A to C"),
        (Pairs, "A->B\nMove 1 from 1 to 3"),
        (Pairs, "A->B\nDisk 1: A->C"),
        (Pairs, "fromPeg,toPeg,diskId\nA,B,1\nA,C,1"),
        (Pairs, "from,disk moved,to\nA,1,B\nA,1,C"),
        (Sentences, "Move the top disk from A to B\nMove the smallest disk from A to C"),
        (Pairs, "diskIndex,from,to\n1,A,B\n1,A,C"),
        (Pairs, "| disk | from | to |\n| 1 | A | B |\n| small | A | C |"),
        (Pairs, r#"{"from": "A", "to": "B"}, {"size": 1, "from": "A", "to": "C"}"#),
        (Pairs, "A->B\nA->C (move disk 1)"),
        (Pairs, "A->B\nA->C (moves disk 1)"),
        (Sentences, "Move A to B\nMove the top disk (1, the smallest) from A to C"),
        (Triples, "smallest: A->B\nthe smallest disk: A->C"),
    ];
    let error = IllegalMove::WrongPeg { disk: 1, from: Peg::Left, actual: Peg::Middle };
    for (notation, text) in texts {
        let outcome = grade_text(2, text, notation, FromOne).expect(text).outcome();
        assert_eq!(outcome, Outcome::Illegal { step: 1, error }, "{text}");
    }
}

#[test]
fn size_resolves_by_disk_count() {
    // The disk that each word names with 1 to 4 disks, or 0 if it is rejected.
    let sizes = [
        ("smallest", [1, 1, 1, 1]),
        ("small", [1, 1, 1, 0]),
        ("smaller", [0, 1, 0, 0]),
        ("medium", [0, 0, 2, 0]),
        ("middle", [0, 0, 2, 0]),
        ("larger", [0, 2, 0, 0]),
        ("large", [1, 2, 3, 0]),
        ("largest", [1, 2, 3, 4]),
    ];
    for (size, (disk_count, disk)) in
        sizes.into_iter().flat_map(|(size, row)| (1..).zip(row).map(move |cell| (size, cell)))
    {
        let grade_name = |name: &str| {
            grade_text(disk_count, &format!("Move {name} to C"), Sentences, FromOne)
                .map_err(|error| error.kind())
        };
        let expected = if disk == 0 {
            Err(ParseErrorKind::Ambiguous)
        } else {
            grade_name(&format!("disk {disk}"))
        };
        assert_eq!(grade_name(&format!("the {size} disk")), expected, "{size} of {disk_count}");
    }
}

#[test]
fn error_kind_matches_cause() {
    use ParseErrorKind::*;
    let cases = [
        ("A->B, . . ., A->C, B->C", Omitted),
        ("A->B…\nB->C", Omitted),
        ("A->B\n.\n.\n.\nB->C", Omitted),
        ("A->B\n# ... and so on\nB->C", Omitted),
        ("[[A, B], /* ... */ [B, C]]", Omitted),
        ("from,to\nA,B\n...\nB,C", Omitted),
        ("A->B\nA->\n```\n", CutOff),
        ("A->B A->", CutOff),
        ("[[A, B], [A", CutOff),
        ("[[A, B] /* and", CutOff),
        ("Move disk 1 fr", CutOff),
        ("step,from,to\n1,A,B\n2,A", CutOff),
        ("A->B A->D", NoSuchPeg),
        ("from,to\n1,4", NoSuchPeg),
        ("First A,C then:\nA->B", Ambiguous),
        ("2\nA->B", WrongCount),
        ("from,to\n1,44444444444", NumberTooLarge),
        ("A->\nB", Unexpected),
        ("A->B to C:", Unexpected),
    ];
    for (text, kind) in cases {
        assert_eq!(
            grade_text(2, text, Pairs, FromOne).map_err(|error| error.kind()),
            Err(kind),
            "{text}"
        );
    }
}

#[test]
fn inserted_move_is_never_dropped() {
    let lists = [
        (
            Pairs,
            "A->B\nA->C\nB->C",
            &["A->C", "A C", "3,1", "[A, C]", "A-C", "Move the top disk from A to C"][..],
        ),
        (Pairs, "[[1, 2], [1, 3], [2, 3]]", &["1->3", "1 3", "(1, 3)"]),
        (Triples, "1 A B\n2 A C\n1 B C", &["1 A C", "[1, 1, 3]", "1: A->C"]),
        (
            Sentences,
            "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C",
            &["Move disk 1 from A to C", "Move a disk from 1 to 3", "Disk 1: A->C"],
        ),
    ];
    let tables = [
        (Triples, "disk,from,to\n1,A,B\n2,A,C\n1,B,C", &["1,A,C", "1 A C"][..]),
        (Pairs, "Title\n# to from\nB A\nC A\nC B", &["A C", "1 3", "A->C"]),
        (Triples, "Title\n|disk|from|to|\n+-+\n|1|A|B|\n|2|A|C|\n|1|B|C|", &["|1|A|C|", "1 A C"]),
    ];
    let variants = lists.into_iter().flat_map(|(notation, list, extras)| {
        generate_format_variants(list).into_iter().map(move |text| (notation, text, extras))
    });
    for (notation, text, extras) in
        variants.chain(tables.map(|(notation, text, extras)| (notation, text.into(), extras)))
    {
        let original = grade_text(2, &text, notation, FromOne).unwrap();
        for extra in extras.iter().flat_map(|extra| [format!(" {extra} "), format!("\n{extra}\n")])
        {
            for changed in insert_at_each_boundary(&text, &extra) {
                assert_ne!(grade_text(2, &changed, notation, FromOne), Ok(original), "{changed}");
            }
        }
    }
}
