//! Gray codes for tuples and combinations.

use onestep::Word;
use onestep::gray::{Combinations, Tuples};

use crate::everything::keep_iterator;
use crate::keep;

pub fn keep_all() {
    keep_word::<u8>();
    keep_word::<u16>();
    keep_word::<u32>();
    keep_word::<u64>();
    keep_word::<u128>();
    keep_word::<usize>();
}

fn keep_word<W: Word>() {
    keep!(|radices: &'static [u32]| Tuples::<W>::new(radices));
    keep!(|order: Tuples<W>, step: W| (order.last_index(), order.change_at(step)));
    keep!(|order: Tuples<W>, index: W, digits: &mut [u32]| order.encode(index, digits));
    keep!(|order: Tuples<W>, digits: &[u32]| order.decode(digits));
    keep!(|order: Tuples<W>, from: W, to: W, skip_count: usize| keep_iterator(
        order.changes(from..=to),
        skip_count
    ));

    keep!(|item_count: u32, chosen_count: u32| Combinations::<W>::new(item_count, chosen_count));
    keep!(|order: Combinations<W>, step: W| (order.last_index(), order.change_at(step)));
    keep!(|order: Combinations<W>, value: W| (order.encode(value), order.decode(value)));
    keep!(|order: Combinations<W>, from: W, to: W, skip_count: usize| keep_iterator(
        order.sets(from..=to),
        skip_count
    ));
    keep!(|order: Combinations<W>, from: W, to: W, skip_count: usize| keep_iterator(
        order.changes(from..=to),
        skip_count
    ));
}
