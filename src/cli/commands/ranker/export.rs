//! `searchlab ranker export`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::data::Data;
use crate::Registry;
use crate::cli::output;
use crate::learn::{self, Shown};
use crate::report::ranker::describe;

/// Write labelled decisions as tensors, to train a network in another program
#[derive(Args)]
pub(super) struct Arguments {
    /// Where to write them, as safetensors
    #[arg(long, value_name = "FILE")]
    out: PathBuf,

    #[command(flatten)]
    data: Data,
}

pub(super) fn export(registry: &Registry, Arguments { out, data }: &Arguments) -> Result<()> {
    learn::check_export(out)?;
    let datasets = data.read(registry)?;
    let legend = learn::legend_of(&datasets[0].puzzle)?;
    let corpus = data.label(registry, &datasets, Shown::PLANES)?;
    learn::export(&corpus, legend, out)?;
    output::print(&format!("{}\nDecisions: {}\n", describe(&corpus.coverage), out.display()))
}
