//! All code that reads text: each `FromStr`, and the lists of moves that `verify` grades.
//! `docs/text.md` is the reference of the forms.
//!
//! The parsers use recursive descent, and look ahead by copying a cursor. They take linear time,
//! constant memory and a bounded call depth. Each module imports only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `lexer` | Tokens, the cursor, and errors at byte offsets |
//! | `layout` | Headings, titles, list markers, comments and borders |
//! | `list` | Sequences, tables and JSON, for any puzzle's grammar |
//! | `hanoi`, `rings` | The grammar of each puzzle |

mod hanoi;
mod layout;
mod lexer;
mod list;
mod rings;

pub(crate) use hanoi::{ParseOptions, parse_hanoi_list};
pub(crate) use rings::parse_ring_list;
