//! Rewrites the tables and the chart in `docs/` from criterion's results.

use std::error::Error;
use std::fmt::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::suite::{Implementation, Record, to_directory_name};

/// Other load on a shared machine can slow every sample for seconds, so each row is timed in
/// several passes, minutes apart.
pub const PASS_COUNT: u32 = 5;

/// Times in nanoseconds for each item: this crate's, and those of a rival or a baseline.
#[derive(Clone, Copy)]
struct Comparison<'a> {
    record: &'a Record,
    time: f64,
    other_time: f64,
    other_name: &'a str,
}

impl Comparison<'_> {
    fn get_ratio(&self) -> f64 {
        self.other_time / self.time
    }

    fn get_loss(&self) -> f64 {
        self.time - self.other_time
    }
}

pub fn update_docs(records: &[Record], cpu_name: &str) -> Result<(), Box<dyn Error>> {
    let rivals = select_comparisons(records, false)?;
    let baselines = select_comparisons(records, true)?;
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let page = fs::read_to_string(docs.join("performance.md"))?;
    let page = replace_table(&page, "rivals", &format_table("Fastest rival", &rivals)?)?;
    let page = replace_table(&page, "baselines", &format_table("Baseline", &baselines)?)?;
    fs::write(docs.join("performance.md"), page)?;

    let chart = draw_chart(&rivals, cpu_name)?;
    // Rustdoc copies no images, so it gets the same chart as a data URL.
    let escaped: String = chart.bytes().map(percent_encode).collect();
    fs::write(docs.join("speed.url"), format!("data:image/svg+xml,{escaped}\n"))?;
    fs::write(docs.join("speed.svg"), chart)?;
    Ok(())
}

/// Compares each published row with its fastest rival, or with its fastest baseline.
fn select_comparisons(
    records: &[Record],
    is_baseline: bool,
) -> Result<Vec<Comparison<'_>>, Box<dyn Error>> {
    let mut comparisons: Vec<Comparison<'_>> = Vec::new();
    for record in records.iter().filter(|record| record.is_published) {
        let (onestep, others) = record.implementations.split_first().ok_or("a row is empty")?;
        let time = read_time(record, onestep)?;
        let mut candidates: Vec<Comparison<'_>> = Vec::new();
        for other in others.iter().filter(|other| other.is_baseline == is_baseline) {
            let other_time = read_time(record, other)?;
            candidates.push(Comparison { record, time, other_time, other_name: &other.name });
        }
        comparisons.extend(candidates.iter().min_by(|a, b| a.other_time.total_cmp(&b.other_time)));
    }
    let is_worst_in_group = |comparison: &&Comparison<'_>| {
        let Some(group) = comparison.record.group else { return true };
        let mut members = comparisons.iter().filter(|other| other.record.group == Some(group));
        members.all(|other| other.get_loss() <= comparison.get_loss())
    };
    Ok(comparisons.iter().filter(is_worst_in_group).copied().collect())
}

/// The time for one item in the fastest sample of any pass, in nanoseconds.
fn read_time(record: &Record, implementation: &Implementation) -> Result<f64, Box<dyn Error>> {
    let default_directory = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    let directory = env::var_os("CRITERION_HOME")
        .map_or(default_directory, PathBuf::from)
        .join(to_directory_name(&record.label))
        .join(to_directory_name(&implementation.name));
    let mut min_time = f64::INFINITY;
    for pass_index in 0..PASS_COUNT {
        let path = directory.join(format!("pass-{pass_index}/sample.json"));
        let json = fs::read_to_string(&path).map_err(|error| format!("{path:?}: {error}"))?;
        let mut samples: serde_json::Value = serde_json::from_str(&json)?;
        let times: Vec<f64> = serde_json::from_value(samples["times"].take())?;
        let iteration_counts: Vec<f64> = serde_json::from_value(samples["iters"].take())?;
        for (time, iteration_count) in times.into_iter().zip(iteration_counts) {
            min_time = min_time.min(time / iteration_count);
        }
    }
    Ok(min_time / implementation.item_count as f64)
}

fn replace_table(page: &str, name: &str, table: &str) -> Result<String, String> {
    let [start, end] = ["start", "end"].map(|boundary| format!("<!-- {name} {boundary} -->"));
    let (before, rest) = page.split_once(&start).ok_or(format!("the page lacks {start}"))?;
    let (_, after) = rest.split_once(&end).ok_or(format!("the page lacks {end}"))?;
    Ok(format!("{before}{start}\n{table}{end}{after}"))
}

fn percent_encode(byte: u8) -> String {
    if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") }
}

/// Three significant digits, or two decimals below 1.
fn format_number(value: f64) -> String {
    format!("{value:.*}", if value < 9.995 { 2 } else { usize::from(value < 99.95) })
}

fn format_duration(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{} ns", format_number(nanoseconds)),
        ..1e6 => format!("{} µs", format_number(nanoseconds / 1e3)),
        _ => format!("{} ms", format_number(nanoseconds / 1e6)),
    }
}

fn format_table(other_heading: &str, comparisons: &[Comparison<'_>]) -> Result<String, fmt::Error> {
    let mut table = format!("| Operation | Time | {other_heading} | Ratio |\n|---|--:|---|--:|\n");
    for comparison in comparisons {
        let Comparison { record, other_name, .. } = comparison;
        let note = record.group.map_or_default(|group| format!(" (worst of {group})"));
        let time = format_duration(comparison.time);
        let ratio = format_number(comparison.get_ratio());
        writeln!(table, "| {}{note} | {time} | {other_name} | {ratio} |", record.label)?;
    }
    Ok(table)
}

fn draw_chart(comparisons: &[Comparison<'_>], cpu_name: &str) -> Result<String, fmt::Error> {
    const LABEL_WIDTH: f64 = 270.0;
    const MAX_BAR_WIDTH: f64 = 300.0;
    let bars: Vec<(&str, &Comparison<'_>)> = comparisons
        .iter()
        .filter_map(|comparison| Some((comparison.record.chart_label?, comparison)))
        .collect();
    let max_ratio = bars.iter().map(|(_, comparison)| comparison.get_ratio()).fold(2.0, f64::max);

    let height = 50 + 26 * bars.len();
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="740" height="{height}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" rx="6" fill="white"/>
<text x="12" y="24" font-weight="bold">Speed relative to the fastest rival ({cpu_name}; logarithmic scale)</text>
"#
    );
    for (top, (label, comparison)) in (40..).step_by(26).zip(bars) {
        let ratio = comparison.get_ratio();
        let width = (MAX_BAR_WIDTH * ratio.log(max_ratio)).max(2.0);
        let text_y: u32 = top + 14;
        writeln!(
            svg,
            r#"<text x="{}" y="{text_y}" text-anchor="end">{label}</text>
<rect x="{LABEL_WIDTH}" y="{top}" width="{width:.0}" height="18" fill="steelblue"/>
<text x="{:.0}" y="{text_y}">{}× <tspan fill="dimgray">{}</tspan></text>"#,
            LABEL_WIDTH - 8.0,
            LABEL_WIDTH + width + 6.0,
            format_number(ratio),
            comparison.other_name,
        )?;
    }
    Ok(svg + "</svg>\n")
}
