//! Positions to and from indexes and ternary numbers.

use onestep::hanoi::{Position, PositionError};
use onestep::rings::{self, State};
use onestep::{Peg, Word, gray};

use crate::random::{
    build_position, check_property, generate_pegs, generate_size_and_number, get_case_count,
    get_width, list_pegs, pack_bits,
};
use crate::reference::{
    compute_index_digits, find_disk_off_optimal_path, list_all_digits, solve_recursively,
};

at_every_width!(every_index_matches_recursive_solver: u8 = u8, u16 = u16);
fn every_index_matches_recursive_solver<W: Word>() {
    for disk_count in 0..=get_width::<W>() {
        let mut pegs = vec![0; disk_count as usize];
        let mut moves = solve_recursively(disk_count, 0, 2).into_iter();
        for index in (0..1 << disk_count).map(|index| W::from_u32(index).unwrap()) {
            let position = Position::from_index(disk_count, index).unwrap();
            assert_eq!(list_pegs(position), pegs);
            assert_eq!(position.to_index(), Ok(index));
            if let Some(next_move) = moves.next() {
                pegs[next_move.disk as usize - 1] = next_move.to.index() as u8;
            }
        }
    }
}

at_every_width!(each_step_changes_same_bit_disk_and_ring: u8 = u8, u16 = u16);
fn each_step_changes_same_bit_disk_and_ring<W: Word>() {
    for size in 0..=get_width::<W>() {
        for step in 1..1 << size {
            let indexes = [step - 1, step].map(|index| W::from_u32(index).unwrap());
            let changed_bits = gray::encode(indexes[0]) ^ gray::encode(indexes[1]);
            assert_eq!(changed_bits.count_ones(), 1);
            let number = changed_bits.trailing_zeros() + 1;

            let [from, to] = indexes.map(|index| Position::from_index(size, index).unwrap());
            let moves = from.legal_moves().filter(|&legal_move| from.after(legal_move) == Ok(to));
            assert!(moves.map(|legal_move| legal_move.disk).eq([number]));

            let [from, to] = indexes.map(|index| State::from_index(size, index).unwrap());
            let ring_move = rings::Move { ring: number, on: to.is_on(number).unwrap() };
            assert_eq!(from.after(ring_move), Ok(to));
        }
    }
}

at_every_width!(from_index_matches_reference);
fn from_index_matches_reference<W: Word>() {
    check_property(
        get_case_count::<W>(),
        generate_size_and_number::<W>(),
        |(disk_count, index)| {
            let pegs = list_pegs(Position::from_index(disk_count, index).unwrap());
            assert_eq!(find_disk_off_optimal_path(&pegs), None);
            assert_eq!(pack_bits::<W>(&compute_index_digits(&pegs)), index);
        },
    );
}

fn assert_index_matches_reference<W: Word>(pegs: &[u8]) {
    let expected = match find_disk_off_optimal_path(pegs) {
        Some(disk) => {
            Err(PositionError::NotOnGame { disk, peg: Peg::ALL[pegs[disk as usize - 1] as usize] })
        }
        None => Ok(pack_bits(&compute_index_digits(pegs))),
    };
    assert_eq!(build_position::<W>(pegs).to_index(), expected);
}

fn assert_ternary_matches_reference<W: Word>(pegs: &[u8]) {
    let position = build_position::<W>(pegs);
    let expected = pegs.iter().try_rfold(W::zero(), |high, &peg| {
        high.checked_add(&high)?.checked_add(&high)?.checked_add(&W::from_u8(peg)?)
    });
    let overflow = PositionError::TernaryOverflow { bits: get_width::<W>() };
    assert_eq!(position.to_ternary(), expected.ok_or(overflow));
    if let Some(number) = expected {
        assert_eq!(Position::from_ternary(pegs.len() as u32, number), Ok(position));
    }
}

#[test]
fn to_index_matches_reference_for_every_position_to_8_disks() {
    for pegs in (0..=8).flat_map(|disk_count| list_all_digits(disk_count, 3)) {
        assert_index_matches_reference::<u8>(&pegs);
        assert_index_matches_reference::<u64>(&pegs);
    }
}

#[test]
fn ternary_matches_reference_for_every_position_to_8_disks() {
    for pegs in (0..=8).flat_map(|disk_count| list_all_digits(disk_count, 3)) {
        assert_ternary_matches_reference::<u8>(&pegs);
        assert_ternary_matches_reference::<u64>(&pegs);
    }
}

at_every_width!(numbers_of_random_positions_match_references);
fn numbers_of_random_positions_match_references<W: Word>() {
    check_property(get_case_count::<W>(), generate_pegs::<W>(), |pegs| {
        assert_index_matches_reference::<W>(&pegs);
        assert_ternary_matches_reference::<W>(&pegs);
    });
}

at_every_width!(to_index_matches_reference_with_one_displaced_disk);
fn to_index_matches_reference_with_one_displaced_disk<W: Word>() {
    let strategy = (generate_size_and_number::<W>(), 0..4096usize, 1..3u8);
    check_property(get_case_count::<W>(), strategy, |((disk_count, index), bit, peg_offset)| {
        let mut pegs = list_pegs(Position::from_index(disk_count, index).unwrap());
        if let Some(peg) = pegs.get_mut(bit % disk_count.max(1) as usize) {
            *peg = (*peg + peg_offset) % 3;
        }
        assert_index_matches_reference::<W>(&pegs);
    });
}

at_every_width!(from_index_rejects_first_out_of_range_index);
fn from_index_rejects_first_out_of_range_index<W: Word>() {
    for disk_count in 0..get_width::<W>() {
        let index = W::one() << disk_count as usize;
        let error = PositionError::IndexOutOfRange { index: index.to_u64(), disks: disk_count };
        assert_eq!(Position::from_index(disk_count, index), Err(error));
    }
}

at_every_width!(maximum_word_converts_at_full_width);
fn maximum_word_converts_at_full_width<W: Word>() {
    let width = get_width::<W>();
    let maximum = W::max_value();
    assert_eq!(Position::from_index(width, maximum), Position::tower(width, Peg::Right));
    assert_eq!(Position::from_ternary(width, maximum).unwrap().to_ternary(), Ok(maximum));
}
