//! `searchlab report`

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::cli::{Status, output};
use crate::experiment::{check_report_target, gather};
use crate::report::Report;
use crate::{Registry, site};

const MAX_PROBLEMS: usize = 20;

/// Rebuild a report from stored results, merging several folders
#[derive(Args)]
#[command(after_help = include_str!("../help/report.txt"))]
pub(crate) struct Arguments {
    /// Folders that `searchlab run` wrote
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,

    /// Where to write the report [default: DIR itself, or results/merged for several]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(crate) fn report(registry: &Registry, Arguments { folders, out }: Arguments) -> Result<Status> {
    let out = out.unwrap_or_else(|| match &folders[..] {
        [only] => only.clone(),
        _ => "results/merged".into(),
    });
    if folders.len() > 1 {
        let (warnings, aside) = gather(&folders, &out)?;
        output::warn(warnings);
        note_move(aside);
        return publish(registry, &[&out], &out);
    }
    check_report_target(&folders[0], &out)?;
    publish(registry, &folders, &out)
}

pub(crate) fn note_move(aside: Option<PathBuf>) {
    if let Some(aside) = aside {
        output::note(&format!("Moved the old results to {}", aside.display()));
    }
}

/// Writes the report and its replays.
pub(crate) fn write(registry: &Registry, folders: &[impl AsRef<Path>], out: &Path) -> Result<Report> {
    let report = crate::report::write(folders, out)?;
    output::warn(report.warnings.clone());
    if report.replays {
        output::warn(site::write_replays(registry, folders, out)?);
    } else {
        site::remove_replays(out)?;
    }
    Ok(report)
}

/// Writes the report, and prints its summary and where it is.
pub(crate) fn publish(registry: &Registry, folders: &[impl AsRef<Path>], out: &Path) -> Result<Status> {
    let report = write(registry, folders, out)?;
    output::print(&format!("{}\nReport: {}\n", report.summary, report.page.display()))?;
    report.problems.iter().take(MAX_PROBLEMS).for_each(|problem| output::error(problem));
    if report.problems.len() > MAX_PROBLEMS {
        output::error(&format!("and {} more", report.problems.len() - MAX_PROBLEMS));
    }
    Ok(if report.problems.is_empty() { Status::Done } else { Status::CheckFailed })
}
