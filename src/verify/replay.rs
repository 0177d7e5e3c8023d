//! Plays a list of moves, and compares it with a shortest path.

use super::report::Report;
use crate::puzzle::{Path, Rules, Solution};
use crate::word::Bits;

/// Plays `moves` from the start of `solution`, and grades them against its goal and distance.
///
/// The moves may take any path. An illegal one ends the replay, and is in the report.
///
/// ```
/// use onestep::{RingState, rings::Move, verify};
///
/// let solution = RingState::all_on(3)?.solve();
/// assert!(verify::replay(&solution, solution.moves()).is_optimal());
///
/// let report = verify::replay(&solution, [Move { ring: 2, on: false }]);
/// assert_eq!((report.first_detour(), report.remaining()), (Some(0), 6));
/// # Ok::<(), onestep::rings::PositionError>(())
/// ```
pub fn replay<P: Rules>(
    solution: &Solution<P>,
    moves: impl IntoIterator<Item = P::Move>,
) -> Report<P> {
    let mut moves = moves.into_iter();
    let mut report = Report::new(solution);
    let mut path = *solution;
    // Moves that match a shortest path need no legality check and no distance.
    loop {
        let (match_count, mismatch);
        (match_count, mismatch, moves) = count_matching_prefix(&path, moves);
        let position = path.position_at(P::Index::from_low_u64(match_count));
        report.record_legal_moves(position.unwrap_or(path.goal()), match_count);
        let Some(mismatch) = mismatch else { return report };
        report.record_move(Ok(mismatch));
        if report.illegal.is_some() {
            return report;
        }
        match P::Path::between(&report.end, &path.goal()) {
            Some(remaining_path) if report.first_detour.is_none() => {
                path = Solution(remaining_path);
            }
            _ => break,
        }
    }
    // After a detour, or in a puzzle without distances, only legality remains to be checked.
    let (legal_count, end, illegal) = apply_remaining_moves(report.end, moves);
    report.record_legal_moves(end, legal_count);
    report.illegal = illegal;
    report
}

/// Consumes `moves` while they equal those of `path`. Returns the number of equal moves, the first
/// move that differs, and the remaining moves.
///
/// If it were inlined, its loop would compete with the rest of `replay` for registers.
#[inline(never)]
fn count_matching_prefix<P: Rules, I: Iterator<Item = P::Move>>(
    path: &Solution<P>,
    mut moves: I,
) -> (u64, Option<P::Move>, I) {
    let mut expected_moves = path.moves().0;
    let mut match_count = 0;
    let mut mismatch = None;
    let mut is_mismatch = |expected| match moves.next() {
        Some(actual) if P::Path::are_moves_equal(expected, actual) => false,
        actual => {
            mismatch = actual;
            true
        }
    };
    while let Some((first, mut run)) = expected_moves.next_run() {
        if is_mismatch(first) {
            return (match_count, mismatch, moves);
        }
        let run_len = run.len();
        if let Some(index) = run.position(&mut is_mismatch) {
            return (match_count + 1 + index as u64, mismatch, moves);
        }
        match_count += 1 + run_len as u64;
    }
    (match_count, moves.next(), moves)
}

/// Plays `moves` up to the first illegal one. Returns the number of legal moves, the position after
/// them, and the error.
#[inline]
fn apply_remaining_moves<P: Rules>(
    mut position: P,
    moves: impl Iterator<Item = P::Move>,
) -> (u64, P, Option<P::IllegalMove>) {
    let mut legal_count = 0;
    for candidate_move in moves {
        if let Err(error) = position.play(candidate_move) {
            return (legal_count, position, Some(error));
        }
        legal_count += 1;
    }
    (legal_count, position, None)
}
