//! `Combinations`, against the Gray codes of one Hamming weight and Pascal's triangle.

use onestep::gray::{self, Combinations, Exchange, OrderError};
use onestep::{Word, verify};
use proptest::prelude::*;
use ruint::aliases::U256;

use super::{generate_range, list_consecutive_indexes, select_range};
use crate::iter::{assert_matches_model, generate_calls};
use crate::random::{check_property, generate_number, generate_size, get_case_count, get_width};

fn list_codes_of_weight<W: Word>(bit_count: u32, weight: u32) -> Vec<W> {
    let codes = gray::codes(0..1u32 << bit_count).filter(|code| code.count_ones() == weight);
    codes.map(|code| W::from_u32(code).unwrap()).collect()
}

/// Returns `None` unless exactly one item is removed and one is added.
fn find_exchange<W: Word>(from: W, to: W) -> Option<Exchange> {
    let get_only_item =
        |bits: W| (bits.count_ones() == 1).then(|| get_width::<W>() - 1 - bits.leading_zeros());
    Some(Exchange { removed: get_only_item(from & !to)?, added: get_only_item(to & !from)? })
}

fn list_exchanges<W: Word>(sets: &[W]) -> Vec<Exchange> {
    sets.array_windows().map(|&[from, to]| find_exchange(from, to).unwrap()).collect()
}

fn is_in_gray_order<W: Word>(sets: &[W]) -> bool {
    sets.iter().map(|&set| gray::decode(set)).is_sorted_by(|index, next_index| index < next_index)
}

/// Calls `check` with every small order and its expected sets.
fn check_small_orders<W: Word>(check: fn(Combinations<W>, Vec<W>)) {
    let max_item_count = get_width::<W>().min(if get_width::<W>() > 256 { 9 } else { 13 });
    for item_count in 0..=max_item_count {
        for chosen_count in 0..=item_count {
            let order = Combinations::new(item_count, chosen_count).unwrap();
            check(order, list_codes_of_weight(item_count, chosen_count));
        }
    }
}

at_every_width!(conversions_match_codes_of_one_weight);
fn conversions_match_codes_of_one_weight<W: Word>() {
    check_small_orders::<W>(|order, sets| {
        let exchanges = list_exchanges(&sets);
        assert_eq!(order.last_index().to_usize(), Some(exchanges.len()));
        for (set_index, &set) in sets.iter().enumerate() {
            let index = W::from_usize(set_index).unwrap();
            assert_eq!(order.encode(index), Ok(set));
            assert_eq!(order.decode(set), Ok(index));
            assert_eq!(order.change_at(index), exchanges.get(set_index).copied());
        }
    });
}

at_every_width!(iterators_match_codes_of_one_weight);
fn iterators_match_codes_of_one_weight<W: Word>() {
    check_small_orders::<W>(|order, sets| {
        assert_matches_model(order.changes(..), list_exchanges(&sets), &[]);
        assert_matches_model(order.sets(..), sets, &[]);
    });
}

#[test]
fn ranges_are_clamped_to_order() {
    let sizes = (0..=14u32).prop_flat_map(|item_count| (Just(item_count), 0..=item_count));
    let inputs = (sizes, generate_range(), generate_calls());
    check_property(1000, inputs, |((item_count, chosen_count), range, calls)| {
        let order = Combinations::new(item_count, chosen_count).unwrap();
        let sets = list_codes_of_weight::<u16>(item_count, chosen_count);
        assert_matches_model(
            order.changes(range),
            select_range(list_exchanges(&sets), range),
            &calls,
        );
        assert_matches_model(order.sets(range), select_range(sets, range), &calls);
    });
}

