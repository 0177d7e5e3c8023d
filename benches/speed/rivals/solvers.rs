//! The textbook algorithms that list the moves of a solution.

use std::hint::select_unpredictable as select;

use onestep::Peg;
use onestep::hanoi::Move;

/// The tower of `disk_count` disks, from the first of `pegs` via the second to the third.
pub fn solve_recursively(
    disk_count: u32,
    [from, spare, to]: [Peg; 3],
    emit: &mut impl FnMut(Move),
) {
    // Stopping at one disk halves the calls.
    if disk_count > 1 {
        solve_recursively(disk_count - 1, [from, to, spare], emit);
    }
    emit(Move { disk: disk_count, from, to });
    if disk_count > 1 {
        solve_recursively(disk_count - 1, [spare, from, to], emit);
    }
}

/// The moves of the optimal path from left to right, each from its number alone.
#[inline]
pub fn solve_by_formula(disk_count: u32) -> impl DoubleEndedIterator<Item = Move> {
    let pegs = if disk_count % 2 == 1 { Peg::ALL } else { [Peg::Left, Peg::Right, Peg::Middle] };
    (1..1u32 << disk_count).map(move |m| Move {
        disk: m.trailing_zeros() + 1,
        from: pegs[((m & (m - 1)) % 3) as usize],
        to: pegs[(((m | (m - 1)) + 1) % 3) as usize],
    })
}

/// The moves from any position, given as the peg of each disk, to a tower on `goal`.
pub fn solve_to_tower(pegs: &[Peg], goal: Peg, emit: &mut impl FnMut(Move)) {
    let Some((&from, smaller)) = pegs.split_last() else { return };
    if from == goal {
        return solve_to_tower(smaller, goal, emit);
    }
    let spare = get_third_peg(from, goal);
    solve_to_tower(smaller, spare, emit);
    emit(Move { disk: pegs.len() as u32, from, to: goal });
    if !smaller.is_empty() {
        solve_recursively(smaller.len() as u32, [spare, from, goal], emit);
    }
}

/// The first move from any position to a tower on the right peg: that of the smallest disk that is
/// not on its target peg. The loop has no branches.
#[inline]
pub fn find_first_move(pegs: &[Peg]) -> Option<Move> {
    // With pegs 1, 2 and 3, the third is an XOR.
    let mut target = Peg::Right.index() + 1;
    let mut disk = 0;
    for (index, peg) in pegs.iter().enumerate().rev() {
        let peg = peg.index() + 1;
        disk = select(peg == target, disk, index + 1);
        target = select(peg == target, peg, peg ^ target);
    }
    // The smaller disks are all on the peg that this move does not use.
    let from = *pegs.get(disk.checked_sub(1)?)?;
    Some(Move { disk: disk as u32, from, to: get_third_peg(from, Peg::ALL[target - 1]) })
}

/// The moves from a tower on `start` to any position: [`solve_to_tower`], backward.
fn solve_from_tower(pegs: &[Peg], start: Peg, emit: &mut impl FnMut(Move)) {
    let Some((&to, smaller)) = pegs.split_last() else { return };
    if to == start {
        return solve_from_tower(smaller, start, emit);
    }
    let spare = get_third_peg(start, to);
    if !smaller.is_empty() {
        solve_recursively(smaller.len() as u32, [start, to, spare], emit);
    }
    emit(Move { disk: pegs.len() as u32, from: start, to });
    solve_from_tower(smaller, spare, emit);
}

/// The moves from any position to any other of the same size.
pub fn solve_between(start: &[Peg], goal: &[Peg], emit: &mut impl FnMut(Move)) {
    let Some(pivot) = (0..start.len()).rfind(|&disk| start[disk] != goal[disk]) else { return };
    let (disk, from, to) = (pivot as u32 + 1, start[pivot], goal[pivot]);
    let (start, goal, spare) = (&start[..pivot], &goal[..pivot], get_third_peg(from, to));
    let once = compute_tower_distance(start, spare) + compute_tower_distance(goal, spare);
    if once <= compute_tower_distance(start, to) + compute_tower_distance(goal, from) + (1 << pivot)
    {
        solve_to_tower(start, spare, emit);
        emit(Move { disk, from, to });
        solve_from_tower(goal, spare, emit);
    } else {
        solve_to_tower(start, to, emit);
        emit(Move { disk, from, to: spare });
        solve_recursively(disk - 1, [to, spare, from], emit);
        emit(Move { disk, from: spare, to });
        solve_from_tower(goal, from, emit);
    }
}

fn compute_tower_distance(pegs: &[Peg], goal: Peg) -> u64 {
    // With pegs 1, 2 and 3, the third is an XOR.
    let mut target = goal.index() + 1;
    pegs.iter().map(|peg| peg.index() + 1).rfold(0, |distance, peg| {
        let misplaced = peg != target;
        target = select(misplaced, peg ^ target, peg);
        2 * distance + u64::from(misplaced)
    })
}

fn get_third_peg(one: Peg, other: Peg) -> Peg {
    Peg::ALL[3 - one.index() - other.index()]
}
