//! `proptest` strategies for positions and ring states. Needs the `proptest` feature.
//!
//! Each takes a range of sizes, in which an open end stands for the width of the word. A failing
//! case shrinks toward fewer disks or rings, and toward index 0. `any()` works too, for all
//! three types, and takes every size.
//!
//! proptest stops shrinking after `max_shrink_iters` steps, by default four times `cases`. An index
//! takes at least one step for each bit, so from about 1,000 bits, raise that limit to reach the
//! smallest failing case.
//!
//! ```
//! use onestep::{HanoiPosition, strategy};
//! use proptest::prelude::*;
//!
//! proptest!(|(position in strategy::position_on_game::<u64>(1..=20))| {
//!     let index = position.to_index()?;
//!     prop_assert_eq!(HanoiPosition::from_index(position.disk_count(), index)?, position);
//! });
//! ```

mod shrink;

// `proptest` needs `std` anyway.
extern crate std;

use core::fmt::Debug;
use core::marker::PhantomData;
use core::ops::{Bound, RangeBounds, RangeInclusive};
use std::format;
use std::vec::Vec;

use proptest::collection::vec;
use proptest::prelude::{Arbitrary, BoxedStrategy, Just, Strategy, any};
use proptest::sample::select;
use proptest::strategy::NewTree;
use proptest::test_runner::{Reason, TestRunner};

use self::shrink::Shrinker;
use crate::bit_window::BitWindow;
use crate::hanoi::multi::{self, MAX_PEG_COUNT};
use crate::hanoi::{Peg, Position};
use crate::iter::Steps;
use crate::rings::State;
use crate::word::{Bits, Word};

/// Any legal position with a number of disks in `disk_counts`.
///
/// If the range is empty or exceeds the width of `W`, the test aborts with that reason.
pub fn position<W: Word>(disk_counts: impl RangeBounds<u32>) -> BoxedStrategy<Position<W>> {
    build_sized_strategy::<W, _>(disk_counts, |disk_counts| {
        build_digit_strategy(select(&Peg::ALL), disk_counts, |pegs| {
            Position::from_pegs_smallest_first(pegs).ok()
        })
    })
}

/// A position on the optimal path from the left peg to the right, with a number of disks in
/// `disk_counts`.
///
/// If the range is empty or exceeds the width of `W`, the test aborts with that reason.
#[doc(alias = "position_on_optimal_path")]
pub fn position_on_game<W: Word>(disk_counts: impl RangeBounds<u32>) -> BoxedStrategy<Position<W>> {
    build_sized_strategy::<W, _>(disk_counts, |disk_counts| {
        build_index_strategy(disk_counts, |size, index| Position::from_index(size, index).ok())
    })
}

/// Any legal position with a number of pegs in `peg_counts` and of disks in `disk_counts`. The open
/// ends of `peg_counts` stand for 3 and 8.
///
/// If a range is empty or exceeds those limits or the width of `W`, the test aborts with that
/// reason.
pub fn multi_position<W: Word>(
    peg_counts: impl RangeBounds<u32>,
    disk_counts: impl RangeBounds<u32>,
) -> BoxedStrategy<multi::Position<W>> {
    let resolve_bound = |bound: Bound<&u32>, limit| match bound {
        Bound::Unbounded => Bound::Included(limit),
        bound => bound.cloned(),
    };
    let mut peg_counts = Steps::new((
        resolve_bound(peg_counts.start_bound(), 3),
        resolve_bound(peg_counts.end_bound(), MAX_PEG_COUNT),
    ));
    let (min_peg_count @ 3.., Some(max_peg_count @ ..=MAX_PEG_COUNT)) =
        (peg_counts.start, peg_counts.next_back())
    else {
        let reason = "the range of pegs is empty, or is not within 3 to 8";
        return AbortStrategy(reason.into(), PhantomData).boxed();
    };
    build_sized_strategy::<W, _>(disk_counts, |disk_counts| {
        let build_strategy = move |peg_count: u32| {
            build_digit_strategy(0..peg_count, disk_counts.clone(), move |pegs| {
                build_multi_position(peg_count, &pegs)
            })
        };
        (min_peg_count..=max_peg_count).prop_flat_map(build_strategy).boxed()
    })
}

/// Builds the position that has disk k on `pegs[k - 1]`.
fn build_multi_position<W: Word>(peg_count: u32, pegs: &[u32]) -> Option<multi::Position<W>> {
    let mut stacks = std::vec![Vec::new(); peg_count as usize];
    for (disk_index, &peg) in pegs.iter().enumerate().rev() {
        stacks[peg as usize].push(disk_index as u32 + 1);
    }
    let stacks: Vec<&[u32]> = stacks.iter().map(Vec::as_slice).collect();
    multi::Position::from_stacks(&stacks).ok()
}

