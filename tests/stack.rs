//! Every call on `u64` fits a small stack. `.ci/run stack` runs this unoptimized, where frames are
//! largest. An overflow aborts the process, so it has a binary of its own.

use onestep::gray::{self, Cycle};
use onestep::hanoi::{self, Notation, PegNumbers, Towers, multi};
use onestep::{HanoiPosition, Peg, RingState, Rules, Solution, verify};

fn run_on_small_stack(calls: fn()) {
    std::thread::Builder::new().stack_size(64 << 10).spawn(calls).unwrap().join().unwrap();
}

fn check_solution_api<P: Rules<Index = u64>>(solution: Solution<P>) {
    let middle = solution.positions().nth(3).unwrap();
    assert_eq!(solution.index_of(&middle), Some(3));
    assert_eq!(format!("# Here\n{middle:>99}").parse::<P>().unwrap(), middle);
    assert!("# [1]\n?".parse::<P>().is_err());
    assert!(!middle.diagram().to_string().is_empty());
    assert!(middle.legal_moves().all(|legal| middle.after(legal).is_ok()));
    assert_eq!(solution.moves().next_back(), solution.move_at(solution.distance() - 1));
    assert!(verify::replay(&solution, solution.moves()).is_optimal());
}

fn check_text_api<P: Towers>(solution: Solution<P>) {
    for notation in [Notation::Sentences, Notation::Pairs, Notation::Triples] {
        let list = format!("Here they are:\n{}", solution.written(notation, None));
        assert!(verify::transcript(&solution, &list, notation, PegNumbers::FromOne).is_ok());
    }
    let grade =
        |text: &str| verify::transcript(&solution, text, Notation::Pairs, PegNumbers::FromOne);
    assert_eq!(grade("Title\nfrom,to,note\nA,B,x\n# Next\nA,C").unwrap().played(), 2);
    let nested = format!("{{from: A, to: B, data: {}{}}}", "[".repeat(63), "]".repeat(63));
    assert_eq!(grade(&nested).unwrap().played(), 1);
    // A remark with a position or a move, inside an object or a heading, has the deepest calls.
    for remark in ["(on [[1], [], []])", "(A: [1])", "(or [1, 2])", "(move it back to A)"] {
        assert!(
            grade(&format!("[{{from: A {remark}, to: B, data: [[A {remark}, B], 0]}}, ?]"))
                .is_err()
        );
        assert!(grade(&format!("# A {remark} to B\nfrom,to\nA,B")).is_err());
    }
}

#[test]
fn puzzles_and_parsers_fit_small_stack() {
    run_on_small_stack(|| {
        let three_pegs = HanoiPosition::tower(5, Peg::Left).unwrap().solve();
        let build_tower = |peg| multi::Position::<u64>::tower(4, 25, peg).unwrap();
        let four_pegs = build_tower(0).solve_to(&build_tower(3)).unwrap();
        let rings = RingState::all_on(5).unwrap().solve();
        check_solution_api(three_pegs);
        check_solution_api(four_pegs);
        check_solution_api(rings);
        check_text_api(three_pegs);
        check_text_api(four_pegs);
        assert_eq!(verify::ring_transcript(&rings, "# Go\n1 off 3 off").unwrap().played(), 2);
        assert_eq!(
            multi::Position::from_number(4, 25, build_tower(1).to_number().unwrap()),
            Ok(build_tower(1))
        );
        assert!("Move disk 1 from A to C".parse::<hanoi::Move>().is_ok());
    });
}

#[test]
fn slices_and_layouts_fit_small_stack() {
    run_on_small_stack(|| {
        let indexes: Vec<u64> = (0..300).collect();
        let mut codes = vec![0; 300];
        let mut decoded = vec![0; 300];
        gray::encode_slice_into(&indexes, &mut codes).unwrap();
        gray::decode_slice_into(&codes, &mut decoded).unwrap();
        assert_eq!(decoded, indexes);

        let mut positions = vec![[0; 2]; 300];
        hanoi::encode_slice_into(9, &indexes, &mut positions).unwrap();
        hanoi::decode_slice_into(9, &positions, &mut codes).unwrap();
        assert_eq!(codes, indexes);

        let position = HanoiPosition::from_bits(9, positions[299]).unwrap();
        let mut peg_bytes = [0; 9];
        position.write_peg_bytes(&mut peg_bytes).unwrap();
        assert_eq!(HanoiPosition::from_peg_bytes(&peg_bytes), Ok(position));
    });
}

#[test]
fn gray_codes_and_checks_fit_small_stack() {
    run_on_small_stack(|| {
        let mut values: Vec<u64> = (0..300).collect();
        gray::encode_limbs(&mut values);
        gray::decode_limbs(&mut values);
        gray::encode_slice(&mut values);
        gray::decode_slice(&mut values);
        gray::encode_slice(&mut values);
        Cycle::with_bits(9).unwrap().decode_slice(&mut values).unwrap();
        assert!(values.into_iter().eq(0..300));

        let from_index = |index| HanoiPosition::from_index(64, index).ok();
        assert!(verify::hanoi_codec(64, from_index, |position| position.to_index().ok()).is_ok());
        assert!(verify::gray_codec::<u64>(64, gray::encode, gray::decode).is_ok());
        assert!(verify::round_trip(.., gray::encode::<u64>, |&code| gray::decode(code)).is_ok());
    });
}
