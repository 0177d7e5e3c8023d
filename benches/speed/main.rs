//! Times the public API against its rivals, and checks that they give the same outputs.
//!
//! `UPDATE_DOCS='CPU name' cargo bench` times only the published rows, and rewrites the tables and
//! the chart in `docs/`.

#[macro_use]
mod suite;
mod inputs;
mod report;
mod rivals;

mod gray;
mod gray_slices;
mod hanoi_slices;
mod multi;
mod orders;
mod positions;
mod rings;
mod solutions;
mod text;
mod wide;

use suite::Suite;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Ok(cpu_name) = std::env::var("UPDATE_DOCS") else {
        run_benchmarks(&mut Suite::new(None));
        return Ok(());
    };
    let mut records = Vec::new();
    for pass_index in 0..report::PASS_COUNT {
        let mut suite = Suite::new(Some(pass_index));
        run_benchmarks(&mut suite);
        records = suite.records;
    }
    report::update_docs(&records, &cpu_name)
}

fn run_benchmarks(suite: &mut Suite) {
    hanoi_slices::run_benchmarks(suite);
    positions::run_benchmarks(suite);
    solutions::run_benchmarks(suite);
    multi::run_benchmarks(suite);
    rings::run_benchmarks(suite);
    gray::run_benchmarks(suite);
    orders::run_benchmarks(suite);
    gray_slices::run_benchmarks(suite);
    text::run_benchmarks(suite);
    wide::run_benchmarks(suite);
}
