//! `searchlab serve`

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;

use crate::Registry;
use crate::cli::{Status, output};
use crate::daily::Archive;
use crate::site;

/// Play the puzzles in a browser, beside the replays of the daily boards
#[derive(Args)]
#[command(after_help = include_str!("../help/serve.txt"))]
pub(crate) struct Arguments {
    /// The archive [default: searchlab/archive.sqlite in your data folder, if it exists]
    #[arg(long, value_name = "FILE")]
    archive: Option<PathBuf>,

    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8642)]
    port: u16,
}

pub(crate) fn serve(registry: &Arc<Registry>, Arguments { archive, port }: Arguments) -> Result<Status> {
    // The games need no archive, but a name that leads nowhere is more likely a typing mistake.
    archive.as_deref().map(Archive::open).transpose()?;
    let announce = |address, warnings| {
        output::warn(warnings);
        output::print(&format!("Open http://{address}/ in a browser. Ctrl-C stops the server.\n"))
    };
    match site::serve(registry.clone(), Archive::locate(archive)?, port, announce)? {}
}
