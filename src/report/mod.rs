//! Statistics, charts and pages, made from stored results.

mod anytime;
mod bootstrap;
mod charts;
mod checks;
pub(crate) mod diff;
mod files;
mod instances;
mod latex;
mod merge;
mod metric;
mod missing;
mod page;
pub(crate) mod ranker;
mod scores;
mod section;
mod series;
mod spaces;
mod statistics;
mod summary;
mod tables;
pub(crate) mod templating;
mod terminal;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod trial;

use std::path::{Path, PathBuf};

use anyhow::Result;

use anytime::Improvements;
use charts::Chart;
use checks::Shortest;
use merge::Merged;
pub(crate) use merge::merge;
use section::Section;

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
    let shortest = Shortest::of(&merged.rows);
    let problems = checks::problems(&merged.rows, &shortest);
    let shown = merged.shown.clone();
    let mut sections = Section::split(&merged, &shortest, &shown);
    sections.iter_mut().for_each(Section::measure_speed_ups);
    let improvements = Improvements::of(&merged.progress);
    let charts = sections.iter().map(|section| charts::draw(section, &improvements, &shown));
    let charts = charts.collect::<Result<Vec<_>>>()?;
    let tables = sections.iter().filter(|_| shown.latex).map(latex::table).collect::<Result<Vec<_>>>()?;
    let pages = page::render(&merged, &shown, &problems, &sections, &charts)?;

    let tables = tables.iter().map(|(file, text)| (file.as_str(), text.as_bytes()));
    let figures = charts.iter().flatten().flat_map(Chart::files).chain(tables);
    files::write_signed(&out.join("charts"), figures, |file| !ranker::is_eval_chart(file))?;
    files::write(&out.join("summary.csv"), &summary::to_csv(&sections)?)?;
    files::write(&out.join("report.md"), &pages.markdown)?;
    let page = out.join("index.html");
    files::write(&page, &pages.html)?;

    let warnings = [merged.left_out.clone(), merged.mismatches()].concat();
    Ok(Report {
        summary: terminal::summary(&sections),
        problems,
        warnings,
        page,
        replays: merged.keeps_instances(),
    })
}