/// Any state with a number of rings in `ring_counts`.
///
/// If the range is empty or exceeds the width of `W`, the test aborts with that reason.
pub fn ring_state<W: Word>(ring_counts: impl RangeBounds<u32>) -> BoxedStrategy<State<W>> {
    build_sized_strategy::<W, _>(ring_counts, |ring_counts| {
        build_index_strategy(ring_counts, |size, index| State::from_index(size, index).ok())
    })
}

/// Returns `build_strategy(sizes)`, or a strategy that aborts if `sizes` is empty or exceeds `W`.
fn build_sized_strategy<W: Word, T: Clone + Debug + 'static>(
    sizes: impl RangeBounds<u32>,
    build_strategy: impl FnOnce(RangeInclusive<u32>) -> BoxedStrategy<T>,
) -> BoxedStrategy<T> {
    let width = W::get_width();
    let mut steps = Steps::new((sizes.start_bound(), sizes.end_bound()));
    let min_size = steps.start;
    let max_size = match sizes.end_bound() {
        Bound::Unbounded => Some(width.max(min_size)),
        _ => steps.next_back(),
    };
    let reason = match max_size {
        Some(max_size) if max_size <= width => return build_strategy(min_size..=max_size),
        Some(max_size) => format!("size {max_size} exceeds the integer width of {width} bits"),
        None => "the range of sizes is empty".into(),
    };
    AbortStrategy(reason.into(), PhantomData).boxed()
}

/// Builds values from a list with one digit for each disk. Such a list shrinks well: it drops
/// digits, and then reduces the remaining ones.
fn build_digit_strategy<D: Strategy + 'static, T: Debug + 'static>(
    digit: D,
    sizes: RangeInclusive<u32>,
    build: impl Fn(Vec<D::Value>) -> Option<T> + 'static,
) -> BoxedStrategy<T> {
    let lengths = *sizes.start() as usize..=*sizes.end() as usize;
    vec(digit, lengths).prop_filter_map("the digits are not a valid position", build).boxed()
}

/// Builds values from a size, and an index of that many bits.
fn build_index_strategy<W: Word, T: Debug + 'static>(
    sizes: RangeInclusive<u32>,
    build: fn(u32, W) -> Option<T>,
) -> BoxedStrategy<T> {
    let min_size = *sizes.start();
    let cases = build_digit_strategy(any::<bool>(), sizes, |bits| {
        Some((bits.len() as u32, pack_bits(&bits)))
    });
    IndexStrategy { cases, min_size }
        .prop_filter_map("the index is out of range", move |(size, index)| build(size, index))
        .boxed()
}

fn pack_bits<W: Word>(bits: &[bool]) -> W {
    let mut window = BitWindow::new(W::zero());
    for (bit, &is_set) in (0..).zip(bits) {
        window.set_if(bit, is_set);
    }
    window.get_word()
}

/// Sizes and indexes that shrink as numbers. Shrinking their lists of bits would only clear bits,
/// which cannot get from 8 to 7.
#[derive(Debug)]
struct IndexStrategy<W> {
    cases: BoxedStrategy<(u32, W)>,
    min_size: u32,
}

impl<W: Word> Strategy for IndexStrategy<W> {
    type Tree = Shrinker<W>;
    type Value = (u32, W);

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        Ok(Shrinker::new(self.cases.new_tree(runner)?.current(), self.min_size))
    }
}

/// Aborts the test with a reason. A filter would abort with "Too many local rejects".
#[derive(Debug)]
struct AbortStrategy<T>(Reason, PhantomData<T>);

impl<T: Clone + Debug> Strategy for AbortStrategy<T> {
    type Tree = Just<T>;
    type Value = T;

    fn new_tree(&self, _: &mut TestRunner) -> NewTree<Self> {
        Err(self.0.clone())
    }
}

/// Needs the `proptest` feature.
impl<W: Word> Arbitrary for Position<W> {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> BoxedStrategy<Self> {
        position(..)
    }
}

/// Needs the `proptest` feature.
impl<W: Word> Arbitrary for multi::Position<W> {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> BoxedStrategy<Self> {
        multi_position(.., ..)
    }
}

/// Needs the `proptest` feature.
impl<W: Word> Arbitrary for State<W> {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> BoxedStrategy<Self> {
        ring_state(..)
    }
}
