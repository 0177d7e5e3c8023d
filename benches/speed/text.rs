//! Printing and parsing, compared with code that accepts only the clean form.

use std::cell::RefCell;
use std::fmt::{Arguments, Write};
use std::hint::black_box;

use onestep::hanoi::{Move, Notation, PegNumbers};
use onestep::{HanoiPosition, Peg, RingState, verify};

use crate::inputs::{self, LARGE_BUFFER_BYTES, generate_batch};
use crate::rivals::per_disk::Bytes;
use crate::rivals::stacks::Stacks;
use crate::solutions::{generate_random_walk, solve_tower};
use crate::suite::Suite;

const SPLIT: &str = "`split` and `parse`";

pub fn run_benchmarks(suite: &mut Suite) {
    let buffer: RefCell<String> = RefCell::default();
    let print = |text: Arguments<'_>| {
        let mut buffer = buffer.borrow_mut();
        buffer.clear();
        buffer.write_fmt(text)
    };
    let get_output = |_| buffer.borrow().clone();

    for size in [5, 60] {
        let positions: Vec<HanoiPosition> = generate_batch(|| inputs::generate_position(size));
        let stacks: Vec<Stacks> = positions.iter().map(Stacks::from_position).collect();
        let texts: Vec<String> = positions.iter().map(HanoiPosition::to_string).collect();
        suite
            .add_row(format!("print a position, {size} disks"))
            .measure_each_as(
                "onestep",
                &positions,
                |position| print(format_args!("{position}")),
                get_output,
            )
            .measure_each_as(
                "`{:?}` of `Vec` stacks",
                &stacks,
                |stacks| print(format_args!("{:?}", stacks.0)),
                get_output,
            );
        suite
            .add_row(format!("parse a position, {size} disks"))
            .measure_each_as(
                "onestep",
                &texts,
                |text| text.parse::<HanoiPosition>().ok(),
                |position| position.as_ref().map(Bytes::<64>::from_position),
            )
            .measure_each(SPLIT, &texts, |text| parse_position(text));

        let states: Vec<RingState> =
            generate_batch(|| RingState::from_bits(size, inputs::generate_number(size)).unwrap());
        let texts: Vec<String> = states.iter().map(RingState::to_string).collect();
        suite
            .add_row(format!("print a state, {size} rings"))
            .measure_each_as("onestep", &states, |state| print(format_args!("{state}")), get_output)
            .measure_each_as(
                "`{:0b}`",
                &states,
                |state| print(format_args!("{:01$b}", state.to_bits(), size as usize)),
                get_output,
            );
        suite
            .add_row(format!("parse a state, {size} rings"))
            .measure_each("onestep", &texts, |text| text.parse::<RingState>().ok())
            .measure_each("`from_str_radix`", &texts, |text| {
                let digits = text.trim();
                RingState::from_bits(digits.len() as u32, u64::from_str_radix(digits, 2).ok()?).ok()
            });
    }

    let moves: Vec<Move> = generate_random_walk(inputs::generate_position(12), inputs::BATCH_LEN);
    let texts: Vec<String> = moves.iter().map(Move::to_string).collect();
    let get_letter = |peg: Peg| ["A", "B", "C"][peg.index()];
    suite
        .add_row("print a move")
        .measure_each_as(
            "onestep",
            &moves,
            |next_move| print(format_args!("{next_move}")),
            get_output,
        )
        .measure_each_as(
            "`write!`",
            &moves,
            |next_move| {
                print(format_args!(
                    "Move disk {} from {} to {}",
                    next_move.disk,
                    get_letter(next_move.from),
                    get_letter(next_move.to)
                ))
            },
            get_output,
        );
    suite
        .add_row("parse a move")
        .measure_each("onestep", &texts, |text| text.parse::<Move>().ok())
        .measure_each(SPLIT, &texts, |text| parse_sentence(text));
    bench_transcripts(suite);
}