/// Only one sequence has the right length, weight and width, and is in Gray code order.
#[test]
fn sparse_and_dense_orders_yield_every_set() {
    fn check_order<W: Word>(item_count: u32, chosen_count: u32, set_count: usize) {
        let order = Combinations::<W>::new(item_count, chosen_count).unwrap();
        let sets: Vec<W> = order.sets(..).collect();
        assert_eq!(sets.len(), set_count);
        assert!(sets.iter().all(|set| set.count_ones() == chosen_count));
        assert!(sets.iter().all(|set| get_width::<W>() - set.leading_zeros() <= item_count));
        assert!(is_in_gray_order(&sets));
        assert_matches_model(order.changes(..), list_exchanges(&sets), &[]);
        assert_matches_model(order.sets(..), sets, &[]);
    }
    check_order::<u32>(32, 2, 496);
    check_order::<u64>(64, 1, 64);
    check_order::<u64>(64, 3, 41_664);
    check_order::<u64>(40, 4, 91_390);
    check_order::<u64>(64, 61, 41_664);
    check_order::<u128>(128, 2, 8128);
    check_order::<u128>(70, 3, 54_740);
    check_order::<U256>(256, 1, 256);
    check_order::<U256>(200, 2, 19_900);
    check_order::<U256>(256, 254, 32_640);
}

/// The iterator steps from the first set, and so shares no search with `encode`.
#[test]
fn sparse_encode_matches_iterator() {
    for (item_count, chosen_count) in [(64, 1), (64, 2), (64, 3), (36, 4), (21, 5)] {
        let order = Combinations::<u64>::new(item_count, chosen_count).unwrap();
        let sets = (0..=order.last_index()).map(|index| order.encode(index).unwrap());
        assert!(sets.eq(order.sets(..)), "{chosen_count} of {item_count}");
    }
}

/// The search for the highest member changes its result at each binomial coefficient, and its
/// starting point at each index with four significant bits.
#[test]
fn sparse_encode_round_trips_at_search_boundaries() {
    for chosen_count in 1..=9 {
        let order = Combinations::<u64>::new(64, chosen_count).unwrap();
        let count_sets = |item_count| {
            Combinations::<u64>::new(item_count, chosen_count).unwrap().last_index() + 1
        };
        let bucket_starts = (0..36).flat_map(|shift| (8..16).map(move |bits| bits << shift));
        let boundaries = (chosen_count..=64).map(count_sets).chain(bucket_starts);
        let indexes = boundaries.flat_map(|boundary| [boundary - 1, boundary]);
        for index in indexes.filter(|&index| index <= order.last_index()) {
            assert_eq!(order.decode(order.encode(index).unwrap()), Ok(index), "{order:?}");
        }
    }
}

at_every_width!(set_counts_match_pascals_triangle);
fn set_counts_match_pascals_triangle<W: Word>() {
    let max_item_count = get_width::<W>().min(300);
    let mut row = vec![W::one()];
    for item_count in 1..=max_item_count {
        let sums = row.array_windows().map(|&[left, right]| left + right);
        row = [W::one()].into_iter().chain(sums).chain([W::one()]).collect();
        if item_count <= 129 || item_count == max_item_count {
            let count_sets = |chosen_count| {
                Combinations::<W>::new(item_count, chosen_count).unwrap().last_index() + W::one()
            };
            assert!((0..=item_count).map(count_sets).eq(row.iter().copied()), "{item_count} items");
        }
    }
}

/// Generates an item count and a chosen count, which is often half, near 0 or near the item count.
fn generate_order_size<W: Word>() -> impl Strategy<Value = (u32, u32)> {
    generate_size::<W>().prop_flat_map(|item_count| {
        let sparse = 0..=item_count.min(4);
        let dense = sparse.clone().prop_map(move |zero_count| item_count - zero_count);
        (Just(item_count), prop_oneof![Just(item_count / 2), 0..=item_count, sparse, dense])
    })
}

