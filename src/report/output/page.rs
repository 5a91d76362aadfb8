//! index.html and report.md, which show the same content.

use anyhow::Result;
use serde_json::{Value, json};

use super::table::{Column, Head, Table};
use super::{answers, grid, instances, latex, tables};
use crate::report::charts::{self, Chart};
use crate::report::comparison::contest::Contest;
use crate::report::comparison::names::Name;
use crate::report::comparison::section::Section;
use crate::report::comparison::series::Series;
use crate::report::comparison::standings::Standings;
use crate::report::folders::identity;
use crate::report::folders::merge::{Merged, describe};
use crate::report::ranker::AccuracyTable;
use crate::report::{maths, templating};
use crate::results::{Manifest, Presentation, REPLAYS_FOLDER};
use crate::text::{self, distinct, plural, printable};

/// A strategy that fails on every instance must not bury the report.
const PROBLEMS_SHOWN: usize = 20;

/// The page, and the same as Markdown.
pub(crate) fn render(
    merged: &Merged,
    problems: &[String],
    sections: &[Section],
    charts: &[Vec<Chart>],
) -> Result<[String; 2]> {
    let shown = &merged.shown;
    let strategies = distinct(merged.rows.iter().map(|row| &row.strategy)).len();
    let strategies = if strategies == 1 { "1 strategy".into() } else { format!("{strategies} strategies") };
    let listed = problems.len().min(PROBLEMS_SHOWN);
    let parts = sections.iter().zip(charts).map(|(section, charts)| part(section, charts, shown));
    let page = json!({
        "name": identity::name(&merged.manifests),
        "marks": identity::marks(merged),
        "extent": format!("{} of {strategies}", plural(merged.rows.len(), "run")),
        "problem_count": plural(problems.len(), "failed check"),
        "problems": &problems[..listed],
        "more_problems": problems.len() - listed,
        "warnings": merged.mismatches(),
        "overview": if sections.len() > 1 { grid::overview(sections) } else { None },
        "overview_notes": grid::overview_notes(sections),
        "overview_file": latex::OVERVIEW_FILE,
        "parts": parts.collect::<Result<Vec<_>>>()?,
        "setup": setup(merged),
        "bold": Standings::KEY,
        "speed_up_key": tables::SPEED_UP_KEY,
        "repeated": merged.rows.iter().any(|row| row.repeat > 1),
        "latex": shown.latex,
        "replays": (!shown.replays.is_empty()).then_some(REPLAYS_FOLDER),
    });

    Ok([
        templating::html(include_str!("../templates/index.html"), &page)?,
        templating::markdown(include_str!("../templates/report.md"), &page)?,
    ])
}

/// A row for each of these strategies.
pub(crate) fn by_strategy<'a>(
    series: impl IntoIterator<Item = &'a Series<'a>>,
    columns: Vec<Column>,
) -> Result<Table> {
    let head = |series: &Series| {
        Ok(Head { marker: charts::look(series).marker_svg()?, ..Head::new(series.written.clone()) })
    };
    let rows = series.into_iter().map(head).collect::<Result<_>>()?;
    Ok(Table { title: String::new(), corner: "Strategy".into(), rows, columns })
}

/// A row for each of these pairs that has been tested, if any has.
fn by_pair(section: &Section, pairs: impl IntoIterator<Item = [usize; 2]>) -> Option<Table> {
    let find = |pair| section.contests.iter().find(|contest| contest.is_between(pair));
    let contests: Vec<_> = pairs.into_iter().map(find).filter(Option::is_some).collect();
    let head = |contest: &&Contest| {
        Head::new(Name::label(contest.sides.map(|side| section.series[side].name.as_str()).join(" against ")))
    };
    let rows: Vec<_> = contests.iter().flatten().map(head).collect();
    let columns = tables::contests(section, &contests);
    (!rows.is_empty()).then(|| Table { title: String::new(), corner: "Pair".into(), rows, columns })
}

fn part(section: &Section, charts: &[Chart], shown: &Presentation) -> Result<Value> {
    let sweeps = section.sweeps.iter().map(|sweep| {
        json!({
            "panels": grid::sweep(section, sweep),
            "tests": by_pair(section, sweep.pairs().flatten()),
            "latex_file": latex::sweep_file(section, sweep),
        })
    });
    let solved = tables::solved(section);
    let effort = [solved].into_iter().chain(tables::effort(section)).chain([tables::lengths(section)]);
    let contests: Vec<_> = section.rivals().map(|series| section.contest(series)).collect();
    let rivals = by_strategy(section.rivals(), tables::contests(section, &contests))?;
    let sweep_notes = [grid::sweep_notes(section), section.cautions(section.measure)].concat();
    Ok(json!({
        "title": section.title(),
        "slug": &section.slug,
        "instances": plural(section.instances, "instance"),
        "answers": answers::of(section),
        "reference": section.reference_scope(),
        "sweeps": Vec::from_iter(sweeps),
        "sweep_notes": sweep_notes,
        "measure": section.measure.title().to_lowercase(),
        "effort": by_strategy(&section.series, effort.collect())?,
        "effort_notes": tables::effort_notes(section),
        "cautions": tables::effort_cautions(section),
        "baseline": &section.baseline().name,
        "rivals": contests.iter().any(Option::is_some).then_some(rivals),
        "pairs": by_pair(section, section.named_pairs(shown)),
        "coverage": by_strategy(&section.series, tables::coverage(section))?,
        "scores": by_strategy(section.series.iter().chain(&section.virtual_best), tables::scores(section))?,
        "scope": section.scope(),
        "timed": section.caps.time.is_some(),
        "instance_data": instances::to_json(section)?,
        "charts": charts,
        "ranker": section.ranker.map(AccuracyTable::of),
    }))
}

fn setup(merged: &Merged) -> Vec<(&'static str, String)> {
    let all = |value: fn(&Manifest) -> String| merged.values(value).join(" | ");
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
        ("Dataset", format!("{}: {instances}, SHA-256 {:.16}", dataset.name, dataset.sha256))
    });
    let tables = merged.manifests.iter().flat_map(|manifest| &manifest.tables).map(|table| {
        let (size, took) = (text::bytes(table.bytes as f64), text::time(table.time_ms));
        let verb = if table.built { "built" } else { "read from the cache" };
        ("Shared table", format!("{}: {size}, {verb} in {took} before the runs", table.name))
    });
    let programs = merged.rows.iter().filter(|row| row.is_outside());
    let programs = programs.map(|row| ("Program", format!("{}, build {}", row.strategy, row.build)));
    setup.extend(distinct(datasets.chain(tables).chain(programs)));
    let Presentation { names, strategies, .. } = &merged.shown;
    setup.extend(names.iter().map(|(label, name)| ("Name", format!("{} is {label}", maths::plain(name)))));
    let mut hidden = merged.strategies();
    hidden.retain(|label| !strategies.is_empty() && strategies.iter().all(|other| other != label));
    setup.extend((!hidden.is_empty()).then(|| ("Run but not shown", hidden.join("; "))));
    setup.into_iter().map(|(what, value)| (what, printable(&value))).collect()
}
