//! Statistics, charts and pages, made from stored results.

mod charts;
mod comparison;
#[cfg(feature = "learn")]
pub(crate) mod curve;
pub(crate) mod diff;
mod files;
mod folders;
mod maths;
mod output;
pub(crate) mod ranker;
mod statistics;
pub(crate) mod templating;
#[cfg(test)]
mod tests;
pub(crate) mod trace;

use std::path::{Path, PathBuf};

use anyhow::Result;

use charts::Chart;
use comparison::anytime::Improvements;
use comparison::checks;
use comparison::checks::Shortest;
pub(crate) use comparison::names::names_of;
use comparison::section::Section;
pub(crate) use folders::identity::{has_another_name, is_of_another};
use folders::merge::Merged;
pub(crate) use folders::merge::merge;
use output::{latex, page, summary, terminal};

use crate::learn::Evaluation;
use crate::results::{Plot, Presentation, Row};
use crate::search::check_interruption;
use crate::text::printable;

/// Begins the names of the charts of `ranker eval`.
const EVAL_SLUG: &str = "ranker";

/// What a command needs to know of the report that it has written.
#[derive(Debug)]
pub(crate) struct Report {
    /// A plain-text table for each domain and dataset.
    pub summary: String,
    /// Contradicted claims, then `invalid` and `error` runs, one a line. Any of them is a failed check.
    pub problems: Vec<String>,
    /// Lines that could not be used, and reasons why the runs may not be comparable.
    pub warnings: Vec<String>,
    /// The path of index.html.
    pub page: PathBuf,
    /// Whether that links to replays, which are the caller's to write.
    pub replays: bool,
}

/// Merges the results in `folders` and writes their report into `out`, which may be one of them.
///
/// The files written depend on nothing but the files read.
pub(crate) fn write(folders: &[impl AsRef<Path>], out: &Path) -> Result<Report> {
    let merged = Merged::read(folders)?;
    let shortest = Shortest::of(&merged.rows, &merged.shown.reference);
    let problems = checks::problems(&merged.rows, &shortest);
    let shown = &merged.shown;
    let mut sections = Section::split(&merged, &shortest, shown);
    for section in &mut sections {
        check_interruption();
        section.hold_contests(shown);
    }
    let improvements = Improvements::of(&merged.progress, shown.measure);
    let charts = sections.iter().inspect(|_| check_interruption());
    let charts = charts.map(|section| charts::draw(section, &improvements, shown));
    let charts = charts.collect::<Result<Vec<_>>>()?;
    let tables = if shown.latex { latex::tables(&sections)? } else { Vec::new() };
    let [html, markdown] = page::render(&merged, &problems, &sections, &charts)?;

    let texts = tables.iter().map(|(file, text)| (file.as_str(), text.as_bytes()));
    let figures = charts.iter().flatten().flat_map(Chart::files).chain(texts);
    files::write_signed(&out.join("charts"), figures, |file| !is_eval_chart(file))?;
    summary::files(&sections)?.iter().try_for_each(|(name, table)| files::write(&out.join(name), table))?;
    files::write(&out.join("report.md"), markdown)?;
    let page = out.join("index.html");
    files::write(&page, html)?;

    let undrawn = shown
        .plots
        .iter()
        .filter(|plot| !charts.iter().flatten().any(|chart| chart.plot.as_ref() == Some(plot)));
    let undrawn = undrawn.map(|Plot { x, y }| {
        format!("The plot of {} by {} is left out, since no run has both.", y.name(), printable(x))
    });
    let captions = charts.iter().flatten().filter_map(Chart::caption);
    let unset = [
        latex::warning("LaTeX tables", tables.iter().map(|(_, text)| text.as_str())),
        latex::warning("captions", captions),
    ];
    let of_figures = charts.iter().flatten().map(Chart::warning).chain(unset).flatten().collect();
    let warnings = [merged.left_out.clone(), merged.mismatches(), undrawn.collect(), of_figures].concat();
    Ok(Report {
        summary: terminal::summary(&sections),
        problems,
        warnings,
        page,
        replays: !shown.replays.is_empty(),
    })
}

/// As [`Report::problems`], of rows that have no reference.
pub(crate) fn problems(rows: &[Row]) -> Vec<String> {
    checks::problems(rows, &Shortest::of(rows, &[]))
}

/// Writes the charts of one evaluation into `out/charts`, in place of an earlier one's and beside a report's.
pub(crate) fn write_charts(evaluation: &Evaluation, out: &Path) -> Result<()> {
    let charts = charts::ranker::draw(evaluation, EVAL_SLUG, &Presentation::default())?;
    files::write_signed(&out.join("charts"), charts.iter().flat_map(Chart::files), is_eval_chart)
}

fn is_eval_chart(file: &str) -> bool {
    file.split('.').next() == Some(EVAL_SLUG)
}
