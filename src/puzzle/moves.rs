//! The iterator over the moves of a solution.

use super::Rules;
use crate::iter::{Cursor, forward_iterator};

/// The iterator that [`Solution::moves`](super::Solution::moves) returns. A skip from either end
/// costs one seek.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Moves<P: Rules>(pub(crate) Cursor<P::Path>);

forward_iterator!(Moves<P: Rules>, P::Move);
