//! Checks a project's own Hanoi code with three checks, and then shows the message for a bug:
//! `cargo run --example check_your_own --features proptest`.
//!
//! To use it, copy the `check_` functions into your tests, and replace `Towers` with your type.

use std::mem::swap;

use onestep::hanoi::PositionError;
use onestep::{HanoiPosition, Peg, strategy, verify};
use proptest::prelude::*;

const DISK_COUNT: u32 = 8;

/// The code under test: three stacks, each bottom first, with disk 1 the smallest.
#[derive(Debug, PartialEq)]
struct Towers([Vec<u32>; 3]);

impl Towers {
    /// The position after `index` moves of the optimal path from the left peg to the right.
    fn from_index(disk_count: u32, index: u64) -> Self {
        let mut stacks = [vec![], vec![], vec![]];
        let [mut from, mut spare, mut to] = [0, 1, 2];
        for disk in (1..=disk_count).rev() {
            if (index >> (disk - 1)) & 1 == 0 {
                stacks[from].push(disk);
                swap(&mut spare, &mut to);
            } else {
                stacks[to].push(disk);
                swap(&mut from, &mut spare);
            }
        }
        Self(stacks)
    }

    fn to_index(&self) -> Result<u64, String> {
        let disk_count = self.0.iter().flatten().count() as u32;
        let [mut from, mut spare, mut to] = [0, 1, 2];
        let mut index = 0;
        for disk in (1..=disk_count).rev() {
            if self.0[from].contains(&disk) {
                swap(&mut spare, &mut to);
            } else if self.0[to].contains(&disk) {
                index |= 1 << (disk - 1);
                swap(&mut from, &mut spare);
            } else {
                return Err(format!("disk {disk} is on the spare peg"));
            }
        }
        Ok(index)
    }
}

fn to_onestep(Towers([left, middle, right]): &Towers) -> Result<HanoiPosition, PositionError> {
    HanoiPosition::from_stacks([left, middle, right])
}

fn from_onestep(position: HanoiPosition) -> Towers {
    Towers(Peg::ALL.map(|peg| position.stack(peg).collect()))
}

/// Compares each direction with onestep's. `to_index` must also reject positions off the path.
fn check_against_onestep() {
    let from_index = |index| to_onestep(&Towers::from_index(DISK_COUNT, index));
    let to_index = |position| from_onestep(position).to_index();
    let coverage = verify::hanoi_codec(DISK_COUNT, from_index, to_index).unwrap();
    println!("hanoi_codec passed: {coverage:?}");
}

/// Checks only that one direction inverts the other, so it needs no conversion to onestep's type.
fn check_round_trip() {
    let from_index = |index| Some(Towers::from_index(DISK_COUNT, index));
    let coverage =
        verify::try_round_trip(0..1 << DISK_COUNT, from_index, Towers::to_index).unwrap();
    println!("try_round_trip passed: {coverage:?}");
}

/// Tries random positions of every size. A failing one shrinks to fewer disks and a lower index.
fn check_random_positions() {
    let config = ProptestConfig { failure_persistence: None, ..Default::default() };
    proptest!(config, |(position in strategy::position_on_game::<u64>(0..=64))| {
        let towers = from_onestep(position);
        let index = position.to_index()?;
        prop_assert_eq!(towers.to_index(), Ok(index));
        prop_assert_eq!(Towers::from_index(position.disk_count(), index), towers);
    });
    println!("proptest passed");
}

/// Injects a bug, which lists each stack top first, and prints the mismatch.
fn print_mismatch() {
    let from_index = |index| {
        let mut towers = Towers::from_index(DISK_COUNT, index);
        towers.0.iter_mut().for_each(|stack| stack.reverse());
        to_onestep(&towers)
    };
    let result = verify::hanoi_codec(DISK_COUNT, from_index, |position| position.to_index());
    println!("With a bug: {}", result.unwrap_err());
}

fn main() {
    check_against_onestep();
    check_round_trip();
    check_random_positions();
    print_mismatch();
}
