//! ASCII diagrams of positions.

use core::fmt::{self, Display, Formatter, Write};

use super::position::Position;
use crate::hanoi::bitboard::iter_disks;
use crate::word::Word;

impl<W: Word> Position<W> {
    /// An ASCII diagram of the position, with no trailing newline.
    ///
    /// It is drawn as for [three pegs](crate::hanoi::Position::diagram).
    ///
    /// ```
    /// let position: onestep::hanoi::multi::Position = "[[2], [], [], [1]]".parse()?;
    /// assert!(position.diagram().to_string().lines().eq([
    ///     "  |   |   |   |",
    ///     "  |   |   |   |",
    ///     " ===  |   |   =",
    ///     "--+---+---+---+--",
    /// ]));
    /// # Ok::<(), onestep::hanoi::ParseError>(())
    /// ```
    #[must_use]
    pub fn diagram(&self) -> impl Display + use<W> {
        let position = *self;
        fmt::from_fn(move |f| position.write_diagram(f))
    }

    fn write_diagram(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Peg 0 is at column `radius`, and the pegs are `2 * radius` columns apart.
        let radius = self.disk_count.max(1) as usize;
        let mut stacks = self.bitboards.map(|bitboard| iter_disks(bitboard).rev());

        for row in (0..=self.disk_count as usize).rev() {
            // Padding is written only before the next peg, so that no line has trailing spaces.
            let mut pending_padding = 0;
            for stack in stacks.iter_mut().take(self.peg_count as usize) {
                let disk = if row < stack.len() { stack.next() } else { None };
                let (character, size) = disk.map_or(('|', 1), |disk| ('=', disk as usize));
                write_repeated(f, ' ', pending_padding + radius + 1 - size)?;
                write_repeated(f, character, 2 * size - 1)?;
                pending_padding = radius - size;
            }
            f.write_char('\n')?;
        }
        for peg in 0..self.peg_count {
            write_repeated(f, '-', if peg == 0 { radius } else { 2 * radius - 1 })?;
            f.write_char('+')?;
        }
        write_repeated(f, '-', radius)
    }
}

/// Writes `character` `count` times. Padding with a format width would panic above 65,535.
fn write_repeated(f: &mut Formatter<'_>, character: char, count: usize) -> fmt::Result {
    (0..count).try_for_each(|_| f.write_char(character))
}
