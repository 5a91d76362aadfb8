//! The tables that the pages and the terminal share: a row for each strategy.

use serde::Serialize;

use super::bootstrap::Ratio;
use super::metric::Metric;
use super::section::Section;
use super::series::Series;
use super::statistics::Sample;
use super::text;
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
    pub fn new(text: String) -> Self {
        Self { text, best: false, faint: false, fault: false }
    }

    pub fn or_dash(text: Option<String>) -> Self {
        text.map_or_else(|| Self { faint: true, ..Self::new("–".into()) }, Self::new)
    }
}

/// Which end of a column is in bold.
#[derive(Clone, Copy, PartialEq)]
enum Best {
    Least,
    Most,
    Neither,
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
        let best = if section.is_ranked(metric) { Best::Least } else { Best::Neither };
        measures(section, heading, best, value, |value| metric.show(value))
    };
    let mut columns = vec![
        average("Median time", Metric::Time, Sample::median),
        average("Mean time", Metric::Time, Sample::mean),
        average("Median expanded", Metric::Expanded, Sample::median),
        average("Mean expanded", Metric::Expanded, Sample::mean),
    ];
    if section.spaces.differ() {
        let letters = section.series.iter().map(|series| section.spaces.letter(series.strategy));
        let cells = letters.map(|letter| Cell::or_dash((!letter.is_empty()).then_some(letter)));
        columns.push(Column { heading: "Space".into(), cells: cells.collect() });
    }
    columns.extend([
        average("Median memory", Metric::Memory, Sample::median),
        average("Mean length", Metric::Length, Sample::mean),
        measures(
            section,
            "Length / best",
            Best::Least,
            |series| section.length_ratio(series),
            |x| format!("{x:.3}"),
        ),
    ]);
    columns
}

/// Scores over solved and unsolved instances alike, with a last row for the virtual best if there is one.
pub(super) fn scores(section: &Section) -> Vec<Column> {
    let score = |heading, best, value: &dyn Fn(&Series) -> Option<f64>, show: fn(f64) -> String| {
        let mut column = measures(section, heading, best, value, show);
        column.cells.extend(section.virtual_best.iter().map(|oracle| Cell::or_dash(value(oracle).map(show))));
        column
    };
    let answered = |series: &Series| {
        Some(series.at(&section.complete).filter(|trial| trial.is_answered()).count() as f64)
    };
    let mut columns = vec![score("Answered", Best::Most, &answered, |count| count.to_string())];
    if section.time_limit.is_some() {
        columns.push(score("PAR2", Best::Least, &|series| section.par2(series), text::time));
    }
    columns
        .push(score("IPC quality", Best::Most, &|series| section.ipc_quality(series), |x| format!("{x:.2}")));
    columns
}

/// No columns if no strategy shares an answered instance with the baseline.
pub(super) fn speed_ups(section: &Section) -> Vec<Column> {
    if section.series.iter().all(|series| series.speed_up.is_none()) {
        return Vec::new();
    }
    let column = |heading: &str, show: fn(&Ratio) -> Option<String>| {
        let cells = section.rivals().map(|series| Cell::or_dash(series.speed_up.as_ref().and_then(show)));
        Column { heading: heading.into(), cells: cells.collect() }
    };
    vec![
        column("Speed-up", |ratio| Some(ratio.show_mean())),
        column("95% interval", Ratio::show_interval),
        column("Instances", |ratio| Some(ratio.pairs.to_string())),
    ]
}

fn measures(
    section: &Section,
    heading: &str,
    best: Best,
    value: impl Fn(&Series) -> Option<f64>,
    show: impl Fn(f64) -> String,
) -> Column {
    let values: Vec<_> = section.series.iter().map(value).collect();
    let winner =
        values.iter().flatten().copied().reduce(if best == Best::Most { f64::max } else { f64::min });
    let ranked = best != Best::Neither && values.iter().any(|&value| value.is_some() && value != winner);
    let cells = values
        .iter()
        .map(|&value| Cell { best: ranked && value == winner, ..Cell::or_dash(value.map(&show)) });
    Column { heading: heading.into(), cells: cells.collect() }
}
