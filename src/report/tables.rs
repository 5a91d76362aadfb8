//! The tables that the pages and the terminal share: a row for each strategy.

use serde::Serialize;

use super::scores::Contest;
use super::section::Section;
use super::series::Series;
use super::statistics::Sample;
use super::trial::Class;
use crate::harness::Outcome;
use crate::results::{Metric, Row};
use crate::text;

/// Its cells are in the order of the section's series.
#[derive(Serialize)]
pub(super) struct Column {
    pub heading: String,
    pub cells: Vec<Cell>,
    /// What the cells measure, if their unit varies with their size.
    #[serde(skip)]
    pub metric: Option<Metric>,
}

impl Column {
    pub fn new(heading: &str, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { heading: heading.into(), cells: cells.into_iter().collect(), metric: None }
    }
}

#[derive(Serialize)]
pub(super) struct Cell {
    pub text: String,
    pub best: bool,
    /// Nothing to see: a count of zero, or no value.
    pub faint: bool,
    pub fault: bool,
    #[serde(skip)]
    pub value: Option<f64>,
}

impl Cell {
    pub fn new(text: String) -> Self {
        Self { text, best: false, faint: false, fault: false, value: None }
    }

    pub fn or_dash(text: Option<String>) -> Self {
        text.map_or_else(|| Self { faint: true, ..Self::new("–".into()) }, Self::new)
    }
}

/// Which end of a column is in bold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Best {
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
    let ranked = !section.has_unlike_limits
        && matches!(class, None | Some(Class::Optimal | Class::Ended(Outcome::Unsolvable)));
    let fault = matches!(class, Some(Class::Ended(outcome)) if outcome.is_fault());
    let cells = counts.iter().map(|&count| Cell {
        text: count.to_string(),
        best: ranked && least != most && Some(&count) == most,
        faint: count == 0,
        fault: fault && count > 0,
        value: None,
    });
    Column::new(heading, cells)
}

/// Averages over the common instances; no columns if there are none. Only the first has a best, so that the
/// table and the answers above it name one winner.
pub(super) fn averages(section: &Section) -> Vec<Column> {
    if section.common.is_empty() {
        return Vec::new();
    }
    let typical = |metric: Metric, best| {
        let values = section.series.iter().map(|series| section.geometric_mean(series, metric));
        of_metric(&format!("Typical {}", metric.word()), metric, best, values)
    };
    let average = |name: &str, metric: Metric, average: fn(&Sample) -> f64| {
        let values = section.series.iter().map(|series| section.sample(series, metric).as_ref().map(average));
        of_metric(&format!("{name} {}", metric.word()), metric, Best::Neither, values)
    };
    let measure = section.measure;
    let mut columns =
        vec![typical(measure, if section.is_ranked(measure) { Best::Least } else { Best::Neither })];
    if section.series.iter().flat_map(Series::rows).any(Row::goes_on) {
        columns.push(typical(measure.to_first(), Best::Neither));
    }
    for metric in [Metric::Time, Metric::Expanded] {
        columns.extend([average("Median", metric, Sample::median), average("Mean", metric, Sample::mean)]);
    }
    if section.spaces.differ() {
        let letters = section.series.iter().map(|series| section.spaces.letter(series.strategy));
        columns.push(Column::new(
            "Space",
            letters.map(|letter| Cell::or_dash((!letter.is_empty()).then_some(letter))),
        ));
    }
    let ratios = section.series.iter().map(|series| section.length_ratio(series));
    columns.push(average("Median", Metric::Memory, Sample::median));
    let tables = section.series.iter().map(|series| Some(series.table_bytes() as f64).filter(|&it| it > 0.0));
    if tables.clone().any(|bytes| bytes.is_some()) {
        columns.push(of_metric("Shared tables", Metric::Memory, Best::Neither, tables));
    }
    columns.extend([
        average("Mean", Metric::Length, Sample::mean),
        measures(section.length_ratio_name(), Best::Neither, ratios, show_ratio),
    ]);
    columns
}

pub(super) fn show_ratio(ratio: f64) -> String {
    format!("{ratio:.3}")
}

/// Scores over solved and unsolved instances alike, with a last row for the virtual best if there is one.
pub(super) fn scores(section: &Section) -> Vec<Column> {
    let score = |heading, best, value: &dyn Fn(&Series) -> Option<f64>, show: fn(f64) -> String| {
        let mut column = measures(heading, best, section.series.iter().map(value), show);
        let oracle = section.virtual_best.iter().map(value);
        column.cells.extend(oracle.map(|value| Cell { value, ..Cell::or_dash(value.map(show)) }));
        column
    };
    let answered = |series: &Series| {
        Some(series.at(&section.complete).filter(|trial| trial.is_answered()).count() as f64)
    };
    let mut columns = vec![score("Answered", Best::Most, &answered, |count| count.to_string())];
    if section.time_limit.is_some() {
        let par2 = score("PAR2", Best::Least, &|series| section.par2(series), text::time);
        columns.push(Column { metric: Some(Metric::Time), ..par2 });
    }
    columns
        .push(score("IPC quality", Best::Most, &|series| section.ipc_quality(series), |x| format!("{x:.2}")));
    columns
}

/// No columns if no strategy shares an answered instance with the baseline.
pub(super) fn speed_ups(section: &Section) -> Vec<Column> {
    if section.series.iter().all(|series| series.contest.is_none()) {
        return Vec::new();
    }
    let column = |heading: &str, show: fn(&Contest) -> Option<String>| {
        Column::new(
            heading,
            section.rivals().map(|series| Cell::or_dash(series.contest.as_ref().and_then(show))),
        )
    };
    let mut columns = vec![
        column("Speed-up", |contest| Some(contest.speed_up.show_mean())),
        column("95% interval", |contest| contest.speed_up.show_interval()),
        column(P_HEADING, |Contest { test, .. }| {
            Some(test.show() + if test.is_significant() { "" } else { " (n.s.)" })
        }),
        column("Instances", |contest| Some(contest.speed_up.pairs.to_string())),
    ];
    if section.series.iter().flat_map(Series::rows).any(Row::goes_on) {
        columns.push(column("To the first solution", |contest| Some(text::figures(contest.to_first?) + "×")));
    }
    columns
}

pub(super) const P_HEADING: &str = "p (Holm)";

pub(super) fn of_metric(
    heading: &str,
    metric: Metric,
    best: Best,
    values: impl Iterator<Item = Option<f64>>,
) -> Column {
    Column { metric: Some(metric), ..measures(heading, best, values, |value| metric.show(value)) }
}

pub(super) fn measures(
    heading: &str,
    best: Best,
    values: impl Iterator<Item = Option<f64>>,
    show: impl Fn(f64) -> String,
) -> Column {
    let values: Vec<_> = values.collect();
    let winner =
        values.iter().flatten().copied().reduce(if best == Best::Most { f64::max } else { f64::min });
    let winner = winner.map(&show);
    let texts: Vec<_> = values.iter().map(|value| value.map(&show)).collect();
    let ranked = best != Best::Neither && texts.iter().any(|text| text.is_some() && *text != winner);
    let cell = |(value, text)| Cell { best: ranked && text == winner, value, ..Cell::or_dash(text) };
    Column::new(heading, values.into_iter().zip(texts).map(cell))
}
