//! Tests of `src/rings`.

use onestep::rings::{IllegalMove, Move, PositionError, State};
use onestep::{RingState, Word};

use crate::random::{
    check_property, generate_size_and_number, get_case_count, get_width, pack_bits, unpack_bits,
};
use crate::reference::{
    Digits, encode_digits, list_all_digits, list_ring_neighbours, search_breadth_first,
};

/// Builds the state that has ring k on if `bits[k - 1]` is 1.
pub fn build_state<W: Word>(bits: &[u8]) -> State<W> {
    State::from_bits(bits.len() as u32, pack_bits(bits)).unwrap()
}

/// A000975 of the On-Line Encyclopedia of Integer Sequences.
#[test]
fn distance_matches_oeis_sequence() {
    let distances = (0..12).map(|count| RingState::all_on(count).unwrap().solve().distance());
    assert!(distances.eq([0, 1, 2, 5, 10, 21, 42, 85, 170, 341, 682, 1365]));
}

#[test]
fn nine_ring_states_match_published_values() {
    let compute_index = |text: &str| text.parse::<RingState>().unwrap().to_index();
    assert_eq!(compute_index("111111111"), 341);
    assert_eq!(compute_index("100000000"), 511);
    let after_two_moves = RingState::all_on(9).unwrap().solve().positions().nth(2).unwrap();
    assert_eq!(after_two_moves.to_string(), "111111010");
}

at_every_width!(index_matches_breadth_first_search: u8 = u8, u16 = u16);
fn index_matches_breadth_first_search<W: Word>() {
    for ring_count in 0..=get_width::<W>() {
        let distances = search_breadth_first(&vec![0; ring_count as usize], list_ring_neighbours);
        assert_eq!(distances.len(), 1 << ring_count);
        for (bits, distance) in distances {
            let index = W::from_u64(distance).unwrap();
            assert_eq!(State::from_index(ring_count, index), Ok(build_state(&bits)));
            assert_eq!(build_state::<W>(&bits).to_index(), index);
        }
    }
}

at_every_width!(bits_are_gray_code_of_index);
fn bits_are_gray_code_of_index<W: Word>() {
    check_property(
        get_case_count::<W>(),
        generate_size_and_number::<W>(),
        |(ring_count, index)| {
            let state = State::from_index(ring_count, index).unwrap();
            assert_eq!(state.to_bits(), pack_bits(&encode_digits(&unpack_bits(index, ring_count))));
            assert_eq!(state.to_index(), index);
            assert_eq!(state.ring_count(), ring_count);
        },
    );
}

fn look_up_ring(bits: &[u8], ring: u32) -> Option<bool> {
    bits.get((ring as usize).wrapping_sub(1)).map(|&bit| bit == 1)
}

fn classify_illegal_move(bits: &[u8], Move { ring, on }: Move) -> IllegalMove {
    match look_up_ring(bits, ring) {
        None => IllegalMove::NoSuchRing { ring, rings: bits.len() as u32 },
        Some(is_on) if is_on == on => IllegalMove::AlreadyThere { ring, on },
        Some(_) => {
            let is_on = |other| look_up_ring(bits, other).unwrap();
            let blocker = (1..ring).find(|&other| is_on(other) != (other == ring - 1)).unwrap();
            IllegalMove::Blocked { ring, blocker, blocker_on: is_on(blocker) }
        }
    }
}

fn assert_moves_match_reference<W: Word>(bits: &Digits) {
    let start = build_state::<W>(bits);
    let neighbours = list_ring_neighbours(bits);
    assert!(start.legal_moves().eq(neighbours.iter().map(|&(legal_move, _)| legal_move)));

    let ring_count = bits.len() as u32;
    let boundary_rings = start.legal_moves().flat_map(|Move { ring, .. }| [ring, ring + 1]);
    for ring in (0..9).chain(boundary_rings).chain([ring_count, ring_count + 1, u32::MAX]) {
        assert_eq!(start.is_on(ring), look_up_ring(bits, ring));
        for candidate_move in [false, true].map(|on| Move { ring, on }) {
            let expected =
                match neighbours.iter().find(|(legal_move, _)| *legal_move == candidate_move) {
                    Some((_, next_bits)) => Ok(build_state(next_bits)),
                    None => Err(classify_illegal_move(bits, candidate_move)),
                };
            let mut state = start;
            assert_eq!(state.play(candidate_move), expected.map(drop));
            assert_eq!(state, expected.unwrap_or(start));
            assert_eq!(start.after(candidate_move), expected);
        }
    }
}

#[test]
fn moves_match_reference_up_to_8_rings() {
    for bits in (0..=8).flat_map(|ring_count| list_all_digits(ring_count, 2)) {
        assert_moves_match_reference::<u8>(&bits);
    }
}

at_every_width!(moves_match_reference_in_random_states);
fn moves_match_reference_in_random_states<W: Word>() {
    check_property(
        get_case_count::<W>(),
        generate_size_and_number::<W>(),
        |(ring_count, index)| {
            assert_moves_match_reference::<W>(&encode_digits(&unpack_bits(index, ring_count)));
        },
    );
}

at_every_width!(ring_count_is_limited_to_width);
fn ring_count_is_limited_to_width<W: Word>() {
    let limit = get_width::<W>();
    assert_eq!(State::<W>::all_on(limit).unwrap().to_bits(), W::max_value());
    assert_eq!(State::<W>::all_off(limit).unwrap().to_bits(), W::zero());
    for ring_count in [limit + 1, u32::MAX] {
        let expected = Err(PositionError::TooManyRings { rings: ring_count, limit });
        assert_eq!(State::all_on(ring_count), expected);
        assert_eq!(State::all_off(ring_count), expected);
        assert_eq!(State::from_index(ring_count, W::zero()), expected);
        assert_eq!(State::from_bits(ring_count, W::zero()), expected);
    }
}

at_every_width!(constructors_reject_bit_above_ring_count);
fn constructors_reject_bit_above_ring_count<W: Word>() {
    for ring_count in 0..get_width::<W>() {
        let value = W::one() << ring_count as usize;
        let expected = PositionError::IndexOutOfRange { index: value.to_u64(), rings: ring_count };
        assert_eq!(State::from_index(ring_count, value), Err(expected));
        let expected = PositionError::BitsOutOfRange { ring: ring_count + 1, rings: ring_count };
        assert_eq!(State::from_bits(ring_count, value), Err(expected));
    }
}

#[test]
fn position_error_messages_contain_values() {
    let error = State::<u8>::all_on(9).unwrap_err();
    assert_eq!(error.to_string(), "ring count 9 exceeds the integer width of 8 bits");
    let error = State::from_bits(3, 0b1_0000u8).unwrap_err();
    assert_eq!(error.to_string(), "`bits` sets ring 5, which exceeds the ring count 3");
}

#[test]
fn diagram_has_third_line_only_if_a_ring_is_off() {
    let draw_diagram = |bits| build_state::<u8>(bits).diagram().to_string();
    assert_eq!(draw_diagram(&[1, 1]), "  2  1\n==O==O==");
    assert_eq!(draw_diagram(&[1, 1, 0]), "  3  2  1\n=====O==O==\n  O");
}

#[test]
fn diagram_widens_columns_for_three_digit_rings() {
    let diagram = State::<u128>::all_off(100).unwrap().diagram().to_string();
    assert!(diagram.starts_with(" 100  99"));
    assert!(diagram.ends_with("   O   O"));
}
