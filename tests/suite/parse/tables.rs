//! Tables of Hanoi moves.

use onestep::hanoi::Notation::{Pairs, Sentences, Triples};
use onestep::hanoi::PegNumbers::FromOne;
use onestep::verify::Outcome;

use super::{assert_errors, assert_optimal, grade_text};

#[test]
#[rustfmt::skip]
fn accepts_any_delimiter_and_column_order() {
    assert_optimal(&[
        (Pairs, "from,to,peg1,peg2\nA,B\nA,C\nB,C"),
        (Pairs, "from,to,disks_left\nA,B,2\nA,C,2\nB,C,0"),
        (Pairs, "step;from_peg;to_peg;note\n1;A;B;\"x; C->A\"\n;;;\n2;A;C\n3;B;C;done;"),
        (Pairs, "# Moves\n3\n\"To\"\t\"Source peg\"\nB\tA\nC\tA\n# Last\nC\tB"),
        (Pairs, "Disk  To  From\n1     B   A\n2     C   A\n1     C   B"),
        (Triples, "\u{FEFF}disk,from,to\r\n1,1,2\r\n2,1,3 # large\r\n1,2,3\r\n"),
        (Triples, "note\tfrom\tto\tdisk_id\n\tA\tB\t1\n\tA\tC\t2\nx\tB\tC\t1"),
        (Triples, "DISKINDEX,targetPeg,sourcePeg\n1,B,A\n2,C,A\n1,C,B"),
        (Sentences, "| Move | From | To |\n|--:|:-:|---|\n| 1 | A | B |\n2 | A (left) | C\n| 3 | B | **C** |"),
        (Triples, "Disk | From | To\n--- | --- | ---\nSmall | A | B\nDisk 2 | A | C\n1 | B | C"),
    ]);
}

#[test]
#[rustfmt::skip]
fn accepts_aligned_and_commented_headers() {
    assert_optimal(&[
        (Pairs, "# to from\n2 1\n3 1 # large\n# Step 3 is next\n3 2"),
        (Pairs, "# from to\n1 A B\n2 A C\n3 B C"),
        (Pairs, "To Peg  From Peg\nB       A\nC       A\nC       B"),
        (Pairs, "From Peg  To Peg  Step\nA  B  1\nPeg A  Peg C  2\nB  C  3"),
        (Triples, "Moves (disk, from, to):\n1,A,B\n2,A,C\n1,B,C"),
    ]);
}

