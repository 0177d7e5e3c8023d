//! Tests of `Cycle`.

use onestep::gray::{self, Cycle, CycleError, Gray, Lane};

use crate::random::get_width;
use crate::reference::build_reflected_code;

fn to_code(bits: u32) -> Gray<u32> {
    Gray::from_bits(bits)
}

/// Every cycle of up to 130 positions, with its codes from the middle of the reflected code.
fn iter_short_cycles() -> impl Iterator<Item = (Cycle, Vec<Gray<u32>>)> {
    (2..=130usize).step_by(2).map(|len| {
        let all_codes = build_reflected_code(len.next_power_of_two().ilog2());
        let codes = &all_codes[(all_codes.len() - len) / 2..][..len];
        (Cycle::with_len(len as u32).unwrap(), codes.iter().copied().map(to_code).collect())
    })
}

#[test]
fn encode_matches_known_codes() {
    let cycle = Cycle::with_len(6).unwrap();
    let codes = [0b001, 0b011, 0b010, 0b110, 0b111, 0b101];
    assert!((0..6).map(|position| cycle.encode(position).unwrap()).eq(codes.map(to_code)));

    let dial = Cycle::with_len(360).unwrap();
    assert_eq!(dial.encode(0), Ok(to_code(0b001101010)));
    assert_eq!(dial.encode(359), Ok(to_code(0b101101010)));
}

#[test]
fn decode_rejects_status_bit() {
    let cycle = Cycle::with_bits(13).unwrap();
    assert_eq!(cycle.decode(to_code(0x56)), Ok(100));
    assert_eq!(
        cycle.decode(to_code(0x2056)).unwrap_err().to_string(),
        "code 0b10000001010110 is not in the cycle of positions 0 to 8191"
    );
}

#[test]
fn distances_match_known_values() {
    let cycle = Cycle::with_bits(4).unwrap();
    assert_eq!(cycle.delta(to_code(0b1000), to_code(0b1010)), Ok(-3));
    assert_eq!(cycle.delta(to_code(0b1000), to_code(0b0000)), Ok(1));
    assert_eq!(cycle.forward_distance(Gray::from_index(3), Gray::from_index(11)), Ok(8));
}

#[test]
fn uses_narrowest_bit_width() {
    for (cycle, codes) in iter_short_cycles() {
        let len = codes.len() as u32;
        let bit_count = (1..).find(|bit_count| 1 << bit_count >= len).unwrap();
        assert_eq!((cycle.bit_width(), cycle.max_position()), (bit_count, len - 1));
        assert_eq!(Cycle::with_bits(bit_count) == Ok(cycle), len == 1 << bit_count);
    }
}

#[test]
fn conversions_match_middle_of_reflected_code() {
    for (cycle, codes) in iter_short_cycles() {
        for (position, &code) in (0..).zip(&codes) {
            assert_eq!(cycle.encode(position), Ok(code));
            assert_eq!(cycle.decode(code), Ok(position));
        }
        let position = codes.len() as u32;
        let error = CycleError::PositionOutOfRange { position, max_position: position - 1 };
        assert_eq!(cycle.encode(position), Err(error));
    }
}

#[test]
fn every_method_rejects_code_outside_cycle() {
    for (cycle, codes) in iter_short_cycles() {
        let max_position = codes.len() as u32 - 1;
        let readings = (0..4 << cycle.bit_width()).chain([u32::MAX, 1 << 31]).map(to_code);
        for reading in readings.filter(|reading| !codes.contains(reading)) {
            let error = CycleError::CodeNotInCycle { code: reading.to_bits(), max_position };
            assert_eq!(cycle.decode(reading), Err(error));
            assert_eq!(cycle.next_code(reading), Err(error));
            assert_eq!(cycle.prev_code(reading), Err(error));
            assert_eq!(cycle.delta(reading, codes[0]), Err(error));
            assert_eq!(cycle.forward_distance(codes[0], reading), Err(error));
        }
    }
}

#[test]
fn adjacent_codes_differ_in_one_bit() {
    for (cycle, codes) in iter_short_cycles() {
        for (&code, &next_code) in codes.iter().zip(codes.iter().cycle().skip(1)) {
            assert_eq!((code.to_bits() ^ next_code.to_bits()).count_ones(), 1);
            assert_eq!(cycle.next_code(code), Ok(next_code));
            assert_eq!(cycle.prev_code(next_code), Ok(code));
        }
    }
}

#[test]
fn distances_match_for_every_pair() {
    for (cycle, codes) in iter_short_cycles() {
        let len = codes.len() as i32;
        for (position, &from) in (0..).zip(&codes) {
            for delta in -len / 2..len / 2 {
                let to = codes[(position + delta).rem_euclid(len) as usize];
                assert_eq!(cycle.delta(from, to), Ok(delta));
                assert_eq!(cycle.forward_distance(from, to), Ok(delta.rem_euclid(len) as u32));
            }
        }
    }
}

