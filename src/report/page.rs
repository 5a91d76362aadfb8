//! index.html and report.md, which show the same content.

use anyhow::Result;
use serde::Serialize;

use super::answers::{self, Answer};
use super::charts::{self, Chart};
use super::grid::Grid;
use super::merge::{Merged, describe};
use super::ranker::AccuracyTable;
use super::section::Section;
use super::series::Series;
use super::tables::{self, Column};
use super::{identity, instances, latex, maths, templating};
use crate::results::{Manifest, Metric, Presentation, REPLAYS_FOLDER};
use crate::text::{self, distinct, plural, printable};

/// A strategy that fails on every instance must not bury the report.
const PROBLEMS_SHOWN: usize = 20;

pub(super) struct Pages {
    pub html: String,
    pub markdown: String,
}

#[derive(Serialize)]
struct Page<'a> {
    name: String,
    marks: String,
    extent: String,
    problem_count: String,
    problems: &'a [String],
    more_problems: usize,
    warnings: Vec<String>,
    parts: Vec<Part<'a>>,
    setup: Vec<(&'static str, String)>,
    repeated: bool,
    latex: bool,
    replays: Option<&'static str>,
}

#[derive(Serialize)]
struct Part<'a> {
    title: String,
    slug: &'a str,
    instances: String,
    answers: Vec<Answer>,
    reference: Option<String>,
    /// Each with the name of its LaTeX file.
    sweeps: Vec<(Grid, String)>,
    measure: String,
    strategies: Vec<Strategy>,
    coverage: Vec<Column>,
    scored: Vec<Strategy>,
    scores: Vec<Column>,
    score_scope: String,
    timed: bool,
    averages: Vec<Column>,
    scope: String,
    cautions: Vec<String>,
    baseline: &'a str,
    rivals: Vec<Strategy>,
    speed_ups: Vec<Column>,
    instance_data: String,
    charts: &'a [Chart],
    ranker: Option<AccuracyTable>,
}

#[derive(Serialize)]
pub(super) struct Strategy {
    pub name: String,
    marker: String,
}

pub(super) fn render(
    merged: &Merged,
    shown: &Presentation,
    problems: &[String],
    sections: &[Section],
    charts: &[Vec<Chart>],
) -> Result<Pages> {
    let strategies = distinct(merged.rows.iter().map(|row| &row.strategy)).len();
    let strategies = if strategies == 1 { "1 strategy".into() } else { format!("{strategies} strategies") };
    let listed = problems.len().min(PROBLEMS_SHOWN);
    let page = Page {
        name: name(&merged.manifests),
        marks: identity::marks(merged),
        extent: format!("{} of {strategies}", plural(merged.rows.len(), "run")),
        problem_count: plural(problems.len(), "failed check"),
        problems: &problems[..listed],
        more_problems: problems.len() - listed,
        warnings: merged.mismatches(),
        parts: sections
            .iter()
            .zip(charts)
            .map(|(section, charts)| part(section, charts))
            .collect::<Result<_>>()?,
        setup: setup(merged, shown),
        repeated: merged.rows.iter().any(|row| row.repeat > 1),
        latex: shown.latex,
        replays: merged.keeps_instances().then_some(REPLAYS_FOLDER),
    };

    Ok(Pages {
        html: templating::html(include_str!("templates/index.html"), &page)?,
        markdown: templating::markdown(include_str!("templates/report.md"), &page)?,
    })
}

impl Strategy {
    pub fn all<'a>(series: impl IntoIterator<Item = &'a Series<'a>>) -> Result<Vec<Self>> {
        let strategy =
            |series: &Series| Ok(Self { name: series.name.clone(), marker: charts::marker(series)? });
        series.into_iter().map(strategy).collect()
    }
}

fn part<'a>(section: &'a Section, charts: &'a [Chart]) -> Result<Part<'a>> {
    let unlike = [Metric::Expanded, Metric::Memory].map(|metric| section.unlike(metric).join(" "));
    let unlike = unlike.into_iter().filter(|note| !note.is_empty() && !section.common.is_empty());
    Ok(Part {
        title: section.title(),
        slug: &section.slug,
        instances: plural(section.instances, "instance"),
        answers: answers::of(section),
        reference: section.reference_scope(),
        sweeps: section
            .sweeps
            .iter()
            .map(|sweep| (Grid::of(section, sweep), latex::sweep_file(section, sweep)))
            .collect(),
        measure: section.measure.title().to_lowercase(),
        strategies: Strategy::all(&section.series)?,
        coverage: tables::coverage(section),
        scored: Strategy::all(section.series.iter().chain(&section.virtual_best))?,
        scores: tables::scores(section),
        score_scope: section.score_scope(),
        timed: section.time_limit.is_some(),
        averages: tables::averages(section),
        scope: section.scope(),
        cautions: section.cautions().into_iter().chain(unlike).collect(),
        baseline: &section.baseline().name,
        rivals: Strategy::all(section.rivals())?,
        speed_ups: tables::speed_ups(section),
        instance_data: instances::to_json(section)?,
        charts,
        ranker: section.ranker.map(AccuracyTable::of),
    })
}

fn setup(merged: &Merged, shown: &Presentation) -> Vec<(&'static str, String)> {
    let all = |value: fn(&Manifest) -> String| printable(&merged.values(value).join(" | "));
    let mut setup = vec![
        ("Limits of a run", all(|manifest| describe(manifest.limits))),
        ("Repeats", all(|manifest| manifest.repeats.to_string())),
        ("Seed", all(|manifest| manifest.seed.to_string())),
        ("CPU", all(|manifest| manifest.cpu.clone())),
        ("Runs side by side", all(|manifest| manifest.jobs.to_string())),
        ("searchlab", all(|manifest| format!("{}, build {}", manifest.tool_version, manifest.build))),
        ("Compiler", all(|manifest| manifest.compiler.clone())),
    ];
    let datasets = merged.manifests.iter().flat_map(|manifest| &manifest.datasets).map(|dataset| {
        let instances = plural(dataset.instances, "instance");
        ("Dataset", printable(&format!("{}: {instances}, SHA-256 {:.16}", dataset.name, dataset.sha256)))
    });
    setup.extend(distinct(datasets));
    let tables = merged.manifests.iter().flat_map(|manifest| &manifest.tables).map(|table| {
        let (size, verb) =
            (text::bytes(table.bytes as f64), if table.built { "built" } else { "read from the cache" });
        (
            "Shared table",
            printable(&format!(
                "{}: {size}, {verb} in {} before the runs",
                table.name,
                text::time(table.time_ms)
            )),
        )
    });
    setup.extend(distinct(tables));
    let programs = merged.rows.iter().filter(|row| row.is_outside());
    setup.extend(distinct(
        programs.map(|row| ("Program", printable(&format!("{}, build {}", row.strategy, row.build)))),
    ));
    setup.extend(
        shown
            .names
            .iter()
            .map(|(label, name)| ("Name", printable(&format!("{} is {label}", maths::plain(name))))),
    );
    let mut hidden = merged.strategies();
    hidden
        .retain(|label| !shown.strategies.is_empty() && shown.strategies.iter().all(|other| other != label));
    setup.extend((!hidden.is_empty()).then(|| ("Run but not shown", printable(&hidden.join("; ")))));
    setup
}

pub(super) fn name(manifests: &[Manifest]) -> String {
    distinct(manifests.iter().map(|manifest| printable(&manifest.name))).join(" + ")
}
