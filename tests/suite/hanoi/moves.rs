//! The rules of moves, tested without any encoding.

use std::collections::HashSet;

use onestep::hanoi::{IllegalMove, Move, Position};
use onestep::{Peg, Word};

use crate::random::{build_position, check_property, generate_pegs, get_case_count};
use crate::reference::{
    Digits, build_hanoi_move, build_stacks, list_all_digits, list_hanoi_neighbours,
};

/// A position, with its stacks and legal moves from the reference implementation.
struct Case<W> {
    position: Position<W>,
    stacks: [Vec<u32>; 3],
    neighbours: Vec<(Move, Digits)>,
}

impl<W: Word> Case<W> {
    fn new(pegs: &Digits) -> Self {
        let neighbours = list_hanoi_neighbours(pegs);
        Self { position: build_position(pegs), stacks: build_stacks(pegs), neighbours }
    }

    fn play_on_reference(&self, candidate_move: Move) -> Result<Position<W>, IllegalMove> {
        if let Some((_, pegs)) = self.neighbours.iter().find(|entry| entry.0 == candidate_move) {
            return Ok(build_position(pegs));
        }
        let Move { disk, from, to } = candidate_move;
        let disk_count = self.stacks.iter().map(Vec::len).sum::<usize>() as u32;
        let get_top = |peg: Peg| *self.stacks[peg.index()].last().unwrap();
        Err(match Peg::ALL.into_iter().find(|peg| self.stacks[peg.index()].contains(&disk)) {
            None => IllegalMove::NoSuchDisk { disk, disks: disk_count },
            Some(_) if from == to => IllegalMove::SamePeg { peg: to },
            Some(actual) if actual != from => IllegalMove::WrongPeg { disk, from, actual },
            Some(_) if get_top(from) < disk => IllegalMove::Covered { disk, top: get_top(from) },
            Some(_) => IllegalMove::OntoSmallerDisk { disk, to, top: get_top(to) },
        })
    }

    fn check_legal_moves(&self) {
        let expected: HashSet<Move> = self.neighbours.iter().map(|entry| entry.0).collect();
        assert_eq!(self.position.legal_moves().collect::<HashSet<_>>(), expected);
        assert_eq!(self.position.legal_moves().len(), expected.len());
    }

    fn check_play(&self, from: u8, to: u8) {
        let disk_count = self.position.disk_count();
        let top_disks = self.stacks.iter().filter_map(|stack| stack.last().copied());
        for disk in (0..6).chain(top_disks).chain([disk_count, disk_count + 1, u32::MAX]) {
            let candidate_move = build_hanoi_move(disk, from, to);
            let expected = self.play_on_reference(candidate_move);
            let mut position = self.position;
            assert_eq!(position.play(candidate_move), expected.map(drop));
            assert_eq!(position, expected.unwrap_or(self.position));
            assert_eq!(self.position.after(candidate_move), expected);
        }
    }

    fn check_move_between(&self, from: u8, to: u8) {
        let top_disk = self.stacks[from as usize].last().copied();
        let top_move = build_hanoi_move(top_disk.unwrap_or(0), from, to);
        let expected = match top_disk {
            _ if from == to => Err(IllegalMove::SamePeg { peg: top_move.from }),
            None => Err(IllegalMove::EmptyPeg { peg: top_move.from }),
            Some(_) => self.play_on_reference(top_move).map(|_| top_move),
        };
        assert_eq!(self.position.move_between(top_move.from, top_move.to), expected);
    }
}

fn assert_moves_match_reference<W: Word>(pegs: &Digits) {
    let case = Case::<W>::new(pegs);
    case.check_legal_moves();
    for peg_pair in list_all_digits(2, 3) {
        case.check_play(peg_pair[0], peg_pair[1]);
        case.check_move_between(peg_pair[0], peg_pair[1]);
    }
}

#[test]
fn moves_match_reference_for_every_position_to_8_disks() {
    for pegs in (0..=8).flat_map(|disk_count| list_all_digits(disk_count, 3)) {
        assert_moves_match_reference::<u8>(&pegs);
    }
}

at_every_width!(moves_match_reference_for_random_positions);
fn moves_match_reference_for_random_positions<W: Word>() {
    check_property(get_case_count::<W>(), generate_pegs::<W>(), |pegs| {
        assert_moves_match_reference::<W>(&pegs);
    });
}
