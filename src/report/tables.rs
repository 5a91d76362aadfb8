//! The tables that the pages and the terminal share: a row for each strategy.

use serde::Serialize;

use super::metric::Metric;
use super::section::{Section, Series};
use super::statistics::Sample;
use super::trial::Class;
use crate::results::Outcome;

/// Its cells are in the order of the section's series.
#[derive(Serialize)]
pub(super) struct Column {
    pub heading: String,
    pub cells: Vec<Cell>,
}

#[derive(Serialize)]
pub(super) struct Cell {
    pub text: String,
    pub best: bool,
    /// Nothing to see: a count of zero, or no value.
    pub faint: bool,
    pub fault: bool,
}

impl Cell {
    fn new(text: String) -> Self {
        Self { text, best: false, faint: false, fault: false }
    }
}

/// Counts of instances. A way of not solving that never occurred gets no column.
pub(super) fn coverage(section: &Section) -> Vec<Column> {
    let mut columns = vec![counts(section, "Solved", None)];
    for class in Class::all().filter(|&class| class != Class::Ended(Outcome::Solved)) {
        if class == Class::Optimal || section.series.iter().any(|series| series.count(class) > 0) {
            columns.push(counts(section, class.label(), Some(class)));
        }
    }
    columns
}

/// The instances of a class, or all solved ones.
fn counts(section: &Section, heading: &str, class: Option<Class>) -> Column {
    let count = |series: &Series| class.map_or_else(|| series.solved(), |class| series.count(class));
    let counts: Vec<_> = section.series.iter().map(count).collect();
    let (least, most) = (counts.iter().min(), counts.iter().max());
    let ranked = matches!(class, None | Some(Class::Optimal | Class::Ended(Outcome::Unsolvable)));
    let fault = matches!(class, Some(Class::Ended(outcome)) if outcome.is_fault());
    let cells = counts.iter().map(|&count| Cell {
        text: count.to_string(),
        best: ranked && least != most && Some(&count) == most,
        faint: count == 0,
        fault: fault && count > 0,
    });
    Column { heading: heading.into(), cells: cells.collect() }
}

/// Averages over the common instances; no columns if there are none.
pub(super) fn averages(section: &Section) -> Vec<Column> {
    if section.common.is_empty() {
        return Vec::new();
    }
    let average = |heading, metric: Metric, average: fn(&Sample) -> f64| {
        let value = |series: &Series| section.sample(series, metric).as_ref().map(average);
        // Counts from different spaces have no winner.
        let ranked = !(metric.counts_nodes() && section.spaces.differ());
        measures(section, heading, ranked, value, |value| metric.show(value))
    };
    let mut columns = vec![
        average("Median time", Metric::Time, Sample::median),
        average("Mean time", Metric::Time, Sample::mean),
        average("Median expanded", Metric::Expanded, Sample::median),
        average("Mean expanded", Metric::Expanded, Sample::mean),
    ];
    if section.spaces.differ() {
        let cells = section.series.iter().map(|series| Cell::new(section.spaces.letter(series.strategy)));
        columns.push(Column { heading: "Space".into(), cells: cells.collect() });
    }
    columns.extend([
        average("Median memory", Metric::Memory, Sample::median),
        average("Mean length", Metric::Length, Sample::mean),
        measures(
            section,
            "Length / best",
            true,
            |series| section.length_ratio(series),
            |x| format!("{x:.3}"),
        ),
    ]);
    columns
}

fn measures(
    section: &Section,
    heading: &str,
    ranked: bool,
    value: impl Fn(&Series) -> Option<f64>,
    show: impl Fn(f64) -> String,
) -> Column {
    let values: Vec<_> = section.series.iter().map(value).collect();
    let least = values.iter().flatten().copied().fold(f64::INFINITY, f64::min);
    let ranked = ranked && values.iter().flatten().any(|&value| value > least);
    let cells = values.iter().map(|value| match *value {
        Some(value) => Cell { best: ranked && value == least, ..Cell::new(show(value)) },
        None => Cell { faint: true, ..Cell::new("–".into()) },
    });
    Column { heading: heading.into(), cells: cells.collect() }
}
