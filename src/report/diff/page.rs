//! The comparison as text, as a page and as diff.csv.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::change::{Change, Kind, Values};
use super::compare::Comparison;
use crate::input::guard;
use crate::report::charts::{self, Chart};
use crate::report::output::page::by_strategy;
use crate::report::output::table::{Cell, Column, Table};
use crate::report::statistics::estimate::Estimate;
use crate::report::{files, summary, templating, terminal};
use crate::results::{Manifest, Metric};
use crate::text::{figures, grouped, grouped_cost, plural, printable};

pub(super) const PAGE_FILE: &str = "diff.html";
pub(super) const TABLE_FILE: &str = "diff.csv";
pub(super) const HEADER: [&str; 9] =
    ["change", "regression", "domain", "dataset", "instance", "strategy", "column", "old", "new"];

/// How much of each list is shown. diff.csv has all.
const ON_THE_PAGE: usize = 100;
const IN_THE_TERMINAL: usize = 10;

#[derive(Serialize)]
struct Part {
    title: String,
    table: Table,
    charts: Vec<Chart>,
}

/// The changes of one kind, largest first.
#[derive(Serialize)]
struct List {
    heading: &'static str,
    regression: bool,
    count: usize,
    lines: Vec<String>,
}

/// Writes the page, its charts and diff.csv. Returns the text, and the number of regressions.
pub(super) fn write<'a>(
    out: &Path,
    manifests: [&Manifest; 2],
    comparisons: &[Comparison<'a>],
    missing: Vec<Change<'a>>,
    problems: Vec<String>,
    warnings: &[String],
) -> Result<(String, usize)> {
    let (mut parts, mut changes) = (Vec::new(), missing);
    for group in comparisons.chunk_by(|a, b| a.sections[1].slug == b.sections[1].slug) {
        let ratios: Vec<_> = group.iter().map(Comparison::time_ratio).collect();
        changes.extend(group.iter().zip(&ratios).flat_map(|(comparison, &ratio)| comparison.changes(ratio)));
        let section = group[0].sections[1];
        let strategies: Vec<_> = group.iter().map(|one| (one.series, &one.trials[..])).collect();
        parts.push(Part {
            title: section.title(),
            table: by_strategy(group.iter().map(|one| one.series), overview(group, &ratios))?,
            charts: charts::before_and_after(section, &strategies)?,
        });
    }
    let rank = |change: &Change| (change.kind, change.instance.is_some());
    changes.sort_by(|a, b| rank(a).cmp(&rank(b)).then(b.values.size().total_cmp(&a.values.size())));

    let failed = List::new("Failed checks", true, problems.into_iter());
    let lists = changes.chunk_by(|a, b| a.kind == b.kind).map(|changes| {
        List::new(changes[0].kind.names().1, changes[0].kind.is_regression(), changes.iter().map(line))
    });
    let lists: Vec<_> = [failed].into_iter().chain(lists).filter(|list| list.count > 0).collect();
    let regressions = lists.iter().filter(|list| list.regression).map(|list| list.count).sum();
    let verdict = if regressions == 0 { "No regression".into() } else { plural(regressions, "regression") };
    let sides = manifests.map(|manifest| printable(&format!("{}, build {}", manifest.name, manifest.build)));

    let charts = parts.iter().flat_map(|part| &part.charts);
    files::write_signed(&out.join("diff-charts"), charts.flat_map(Chart::files), |_| true)?;
    files::write(
        &out.join(TABLE_FILE),
        summary::to_csv(HEADER.map(String::from), changes.iter().map(cells))?,
    )?;
    let page =
        json!({"sides": sides, "verdict": verdict, "warnings": warnings, "parts": parts, "lists": lists});
    files::write(&out.join(PAGE_FILE), templating::html(include_str!("../templates/diff.html"), &page)?)?;
    Ok((format!("{}\n{verdict}.\n", text(&parts, &lists, &changes)), regressions))
}

fn text(parts: &[Part], lists: &[List], changes: &[Change]) -> String {
    let mut lines = Vec::new();
    for part in parts {
        lines.push(part.title.clone());
        lines
            .extend(terminal::table(part.table.rows.iter().map(|row| row.name.clone()), &part.table.columns));
        lines.push(String::new());
    }
    for list in lists {
        let mark = if list.regression { " (regression)" } else { "" };
        lines.push(format!("{}: {}{mark}", list.heading, grouped(list.count as u64)));
        lines.extend(list.lines.iter().take(IN_THE_TERMINAL).map(|line| format!("  {line}")));
        if list.count > IN_THE_TERMINAL {
            lines.push(format!("  and {} more", grouped((list.count - IN_THE_TERMINAL) as u64)));
        }
        lines.push(String::new());
    }
    let is_left_out = |change: &Change| matches!(change.values, Values::LeftOut(_));
    if changes.iter().any(is_left_out) {
        lines.push("Widen the new folder's `ids` again, or compare the rest with --allow-missing.\n".into());
    }
    if changes.iter().any(|change| change.kind == Kind::Missing && !is_left_out(change)) {
        lines.push(
            "Make the missing runs with `searchlab run`, or leave them out with --allow-missing.\n".into(),
        );
    }
    lines.join("\n")
}

fn cells(Change { kind, domain, dataset, instance, strategy, values }: &Change) -> Vec<String> {
    let key = [domain, dataset, instance.unwrap_or(""), strategy].map(guard);
    [&[kind.names().0.into(), kind.is_regression().to_string()][..], &key, &values.cells()].concat()
}

impl List {
    fn new(heading: &'static str, regression: bool, lines: impl ExactSizeIterator<Item = String>) -> Self {
        Self { heading, regression, count: lines.len(), lines: lines.take(ON_THE_PAGE).collect() }
    }
}

fn line(change: &Change) -> String {
    let Change { domain, dataset, strategy, .. } = change;
    let place = change.instance.map_or_else(|| "in total".into(), |instance| format!("on {instance}"));
    printable(&format!("{strategy} {place} ({domain} / {dataset}): {}", change.values.shown().join(" → ")))
}

fn overview(group: &[Comparison], ratios: &[Option<Estimate>]) -> Vec<Column> {
    let column = |heading: &str, cell: &dyn Fn(usize) -> Option<String>| {
        Column::new(heading, (0..group.len()).map(|row| Cell::or_dash(cell(row))))
    };
    let step = |[old, new]: [String; 2]| Some(if old == new { old } else { format!("{old} → {new}") });
    let answered = |row: usize, side: usize| {
        group[row].trials.iter().filter(|trials| trials[side].is_answered()).count()
    };
    vec![
        column("Answered", &|row| step([0, 1].map(|side| answered(row, side).to_string()))),
        column("Total length", &|row| step(group[row].totals(Metric::Length).map(grouped_cost))),
        column("Total expanded", &|row| {
            let totals = group[row].totals(Metric::Expanded).map(|total| Metric::Expanded.show(total));
            step(totals).filter(|_| group[row].series.measures(Metric::Expanded))
        }),
        column("Time ratio", &|row| Some(figures(ratios[row]?.value) + "×")),
        column("95% interval", &|row| ratios[row]?.show_interval()),
    ]
}
