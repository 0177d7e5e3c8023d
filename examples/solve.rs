//! Draws the first moves of the solution of a Hanoi position or a ring state.
//!
//! ```sh
//! cargo run --example solve -- "[[3], [1], [2]]"
//! cargo run --example solve -- 111111111
//! ```

use std::error::Error;
use std::process::ExitCode;

use onestep::{HanoiPosition, Puzzle, RingState};

const PRINTED_MOVE_COUNT: usize = 4;

fn print_solution(start: impl Puzzle) {
    let solution = start.solve();
    println!("{}\n\nMoves to the goal: {}", start.diagram(), solution.distance());
    for (next_move, position) in
        solution.moves().zip(solution.positions().skip(1)).take(PRINTED_MOVE_COUNT)
    {
        println!("\n{next_move}\n{}", position.diagram());
    }
}

fn solve_argument() -> Result<(), Box<dyn Error>> {
    let text = std::env::args()
        .nth(1)
        .ok_or(r#"give a position such as "[[3], [1], [2]]", or rings such as 111111111"#)?;
    if text.contains(['[', '(']) {
        print_solution(text.parse::<HanoiPosition>()?);
    } else {
        print_solution(text.parse::<RingState>()?);
    }
    Ok(())
}

fn main() -> ExitCode {
    match solve_argument() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
