//! summary.csv: a row for each domain, dataset and strategy.

use anyhow::Result;

use super::metric::Metric;
use super::section::{Section, Series};
use super::text::decimal;
use super::trial::Class;
use crate::results::{Outcome, guard};

pub(super) fn to_csv(sections: &[Section]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(header())?;
    for section in sections {
        for series in &section.series {
            writer.write_record(row(section, series))?;
        }
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn unsolved() -> impl Iterator<Item = Outcome> {
    Outcome::ALL.into_iter().filter(|&outcome| outcome != Outcome::Solved)
}

fn header() -> Vec<String> {
    let mut names =
        ["domain", "dataset", "strategy", "instances", "solved", "optimal"].map(String::from).to_vec();
    names.extend(unsolved().map(|outcome| outcome.to_string()));
    names.extend(["not_run", "common"].map(String::from));
    for metric in Metric::ALL {
        names.extend(["median", "geomean", "mean"].map(|average| format!("{}_{average}", metric.column())));
    }
    names.push("length_ratio".into());
    names
}

fn row(section: &Section, series: &Series) -> Vec<String> {
    let mut counts = vec![section.instances, series.solved(), series.count(Class::Optimal)];
    counts.extend(unsolved().map(|outcome| series.count(Class::Ended(outcome))));
    counts.push(series.count(Class::NotRun));
    counts.push(if series.is_compared() { section.common.len() } else { 0 });

    let averages = Metric::ALL.into_iter().flat_map(|metric| match section.sample(series, metric) {
        Some(sample) => [sample.median(), sample.geometric_mean(metric.floor()), sample.mean()].map(Some),
        None => [None; 3],
    });
    let averages = averages.chain([section.length_ratio(series)]);

    let mut cells = [section.domain, section.dataset, series.strategy].map(guard).to_vec();
    cells.extend(counts.iter().map(usize::to_string));
    cells.extend(averages.map(|value| value.map_or_else(String::new, |value| decimal(value, 4))));
    cells
}
