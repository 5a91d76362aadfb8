//! `searchlab tune`

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, value_parser};

use crate::Registry;
use crate::cli::{Status, output};
use crate::experiment::tuning;

/// Choose a portfolio's members and shares from stored runs, and print its table for a config
#[derive(Args)]
#[command(after_help = include_str!("../help/tune.txt"))]
pub(crate) struct Arguments {
    /// A folder that `searchlab run` wrote
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// The most members
    #[arg(long, value_name = "N", default_value = "3", value_parser = value_parser!(u8).range(1..))]
    members: u8,

    /// Use only the runs on this puzzle
    #[arg(long, value_name = "NAME")]
    domain: Option<String>,
}

pub(crate) fn tune(registry: &Registry, Arguments { folder, members, domain }: Arguments) -> Result<Status> {
    let (table, warnings) = tuning::tune(registry, &folder, members.into(), domain.as_deref())?;
    output::warn(warnings);
    output::print(&table).map(|()| Status::Done)
}
