//! `from_number` and `to_number`.

use onestep::Word;
use onestep::hanoi::PositionError;
use onestep::hanoi::multi::Position;

use super::{build_position, generate_peg_count_and_pegs};
use crate::random::{check_property, get_case_count, get_width};

/// Horner's method by repeated addition, since `base` may not fit `W`.
fn evaluate_digits<W: Word>(base: u32, digits: &[u8]) -> Option<W> {
    digits.iter().try_rfold(W::zero(), |number, &digit| {
        (0..base).try_fold(W::from_u8(digit)?, |sum, _| sum.checked_add(&number))
    })
}

fn assert_conversions_match_reference<W: Word>(peg_count: u32, pegs: &[u8]) {
    let position = build_position::<W>(peg_count, pegs);
    let number = evaluate_digits::<W>(peg_count, pegs);
    let overflow = PositionError::NumberOverflow { bits: get_width::<W>() };
    assert_eq!(position.to_number(), number.ok_or(overflow), "{peg_count} pegs, {pegs:?}");

    let Some(number) = number else { return };
    assert_eq!(Position::from_number(peg_count, pegs.len() as u32, number), Ok(position));

    // One disk fewer than the number has digits.
    let Some(disk_count) = pegs.iter().rposition(|&peg| peg > 0) else { return };
    let disks = disk_count as u32;
    let error = PositionError::NumberOutOfRange { number: number.to_u64(), pegs: peg_count, disks };
    assert_eq!(Position::from_number(peg_count, disks, number), Err(error));
}

/// Returns the digits of `number`, least significant first, with no leading zero.
fn list_digits(base: u32, mut number: u128) -> Vec<u8> {
    let mut digits = vec![];
    while number > 0 {
        digits.push((number % u128::from(base)) as u8);
        number /= u128::from(base);
    }
    digits
}

at_every_width!(random_positions_match_reference);
fn random_positions_match_reference<W: Word>() {
    let inputs = generate_peg_count_and_pegs::<W>();
    check_property(get_case_count::<W>(), inputs, |(peg_count, pegs)| {
        assert_conversions_match_reference::<W>(peg_count, &pegs);
    });
}

#[test]
fn every_number_below_512_matches_reference() {
    for base in 3..=8 {
        for number in 0..512 {
            assert_conversions_match_reference::<u8>(base, &list_digits(base, number));
            assert_conversions_match_reference::<u64>(base, &list_digits(base, number));
        }
    }
}

/// These include the boundaries of each group, block and chunk, and the largest rounding errors.
#[test]
fn numbers_adjacent_to_powers_match_reference() {
    for base in 3..=8 {
        let powers = (0..).map_while(|exponent| u128::from(base).checked_pow(exponent));
        for power in powers.chain([1 << 32, 1 << 64, u128::MAX - 1]) {
            for number in power - 1..=power + 1 {
                let digits = list_digits(base, number);
                assert_conversions_match_reference::<u128>(base, &digits);
                if digits.len() <= 64 {
                    assert_conversions_match_reference::<u64>(base, &digits);
                }
            }
        }
    }
}

#[test]
fn out_of_range_message_contains_values() {
    let error = Position::from_number(4, 2, 16u8).unwrap_err();
    assert_eq!(error.to_string(), "the number 16 is not below 4^2, for 2 disks on 4 pegs");
}