#[test]
#[rustfmt::skip]
fn skips_titles_and_borders() {
    assert_optimal(&[
        (Pairs, "sep=;\nto;from\nB;A\nC;A\nC;B"),
        (Pairs, "Moves from start to end,,\nSaved 2024-01-02\n\n3\nfrom,to\nA,B\nA,C\nB,C"),
        (Pairs, "+---+---+\n| to | from |\n+===+===+\n| B | A |\n+---+\n| C | A |\n| C | B |\n+---+"),
        (Pairs, "┌──┬──┐\n│ to │ from │\n├──┼──┤\n│ B │ A │\n│ C │ A │\n│ C │ B │\n└──┴──┘"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_move_above_header() {
    assert_errors(&[
        (Sentences, "First A to B\nfrom,to\nA,C", 1, 1, "a line above the header"),
        (Sentences, "Title\n1. A B\nfrom,to\nA,C", 2, 1, "a line above the header"),
        (Pairs, "| A | B |\nfrom,to\nA,C", 1, 1, "a line above the header"),
        (Pairs, "first,A,ok,B\ntag,from,note,to\nx,A,ok,C", 1, 1, "a line above the header"),
        (Pairs, "Move disk 1\nto B\nfrom,to\nA,C", 2, 1, "a line above the header"),
        (Pairs, "...\nfrom,to\nA,C", 1, 1, "an ellipsis"),
        (Pairs, "2\nfrom,to\nA,C", 1, 1, "the first line counts 2 moves"),
    ]);
}

#[test]
#[rustfmt::skip]
fn row_can_start_with_comment_marker() {
    assert_optimal(&[
        (Pairs, "tag,from,note,to\nx,1,ok,2\n#big,1,ok,3\n// last,2,ok,3"),
        (Pairs, "tag,from,to,note\nx,1,2\n#big,1,3\ny,2,3"),
        (Pairs, "step,from,to\n#1,A,B\n#2,A,C\n#3,B,C"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_row_that_is_commented_out() {
    assert_errors(&[
        (Pairs, "step,from,to\n1,A,B\n# 2,A,C", 3, 1, "the text has comment syntax"),
        (Pairs, "from,to\nA,B\n#C,#A", 3, 1, "expected the source peg"),
        (Sentences, "id from to\n7 A B\n# 8 A C", 3, 1, "the text has comment syntax"),
        (Pairs, "from,to\nA,B\n# Then A->C", 3, 1, "the text has comment syntax"),
    ]);
}

#[test]
fn count_column_is_not_moved_disk() {
    for name in ["num_disks", "disk_count", "disks", "numDisks", "n_disks", "No. of discs"] {
        assert_optimal(&[
            (Pairs, &format!("{name},from,to\n2,A,B\n2,A,C\n,B,C")),
            (Triples, &format!("{name},disk,from,to\n2,1,A,B\n2,2,A,C\n2,1,B,C")),
        ]);
    }
}

#[test]
#[rustfmt::skip]
fn rejects_column_that_can_be_count_or_disk() {
    assert_errors(&[
        (Pairs, "num_disk,from,to\n3,A,B", 1, 1, "the column name is ambiguous"),
        (Pairs, "from,to,disks_moved\nA,B,3", 1, 9, "the column name is ambiguous"),
        (Pairs, "final_disk_count,from,to\n3,A,B", 1, 1, "the column name is ambiguous"),
        (Pairs, "disks,from,to\n3,A,B\n1,A,C", 3, 1, "the count column must equal the puzzle size of 3"),
        (Pairs, "| disks | from | to |\n| small | A | C |", 2, 3, "the count column must equal"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_steps_that_do_not_increase() {
    assert_errors(&[
        (Pairs, "step,from,to\n1,A,B\n3,A,C\n2,B,C", 4, 1, "the step numbers are not increasing"),
        (Pairs, "Move no.,from,to\n1,A,B\n1.0,A,C", 3, 1, "the step numbers are not increasing"),
        (Pairs, "move,from,to,step\nx,A,B,Step 2\ny,A,C,Step 1", 3, 7, "the step numbers are not"),
        (Pairs, "| # | from | to |\n| 2 | A | B |\n| 1 | A | C |", 3, 3, "the step numbers are not"),
    ]);
}

#[test]
#[rustfmt::skip]
fn accepts_step_gaps_and_constant_totals() {
    assert_optimal(&[
        (Pairs, "step,from,to\n0,A,B\n10,A,C\nlast,B,C"),
        (Pairs, "steps,move_count,id,from,to\n3,3,9,A,B\n3,3,4,A,C\n3,3,4,B,C"),
    ]);
}

#[test]
#[rustfmt::skip]
fn accepts_integers_written_as_floats() {
    assert_optimal(&[
        (Triples, "disk,from,to\n1.0,1.0,2.00\n2,1E+00,3\n1,\"2.0\",3"),
        (Pairs, "from;to\n1,0;2,0\n1;3\n2;3"),
        (Pairs, "# from to\n1.000e+00 2.000e+00\n1 3\n2 3"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_invalid_cell() {
    assert_errors(&[
        (Pairs, "from,to\n1.5,3.0", 2, 1, "expected the source peg, found \"1.5\""),
        (Pairs, "from,to\n1.0e+01,3", 2, 1, "expected the source peg, found \"1.0e+01\""),
        (Pairs, "from,to\n(peg),(peg)\nA,B", 2, 1, "expected the source peg, found \"(peg)\""),
        (Pairs, "from,to\n,B", 2, 1, "expected the source peg, found \",B\""),
        (Pairs, "from,to,note\nA,B C,x", 2, 3, "expected the target peg, found \"B C\""),
        (Pairs, "step,from,to\n1,A,B\n#N/A,#N/A,C", 3, 6, "expected the source peg"),
        (Pairs, "step,from,to\n1,A,B\n...\n3,B,C", 3, 1, "an ellipsis"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_row_that_does_not_fit_header() {
    assert_errors(&[
        (Pairs, "from,to\nA,B,C", 2, 5, "the row does not match the header's column count of 2"),
        (Pairs, "| from | to |\n| A | B | C |", 2, 11, "the row does not match"),
        (Pairs, "step from to id\n1 1 2 7\n1 3 2", 3, 1, "the row does not match"),
        (Pairs, "from to\nA C #2 C A", 2, 1, "the row does not match"),
        (Pairs, "from,to,note\nA,B,\"x,C,A", 2, 11, "unexpected end of input: expected a closing quote"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rejects_invalid_header() {
    assert_errors(&[
        (Pairs, "from,to,from\nA,B,C", 1, 9, "a second column or key has the same meaning"),
        (Pairs, "step,move\n1,A->C", 1, 1, "expected a column or key named `from`"),
        (Pairs, "from\n1", 1, 1, "expected a column or key named `to`"),
        (Pairs, "#REF!,3\n1,2", 1, 1, "expected the source peg, found \"#REF!,3\""),
        (Pairs, "| A | C |", 1, 1, "expected a header"),
        (Pairs, "From -> To\nA <- C", 1, 6, "expected the source peg"),
        (Triples, "n,from,to\n1,A,B", 1, 1, "expected a column or key named `disk`"),
        (Triples, "**x,y,z**\n1,A,B", 1, 3, "the line has heading syntax"),
        (Triples, "**id,tail,head**\n1,A,B", 1, 3, "expected a column or key named `from`"),
        (Pairs, "from,to,A C\nA,B", 1, 9, "the line has heading syntax"),
        (Triples, "Moves (disk, to, from):\n[1,A,B]", 1, 1, "expected the column order disk, from, to"),
        (Pairs, "(to, from):\n[1, 3] # to C", 1, 1, "expected the column order"),
        (Pairs, "# to,from\n# Moves to make\nA,C", 1, 1, "expected the column order"),
    ]);
}

#[test]
fn header_without_rows_is_empty_list() {
    let report = grade_text(1, "from,to,note\n", Pairs, FromOne).unwrap();
    assert_eq!((report.outcome(), report.played()), (Outcome::Unfinished, 0));
}
