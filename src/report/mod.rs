//! Statistics, charts and pages, made from stored results.

mod charts;
mod checks;
mod files;
mod merge;
mod metric;
mod missing;
mod page;
mod section;
mod spaces;
mod statistics;
mod summary;
mod tables;
mod terminal;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod trial;

use std::path::{Path, PathBuf};

use anyhow::Result;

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
}

/// Merges the results in `folders` and writes their report into `out`, which may be one of them.
///
/// The files written depend on nothing but the files read.
pub(crate) fn write(folders: &[impl AsRef<Path>], out: &Path) -> Result<Report> {
    let merged = Merged::read(folders)?;
    let shortest = Shortest::of(&merged.rows);
    let problems = checks::problems(&merged.rows, &shortest);
    let sections = Section::split(&merged, &shortest);
    let charts = sections.iter().map(charts::draw).collect::<Result<Vec<_>>>()?;
    let pages = page::render(&merged, &problems, &sections, &charts)?;

    files::write_charts(out, charts.iter().flatten())?;
    files::write(&out.join("summary.csv"), &summary::to_csv(&sections)?)?;
    files::write(&out.join("report.md"), &pages.markdown)?;
    let page = out.join("index.html");
    files::write(&page, &pages.html)?;

    let warnings = [merged.left_out.clone(), merged.mismatches()].concat();
    Ok(Report { summary: terminal::summary(&sections), problems, warnings, page })
}