#[test]
fn longest_cycles_do_not_overflow() {
    for (cycle, len) in
        [(Cycle::with_bits(32), 1i64 << 32), (Cycle::with_len(u32::MAX - 1), (1 << 32) - 2)]
    {
        let cycle = cycle.unwrap();
        let encode = |position: i64| cycle.encode(position as u32).unwrap();
        assert_eq!(cycle.bit_width(), 32);
        assert_eq!(cycle.forward_distance(encode(1), encode(0)), Ok((len - 1) as u32));
        assert_eq!(cycle.next_code(encode(len - 1)), Ok(encode(0)));
        assert_eq!(cycle.prev_code(encode(0)), Ok(encode(len - 1)));
        assert_eq!(cycle.delta(encode(len - 1), encode(0)), Ok(1));
        assert_eq!(cycle.delta(encode(0), encode(len / 2)).map(i64::from), Ok(-len / 2));
        assert_eq!(cycle.delta(encode(1), encode(len / 2)).map(i64::from), Ok(len / 2 - 1));
    }
}

#[test]
fn constructors_reject_invalid_sizes() {
    for bits in [0, 33, u32::MAX] {
        assert_eq!(Cycle::with_bits(bits), Err(CycleError::BitsOutOfRange { bits }));
    }
    for len in [0, 1, 361, u32::MAX] {
        assert_eq!(Cycle::with_len(len), Err(CycleError::BadLength { len }));
    }
}

#[test]
fn evaluates_in_const_context() {
    const CYCLE: Cycle = if let Ok(cycle) = Cycle::with_len(6) { cycle } else { panic!() };
    const LAST_CODE: Gray<u32> = Gray::from_bits(0b101);
    assert_eq!(const { CYCLE.delta(Gray::from_bits(0b001), LAST_CODE) }, Ok(-1));
    assert_eq!(const { CYCLE.prev_code(LAST_CODE) }, Ok(to_code(0b111)));
    assert_eq!(const { CYCLE.next_code(LAST_CODE) }, Ok(to_code(0b001)));
}

#[test]
fn wrapping_next_ignores_cycle_bounds() {
    let cycle = Cycle::with_bits(4).unwrap();
    assert_eq!(cycle.next_code(to_code(0b1000)), Ok(to_code(0)));
    assert!(cycle.decode(to_code(0b1000).wrapping_next()).is_err());
}

#[test]
fn gray_decode_slice_ignores_cycle_offset() {
    let mut positions = [0b001101010u16, 0b001101011, 0b101101010];
    let mut indexes = positions;
    Cycle::with_len(360).unwrap().decode_slice(&mut positions).unwrap();
    gray::decode_slice(&mut indexes);
    assert_eq!((positions, indexes), ([0, 1, 359], [76, 77, 435]));
}

#[test]
fn decode_slice_reports_first_invalid_reading() {
    let mut readings = [0b001101010u16, 0b101101010, 0, 0xFFFF];
    assert_eq!(
        Cycle::with_len(360).unwrap().decode_slice(&mut readings).unwrap_err().to_string(),
        "the reading at index 2 is not in the cycle of positions 0 to 359"
    );
    assert_eq!(readings, [0b001101010, 0b101101010, 0, 0xFFFF]);
}

/// Lists codes at both ends of the cycle and of the lane, random valid codes, and one-bit errors.
fn list_test_codes(cycle: Cycle, lane_width: u32, random: &mut fastrand::Rng) -> Vec<u128> {
    let get_index = |position| u128::from(cycle.encode(position).unwrap().to_index());
    let first = get_index(0);
    let last = get_index(cycle.max_position());
    let boundaries = [0, first.saturating_sub(1), first, last, last + 1, !0 >> (128 - lane_width)];
    let mut codes = boundaries.map(gray::encode).to_vec();
    codes.extend((0..64).map(|_| gray::encode(random.u128(first..=last))));
    codes.extend((0..lane_width).map(|bit| gray::encode(first) ^ (1 << bit)));
    codes
}

/// The cycles are narrower than the lane, as wide, partly outside it and wholly outside it.
fn decode_slice_matches_scalar_decode<T: Lane>() {
    let lens = [2, 6, 200, 258, 360, 514, 1000, 65_534, 65_538, 131_074, (1 << 31) + 2, !1];
    let cycles = lens.map(Cycle::with_len).into_iter().chain([8, 9, 16, 32].map(Cycle::with_bits));
    let mut random = fastrand::Rng::with_seed(341);
    for cycle in cycles.map(Result::unwrap) {
        let max_position = cycle.max_position();
        let decode = |reading: &T| T::from_u32(cycle.decode(to_code(reading.to_u32()?)).ok()?);
        let codes = list_test_codes(cycle, get_width::<T>(), &mut random);
        let (valid, invalid): (Vec<T>, Vec<T>) =
            codes.into_iter().filter_map(T::from_u128).partition(|code| decode(code).is_some());

        for len in [0, 1, 2, 7, 33, 130, 301, 700] {
            let readings: Vec<T> =
                (0..len).filter_map(|_| random.choice(&valid).copied()).collect();
            let mut positions = readings.clone();
            assert_eq!(cycle.decode_slice(&mut positions), Ok(()));
            assert!(positions.into_iter().map(Some).eq(readings.iter().map(decode)));

            for &code in &invalid {
                let index = random.usize(..=readings.len());
                let mut corrupted = readings.clone();
                corrupted.insert(index, code);
                corrupted.extend(random.choice(&invalid).filter(|_| random.bool()));
                let before = corrupted.clone();
                let error = CycleError::ReadingNotInCycle { index, max_position };
                assert_eq!(cycle.decode_slice(&mut corrupted), Err(error), "{code} in {cycle:?}");
                assert_eq!(corrupted, before);
            }
        }
    }
}
at_every_width!(decode_slice_matches_scalar_decode:
    u8 = u8, u16 = u16, u32 = u32, u64 = u64, u128 = u128, usize = usize);
