//! Every call that is promised not to panic, for every primitive word.

use core::hint::black_box;

use onestep::gray::{self, Cycle, Gray, Lane, Tracker};
use onestep::hanoi::{self, Position, multi};
use onestep::rings::{self, State};
use onestep::{Peg, Rules, Solution};

use crate::keep;

pub fn keep_all() {
    keep!(|bits: u32| (Cycle::with_bits(bits), Cycle::with_len(bits)));
    keep!(|cycle: Cycle, position: u32| (cycle.encode(position), cycle.bit_width()));
    keep!(|cycle: Cycle, code: Gray<u32>| cycle.decode(code));
    keep!(|cycle: Cycle, from: Gray<u32>, to: Gray<u32>| cycle.delta(from, to));
    keep!(|cycle: Cycle, from: Gray<u32>, to: Gray<u32>| cycle.forward_distance(from, to));
    keep!(|cycle: Cycle, code: Gray<u32>| (cycle.next_code(code), cycle.prev_code(code)));
    keep!(|cycle: Cycle, first: Gray<u32>, max_step: u32| Tracker::new(cycle, first, max_step));
    keep!(|tracker: &mut Tracker, reading: Gray<u32>| tracker.update(reading));
    keep!(|tracker: Tracker| (tracker.count(), tracker.position()));
    keep!(|value: u128| (gray::const_encode(value), gray::const_decode(value)));
    keep!(|limbs: &mut [u64]| (gray::encode_limbs(limbs), gray::decode_limbs(limbs)));
    keep_word::<u8>();
    keep_word::<u16>();
    keep_word::<u32>();
    keep_word::<u64>();
    keep_word::<u128>();
    keep_word::<usize>();
}

fn keep_word<W: Lane>() {
    keep!(|value: W| (gray::encode(value), gray::decode(value), gray::flip_at(value)));
    keep!(|values: &mut [W]| (gray::encode_slice(values), gray::decode_slice(values)));
    keep!(|source: &[W], destination: &mut [W]| gray::encode_slice_into(source, destination));
    keep!(|source: &[W], destination: &mut [W]| gray::decode_slice_into(source, destination));
    keep!(|cycle: Cycle, readings: &mut [W]| cycle.decode_slice(readings));
    keep!(|code: Gray<W>| (code.to_index(), code.wrapping_next(), code.wrapping_prev()));
    keep!(|from: W, to: W, skip_count: usize| keep_iterator(gray::codes(from..=to), skip_count));
    keep!(|from: W, to: W, skip_count: usize| keep_iterator(gray::flips(from..=to), skip_count));

    keep!(|disk_count: u32, peg: Peg| Position::<W>::tower(disk_count, peg));
    keep!(|disk_count: u32, index: W| Position::from_index(disk_count, index));
    keep!(|disk_count: u32, number: W| Position::from_ternary(disk_count, number));
    keep!(|disk_count: u32, bits: [W; 2]| Position::from_bits(disk_count, bits));
    keep!(|peg_bytes: &[u8]| Position::<W>::from_peg_bytes(peg_bytes));
    keep!(|position: Position<W>| position.to_bits());
    keep!(|position: Position<W>, peg_bytes: &mut [u8]| position.write_peg_bytes(peg_bytes));
    keep!(|disk_count: u32, indexes: &[W], positions: &mut [[W; 2]]| {
        hanoi::encode_slice_into(disk_count, indexes, positions)
    });
    keep!(|disk_count: u32, positions: &[[W; 2]], indexes: &mut [W]| {
        hanoi::decode_slice_into(disk_count, positions, indexes)
    });
    keep!(|stacks: [&[u32]; 3]| Position::<W>::from_stacks(stacks));
    keep!(|pegs: &[Peg]| Position::<W>::from_pegs_smallest_first(pegs.iter().copied()));
    keep!(|position: Position<W>| (position.to_index(), position.to_ternary(), position.solve()));
    keep!(|position: Position<W>, peg: Peg| keep_iterator(position.stack(peg), 1));
    keep!(|position: Position<W>| keep_iterator(position.pegs_smallest_first(), 1));
    keep!(|position: Position<W>| keep_iterator(position.legal_moves(), 1));
    keep!(|position: Position<W>, disk: u32, peg: Peg| (position.peg_of(disk), position.top(peg)));
    keep!(|position: Position<W>, from: Peg, to: Peg| position.move_between(from, to));
    keep!(|position: Position<W>, candidate_move: hanoi::Move| position.after(candidate_move));
    keep!(|start: Position<W>, goal: Position<W>| (
        start.distance_to(&goal),
        start.solve_to(&goal)
    ));
    keep_solution::<Position<W>>();

    keep!(|peg_count: u32, disk_count: u32, peg: u32| multi::Position::<W>::tower(
        peg_count, disk_count, peg
    ));
    keep!(|peg_count: u32, disk_count: u32, number: W| multi::Position::from_number(
        peg_count, disk_count, number
    ));
    keep!(|stacks: &[&[u32]]| multi::Position::<W>::from_stacks(stacks));
    keep!(|position: multi::Position<W>, number: u32| (
        position.to_number(),
        position.peg_of(number),
        position.top(number)
    ));
    keep!(|position: multi::Position<W>, peg: u32| keep_iterator(position.stack(peg), 1));
    keep!(|position: multi::Position<W>| keep_iterator(position.legal_moves(), 1));
    keep!(|position: multi::Position<W>, from: u32, to: u32| position.move_between(from, to));
    keep!(
        |position: multi::Position<W>, candidate_move: multi::Move| position.after(candidate_move)
    );
    keep!(|start: multi::Position<W>, goal: multi::Position<W>| start.solve_to(&goal));
    keep_solution::<multi::Position<W>>();

    keep!(|ring_count: u32| (State::<W>::all_on(ring_count), State::<W>::all_off(ring_count)));
    keep!(|ring_count: u32, value: W| (
        State::from_index(ring_count, value),
        State::from_bits(ring_count, value)
    ));
    keep!(|state: State<W>, ring: u32| (state.to_index(), state.is_on(ring), state.solve()));
    keep!(|state: State<W>| keep_iterator(state.legal_moves(), 1));
    keep!(|state: State<W>, candidate_move: rings::Move| state.after(candidate_move));
    keep!(|start: State<W>, goal: State<W>| (start.distance_to(&goal), start.solve_to(&goal)));
    keep_solution::<State<W>>();
}

fn keep_solution<P: Rules>() {
    keep!(|solution: Solution<P>, step: P::Index| (
        solution.position_at(step),
        solution.move_at(step)
    ));
    keep!(|solution: Solution<P>, position: P| solution.index_of(&position));
    keep!(|solution: Solution<P>, from: P::Index, skip_count: usize| keep_iterator(
        solution.moves_in(from..),
        skip_count
    ));
    keep!(|solution: Solution<P>, from: P::Index, skip_count: usize| keep_iterator(
        solution.positions_in(from..),
        skip_count
    ));
    keep!(|solution: Solution<P>, moves: &[P::Move]| onestep::verify::replay(
        &solution,
        moves.iter().copied()
    ));
}

pub fn keep_iterator(mut items: impl DoubleEndedIterator + Clone, skip_count: usize) {
    black_box((items.next(), items.nth(skip_count), items.next_back(), items.nth_back(skip_count)));
    black_box((items.size_hint(), items.clone().last()));
    items.clone().fold((), |(), item| _ = black_box(item));
    items.rfold((), |(), item| _ = black_box(item));
}
