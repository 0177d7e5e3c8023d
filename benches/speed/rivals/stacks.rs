//! A position as three `Vec` stacks.

use onestep::hanoi::Move;
use onestep::{HanoiPosition, Peg};

#[derive(Clone, Debug)]
pub struct Stacks(pub [Vec<u32>; 3]);

impl Stacks {
    pub fn from_position(position: &HanoiPosition) -> Self {
        Self(Peg::ALL.map(|peg| position.stack(peg).collect()))
    }

    pub fn as_slices(&self) -> [&[u32]; 3] {
        self.0.each_ref().map(Vec::as_slice)
    }

    #[inline]
    pub fn play_unchecked(&mut self, Move { disk, from, to }: Move) {
        self.0[from.index()].pop();
        self.0[to.index()].push(disk);
    }

    /// Plays the move if it is legal, and returns whether it is.
    #[inline]
    pub fn play(&mut self, candidate_move: Move) -> bool {
        let is_legal = self.0[candidate_move.from.index()].last() == Some(&candidate_move.disk)
            && self.0[candidate_move.to.index()]
                .last()
                .is_none_or(|&top| top > candidate_move.disk);
        if is_legal {
            self.play_unchecked(candidate_move);
        }
        is_legal
    }

    #[inline]
    pub fn legal_moves(&self, emit: &mut impl FnMut(Move)) {
        let tops = self.0.each_ref().map(|stack| stack.last().copied().unwrap_or(u32::MAX));
        for (from, to) in [(0, 1), (0, 2), (1, 2)] {
            let (from, to) =
                std::hint::select_unpredictable(tops[from] < tops[to], (from, to), (to, from));
            if tops[from] != u32::MAX {
                emit(Move { disk: tops[from], from: Peg::ALL[from], to: Peg::ALL[to] });
            }
        }
    }
}
