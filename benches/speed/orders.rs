//! Gray codes for tuples and combinations.

mod rivals;

use std::hint::black_box;

use itertools::Itertools;
use onestep::gray::{Combinations, Tuples};

use self::rivals::{
    BinomialTable, run_algorithm_h, run_algorithm_r, run_algorithm_r_on_sets, run_counter,
    run_gospers_hack,
};
use crate::inputs::generate_batch;
use crate::suite::{Row, Suite};

const ALGORITHM_H: &str = "Algorithm H";
const ALGORITHM_R: &str = "Algorithm R";
const SPARSE_ALGORITHM_R: &str = "Algorithm R, sparse";

pub fn run_benchmarks(suite: &mut Suite) {
    for (radix, digit_count) in [(2, 18), (3, 11), (5, 8), (10, 5), (100, 3)] {
        bench_turns(suite, radix, digit_count);
    }
    for radices in [&[3, 4][..], &[2, 3, 4], &[2; 5], &[6, 6], &[5, 9], &[3, 4, 5], &[4, 7, 3]] {
        bench_small_tuple_order(suite, radices);
    }
    for (chosen_count, item_count) in
        [(11, 22), (4, 52), (5, 49), (6, 30), (18, 24), (27, 30), (48, 52), (2, 5), (3, 7)]
    {
        bench_sets(suite, item_count, chosen_count);
        bench_exchanges(suite, item_count, chosen_count);
    }
    bench_sets_against_itertools(suite);
    bench_tuples_against_itertools(suite);
    bench_tuple_conversions(suite);
    bench_set_conversions(suite);
}

/// Times a reversed iterator in a `for` loop. The rivals cannot reverse, so they iterate forward.
fn bench_reversed<'a, I>(row: Row<'a>, create_iterator: impl Fn() -> I) -> Row<'a>
where
    I: DoubleEndedIterator<Item: std::hash::Hash>,
{
    let mut items: Vec<I::Item> = create_iterator().rev().collect();
    items.reverse();
    row.assert_same_output(&items).measure("onestep", items.len(), || {
        for item in create_iterator().rev() {
            black_box(item);
        }
    })
}

fn bench_turns(suite: &mut Suite, radix: u32, digit_count: usize) {
    let radices = vec![radix; digit_count];
    let get_radices = || black_box(&radices[..]);
    let iter_turns = || Tuples::<u64>::new(get_radices()).unwrap().changes(..);
    for call in ["changes", "changes().for_each", "changes().rev()"] {
        let row = suite.add_row(format!("`Tuples::{call}`, {digit_count} digits of radix {radix}"));
        let mut row = row
            .set_published(call == "changes" && [(3, 11), (10, 5)].contains(&(radix, digit_count)));
        if call == "changes" {
            measure_stream!(row, "onestep", |emit| for turn in iter_turns() {
                emit(turn)
            });
        } else if call == "changes().for_each" {
            measure_stream!(row, "onestep", |emit| iter_turns().for_each(emit));
        } else {
            row = bench_reversed(row, iter_turns);
        }
        measure_stream!(row, ALGORITHM_H, |emit| run_algorithm_h(get_radices(), emit));
    }
}

/// Includes the construction of the order and its iterator, which dominates at these sizes.
fn bench_small_tuple_order(suite: &mut Suite, radices: &[u32]) {
    let tuple_count: u32 = radices.iter().product();
    let label = format!("`Tuples::changes`, the {tuple_count} tuples of radices {radices:?}");
    let mut row = suite.add_row(label).set_published([12, 36, 60].contains(&tuple_count));
    let build_order = || Tuples::<u64>::new(black_box(radices)).unwrap();
    measure_stream!(row, "onestep", |emit| for turn in build_order().changes(..) {
        emit(turn)
    });
    measure_stream!(row, ALGORITHM_H, |emit| run_algorithm_h(black_box(radices), emit));
    measure_stream!(row, "mixed-radix counter", |emit| run_counter(black_box(radices), emit));
}

fn build_combinations(item_count: u32, chosen_count: u32) -> Combinations<u64> {
    Combinations::new(black_box(item_count), black_box(chosen_count)).unwrap()
}

fn bench_sets(suite: &mut Suite, item_count: u32, chosen_count: u32) {
    let item_count = black_box(item_count);
    let chosen_count = black_box(chosen_count);
    let iter_sets = || build_combinations(item_count, chosen_count).sets(..);
    for call in ["sets", "sets().rev()"] {
        let row = suite.add_row(format!("`Combinations::{call}`, {chosen_count} of {item_count}"));
        let mut row = row.set_published(call == "sets" && [11, 5, 27, 2].contains(&chosen_count));
        if call == "sets" {
            measure_stream!(row, "onestep", |emit| for set in iter_sets() {
                emit(set)
            });
        } else {
            row = bench_reversed(row, iter_sets);
        }
        measure_stream!(row, ALGORITHM_R, |emit| run_algorithm_r_on_sets::<false>(
            item_count,
            chosen_count,
            emit
        ));
        measure_stream!(row, SPARSE_ALGORITHM_R, |emit| run_algorithm_r_on_sets::<true>(
            item_count,
            chosen_count,
            emit
        ));

        let mut sorted_sets = Vec::new();
        run_gospers_hack(item_count, chosen_count, |set| sorted_sets.push(set));
        assert!(iter_sets().sorted().eq(sorted_sets));
        row.measure("Gosper's hack", iter_sets().count(), || {
            run_gospers_hack(black_box(item_count), black_box(chosen_count), |set| {
                _ = black_box(set)
            })
        });
    }
}

