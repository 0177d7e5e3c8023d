//! The printed forms, and that each parses to the value that printed it.

use onestep::hanoi::Notation::{Pairs, Sentences, Triples};
use onestep::hanoi::PegNumbers::{FromOne, FromZero};
use onestep::hanoi::Towers;
use onestep::verify::{replay, transcript};
use onestep::{HanoiPosition, Peg, RingState, Solution, Word, hanoi, rings};
use proptest::prelude::*;

use super::multi::solve_tower;
use crate::random::{
    build_position, check_property, generate_digits, generate_pegs, generate_size, get_case_count,
};
use crate::reference::{build_hanoi_move, build_stacks};
use crate::rings::build_state;

at_every_width!(position_round_trips);
fn position_round_trips<W: Word>() {
    check_property(get_case_count::<W>(), generate_pegs::<W>(), |pegs| {
        let position = build_position::<W>(&pegs);
        let text = format!("{:?}", build_stacks(&pegs));
        assert_eq!(position.to_string(), text);
        assert_eq!(text.parse(), Ok(position));
    });
}

at_every_width!(state_round_trips);
fn state_round_trips<W: Word>() {
    let inputs = generate_size::<W>().prop_flat_map(|ring_count| generate_digits(ring_count, 2));
    check_property(get_case_count::<W>(), inputs, |bits| {
        let state = build_state::<W>(&bits);
        let text: String = bits.iter().rev().map(u8::to_string).collect();
        assert_eq!(state.to_string(), text);
        assert_eq!(format!("{state:?}"), format!("State({text})"));
        assert_eq!(text.parse(), Ok(state));
        assert_eq!(text.replace("01", "0 1").parse(), Ok(state));
    });
}

fn generate_piece_number() -> impl Strategy<Value = u32> {
    prop_oneof![0..20u32, any::<u32>()]
}

#[test]
fn hanoi_move_round_trips() {
    check_property(256, (generate_piece_number(), 0..3u8, 0..3u8), |(disk, from, to)| {
        let get_letter = |peg: u8| ["A", "B", "C"][peg as usize];
        let text = format!("Move disk {disk} from {} to {}", get_letter(from), get_letter(to));
        assert_eq!(build_hanoi_move(disk, from, to).to_string(), text);
        assert_eq!(text.parse(), Ok(build_hanoi_move(disk, from, to)));
    });
}

#[test]
fn ring_move_round_trips() {
    check_property(256, (generate_piece_number(), any::<bool>()), |(ring, on)| {
        let text = if on { format!("Put ring {ring} on") } else { format!("Take ring {ring} off") };
        assert_eq!(rings::Move { ring, on }.to_string(), text);
        assert_eq!(text.parse(), Ok(rings::Move { ring, on }));
        assert_eq!(text.split_once(' ').unwrap().1.parse(), Ok(rings::Move { ring, on }));
    });
}

#[test]
fn written_solution_round_trips() {
    fn check_solution<P: Towers>(solution: Solution<P>) {
        let expected = replay(&solution, solution.moves());
        assert!(expected.is_optimal() && expected.shortest() == solution.distance());
        for notation in [Sentences, Pairs, Triples] {
            for numbers in [None, Some(FromZero), Some(FromOne)] {
                let text = solution.written(notation, numbers).to_string();
                let report = transcript(&solution, &text, notation, numbers.unwrap_or(FromOne));
                assert_eq!(report, Ok(expected), "{text}");
            }
        }
    }
    for disk_count in [0, 1, 5] {
        for peg_count in 3..=8 {
            check_solution(solve_tower(peg_count, disk_count, peg_count - 1, 0));
        }
        check_solution(hanoi::Position::<u8>::tower(disk_count, Peg::Middle).unwrap().solve());
    }
}

#[test]
fn written_solution_uses_notation_and_numbering() {
    let write = |notation, numbers| solve_tower(4, 1, 0, 3).written(notation, numbers).to_string();
    assert_eq!(write(Sentences, Some(FromOne)), "Move disk 1 from Peg 1 to Peg 4");
    assert_eq!(write(Sentences, None), "Move disk 1 from A to D");
    assert_eq!(write(Pairs, Some(FromZero)), "0->3");
}

#[test]
fn width_pads_output() {
    let position = build_position::<u8>(&[0]);
    let state = build_state::<u8>(&[1, 0]);
    assert_eq!(format!("{position:>14}|{state:3}|"), " [[1], [], []]|01 |");
    assert_eq!(format!("{:.<15}", rings::Move { ring: 1, on: true }), "Put ring 1 on..");
    assert_eq!(format!("{:0>129}", build_state::<u128>(&[1; 128])), format!("0{:b}", u128::MAX));
    let long = HanoiPosition::tower(64, Peg::Left).unwrap();
    assert_eq!(
        format!("{long:>300}|{long:-^301}"),
        format!("{0:>300}|{0:-^301}", long.to_string())
    );
}

#[test]
fn precision_is_ignored() {
    let position = build_position::<u8>(&[0]);
    let state: RingState = "101110011".parse().unwrap();
    assert_eq!(format!("{state:.3}|{state:+>10.3}"), "101110011|+101110011");
    assert_eq!(format!("{position:.2}|{:2.0}|", Peg::Right), "[[1], [], []]|C |");
    assert_eq!(format!("{:>24.4}", build_hanoi_move(1, 0, 2)), " Move disk 1 from A to C");
}
