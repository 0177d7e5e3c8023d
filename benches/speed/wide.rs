//! How time grows with the width of the word: each row is the time for each bit.

use onestep::hanoi::Position;
use onestep::rings::State;
use onestep::{Peg, Solution, Word, gray};
use ruint::aliases::{U1024, U4096};

use crate::inputs;
use crate::suite::{Suite, call_each};

const CASE_COUNT: usize = 8;

struct Case<W: Word> {
    size: u32,
    number: W,
    three: W,
    indexed_position: Position<W>,
    solution: Solution<Position<W>>,
    step: W,
    stacks: [Vec<u32>; 3],
    position_text: String,
    state_text: String,
}

impl<W: Word> Case<W> {
    fn convert_stacks(&self) -> Option<Position<W>> {
        Position::from_stacks(self.stacks.each_ref().map(Vec::as_slice)).ok()
    }

    fn parse_position(&self) -> Option<Position<W>> {
        self.position_text.parse().ok()
    }

    fn parse_state(&self) -> Option<State<W>> {
        self.state_text.parse().ok()
    }
}

fn generate_cases<W: Word>(size: u32) -> Vec<Case<W>> {
    let case = |_| {
        let (start, number): (Position<W>, W) =
            (inputs::generate_position(size), inputs::generate_number(size));
        let solution: Solution<Position<W>> =
            start.solve_to(&inputs::generate_position(size)).unwrap();
        Case {
            size,
            number,
            three: W::from_u8(3).unwrap(),
            indexed_position: inputs::generate_indexed_position(size),
            solution,
            step: number % solution.distance(),
            stacks: Peg::ALL.map(|peg| start.stack(peg).collect()),
            position_text: start.to_string(),
            state_text: State::from_bits(size, number).unwrap().to_string(),
        }
    };
    (0..CASE_COUNT).map(case).collect()
}

pub fn run_benchmarks(suite: &mut Suite) {
    let (wide, narrow): (Vec<Case<U4096>>, Vec<Case<U1024>>) =
        (generate_cases(4096), generate_cases(1024));
    macro_rules! compare_widths {
        ($name:literal, |$case:ident| $call:expr) => {
            suite
                .add_row(concat!($name, ", each of 4096 bits"))
                .measure("onestep", CASE_COUNT * 4096, || call_each(&wide, |$case| $call))
                .start_baselines()
                .measure("1024 bits", CASE_COUNT * 1024, || call_each(&narrow, |$case| $call));
        };
    }
    compare_widths!("`from_index`", |case| Position::from_index(case.size, case.number));
    compare_widths!("`to_index`", |case| case.indexed_position.to_index());
    compare_widths!("`distance_to`", |case| case
        .indexed_position
        .distance_to(&case.solution.goal()));
    compare_widths!("`position_at`", |case| case.solution.position_at(case.step));
    compare_widths!("`move_at`", |case| case.solution.move_at(case.step));
    compare_widths!("`legal_moves` and `after`", |case| case
        .indexed_position
        .legal_moves()
        .last()
        .map(|next| case.indexed_position.after(next)));
    compare_widths!("`from_stacks`", |case| case.convert_stacks());
    compare_widths!("print a position", |case| case.indexed_position.to_string());
    compare_widths!("parse a position", |case| case.parse_position());
    compare_widths!("parse a state", |case| case.parse_state());
    compare_widths!("`ruint`'s own shift and XOR", |case| case.number ^ (case.number >> 1));
    compare_widths!("`ruint`'s own division by 3", |case| case.number / case.three);
    compare_widths!("`decode`", |case| gray::decode(case.number));
    compare_widths!("`from_ternary`", |case| Position::from_ternary(case.size, case.number));
}
