//! Users store these forms: a change to an expected value here needs a migration.

use std::fmt::Debug;

use onestep::gray::Gray;
use onestep::hanoi::{Notation, PegNumbers, Position, multi};
use onestep::rings::{self, State};
use onestep::{HanoiPosition, Peg, RingState};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::random::{build_position, check_property, generate_digits, generate_pegs};
use crate::reference::{build_hanoi_move, build_stacks};
use crate::rings::build_state;

fn assert_forms<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: T,
    json: &str,
    binary: &[u8],
) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    assert_eq!(postcard::to_vec(&value).unwrap(), binary);
    assert_eq!(postcard::from_bytes::<T>(binary).unwrap(), value);
}

#[test]
fn stored_forms_are_stable() {
    assert_forms(build_position::<u64>(&[0, 2, 0]), "[[3,1],[],[2]]", &[2, 3, 1, 0, 1, 2]);
    assert_forms(build_position::<u8>(&[]), "[[],[],[]]", &[0, 0, 0]);
    assert_forms(build_state::<u64>(&[1, 1, 0]), r#""011""#, b"\x03011");
    assert_forms(build_state::<u8>(&[]), r#""""#, &[0]);
    assert_forms(Peg::ALL, r#"["Left","Middle","Right"]"#, &[0, 1, 2]);
    assert_forms(build_hanoi_move(3, 0, 2), r#"{"disk":3,"from":"Left","to":"Right"}"#, &[3, 0, 2]);
    assert_forms(rings::Move { ring: 2, on: true }, r#"{"ring":2,"on":true}"#, &[2, 1]);
    assert_forms(Gray::from_index(4u32), "6", &[6]);

    let four_pegs = crate::hanoi::multi::build_position::<u8>(4, &[3, 0]);
    assert_forms(four_pegs, "[[2],[],[],[1]]", &[4, 1, 2, 0, 0, 1, 1]);
    let eight_pegs = crate::hanoi::multi::build_position::<u8>(8, &[]);
    assert_forms(eight_pegs, "[[],[],[],[],[],[],[],[]]", &[8, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert_forms(
        multi::Move { disk: 1, from: 0, to: 7 },
        r#"{"disk":1,"from":0,"to":7}"#,
        &[1, 0, 7],
    );
    let notations = [Notation::Sentences, Notation::Pairs, Notation::Triples];
    assert_forms(notations, r#"["Sentences","Pairs","Triples"]"#, &[0, 1, 2]);
    assert_forms([PegNumbers::FromZero, PegNumbers::FromOne], r#"["FromZero","FromOne"]"#, &[0, 1]);
}

#[test]
fn state_serializes_without_allocator() {
    // Built without `alloc`, this format has no `collect_str`.
    for ring_count in [0, 9, 128] {
        let state = State::<u128>::from_index(ring_count, u128::from(ring_count)).unwrap();
        let mut actual = [0; 140];
        let mut expected = [0; 140];
        state.serialize(&mut minicbor_serde::Serializer::new(&mut actual[..])).unwrap();
        state
            .to_string()
            .serialize(&mut minicbor_serde::Serializer::new(&mut expected[..]))
            .unwrap();
        assert_eq!((actual, minicbor_serde::from_slice(&actual).unwrap()), (expected, state));
    }
}

#[test]
fn wide_words_serialize_as_lists_and_strings() {
    type Wide = ruint::aliases::U256;
    fn assert_same_forms<T: Serialize + DeserializeOwned + PartialEq + Debug>(
        value: T,
        equivalent: impl Serialize,
    ) {
        assert_forms(
            value,
            &serde_json::to_string(&equivalent).unwrap(),
            &postcard::to_vec(&equivalent).unwrap(),
        );
    }
    check_property(64, generate_pegs::<Wide>(), |pegs| {
        assert_same_forms(build_position::<Wide>(&pegs), build_stacks(&pegs))
    });
    check_property(64, generate_digits(200, 2), |bits| {
        assert_same_forms(
            build_state::<Wide>(&bits),
            bits.iter().rev().map(u8::to_string).collect::<String>(),
        );
    });
}

#[track_caller]
fn assert_rejected<T: DeserializeOwned + Debug>(json: &str, cause: impl ToString) {
    let message = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(message.contains(&cause.to_string()), "{json} gave: {message}");
}

#[test]
fn rejects_illegal_position() {
    use onestep::hanoi::PositionError::{DiskOutOfRange, MissingDisk, OnSmallerDisk, RepeatedDisk};
    assert_rejected::<HanoiPosition>("[[1,2],[],[]]", OnSmallerDisk { disk: 2, below: 1 });
    assert_rejected::<HanoiPosition>("[[2],[],[]]", MissingDisk { disk: 1 });
    assert_rejected::<HanoiPosition>("[[1],[1],[]]", RepeatedDisk { disk: 1 });
    assert_rejected::<Position<u8>>("[[9],[],[]]", DiskOutOfRange { disk: 9, limit: 8 });
    assert_rejected::<multi::Position>("[[],[],[],[2]]", MissingDisk { disk: 1 });
    assert!(postcard::from_bytes::<HanoiPosition>(&[2, 1, 2, 0, 0]).is_err());
}

#[test]
fn rejects_wrong_stack_count() {
    assert_rejected::<HanoiPosition>("[[1],[]]", "invalid length 2, expected three lists of disks");
    assert_rejected::<HanoiPosition>(
        "[[1],[],[],[]]",
        "invalid length 4, expected three lists of disks",
    );
    assert_rejected::<multi::Position>("[[1],[]]", "invalid length 2, expected three to eight");
    assert_rejected::<multi::Position>("[[],[],[],[],[],[],[],[],[]]", "invalid length 9");
}

#[test]
fn rejects_invalid_ring_digits() {
    for text in ["102", "1 0", " ", "1. 0", "state: 1", "1é", "+1"] {
        assert_rejected::<RingState>(&format!("{text:?}"), "expected 0 or 1");
    }
    let error = rings::PositionError::TooManyRings { rings: 9, limit: 8 };
    assert_rejected::<State<u8>>(r#""111111111""#, error);
}

#[test]
fn rejects_wrong_type_or_variant() {
    assert_rejected::<HanoiPosition>("[1,2,3]", "expected a list of disks");
    assert_rejected::<RingState>("101", "expected a string with a 0 or a 1 for each ring");
    assert_rejected::<Peg>(r#""Fourth""#, "unknown variant");
    assert_rejected::<Gray<u8>>("256", "expected u8");
}
