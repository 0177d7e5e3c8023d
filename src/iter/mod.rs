//! The parts of the crate's seekable iterators.
//!
//! A [`Sequence`] computes the item at any step, which is a *seek*. A seek also returns a *run* of
//! adjacent items, which are much cheaper, and are usually read from a [`Table`]. A [`Cursor`] is
//! the iterator: it consumes a run, and then seeks the next.

mod cursor;
mod steps;
mod table;

pub(crate) use cursor::{Cursor, Sequence};
pub(crate) use steps::Steps;
pub(crate) use table::{ROW_LEN, Table, TableRun};

/// Implements the iterator traits for a tuple struct whose first field is [`Steps`] or a
/// [`Cursor`].
///
/// Given `$convert`, it yields `$convert(item)`, or `$convert(&self.$field, item)`. `Iterator::map`
/// is unsuitable, since its `nth` computes every item that it skips.
macro_rules! forward_iterator {
    ($name:ident<$($life:lifetime,)? $param:ident: $bound:ident>, $item:ty $(, $convert:expr $(, $field:tt)?)?) => {
        impl<$($life,)? $param: $bound> Iterator for $name<$($life,)? $param> {
            type Item = $item;

            #[inline(always)]
            fn next(&mut self) -> Option<$item> {
                self.0.next()$(.map(|item| $convert($(&self.$field,)? item)))?
            }

            #[inline]
            fn nth(&mut self, skip_count: usize) -> Option<$item> {
                self.0.nth(skip_count)$(.map(|item| $convert($(&self.$field,)? item)))?
            }

            #[inline]
            fn last(mut self) -> Option<$item> {
                self.next_back()
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }

            /// Takes constant time.
            ///
            /// # Panics
            ///
            /// If there are more than `usize::MAX` items, as for `core`'s ranges.
            /// `size_hint().0` saturates at `usize::MAX` instead.
            #[inline]
            fn count(self) -> usize {
                self.size_hint().1.expect("item count exceeds usize::MAX")
            }

            #[inline]
            fn fold<B, F: FnMut(B, $item) -> B>(self, init: B, mut fold: F) -> B {
                self.0.fold(init, |accumulator, item| {
                    $(let item = $convert($(&self.$field,)? item);)?
                    fold(accumulator, item)
                })
            }
        }

        impl<$($life,)? $param: $bound> DoubleEndedIterator for $name<$($life,)? $param> {
            #[inline(always)]
            fn next_back(&mut self) -> Option<$item> {
                self.0.next_back()$(.map(|item| $convert($(&self.$field,)? item)))?
            }

            #[inline]
            fn nth_back(&mut self, skip_count: usize) -> Option<$item> {
                self.0.nth_back(skip_count)$(.map(|item| $convert($(&self.$field,)? item)))?
            }

            #[inline]
            fn rfold<B, F: FnMut(B, $item) -> B>(self, init: B, mut fold: F) -> B {
                self.0.rfold(init, |accumulator, item| {
                    $(let item = $convert($(&self.$field,)? item);)?
                    fold(accumulator, item)
                })
            }
        }

        impl<$($life,)? $param: $bound> core::iter::FusedIterator for $name<$($life,)? $param> {}
    };
}
pub(crate) use forward_iterator;
