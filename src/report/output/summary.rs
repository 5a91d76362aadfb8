//! The report's CSV files: summary.csv, overview.csv, sweep.csv and tests.csv.

use anyhow::Result;

use crate::harness::Outcome;
use crate::input::guard;
use crate::report::comparison::contest::Contest;
use crate::report::comparison::section::Section;
use crate::report::comparison::series::Series;
use crate::report::comparison::trial::Class;
use crate::report::ranker;
use crate::report::statistics::estimate::Estimate;
use crate::report::statistics::sample::Sample;
use crate::results::Metric;
use crate::text::decimal;

/// The metrics of the whole run, and those until its first solution, whose columns come last.
const METRICS: (&[Metric], &[Metric]) = Metric::ALL.split_at(5);

/// Each file's name and its text.
pub(crate) fn files(sections: &[Section]) -> Result<[(&'static str, Vec<u8>); 4]> {
    let summary = sections.iter().flat_map(|section| {
        let common = section.common(0..section.series.len());
        section.series.iter().map(move |series| summary_row(section, series, &common))
    });
    let overview = names("strategy domain dataset instances solved capped unanswered measure");
    let sweep = names("domain dataset family option value solved common")
        .chain(average_names(&Metric::ALL))
        .chain(names("length_ratio strategy not_run instances capped unanswered measure"));
    let tests = names("domain dataset strategy baseline measure pairs p p_holm only_strategy only_baseline")
        .chain(names("verdict effect capped_speedup capped_speedup_low capped_speedup_high"));
    Ok([
        ("summary.csv", to_csv(header(), summary)?),
        ("overview.csv", to_csv(overview, sections.iter().flat_map(overview_rows))?),
        ("sweep.csv", to_csv(sweep, sections.iter().flat_map(sweep_rows))?),
        ("tests.csv", to_csv(tests, sections.iter().flat_map(test_rows))?),
    ])
}

pub(crate) fn to_csv(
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

fn averages(series: &Series, common: &[usize], metrics: &[Metric]) -> Vec<Option<f64>> {
    let averages = metrics.iter().flat_map(|&metric| match series.sample(metric, common) {
        Some(sample) => {
            let floor = metric.floor_among(sample.values());
            [sample.median(), sample.geometric_mean(floor), sample.mean()].map(Some)
        }
        None => [None; 3],
    });
    averages.collect()
}

fn number(value: Option<f64>) -> String {
    value.map_or_else(String::new, |value| decimal(value, 4))
}

/// How many instances a strategy has run, its capped mean over them, how many it did not answer, and the measure.
fn capped(section: &Section, series: &Series) -> [String; 4] {
    let mean = section.caps.mean(series, section.measure, &Vec::from_iter(0..section.seen.len()));
    let run = series.trials.iter().flatten();
    let unanswered = run.clone().filter(|trial| !trial.is_answered()).count();
    let capped = mean.map_or_else(String::new, |mean| decimal(mean.value, 6));
    [run.count().to_string(), capped, unanswered.to_string(), section.measure.word().into()]
}

fn overview_rows(section: &Section) -> impl Iterator<Item = Vec<String>> {
    section.series.iter().map(|series| {
        let names = [series.strategy, section.domain, section.dataset].map(guard);
        let [instances, rest @ ..] = capped(section, series);
        [&names[..], &[instances, series.solved().to_string()], &rest].concat()
    })
}

fn sweep_rows(section: &Section) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for (sweep, family) in
        section.sweeps.iter().flat_map(|sweep| sweep.families.iter().map(move |it| (sweep, it)))
    {
        for &(step, place) in &family.members {
            let (series, common) = (&section.series[place], section.common(sweep.at(step)));
            let mut cells =
                [section.domain, section.dataset, &family.label, &sweep.option].map(guard).to_vec();
            cells.push(sweep.values[step].clone());
            cells.extend([series.solved(), series.solved_at(&common)].map(|count| count.to_string()));
            cells.extend(averages(series, &common, &Metric::ALL).into_iter().map(number));
            cells.push(number(series.length_ratio(&common).map(|ratio| ratio.value)));
            cells.extend([guard(series.strategy), series.not_run.to_string()]);
            cells.extend(capped(section, series));
            rows.push(cells);
        }
    }
    rows
}

fn test_rows(section: &Section) -> impl Iterator<Item = Vec<String>> {
    section.contests.iter().map(|contest @ Contest { test, only, speed_up, .. }: &Contest| {
        let [strategy, baseline] = contest.sides.map(|side| section.series[side].strategy);
        let mut cells =
            [section.domain, section.dataset, strategy, baseline, section.measure.word()].map(guard).to_vec();
        cells.extend([test.pairs.to_string(), format!("{:?}", test.p), format!("{:?}", test.corrected)]);
        cells.extend(only.map(|count| count.to_string()));
        cells.push(contest.verdict().word().into());
        let [low, high] = [0, 1].map(|end| speed_up.interval.map(|ends| ends[end]));
        cells.extend([Some(test.effect), Some(speed_up.value), low, high].map(number));
        cells
    })
}

fn unsolved() -> impl Iterator<Item = Outcome> {
    Outcome::ALL.into_iter().filter(|&outcome| outcome != Outcome::Solved)
}

fn header() -> impl Iterator<Item = String> {
    names("domain dataset strategy instances solved optimal")
        .chain(unsolved().map(|outcome| outcome.to_string()))
        .chain(names("not_run common"))
        .chain(average_names(METRICS.0))
        .chain(names("length_ratio scored par2_ms ipc_quality"))
        .chain(names("speedup speedup_low speedup_high speedup_instances"))
        .chain(names("virtual_best_solved virtual_best_par2_ms baseline"))
        .chain(ranker::COLUMNS.map(String::from))
        .chain(average_names(METRICS.1))
        .chain(names("measure speedup_first p_holm table_bytes capped"))
}

fn summary_row(section: &Section, series: &Series, common: &[usize]) -> Vec<String> {
    let mut counts = vec![section.instances, series.solved(), series.count(Class::Optimal)];
    counts.extend(unsolved().map(|outcome| series.count(Class::Ended(outcome))));
    counts.push(series.count(Class::NotRun));
    counts.push(series.solved_at(common));

    let is_rival = series.strategy != section.baseline().strategy;
    let speed_ups = |metric| series.speed_ups(section.baseline(), metric).filter(move |_| is_rival);
    let speed_up = Estimate::resampled(speed_ups(section.measure));
    let best = section.virtual_best.as_ref().unwrap_or(series);
    let interval = speed_up.and_then(|ratio| ratio.interval);
    let figures = averages(series, common, METRICS.0).into_iter().chain([
        series.length_ratio(common).map(|ratio| ratio.value),
        Some(section.complete.len() as f64),
        section.par2(series),
        section.ipc_quality(series),
        speed_up.map(|ratio| ratio.value),
        interval.map(|[low, _]| low),
        interval.map(|[_, high]| high),
        speed_up.map(|ratio| ratio.instances as f64),
        Some(best.solved() as f64),
        section.par2(best),
    ]);

    let mut cells = [section.domain, section.dataset, series.strategy].map(guard).to_vec();
    cells.extend(counts.iter().map(usize::to_string));
    cells.extend(figures.map(number));
    cells.push(guard(section.baseline().strategy));
    cells.extend(ranker::cells(section.ranker));
    cells.extend(averages(series, common, METRICS.1).into_iter().map(number));
    let to_first =
        Sample::new(speed_ups(section.measure.to_first())).map(|ratios| ratios.geometric_mean(0.0));
    let [_, capped, _, measure] = capped(section, series);
    let p =
        section.contest(series).map_or_else(String::new, |contest| format!("{:?}", contest.test.corrected));
    cells.extend([measure, number(to_first), p, series.table_bytes().to_string(), capped]);
    cells
}
