//! `searchlab site`

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use super::{Status, output};
use crate::Registry;
use crate::daily::Archive;
use crate::report::text::plural;

/// Write static pages that replay the archive's daily boards
#[derive(Args)]
#[command(after_help = include_str!("help/site.txt"))]
pub(super) struct Arguments {
    /// The archive [default: searchlab/archive.sqlite in your data folder]
    #[arg(long, value_name = "FILE")]
    archive: Option<PathBuf>,

    /// Where to write the pages; your own files there are left as they are
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(super) fn site(registry: &Registry, Arguments { archive, out }: Arguments) -> Result<Status> {
    publish(registry, &Archive::locate(archive)?, &out)?;
    Ok(Status::Done)
}

pub(super) fn publish(registry: &Registry, archive: &Path, out: &Path) -> Result<()> {
    let days = Archive::open(archive)?.days()?;
    output::warn(crate::site::write_daily(registry, &days, out)?);
    output::print(&format!("Site of {}: {}\n", plural(days.len(), "board"), out.join("index.html").display()))
}
