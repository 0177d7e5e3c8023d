//! ASCII diagrams of states.

use core::fmt::{self, Display, Formatter, Write};

use super::state::State;
use crate::bit_window::BitWindow;
use crate::word::{Bits, Word};

impl<W: Word> State<W> {
    /// An ASCII diagram of the state, with no trailing newline.
    ///
    /// The ring numbers are above the bar. Each ring is an `O`: on the bar, or below it if off.
    ///
    /// ```
    /// let diagram = onestep::RingState::from_bits(4, 0b1010)?.diagram().to_string();
    /// assert!(diagram.lines().eq([
    ///     "  4  3  2  1",
    ///     "==O=====O=====",
    ///     "     O     O",
    /// ]));
    /// # Ok::<(), onestep::rings::PositionError>(())
    /// ```
    #[must_use]
    pub fn diagram(&self) -> impl Display + use<W> {
        let state = *self;
        fmt::from_fn(move |f| state.write_diagram(f))
    }

    fn write_diagram(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let ring_count = self.ring_count();
        let column_width = ring_count.max(10).ilog10() as usize + 2;
        let mut window = BitWindow::new(self.bits);

        for ring in (1..=ring_count).rev() {
            write!(f, "{ring:>column_width$}")?;
        }
        f.write_char('\n')?;
        for bit in (0..ring_count).rev() {
            write!(f, "{:=>column_width$}", if window.get(bit) { 'O' } else { '=' })?;
        }
        f.write_str("==")?;
        if self.bits != W::build_low_mask(ring_count) {
            f.write_char('\n')?;
        }
        // Stop at the lowest ring that is off, so that the line has no trailing spaces.
        for bit in (self.bits.trailing_ones()..ring_count).rev() {
            write!(f, "{:>column_width$}", if window.get(bit) { ' ' } else { 'O' })?;
        }
        Ok(())
    }
}
