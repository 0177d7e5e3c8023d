//! Formatting without an allocator: padding, truncated strings and phrases for error messages.

use core::fmt::{self, Alignment, Display, Formatter, Write};

/// Writes the ASCII output of `write_text`, padded to the formatter's width as a `str` would be.
///
/// The precision is ignored, since a truncated ring state would parse as another state.
pub(crate) fn write_padded(
    f: &mut Formatter<'_>,
    write_text: impl Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    let Some(width) = f.width() else { return write_text(f) };
    let mut counter = ByteCounter(0);
    write_text(&mut counter)?;
    let padding = width.saturating_sub(counter.0);
    let left_padding = match f.align() {
        Some(Alignment::Right) => padding,
        Some(Alignment::Center) => padding / 2,
        Some(Alignment::Left) | None => 0,
    };
    let fill = f.fill();
    (0..left_padding).try_for_each(|_| f.write_char(fill))?;
    write_text(f)?;
    (left_padding..padding).try_for_each(|_| f.write_char(fill))
}

/// A writer that discards its input and counts the bytes.
struct ByteCounter(usize);

impl Write for ByteCounter {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.len();
        Ok(())
    }
}

/// Formats a space and `value`, or nothing if `value` is `None`.
pub(crate) fn format_optional(value: Option<u64>) -> impl Display {
    fmt::from_fn(move |f| value.map_or(Ok(()), |value| write!(f, " {value}")))
}

/// Formats "index 9 is out of the range 0 to 7", for an `index` that exceeds `bit_count` bits.
pub(crate) fn format_index_out_of_range(index: Option<u64>, bit_count: u32) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, "index{} is out of the range 0 to ", format_optional(index))?;
        match 1u64.checked_shl(bit_count) {
            Some(index_count) => write!(f, "{}", index_count - 1),
            None => write!(f, "2^{bit_count} - 1"),
        }
    })
}

/// The longest prefix of a text that fits in `CAPACITY` bytes, for an error to quote.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TruncatedString<const CAPACITY: usize> {
    bytes: [u8; CAPACITY],
    len: u8,
    is_truncated: bool,
}

impl<const CAPACITY: usize> TruncatedString<CAPACITY> {
    pub(crate) fn new(text: impl Display) -> Self {
        const { assert!(CAPACITY <= u8::MAX as usize) };
        let mut string = Self { bytes: [0; CAPACITY], len: 0, is_truncated: false };
        string.is_truncated |= write!(string, "{text}").is_err();
        string
    }

    /// Returns the prefix, and `...` if the text was truncated or else an empty string.
    pub(crate) fn as_parts(&self) -> (&str, &str) {
        let prefix = str::from_utf8(&self.bytes[..usize::from(self.len)]).unwrap_or_default();
        (prefix, if self.is_truncated { "..." } else { "" })
    }
}

impl<const CAPACITY: usize> Write for TruncatedString<CAPACITY> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // A `Display` impl may ignore an error and write on, which must not leave a gap.
        if !self.is_truncated {
            let free_bytes = &mut self.bytes[usize::from(self.len)..];
            let copied_len = text.floor_char_boundary(free_bytes.len());
            free_bytes[..copied_len].copy_from_slice(&text.as_bytes()[..copied_len]);
            self.len += copied_len as u8;
            self.is_truncated = copied_len < text.len();
        }
        if self.is_truncated { Err(fmt::Error) } else { Ok(()) }
    }
}
