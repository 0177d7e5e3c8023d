//! The meanings of column names and JSON keys.

use super::grammar::{Column, Grammar, READ_COLUMN_COUNT};
use crate::parse::lexer::{Cursor, Keywords, RawError, strip_prefix_ignore_case};
use crate::parse_error::{Ambiguity, Expected};

/// A word in a column name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Term {
    Column(Column),
    Count,
    Number,
    Plural,
    Preposition,
}

/// These take priority over a puzzle's own keywords.
const COMMON_TERMS: [(Term, Keywords); 7] = [
    (Term::Column(Column::Step), &["step"]),
    (Term::Column(Column::MoveNumber), &["move"]),
    (Term::Column(Column::Ignored), &["id", "index", "idx"]),
    (Term::Count, &["count", "total"]),
    (Term::Number, &["number", "num", "no", "n"]),
    (Term::Plural, &["s"]),
    (Term::Preposition, &["of"]),
];

/// Splits `name` into terms by longest match, which handles `from_peg`, `targetPeg` and `DISKID`
/// alike. The last item is `None` if the name has any other word.
fn split_terms<G: Grammar>(name: &str) -> impl Iterator<Item = Option<Term>> {
    let mut remainder = name;
    core::iter::from_fn(move || {
        let text = remainder.trim_start_matches(|character: char| !character.is_alphanumeric());
        let initial = text.as_bytes().first()?.to_ascii_lowercase();
        let puzzle_terms =
            G::COLUMN_KEYWORDS.iter().map(|&(column, keywords)| (Term::Column(column), keywords));
        let longest_match = COMMON_TERMS
            .into_iter()
            .chain(puzzle_terms)
            .flat_map(|(term, keywords)| keywords.iter().map(move |keyword| (term, keyword)))
            .filter(|(_, keyword)| keyword.as_bytes()[0] == initial)
            .filter_map(|(term, keyword)| Some((term, strip_prefix_ignore_case(text, keyword)?)))
            .min_by_key(|(_, suffix)| suffix.len());
        remainder = longest_match.map_or("", |(_, suffix)| suffix);
        Some(longest_match.map(|(term, _)| term))
    })
}

/// Whether `text` contains a keyword of each key column, as every valid header does.
pub(super) fn mentions_key_columns<G: Grammar>(text: &str) -> bool {
    let is_in_text = |keyword: &&str| {
        let mut windows = text.as_bytes().windows(keyword.len());
        windows.any(|window| window.eq_ignore_ascii_case(keyword.as_bytes()))
    };
    G::KEY_COLUMNS.iter().all(|&(key_column, _)| {
        let mut entries = G::COLUMN_KEYWORDS.iter().filter(|&&(column, _)| column == key_column);
        entries.any(|(_, keywords)| keywords.iter().any(is_in_text))
    })
}

pub(super) fn classify_name<G: Grammar>(name: Cursor<'_>) -> Column {
    let name = name.get_remainder();
    let mut part = None;
    let mut qualifier = None;
    let mut has_count = false;
    let mut has_number_prefix = false;
    let mut is_plural = false;
    let mut previous_term = None;
    for term in split_terms::<G>(name) {
        match term {
            Some(Term::Count) => has_count = true,
            Some(Term::Number) => has_number_prefix |= part.is_none(),
            Some(Term::Plural) if previous_term == Some(Term::Column(Column::Piece)) => {
                is_plural = true;
            }
            // `steps` and `moves` are totals.
            Some(Term::Plural) => qualifier = Some(Column::Ignored),
            Some(Term::Preposition) => {}
            Some(Term::Column(Column::Ignored)) => qualifier = qualifier.or(Some(Column::Ignored)),
            Some(Term::Column(step @ (Column::Step | Column::MoveNumber))) => {
                qualifier = Some(step)
            }
            Some(Term::Column(column)) if part.is_none_or(|part| part == column) => {
                part = Some(column);
            }
            _ => return G::classify_unknown_name(name),
        }
        previous_term = term;
    }
    match part {
        Some(Column::Piece) if (has_count || is_plural) && qualifier.is_none() => {
            Column::PieceCount
        }
        Some(Column::Piece) if has_count || is_plural || has_number_prefix => Column::Ambiguous,
        _ if has_count => Column::Ignored,
        Some(column) => column,
        None if name.trim_end() == "#" => Column::MoveNumber,
        // The `->` of `from -> to` is not a column.
        None if previous_term.is_none() && !name.is_empty() => Column::Unknown,
        None => qualifier.unwrap_or(Column::Ignored),
    }
}

/// The index of each column in a header or an object.
#[derive(Clone, Copy)]
pub(super) struct Columns<'a> {
    /// Indexed by the discriminant of [`Column`].
    pub(super) indexes: [Option<usize>; READ_COLUMN_COUNT],
    /// The first name that is a duplicate or ambiguous.
    conflict: Option<(Cursor<'a>, Ambiguity)>,
}

impl<'a> Columns<'a> {
    pub(super) fn from_names<G: Grammar>(names: impl Iterator<Item = Cursor<'a>>) -> Self {
        let mut indexes = [None; READ_COLUMN_COUNT];
        let mut conflict = None;

        for (index, name) in names.enumerate() {
            let column = classify_name::<G>(name);
            match (column, indexes.get_mut(column as usize)) {
                (_, Some(slot @ None)) => *slot = Some(index),
                (Column::Step | Column::MoveNumber | Column::Ignored | Column::Unknown, _) => {}

                (Column::Ambiguous, _) => {
                    conflict.get_or_insert((name, Ambiguity::ColumnName));
                }
                _ => {
                    conflict.get_or_insert((name, Ambiguity::DuplicateColumn));
                }
            }
        }
        Self { indexes, conflict }
    }

    pub(super) fn get_index(&self, column: Column) -> Option<usize> {
        self.indexes.get(column as usize).copied().flatten()
    }

    pub(super) const fn has_conflict(&self) -> bool {
        self.conflict.is_some()
    }

    pub(super) fn has_key_columns<G: Grammar>(&self) -> bool {
        self.count_key_columns::<G>() == G::KEY_COLUMNS.len()
    }

    pub(super) fn count_key_columns<G: Grammar>(&self) -> usize {
        G::KEY_COLUMNS.iter().filter_map(|&(column, _)| self.get_index(column)).count()
    }

    /// Whether the parts of a move are in the order of the notations: disk, source, target.
    pub(super) fn is_in_notation_order(&self) -> bool {
        let parts = [Column::Piece, Column::Source, Column::Target];
        parts.into_iter().filter_map(|column| self.get_index(column)).is_sorted()
    }

    /// Checks that no name is ambiguous and no column is missing. The names start at `header`.
    pub(super) fn check_names<G: Grammar>(
        &self,
        header: Cursor<'_>,
        grammar: &G,
    ) -> Result<(), RawError<G::Error>> {
        if let Some((name, ambiguity)) = self.conflict {
            return Err(name.build_ambiguity_error(ambiguity));
        }
        let mut required = G::KEY_COLUMNS.iter().copied().chain(grammar.get_required_column());
        match required.find(|&(column, _)| self.get_index(column).is_none()) {
            Some((_, name)) => Err(header.build_syntax_error(Expected::Column(name))),
            None => Ok(()),
        }
    }
}
