//! The text between tokens: white space, quotes, and Markdown and LaTeX markup.

/// LaTeX commands that only delimit a formula, set a font, or add space.
#[rustfmt::skip]
const LATEX_COMMANDS: [&str; 16] = [
    "\\(", "\\)", "\\[", "\\]", "\\\\", "\\,", "\\;", "\\ ", "\\quad", "\\text{", "\\textbf{",
    "\\texttt{", "\\mathrm{", "\\item", "\\left", "\\right",
];
/// The `$` around a formula, the `}` that closes `\text{` or `\boxed{`, and check marks.
const DECORATIONS: [char; 6] = ['$', '}', '☑', '✓', '✔', '✅'];

pub(crate) fn strip_prefix_ignore_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, tail) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(tail)
}

pub(super) fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether `character` is white space, a quote, or invisible.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '`' | '"' | '\'' | '“' | '”' | '‘' | '’')
        || matches!(character, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}')
}

/// Removes the spacing at the start of `text`. The `>` of a block quote is spacing only if
/// `is_line_start`.
pub(super) fn trim_spacing(mut text: &str, is_line_start: bool) -> &str {
    while let Some(remainder) = strip_spacing_item(text, is_line_start) {
        text = remainder;
    }
    text
}

fn strip_spacing_item(text: &str, is_line_start: bool) -> Option<&str> {
    match text.as_bytes() {
        [b'>', ..] if is_line_start => Some(&text[1..]),
        [b'*', b'*', ..] => Some(text.trim_start_matches('*')),
        [b'_', b'_', ..] => Some(&text[2..]),
        [b'`', b'`', b'`', ..] => Some(trim_fence_language(text.trim_start_matches('`'))),
        [b'~', b'~', b'~', ..] => Some(trim_fence_language(text.trim_start_matches('~'))),
        // `\right` is spacing, but `\rightarrow` is not.
        [b'\\', ..] if strip_prefix_ignore_case(text, "\\righta").is_some() => None,
        [b'\\', ..] => {
            LATEX_COMMANDS.iter().find_map(|command| strip_prefix_ignore_case(text, command))
        }
        _ => text.strip_prefix(|character| {
            is_blank(character) && !is_line_break(character) || DECORATIONS.contains(&character)
        }),
    }
}

/// Removes the language after a code fence, such as `python3`, if it is the last word of its line.
fn trim_fence_language(text: &str) -> &str {
    let name = text.trim_start_matches(' ');
    let version = name.trim_start_matches(|character: char| character.is_ascii_alphabetic());
    let remainder =
        version.trim_start_matches(|character| matches!(character, '0'..='9' | '+' | '#'));
    let is_language = match &name.as_bytes()[..name.len() - version.len()] {
        [] => false,
        // `A3` and `CA` can be moves.
        [_] => !version.starts_with(|character: char| character.is_ascii_digit()),
        letters => !letters.iter().all(|letter| matches!(letter, b'a'..=b'h' | b'A'..=b'H')),
    };
    let ends_line = remainder.trim_start_matches([' ', '\t']).starts_with(is_line_break);
    if is_language && ends_line { remainder } else { text }
}
