//! The caller's fallible functions, and the text of their errors.

use core::convert::Infallible;
use core::fmt::{self, Debug, Display, Write};

use crate::fmt::TruncatedString;

/// The return type of a fallible function: an `Option`, or a `Result` whose error is `Debug`.
#[diagnostic::on_unimplemented(
    message = "the function must return an `Option` or a `Result` of `{T}`, but returns `{Self}`",
    note = "the error of a `Result` must be `Debug`",
    note = "if the function cannot fail, wrap its result in `Some`"
)]
pub(super) trait Fallible<T> {
    type Error: Debug;

    /// Returns the value or the error. The error is `None` for an `Option`.
    fn into_result(self) -> Result<T, Option<Self::Error>>;
}

impl<T> Fallible<T> for Option<T> {
    type Error = Infallible;

    fn into_result(self) -> Result<T, Option<Infallible>> {
        self.ok_or(None)
    }
}

impl<T, E: Debug> Fallible<T> for Result<T, E> {
    type Error = E;

    fn into_result(self) -> Result<T, Option<E>> {
        self.map_err(Some)
    }
}

/// A function from `Input` to a [`Fallible`] `Output`.
///
/// A type parameter for the return type would also work, but callers would then have to write
/// `hanoi_codec::<u32, _, _>` to choose the word.
pub(super) trait FallibleFn<Input, Output>:
    FnMut(Input) -> <Self as FallibleFn<Input, Output>>::Return
{
    type Return: Fallible<Output>;
}

impl<F: FnMut(Input) -> R, R: Fallible<Output>, Input, Output> FallibleFn<Input, Output> for F {
    type Return = R;
}

/// A prefix of the `Debug` text of a caller's error. It prints as `Err(text)`, on one line.
///
/// A longer one would trigger Clippy's `result_large_err` in callers that return a `Mismatch<u64>`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ErrorText(TruncatedString<72>);

impl ErrorText {
    pub(super) fn new(error: impl Debug) -> Self {
        Self(TruncatedString::new(format_args!("{error:?}")))
    }
}

impl Display for ErrorText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, ellipsis) = self.0.as_parts();
        f.write_str("Err(")?;
        for character in text.chars() {
            match character {
                // `Debug` has already quoted and escaped any strings, so these are its delimiters.
                '"' | '\'' | '\\' => f.write_char(character)?,
                _ => write!(f, "{}", character.escape_debug())?,
            }
        }
        write!(f, "{ellipsis})")
    }
}

/// Formats the value, or `None`.
pub(super) fn format_or_none(value: Option<impl Display>) -> impl Display {
    fmt::from_fn(move |f| match &value {
        Some(value) => value.fmt(f),
        None => f.write_str("None"),
    })
}
