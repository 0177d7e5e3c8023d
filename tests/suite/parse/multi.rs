//! Text with more than three pegs.

use onestep::Solution;
use onestep::hanoi::Notation::Pairs;
use onestep::hanoi::PegNumbers::FromOne;
use onestep::hanoi::multi::{IllegalMove, Move, Position};
use onestep::hanoi::{ParseError, ParseErrorKind, PositionError};
use onestep::verify::{Outcome, Report, transcript};

use super::format_result;
use super::values::generate_format_variants;

pub fn solve_tower(peg_count: u32, disk_count: u32, from: u32, to: u32) -> Solution<Position<u8>> {
    let build_tower = |peg| Position::tower(peg_count, disk_count, peg).unwrap();
    build_tower(from).solve_to(&build_tower(to)).unwrap()
}

fn grade_four_pegs(text: &str) -> Result<Report<Position<u8>>, ParseError> {
    transcript(&solve_tower(4, 3, 0, 3), text, Pairs, FromOne)
}

#[test]
fn parses_position_in_all_format_variants() {
    let expected = Position::<u8>::from_stacks(&[&[2], &[], &[], &[], &[1]]).unwrap();
    let texts = ["[[2], [], [], [], [1]]", "4: [1]\n0: [2]\n1: []\n2: []\n3: []"];
    for text in texts.into_iter().flat_map(generate_format_variants) {
        assert_eq!(text.parse(), Ok(expected), "{text}");
    }
}

#[test]
fn rejects_invalid_position() {
    let get_kind = |text: &str| text.parse::<Position<u8>>().unwrap_err().kind();
    let error = PositionError::PegCountOutOfRange { pegs: 9 };
    assert_eq!(get_kind(&"[] ".repeat(9)), ParseErrorKind::Position(error));
    assert_eq!(get_kind("left: [1]\nB: []\nC: []\nD: []"), ParseErrorKind::NoSuchPeg);
    assert_eq!(get_kind("A: [1]\nB: []\nC: []\nE: []"), ParseErrorKind::NoSuchPeg);
    assert_eq!(get_kind("[[1], []]"), ParseErrorKind::Unexpected);
}

#[test]
fn move_has_pegs_up_to_h() {
    assert_eq!("Move disk 1 from A to H".parse(), Ok(Move { disk: 1, from: 0, to: 7 }));
    assert!("Move disk 1 from A to I".parse::<Move>().is_err());
}

#[test]
fn grades_transcript() {
    let cases = [
        ("A->C 1->2 A->D B->D 3->4", "Solved in 5 moves, the fewest possible."),
        ("A->D A->B D->B A->D B->A B->D A->D", "Solved in 7 moves, where 5 would do."),
        ("A->C", "Unfinished after 1 move."),
    ];
    for (text, expected) in cases {
        assert_eq!(format_result(grade_four_pegs(text)), expected);
    }
    let error = IllegalMove::EmptyPeg { peg: 3 };
    assert_eq!(grade_four_pegs("D->A").unwrap().outcome(), Outcome::Illegal { step: 0, error });
}

#[test]
fn rejects_unknown_peg() {
    assert_eq!(
        format_result(grade_four_pegs("1->5")),
        "line 1, column 4: there is no peg 5: the pegs are numbered 1 to 4"
    );
    assert_eq!(grade_four_pegs("left->right").unwrap_err().kind(), ParseErrorKind::NoSuchPeg);
}

#[test]
fn moves_that_resemble_three_stacks_are_played() {
    let text = "1->6\n[2, 1], [4, 3], [6, 5]";
    let report = transcript(&solve_tower(6, 1, 0, 5), text, Pairs, FromOne).unwrap();
    let error = IllegalMove::EmptyPeg { peg: 1 };
    assert_eq!(report.outcome(), Outcome::Illegal { step: 1, error });
}
