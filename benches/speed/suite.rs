//! Rows of implementations that do the same job. The first of each row is this crate.

use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode};

/// One timed function.
pub struct Implementation {
    pub name: String,
    /// The number of items in one iteration.
    pub item_count: usize,
    /// Whether it is a point of reference, such as a copy, and not a rival.
    pub is_baseline: bool,
}

/// The description of a row, from which `report` finds and prints its times.
#[derive(Default)]
pub struct Record {
    pub label: String,
    /// Whether it is in the tables of `docs/performance.md`.
    pub is_published: bool,
    /// A set of rows of which only the one with the largest loss is published.
    pub group: Option<&'static str>,
    pub chart_label: Option<&'static str>,
    pub implementations: Vec<Implementation>,
}

pub struct Suite {
    criterion: Criterion,
    skips_unpublished: bool,
    pub records: Vec<Record>,
}

/// A name that criterion uses unchanged for a directory.
pub fn to_directory_name(name: &str) -> String {
    let words =
        name.split(|character: char| !character.is_ascii_alphanumeric() && character != '_');
    let slug = words.filter(|word| !word.is_empty()).collect::<Vec<&str>>().join("-");
    assert!(slug.len() <= 64, "criterion would truncate the name {slug}");
    slug.to_lowercase()
}

impl Suite {
    /// With a `pass_index`, this times only the published rows, and saves them under that index.
    pub fn new(pass_index: Option<u32>) -> Self {
        let mut criterion: Criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(20))
            .measurement_time(Duration::from_millis(160))
            .sample_size(80)
            .nresamples(1001)
            .configure_from_args();
        if let Some(pass_index) = pass_index {
            criterion = criterion.save_baseline(format!("pass-{pass_index}"));
        }
        Self { criterion, skips_unpublished: pass_index.is_some(), records: Vec::new() }
    }

    pub fn add_row(&mut self, label: impl Into<String>) -> Row<'_> {
        Row {
            criterion: &mut self.criterion,
            skips_unpublished: self.skips_unpublished,
            record: self.records.push_mut(Record { label: label.into(), ..Record::default() }),
            output_hash: None,
            is_adding_baselines: false,
        }
    }
}

pub struct Row<'a> {
    criterion: &'a mut Criterion,
    skips_unpublished: bool,
    record: &'a mut Record,
    output_hash: Option<u64>,
    is_adding_baselines: bool,
}

impl Row<'_> {
    pub fn set_published(self, is_published: bool) -> Self {
        self.record.is_published = is_published;
        self
    }

    /// Publishes the row if it loses the most time of all the rows in `group`.
    pub fn publish_if_worst(self, group: &'static str) -> Self {
        self.record.group = Some(group);
        self.set_published(true)
    }

    /// Publishes the row and adds it to the chart, if there is a `chart_label`.
    pub fn set_chart_label(self, chart_label: Option<&'static str>) -> Self {
        self.record.is_published |= chart_label.is_some();
        self.record.chart_label = chart_label;
        self
    }

    /// Marks the implementations that follow as baselines.
    pub fn start_baselines(mut self) -> Self {
        self.is_adding_baselines = true;
        self
    }

    /// Times `run`, which processes `item_count` items. It compares no output.
    pub fn measure(self, name: &str, item_count: usize, mut run: impl FnMut()) -> Self {
        if self.skips_unpublished && !self.record.is_published {
            return self;
        }
        let is_baseline = self.is_adding_baselines;
        let implementation = Implementation { name: name.to_owned(), item_count, is_baseline };
        self.record.implementations.push(implementation);
        let mut group = self.criterion.benchmark_group(to_directory_name(&self.record.label));
        group.sampling_mode(SamplingMode::Flat);
        if item_count > 4_000_000 || self.record.label.contains("MiB") {
            // One call on so much input can take seconds.
            group.sample_size(10);
        }
        group.bench_function(to_directory_name(name), |bencher| bencher.iter(&mut run));
        group.finish();
        self
    }

    /// Asserts that the earlier implementations in this row gave the same `output`.
    pub fn assert_same_output(mut self, output: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        output.hash(&mut hasher);
        let expected = *self.output_hash.get_or_insert(hasher.finish());
        assert_eq!(hasher.finish(), expected, "the outputs differ in row {}", self.record.label);
        self
    }

    /// Times `call` on each input. `normalize` converts an output to the form that the row compares.
    pub fn measure_each_as<I, O, N: Debug>(
        self,
        name: &str,
        inputs: &[I],
        call: impl Fn(&I) -> O,
        normalize: impl Fn(O) -> N,
    ) -> Self {
        let outputs: Vec<N> = inputs.iter().map(|input| normalize(call(input))).collect();
        self.assert_same_output(format!("{outputs:?}"))
            .measure(name, inputs.len(), || call_each(inputs, &call))
    }

    pub fn measure_each<I, O: Debug>(
        self,
        name: &str,
        inputs: &[I],
        call: impl Fn(&I) -> O,
    ) -> Self {
        self.measure_each_as(name, inputs, call, |output| output)
    }

    /// Times `convert` on `values`, and restores them afterward.
    pub fn measure_in_place<T: Copy + Hash>(
        self,
        name: &str,
        values: &mut [T],
        convert: impl Fn(&mut [T]),
    ) -> Self {
        let original = values.to_vec();
        convert(values);
        let row =
            self.assert_same_output(&*values).measure(name, 1, || convert(black_box(&mut *values)));
        values.copy_from_slice(&original);
        row
    }
}

#[inline(always)]
pub fn call_each<I, O>(inputs: &[I], call: impl Fn(&I) -> O) {
    for input in black_box(inputs) {
        black_box(&call(input));
    }
}

/// Adds an implementation that passes items to `$emit`. It runs once to collect them for
/// comparison, and is then timed with each item going to `black_box`.
macro_rules! measure_stream {
    ($row:ident, $name:expr, |$emit:ident| $body:expr) => {
        measure_stream!($row, $name, |$emit| $body, |item| item)
    };
    ($row:ident, $name:expr, |$emit:ident| $body:expr, $normalize:expr) => {
        let mut items = Vec::new();
        {
            let $emit = &mut |item| items.push(item);
            $body;
        }
        let items: Vec<_> = items.into_iter().map($normalize).collect();
        $row = $row.assert_same_output(&items).measure($name, items.len(), || {
            let $emit = &mut |item| _ = std::hint::black_box(item);
            $body;
        });
        _ = &$row;
    };
}
