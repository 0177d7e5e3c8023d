//! Extracts the answer from the reply of a language model, grades it as a transfer of the tower
//! from A to C, and draws the position at the first mistake.
//!
//! ```sh
//! cargo run --example grade -- 3 examples/answer.txt
//! cargo run --example grade -- 3 answer.json triples from-zero
//! ```
//!
//! Put this rule in the prompt: "Only your last `<answer>...</answer>` or `moves = [...]` is
//! graded, and it must contain all the moves and nothing else."

use std::error::Error;
use std::process::ExitCode;

use onestep::hanoi::{Notation, PegNumbers};
use onestep::{HanoiPosition, Peg, verify};

const USAGE: &str = "usage: grade DISKS FILE [sentences|pairs|triples] [from-one|from-zero]";

/// Returns the last `<answer>` element or `moves = [...]` after any `</think>`, or else all the
/// text after it. An unclosed answer gives `None`, so that an earlier draft is never graded.
fn extract_answer(reply: &str) -> Option<&str> {
    let text = reply.rsplit("</think>").next().filter(|text| !text.contains("<think>"))?;
    let (element, remainder) = match text.rsplit_once("<answer>") {
        Some((_, tail)) => tail.split_once("</answer>")?,
        None => (text, text),
    };
    let last_array = remainder.rmatch_indices("moves").find_map(|(offset, name)| {
        let value = remainder[offset + name.len()..].trim_start().strip_prefix('=')?.trim_start();
        value.starts_with('[').then_some(value)
    });
    let Some(array) = last_array else { return Some(element) };
    let mut depth = 0;
    let end = array.find(|character| {
        depth += i64::from(character == '[') - i64::from(character == ']');
        depth == 0
    })?;
    Some(&array[..=end])
}

fn grade_file() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [disk_count, path, options @ ..] = arguments.as_slice() else { return Err(USAGE.into()) };
    let mut notation = Notation::Sentences;
    let mut numbers = PegNumbers::FromOne;
    for option in options {
        match option.as_str() {
            "sentences" => notation = Notation::Sentences,
            "pairs" => notation = Notation::Pairs,
            "triples" => notation = Notation::Triples,
            "from-one" => numbers = PegNumbers::FromOne,
            "from-zero" => numbers = PegNumbers::FromZero,
            _ => return Err(USAGE.into()),
        }
    }

    let disk_count = disk_count.parse().map_err(|_| USAGE)?;
    let solution = HanoiPosition::tower(disk_count, Peg::Left)?.solve();
    let reply = std::fs::read_to_string(path).map_err(|error| format!("{path:?}: {error}"))?;
    let answer = extract_answer(&reply).ok_or("the reply ends before its answer is complete")?;
    let report = verify::transcript(&solution, answer, notation, numbers)
        .map_err(|error| format!("in the answer, {error}"))?;
    println!("{report}");
    // The shortest path from a tower is unique, so the moves follow it up to their first detour.
    if let Some(position) = report.first_detour().and_then(|step| solution.position_at(step)) {
        println!("\nBefore the first detour:\n{}", position.diagram());
    }
    if !report.is_solved() {
        println!("\nAfter the last legal move:\n{}", report.end().diagram());
    }
    Ok(())
}

fn main() -> ExitCode {
    match grade_file() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::extract_answer;

    #[test]
    fn extracts_last_answer_element() {
        let reply = "<answer>A->B</answer> No. <answer>A->C</answer> Done.";
        assert_eq!(extract_answer(reply), Some("A->C"));
    }

    #[test]
    fn extracts_last_array_to_matching_bracket() {
        let reply = "moves = [[1, 2]], or moves=[[1, 3], [2, 3]] [sic], so moves = 2";
        assert_eq!(extract_answer(reply), Some("[[1, 3], [2, 3]]"));
    }

    #[test]
    fn prefers_later_of_element_and_array() {
        assert_eq!(extract_answer("moves = [[1, 2]] <answer>A->C</answer>"), Some("A->C"));
        assert_eq!(extract_answer("<answer>A->C</answer> moves = [[1, 2]]"), Some("[[1, 2]]"));
    }

    #[test]
    fn keeps_whole_element_around_array() {
        let reply = "<answer>moves = [[1, 3]] [3, 1]</answer>";
        assert_eq!(extract_answer(reply), Some("moves = [[1, 3]] [3, 1]"));
    }

    #[test]
    fn ignores_thinking() {
        assert_eq!(extract_answer("<think><answer>A->C</answer></think>A->B"), Some("A->B"));
        assert_eq!(extract_answer("moves = [[1, 3]]</think>"), Some(""));
    }

    #[test]
    fn rejects_truncated_reply_with_complete_draft() {
        for ending in ["<answer>A->", "moves = [[1, 3], [", "<think>Check"] {
            let reply = format!("<answer>A->C</answer> moves = [[1, 3]] {ending}");
            assert_eq!(extract_answer(&reply), None, "{reply}");
        }
    }
}
