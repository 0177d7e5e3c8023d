//! Naive reference implementations, which share no logic with the crate.
//!
//! A Hanoi position is the peg of each disk, and a ring state is a 0 or 1 for each ring. Those
//! lists start at disk or ring 1, and a number's digits start at the least significant.

use std::collections::{HashMap, VecDeque};

use onestep::hanoi::multi;
use onestep::{Peg, hanoi, rings};

pub type Digits = Vec<u8>;

/// A function that lists the legal moves of a position, each with the resulting position.
pub type ListNeighbours<M> = fn(&Digits) -> Vec<(M, Digits)>;

/// Lists all `base`^`len` digit strings in numerical order.
pub fn list_all_digits(len: u32, base: u8) -> Vec<Digits> {
    (0..len).fold(vec![vec![]], |prefixes, _| {
        let append_digit =
            |digit| prefixes.iter().map(move |prefix: &Digits| [&prefix[..], &[digit]].concat());
        (0..base).flat_map(append_digit).collect()
    })
}

/// Builds the Gray code by reflection: each bit appends the list in reverse, with that bit set.
pub fn build_reflected_code(bit_count: u32) -> Vec<u32> {
    (0..bit_count).fold(vec![0], |codes, bit| {
        let reflected = codes.iter().rev().map(|code| code + (1 << bit));
        codes.iter().copied().chain(reflected).collect()
    })
}

/// Returns the bits of the Gray code of an index.
pub fn encode_digits(index_bits: &[u8]) -> Digits {
    let get_bit = |bit: usize| index_bits.get(bit).copied().unwrap_or(0);
    (0..index_bits.len()).map(|bit| u8::from(get_bit(bit) != get_bit(bit + 1))).collect()
}

pub fn build_hanoi_move(disk: u32, from: u8, to: u8) -> hanoi::Move {
    hanoi::Move { disk, from: Peg::ALL[from as usize], to: Peg::ALL[to as usize] }
}

pub fn solve_recursively(disk_count: u32, from: u8, to: u8) -> Vec<hanoi::Move> {
    if disk_count == 0 {
        return vec![];
    }
    let spare = 3 - from - to;
    let mut moves = solve_recursively(disk_count - 1, from, spare);
    moves.push(build_hanoi_move(disk_count, from, to));
    moves.extend(solve_recursively(disk_count - 1, spare, to));
    moves
}

/// Returns the disks on each peg, bottom first.
pub fn build_multi_stacks(peg_count: u32, pegs: &[u8]) -> Vec<Vec<u32>> {
    let build_stack = |peg| {
        (1..=pegs.len() as u32).rev().filter(|&disk| pegs[disk as usize - 1] == peg).collect()
    };
    (0..peg_count as u8).map(build_stack).collect()
}

pub fn build_stacks(pegs: &[u8]) -> [Vec<u32>; 3] {
    build_multi_stacks(3, pegs).try_into().unwrap()
}

/// Returns the distance for 0 to `max_disk_count` disks, by dynamic programming over every split.
pub fn compute_frame_stewart_distances(peg_count: u32, max_disk_count: usize) -> Vec<u128> {
    if peg_count == 3 {
        return (0..=max_disk_count).map(|disk_count| (1 << disk_count) - 1).collect();
    }
    let bottom_distances = compute_frame_stewart_distances(peg_count - 1, max_disk_count);
    let mut distances = vec![0];
    for disk_count in 1..=max_disk_count {
        let count_moves =
            |top_len: usize| 2 * distances[top_len] + bottom_distances[disk_count - top_len];
        distances.push((0..disk_count).map(count_moves).min().unwrap());
    }
    distances
}

/// Returns the bits of the index. The position must be on the optimal path from left to right.
pub fn compute_index_digits(pegs: &[u8]) -> Digits {
    let mut bits = vec![0; pegs.len()];
    for bit in (0..pegs.len()).rev() {
        bits[bit] = match pegs.get(bit + 1) {
            None => u8::from(pegs[bit] == 2),
            Some(&larger_disk_peg) if larger_disk_peg == pegs[bit] => bits[bit + 1],
            Some(_) => 1 - bits[bit + 1],
        };
    }
    bits
}

/// Descends the recursive solution, and returns the largest disk that is on its spare peg.
pub fn find_disk_off_optimal_path(pegs: &[u8]) -> Option<u32> {
    let mut from = 0;
    let mut to = 2;
    for (bit, &peg) in pegs.iter().enumerate().rev() {
        let spare = 3 - from - to;
        if peg == from {
            to = spare;
        } else if peg == to {
            from = spare;
        } else {
            return Some(bit as u32 + 1);
        }
    }
    None
}

/// Returns the bits of the distance to a tower on `target_peg`.
pub fn compute_tower_distance(pegs: &[u8], mut target_peg: u8) -> Digits {
    let mut bits = vec![0; pegs.len()];
    for (bit, &peg) in pegs.iter().enumerate().rev() {
        if peg != target_peg {
            bits[bit] = 1;
            target_peg = 3 - peg - target_peg;
        }
    }
    bits
}

pub fn list_multi_neighbours(peg_count: u32, pegs: &Digits) -> Vec<(multi::Move, Digits)> {
    let stacks = build_multi_stacks(peg_count, pegs);
    let mut neighbours = vec![];
    for (from, source) in (0..).zip(&stacks) {
        let Some(&disk) = source.last() else { continue };
        for (to, target) in (0..).zip(&stacks) {
            if target.last().is_none_or(|&top| top > disk) {
                let mut next_pegs = pegs.clone();
                next_pegs[disk as usize - 1] = to as u8;
                neighbours.push((multi::Move { disk, from, to }, next_pegs));
            }
        }
    }
    neighbours
}

pub fn list_hanoi_neighbours(pegs: &Digits) -> Vec<(hanoi::Move, Digits)> {
    let convert_move = |(multi::Move { disk, from, to }, next_pegs)| {
        (build_hanoi_move(disk, from as u8, to as u8), next_pegs)
    };
    list_multi_neighbours(3, pegs).into_iter().map(convert_move).collect()
}

pub fn list_ring_neighbours(bits: &Digits) -> Vec<(rings::Move, Digits)> {
    let can_move = |&bit: &usize| bit == 0 || (bits[bit - 1] == 1 && !bits[..bit - 1].contains(&1));
    let flip_bit = |bit: usize| {
        let mut next_bits = bits.clone();
        next_bits[bit] ^= 1;
        (rings::Move { ring: bit as u32 + 1, on: next_bits[bit] == 1 }, next_bits)
    };
    (0..bits.len()).filter(can_move).map(flip_bit).collect()
}

/// Returns the distance from `start` to every reachable position.
pub fn search_breadth_first<M>(
    start: &Digits,
    list_neighbours: impl Fn(&Digits) -> Vec<(M, Digits)>,
) -> HashMap<Digits, u64> {
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for (_, neighbour) in list_neighbours(&position) {
            distances.entry(neighbour.clone()).or_insert_with(|| {
                queue.push_back((neighbour, distance + 1));
                distance + 1
            });
        }
    }
    distances
}
