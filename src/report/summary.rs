//! summary.csv: a row for each domain, dataset and strategy.

use anyhow::Result;

use super::metric::Metric;
use super::ranker;
use super::section::Section;
use super::series::Series;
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
    names.extend(["length_ratio", "scored", "par2_ms", "ipc_quality"].map(String::from));
    names.extend(["speedup", "speedup_low", "speedup_high", "speedup_instances"].map(String::from));
    names.extend(["virtual_best_solved", "virtual_best_par2_ms", "baseline"].map(String::from));
    names.extend(ranker::COLUMNS.map(String::from));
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
    let (speed_up, best) = (series.speed_up, section.virtual_best.as_ref().unwrap_or(series));
    let interval = speed_up.and_then(|ratio| ratio.interval);
    let averages = averages.chain([
        section.length_ratio(series),
        Some(section.complete.len() as f64),
        section.par2(series),
        section.ipc_quality(series),
        speed_up.map(|ratio| ratio.mean),
        interval.map(|[low, _]| low),
        interval.map(|[_, high]| high),
        speed_up.map(|ratio| ratio.pairs as f64),
        Some(best.solved() as f64),
        section.par2(best),
    ]);

    let mut cells = [section.domain, section.dataset, series.strategy].map(guard).to_vec();
    cells.extend(counts.iter().map(usize::to_string));
    cells.extend(averages.map(|value| value.map_or_else(String::new, |value| decimal(value, 4))));
    cells.push(guard(section.baseline().strategy));
    cells.extend(ranker::cells(section.ranker));
    cells
}