at_every_width!(large_orders_agree_with_encode_on_random_ranges);
fn large_orders_agree_with_encode_on_random_ranges<W: Word>() {
    let is_wide = get_width::<W>() > 256;
    let inputs =
        (generate_order_size::<W>(), generate_number::<W>(get_width::<W>()), generate_calls());
    check_property(
        get_case_count::<W>() / 2,
        inputs,
        |((item_count, chosen_count), seed, calls)| {
            let order = Combinations::<W>::new(item_count, chosen_count).unwrap();
            let max_len = if is_wide { 3 } else { 200 };
            let indexes = list_consecutive_indexes(seed, order.last_index(), max_len);
            let sets: Vec<W> = indexes.iter().map(|&index| order.encode(index).unwrap()).collect();
            let first = indexes[0];
            let last = indexes[indexes.len() - 1];
            assert!(is_in_gray_order(&sets));
            assert_eq!(order.decode(sets[0]), Ok(first));
            assert_eq!(order.change_at(first), list_exchanges(&sets).first().copied());
            let calls = if is_wide { &[] } else { &calls[..] };
            assert_matches_model(order.changes(first..last), list_exchanges(&sets), calls);
            assert_matches_model(order.sets(first..=last), sets, calls);
        },
    );
}

#[test]
fn passes_round_trip_and_step_checks() {
    fn check_order<W: Word>(item_count: u32, chosen_count: u32) {
        let order = Combinations::<W>::new(item_count, chosen_count).unwrap();
        let encode = |index: W| order.encode(index).unwrap();
        let is_step = |&from: &W, &to: &W| find_exchange(from, to).is_some();
        for indexes in super::list_check_ranges(order.last_index()) {
            verify::round_trip(indexes.clone(), encode, |&set| order.decode(set).unwrap()).unwrap();
            verify::single_steps(indexes, encode, is_step).unwrap();
        }
    }
    check_order::<u16>(16, 8);
    check_order::<u64>(52, 5);
    check_order::<u64>(64, 32);
    check_order::<u128>(128, 64);
}

#[test]
fn order_of_3_of_5_matches_manual() {
    let sets = Combinations::<u8>::new(5, 3).unwrap().sets(..).map(|set| format!("{set:05b}"));
    let expected = "00111 01101 01110 01011 11001 11010 11100 10101 10110 10011";
    assert_eq!(sets.collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn large_indexes_match_known_sets() {
    let hand: u64 = [4, 12, 32, 39, 43].iter().map(|card| 1 << card).sum();
    assert_eq!(Combinations::new(52, 5).unwrap().encode(1_000_000), Ok(hand));

    let order = Combinations::<u64>::new(64, 32).unwrap();
    assert_eq!(order.last_index(), 1_832_624_140_942_590_533);
    assert_eq!(order.encode(10u64.pow(18)), Ok(0xced4_7e07_52c9_c4b8));
    assert_eq!(order.sets(..).nth(10usize.pow(18)), Some(0xced4_7e07_52c9_c4b8));
}

#[test]
fn size_hint_saturates_above_usize_max() {
    let order = Combinations::<u128>::new(128, 64).unwrap();
    assert_eq!(order.sets(..).size_hint(), (usize::MAX, None));
}

#[test]
fn new_rejects_invalid_counts() {
    assert_eq!(
        Combinations::<u8>::new(9, 2).unwrap_err().to_string(),
        "item count 9 exceeds the integer width of 8 bits: use a wider type"
    );
    assert_eq!(
        Combinations::<u8>::new(3, 4).unwrap_err().to_string(),
        "chosen count 4 exceeds the item count 3"
    );
}

#[test]
fn encode_and_change_at_reject_index_out_of_range() {
    let order = Combinations::<u8>::new(5, 3).unwrap();
    let expected = OrderError::IndexOutOfRange { index: Some(10), last_index: Some(9) };
    assert_eq!(order.encode(10), Err(expected));
    assert_eq!(order.change_at(10), None);
}

#[test]
fn decode_rejects_invalid_sets() {
    let order = Combinations::<u8>::new(5, 3).unwrap();
    let get_message = |set| order.decode(set).unwrap_err().to_string();
    assert_eq!(
        get_message(0b10_0011),
        "`set` contains item 5, which is not below the item count 5"
    );
    assert_eq!(get_message(0b1111), "`set` has size 4, but the chosen count is 3");
    assert_eq!(get_message(0), "`set` has size 0, but the chosen count is 3");
}
