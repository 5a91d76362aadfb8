//! `searchlab ranker eval`

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use super::data::Data;
use crate::Registry;
use crate::cli::output;
use crate::learn::{self, Shown};
use crate::report::ranker::{AccuracyTable, overlaps};
use crate::report::write_charts;
use crate::search::Model;

/// Measure the accuracy of models, beside the lower bound's and chance
#[derive(Args)]
pub(super) struct Arguments {
    /// A file from `ranker train`, or the name of a scorer; repeat it to compare others with the first
    #[arg(long, default_value = Model::BUILT_IN)]
    model: Vec<String>,

    /// Where to write ranker.csv, decisions.csv, features.csv and the charts [default: nowhere]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    data: Data,
}

pub(super) fn eval(registry: &Registry, Arguments { model, out, data }: &Arguments) -> Result<()> {
    out.as_deref().map(learn::check_folder).transpose()?;
    let datasets = data.read(registry)?;
    let find = |name: &String| registry.find_scorer(name, &datasets[0].puzzle, Path::new(""));
    let mut scorers = model.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    // Files of one name in several folders are told apart by their paths.
    if crate::text::distinct(scorers.iter().map(|scorer| &scorer.name)).len() < scorers.len() {
        scorers.iter_mut().zip(model).for_each(|(scorer, path)| scorer.name.clone_from(path));
    }
    let corpus = data.label(registry, &datasets, Shown::to(&scorers))?;
    let names: Vec<_> = datasets.iter().map(|dataset| dataset.name.as_str()).collect();
    let evaluation = learn::evaluate(&corpus, &scorers, &names.join(" + "))?;
    output::warn(overlaps(&evaluation));
    output::print(&AccuracyTable::of(&evaluation).text())?;
    let Some(out) = out else { return Ok(()) };
    learn::write_tables(out, &corpus, &scorers, &evaluation)?;
    write_charts(&evaluation, out)?;
    output::print(&format!("Tables and charts: {}\n", out.display()))
}