fn bench_exchanges(suite: &mut Suite, item_count: u32, chosen_count: u32) {
    let item_count = black_box(item_count);
    let chosen_count = black_box(chosen_count);
    let mut row = suite.add_row(format!("`Combinations::changes`, {chosen_count} of {item_count}"));
    measure_stream!(row, "onestep", |emit| for change in
        build_combinations(item_count, chosen_count).changes(..)
    {
        emit(change)
    });
    measure_stream!(row, ALGORITHM_R, |emit| run_algorithm_r::<false>(
        item_count,
        chosen_count,
        |change, _| emit(change)
    ));
    measure_stream!(row, SPARSE_ALGORITHM_R, |emit| run_algorithm_r::<true>(
        item_count,
        chosen_count,
        |change, _| emit(change)
    ));
}

/// `itertools` yields the same sets in lexicographic order, each as a `Vec`.
fn bench_sets_against_itertools(suite: &mut Suite) {
    let pack_members = |members: Vec<u32>| members.iter().map(|member| 1 << member).sum::<u64>();
    let iter_sets = || build_combinations(30, 6).sets(..);
    let iter_lists = || (0..black_box(30)).combinations(black_box(6));
    assert!(iter_sets().sorted().eq(iter_lists().map(pack_members).sorted()));
    suite
        .add_row("`Combinations::sets`, 6 of 30, against a crate")
        .set_published(true)
        .measure("onestep", iter_sets().count(), || iter_sets().for_each(|set| _ = black_box(set)))
        .measure("itertools", iter_sets().count(), || {
            iter_lists().for_each(|list| _ = black_box(list))
        });
}

fn bench_tuples_against_itertools(suite: &mut Suite) {
    fn visit_tuples(radices: &[u32], mut visit: impl FnMut(&[u32])) {
        let mut digits = vec![0u32; radices.len()];
        visit(&digits);
        for turn in Tuples::<u64>::new(radices).unwrap().changes(..) {
            let digit = &mut digits[turn.digit as usize];
            *digit = digit.wrapping_add_signed(if turn.up { 1 } else { -1 });
            visit(&digits);
        }
    }
    let get_radices = || black_box(&[10; 5][..]);
    let iter_lists = || get_radices().iter().map(|&radix| 0..radix).multi_cartesian_product();
    let mut tuples = Vec::new();
    visit_tuples(get_radices(), |digits| tuples.push(digits.to_vec()));
    assert!(tuples.iter().cloned().sorted().eq(iter_lists()));
    suite
        .add_row("`Tuples::changes` applied to 5 digits of radix 10, against a crate")
        .measure("onestep", tuples.len(), || {
            visit_tuples(get_radices(), |digits| _ = black_box(digits))
        })
        .measure("itertools", tuples.len(), || iter_lists().for_each(|list| _ = black_box(list)));
}

fn bench_tuple_conversions(suite: &mut Suite) {
    let radices = black_box(&[10, 3, 7, 100, 2, 5, 12, 60][..]);
    let order = Tuples::<u64>::new(radices).unwrap();
    let encode = |&index: &u64| {
        let mut digits = [0; 8];
        order.encode(index, &mut digits).unwrap();
        digits
    };
    let indexes: Vec<u64> = generate_batch(|| fastrand::u64(..=order.last_index()));
    let tuples: Vec<[u32; 8]> = indexes.iter().map(encode).collect();
    suite
        .add_row("`Tuples::encode`, 8 digits")
        .measure_each("onestep", &indexes, encode)
        .measure_each("a loop with no checks", &indexes, |&index| {
            let mut digits = [0; 8];
            rivals::unrank_tuple(radices, index, &mut digits);
            digits
        });
    suite
        .add_row("`Tuples::decode`, 8 digits")
        .measure_each("onestep", &tuples, |digits| order.decode(digits).unwrap())
        .measure_each("a loop with no checks", &tuples, |digits| {
            rivals::rank_tuple(radices, digits)
        });
}

fn bench_set_conversions(suite: &mut Suite) {
    let binomials = BinomialTable::new();
    for (chosen_count, item_count) in black_box([(5, 52), (32, 64)]) {
        let order = build_combinations(item_count, chosen_count);
        let indexes: Vec<u64> = generate_batch(|| fastrand::u64(..=order.last_index()));
        let sets: Vec<u64> = indexes.iter().map(|&index| order.encode(index).unwrap()).collect();
        suite
            .add_row(format!("`Combinations::encode`, {chosen_count} of {item_count}"))
            .set_published(chosen_count == 5)
            .measure_each("onestep", &indexes, |&index| order.encode(index).unwrap())
            .measure_each("unchecked binomial table", &indexes, |&index| {
                binomials.unrank_set(item_count, chosen_count, index)
            });
        suite
            .add_row(format!("`Combinations::decode`, {chosen_count} of {item_count}"))
            .measure_each("onestep", &sets, |&set| order.decode(set).unwrap())
            .measure_each("unchecked binomial table", &sets, |&set| binomials.rank_set(set));
    }
}