fn bench_transcripts(suite: &mut Suite) {
    let format_moves = |move_count: usize, format_line: fn(Move) -> String| {
        solve_tower(22).moves().take(move_count).map(format_line).collect::<String>()
    };
    let grade = |text: &str, notation: Notation| {
        verify::transcript(&solve_tower(22), black_box(text), notation, PegNumbers::FromZero)
            .ok()
            .map(|report| report.played())
    };
    let format_sentence = |next_move: Move| format!("{next_move}\n");
    let large = format_moves(LARGE_BUFFER_BYTES / 64, format_sentence);
    let small = format_moves(LARGE_BUFFER_BYTES / 640, format_sentence);
    suite
        .add_row("`transcript`, each byte of 50 MB")
        .measure("onestep", large.len(), || _ = black_box(grade(&large, Notation::Sentences)))
        .start_baselines()
        .measure("5 MB", small.len(), || _ = black_box(grade(&small, Notation::Sentences)));

    const MOVE_COUNT: usize = 30_000;
    let mut compare =
        |notation: Notation, line: fn(Move) -> String, parse: fn(&str, &Stacks) -> Option<Move>| {
            let text = format_moves(MOVE_COUNT, line);
            let run_rival = || {
                let mut stacks = Stacks::from_position(&solve_tower(22).start());
                black_box(&text).lines().try_fold(0u64, |played, line| {
                    stacks.play(parse(line, &stacks)?).then_some(played + 1)
                })
            };
            suite
                .add_row(format!("`transcript`, each move, `{notation:?}`"))
                .set_published(notation == Notation::Sentences)
                .assert_same_output(grade(&text, notation))
                .measure("onestep", MOVE_COUNT, || _ = black_box(grade(&text, notation)))
                .assert_same_output(run_rival())
                .start_baselines()
                .measure(SPLIT, MOVE_COUNT, || _ = black_box(run_rival()));
        };
    compare(Notation::Sentences, format_sentence, |line, _| parse_sentence(line));
    compare(
        Notation::Pairs,
        |next_move| format!("{}->{}\n", next_move.from, next_move.to),
        parse_pair,
    );
    compare(
        Notation::Triples,
        |next_move| {
            format!("[{}, {}, {}]\n", next_move.disk, next_move.from.index(), next_move.to.index())
        },
        |line, _| parse_triple(line),
    );
}

fn parse_position(text: &str) -> Option<Bytes<64>> {
    let mut lists = text.trim().strip_circumfix("[[", "]]")?.split("], [");
    let mut parse_stack = || -> Option<Vec<u32>> {
        lists.next()?.split_terminator(',').map(|disk| disk.trim().parse().ok()).collect()
    };
    let stacks = Stacks([parse_stack()?, parse_stack()?, parse_stack()?]);
    Bytes::from_stacks(stacks.as_slices()).filter(|_| lists.next().is_none())
}

fn parse_peg(name: &str) -> Option<Peg> {
    ["A", "B", "C"]
        .iter()
        .position(|letter| name.eq_ignore_ascii_case(letter))
        .map(|index| Peg::ALL[index])
}

fn parse_sentence(line: &str) -> Option<Move> {
    let mut words = line.split_whitespace();
    let mut read_after = |keywords: &[&str]| {
        let found = keywords
            .iter()
            .all(|keyword| words.next().is_some_and(|word| word.eq_ignore_ascii_case(keyword)));
        words.next().filter(|_| found)
    };
    let disk: u32 = read_after(&["move", "disk"])?.parse().ok()?;
    let from = parse_peg(read_after(&["from"])?)?;
    let to = parse_peg(read_after(&["to"])?)?;
    words.next().is_none().then_some(Move { disk, from, to })
}

fn parse_pair(line: &str, stacks: &Stacks) -> Option<Move> {
    let (from, to) = line.split_once("->")?;
    let from = parse_peg(from.trim())?;
    let to = parse_peg(to.trim())?;
    Some(Move { disk: *stacks.0[from.index()].last()?, from, to })
}

fn parse_triple(line: &str) -> Option<Move> {
    let mut parts = line.trim().strip_circumfix('[', ']')?.split(',');
    let mut parse_number = || parts.next()?.trim().parse::<u32>().ok();
    let disk = parse_number()?;
    let from = parse_number()? as usize;
    let to = parse_number()? as usize;
    parts.next().is_none().then_some(Move {
        disk,
        from: *Peg::ALL.get(from)?,
        to: *Peg::ALL.get(to)?,
    })
}
