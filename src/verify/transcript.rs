//! Grades moves that are given as text.

use super::report::Report;
use crate::hanoi::{self, Notation, PegNumbers, Towers};
use crate::parse::{ParseOptions, parse_hanoi_list, parse_ring_list};
use crate::puzzle::Solution;
use crate::rings::{self, State};
use crate::word::Word;

/// Parses a text that is only a list of Hanoi moves, and grades them as
/// [`replay`](super::replay()) does.
///
/// The list may be lines, an array, a table or JSON; the [manual](crate::manual::text) has the
/// forms. Only the listed moves are graded: headings, comments and remarks are not instructions.
/// To grade a longer text, such as the reply of a language model, extract its answer first, as
/// `examples/grade.rs` does. Time is linear in the length of `text`, and memory is constant.
///
/// # Errors
///
/// If any of the text is not moves in that `notation`, even after an illegal move: a move often
/// looks illegal because the notation or the numbering is not the one given, and an error further
/// on says so. An illegal move itself is not an error: it is in the report.
///
/// ```
/// use onestep::hanoi::{Notation, PegNumbers};
/// use onestep::{HanoiPosition, Peg, verify};
///
/// let solution = HanoiPosition::tower(2, Peg::Left)?.solve();
/// let answer = "moves = [[1, 0, 2], [2, 0, 2]]";
/// let report = verify::transcript(&solution, answer, Notation::Triples, PegNumbers::FromZero)?;
/// assert_eq!(
///     report.to_string(),
///     "Move 2 (step 1) is illegal: disk 2 cannot go on the smaller disk 1 on peg C.",
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn transcript<P: Towers>(
    solution: &Solution<P>,
    text: &str,
    notation: Notation,
    numbers: PegNumbers,
) -> Result<Report<P>, hanoi::ParseError> {
    let start = solution.start();
    let options = ParseOptions {
        notation,
        numbers: Some(numbers),
        peg_count: start.get_peg_count(),
        disk_count: start.get_disk_count(),
    };
    let mut report = Report::new(solution);
    parse_hanoi_list(text, options, &mut |partial_move| {
        report.record_move(report.end.resolve_move(partial_move));
    })?;
    Ok(report)
}

/// Parses a text that is only a list of ring moves, and grades them as
/// [`replay`](super::replay()) does. A bare number toggles that ring.
///
/// # Errors
///
/// If any of the text is not moves, even after an illegal move.
///
/// ```
/// use onestep::{RingState, verify};
///
/// let solution = RingState::all_on(2)?.solve();
/// assert!(verify::ring_transcript(&solution, "Take off ring 2\nRemove ring 1")?.is_optimal());
/// assert_eq!(verify::ring_transcript(&solution, "1, 1, 2")?.remaining(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn ring_transcript<W: Word>(
    solution: &Solution<State<W>>,
    text: &str,
) -> Result<Report<State<W>>, rings::ParseError> {
    let mut report = Report::new(solution);
    parse_ring_list(text, solution.start().ring_count(), &mut |partial_move| {
        report.record_move(Ok(partial_move.resolve_direction(&report.end)));
    })?;
    Ok(report)
}
