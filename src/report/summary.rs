//! The report's CSV files: summary.csv, sweep.csv and tests.csv.

use anyhow::Result;

use super::ranker;
use super::section::Section;
use super::series::Series;
use super::trial::Class;
use crate::harness::Outcome;
use crate::input::guard;
use crate::results::Metric;
use crate::text::decimal;

/// The metrics of the whole run, and those until its first solution, whose columns come last.
const METRICS: (&[Metric], &[Metric]) = Metric::ALL.split_at(5);

/// Each file's name and its text.
pub(super) fn files(sections: &[Section]) -> Result<[(&'static str, Vec<u8>); 3]> {
    let summary =
        sections.iter().flat_map(|section| section.series.iter().map(|series| row(section, series)));
    let sweep_header =
        names("domain dataset family option value solved common").chain(average_names(&Metric::ALL));
    let tests_header = names("domain dataset strategy baseline measure pairs p p_holm");
    Ok([
        ("summary.csv", to_csv(header(), summary)?),
        (
            "sweep.csv",
            to_csv(
                sweep_header.chain(names("length_ratio strategy not_run")),
                sections.iter().flat_map(sweep_rows),
            )?,
        ),
        ("tests.csv", to_csv(tests_header, sections.iter().flat_map(test_rows))?),
    ])
}

fn to_csv(
    header: impl IntoIterator<Item = String>,
    mut rows: impl Iterator<Item = Vec<String>>,
) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(header)?;
    rows.try_for_each(|row| writer.write_record(row))?;
    Ok(writer.into_inner()?)
}

fn names(spaced: &str) -> impl Iterator<Item = String> {
    spaced.split(' ').map(String::from)
}

fn average_names(metrics: &[Metric]) -> impl Iterator<Item = String> {
    metrics.iter().flat_map(|metric| {
        ["median", "geomean", "mean"].map(|average| format!("{}_{average}", metric.column()))
    })
}

fn averages(section: &Section, series: &Series, metrics: &[Metric]) -> Vec<Option<f64>> {
    let averages = metrics.iter().flat_map(|&metric| match section.sample(series, metric) {
        Some(sample) => [sample.median(), sample.geometric_mean(metric.floor()), sample.mean()].map(Some),
        None => [None; 3],
    });
    averages.collect()
}

fn number(value: Option<f64>) -> String {
    value.map_or_else(String::new, |value| decimal(value, 4))
}

fn common(section: &Section, series: &Series) -> usize {
    if series.is_compared() { section.common.len() } else { 0 }
}

fn sweep_rows(section: &Section) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for (sweep, family) in
        section.sweeps.iter().flat_map(|sweep| sweep.families.iter().map(move |it| (sweep, it)))
    {
        for &(step, place) in &family.members {
            let series = &section.series[place];
            let mut cells =
                [section.domain, section.dataset, &family.label, &sweep.option].map(guard).to_vec();
            cells.extend([
                sweep.values[step].clone(),
                series.solved().to_string(),
                common(section, series).to_string(),
            ]);
            cells.extend(averages(section, series, &Metric::ALL).into_iter().map(number));
            cells.extend([
                number(section.length_ratio(series)),
                guard(series.strategy),
                series.not_run.to_string(),
            ]);
            rows.push(cells);
        }
    }
    rows
}

fn test_rows(section: &Section) -> Vec<Vec<String>> {
    let row = |series: &Series| {
        let test = series.contest?.test;
        let (baseline, measure) = (section.baseline().strategy, section.measure.word());
        let mut cells =
            [section.domain, section.dataset, series.strategy, baseline, measure].map(guard).to_vec();
        cells.extend([test.pairs.to_string(), format!("{:?}", test.p), format!("{:?}", test.corrected)]);
        Some(cells)
    };
    section.series.iter().filter_map(row).collect()
}

fn unsolved() -> impl Iterator<Item = Outcome> {
    Outcome::ALL.into_iter().filter(|&outcome| outcome != Outcome::Solved)
}

fn header() -> Vec<String> {
    let mut names =
        ["domain", "dataset", "strategy", "instances", "solved", "optimal"].map(String::from).to_vec();
    names.extend(unsolved().map(|outcome| outcome.to_string()));
    names.extend(["not_run", "common"].map(String::from));
    names.extend(average_names(METRICS.0));
    names.extend(["length_ratio", "scored", "par2_ms", "ipc_quality"].map(String::from));
    names.extend(["speedup", "speedup_low", "speedup_high", "speedup_instances"].map(String::from));
    names.extend(["virtual_best_solved", "virtual_best_par2_ms", "baseline"].map(String::from));
    names.extend(ranker::COLUMNS.map(String::from));
    names.extend(average_names(METRICS.1));
    names.extend(["measure", "speedup_first", "p_holm", "table_bytes"].map(String::from));
    names
}

fn row(section: &Section, series: &Series) -> Vec<String> {
    let mut counts = vec![section.instances, series.solved(), series.count(Class::Optimal)];
    counts.extend(unsolved().map(|outcome| series.count(Class::Ended(outcome))));
    counts.push(series.count(Class::NotRun));
    counts.push(common(section, series));

    let speed_up = series.contest.map(|contest| contest.speed_up);
    let best = section.virtual_best.as_ref().unwrap_or(series);
    let interval = speed_up.and_then(|ratio| ratio.interval);
    let figures = averages(section, series, METRICS.0).into_iter().chain([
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
    cells.extend(figures.map(number));
    cells.push(guard(section.baseline().strategy));
    cells.extend(ranker::cells(section.ranker));
    cells.extend(averages(section, series, METRICS.1).into_iter().map(number));
    cells
        .extend([section.measure.word().into(), number(series.contest.and_then(|contest| contest.to_first))]);
    cells.push(series.contest.map_or_else(String::new, |contest| format!("{:?}", contest.test.corrected)));
    cells.push(series.table_bytes().to_string());
    cells
}
