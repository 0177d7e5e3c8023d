//! The examples in the tables of `docs/text.md`.

use onestep::hanoi::Notation::{Pairs, Sentences, Triples};
use onestep::hanoi::PegNumbers::FromOne;
use onestep::verify::ring_transcript;
use onestep::{HanoiPosition, RingState};

use super::grade_text;

/// Returns the notation and the text of each row in the tables whose second column is `title`.
fn list_examples(title: &str) -> Vec<(&'static str, String)> {
    let tables = include_str!("../../../docs/text.md").split("\n\n");
    let header = format!("| Notation | {title}");
    let rows = tables.filter(|table| table.starts_with(&header)).flat_map(|it| it.lines().skip(2));
    let examples = rows.map(|row| {
        let mut cells = row.split('|').skip(1).map(|cell| cell.trim().trim_matches('`'));
        (cells.next().unwrap(), cells.next().unwrap().replace('⏎', "\n"))
    });
    let examples: Vec<_> = examples.collect();
    assert!(!examples.is_empty(), "no table has the header {header:?}");
    examples
}

/// Returns whether `text` solves the puzzle of size 2, or `None` if it does not parse.
fn grade_example(notation: &str, text: &str) -> Option<bool> {
    let grade_hanoi = |notation| Some(grade_text(2, text, notation, FromOne).ok()?.is_solved());
    match notation {
        "Sentences" => grade_hanoi(Sentences),
        "Pairs" => grade_hanoi(Pairs),
        "Triples" => grade_hanoi(Triples),
        "Rings" => {
            Some(ring_transcript(&RingState::all_on(2).unwrap().solve(), text).ok()?.is_solved())
        }
        "Position" => text.parse::<HanoiPosition>().ok().map(|_| false),
        "State" => text.parse::<RingState>().ok().map(|_| false),
        _ => panic!("unknown notation {notation:?}"),
    }
}

#[test]
fn solved_examples_are_solved() {
    for (notation, text) in list_examples("Solved") {
        assert_eq!(grade_example(notation, &text), Some(true), "{text}");
    }
}

#[test]
fn rejected_examples_are_errors() {
    for (notation, text) in list_examples("Rejected") {
        assert_eq!(grade_example(notation, &text), None, "{text}");
    }
}
