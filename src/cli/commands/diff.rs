//! `searchlab diff`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::cli::{Status, output};
use crate::report::diff::{self, Leeway};

/// Show what got better and worse between two results folders, and exit 1 on a regression
#[derive(Args)]
#[command(after_help = include_str!("../help/diff.txt"))]
pub(crate) struct Arguments {
    /// The results to compare with
    #[arg(value_name = "OLD_DIR")]
    old: PathBuf,

    /// The results to judge
    #[arg(value_name = "NEW_DIR")]
    new: PathBuf,

    /// Where to write diff.html, diff.csv and the charts
    #[arg(long, value_name = "DIR", default_value = "results/diff")]
    out: PathBuf,

    /// The change in time that still counts as noise
    #[arg(long, value_name = "PERCENT", default_value = "25", value_parser = percent)]
    tolerance: f64,

    /// Show times but do not judge them, as on a machine that is busy with other work
    #[arg(long)]
    ignore_time: bool,

    /// Compare only the runs that both folders have, though the new one lacks some of the old one's
    #[arg(long)]
    allow_missing: bool,
}

pub(crate) fn diff(arguments: Arguments) -> Result<Status> {
    let Arguments { old, new, out, tolerance, ignore_time, allow_missing } = arguments;
    let diff =
        diff::write(&old, &new, &out, Leeway { tolerance_percent: tolerance, ignore_time, allow_missing })?;
    output::warn(diff.warnings);
    output::print(&format!("{}Details: {}\n", diff.summary, diff.page.display()))?;
    Ok(if diff.regressions == 0 { Status::Done } else { Status::CheckFailed })
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().trim_end_matches('%').parse().ok();
    number
        .filter(|number| (0.0..f64::INFINITY).contains(number))
        .ok_or("expected a percentage from 0 up, such as 25")
}
