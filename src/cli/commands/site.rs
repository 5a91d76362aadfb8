//! `searchlab site`

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::Registry;
use crate::cli::{Status, output};
use crate::daily::{Archive, Day};
use crate::site::{self, Module};
use crate::text::plural;

/// Write static pages that replay the archive's daily boards, and the games
#[derive(Args)]
#[command(after_help = include_str!("../help/site.txt"))]
pub(crate) struct Arguments {
    /// The archive [default: searchlab/archive.sqlite in your data folder]
    #[arg(long, value_name = "FILE")]
    archive: Option<PathBuf>,

    /// Where to write the pages; your own files there are left as they are
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Add the playable games, with the WebAssembly module that `cargo games` builds
    #[arg(long, value_name = "MODULE.wasm")]
    games: Option<PathBuf>,
}

pub(crate) fn site(registry: &Registry, Arguments { archive, out, games }: Arguments) -> Result<Status> {
    let module = games.as_deref().map(Module::read).transpose()?;
    // The games need no archive, but a name that leads nowhere is more likely a typing mistake.
    let is_optional = module.is_some() && archive.is_none();
    let path = Archive::locate(archive)?;
    let days = if is_optional && !path.exists() { Vec::new() } else { Archive::open(&path)?.days()? };
    publish(registry, &days, module.as_ref(), &out)?;
    Ok(Status::Done)
}

pub(crate) fn publish(registry: &Registry, days: &[Day], module: Option<&Module>, out: &Path) -> Result<()> {
    let (pages, games) = match module {
        Some(_) => (site::games_site(registry, days, module)?, " and the games"),
        None => (site::daily_site(registry, days)?, ""),
    };
    output::warn(pages.write(out)?);
    let (boards, index) = (plural(days.len(), "board"), out.join("index.html"));
    output::print(&format!("Site of {boards}{games}: {}\n", index.display()))
}
