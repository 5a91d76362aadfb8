//! `searchlab ranker train` and `searchlab ranker eval`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, Subcommand, value_parser};

use super::argument::{self, Reading};
use super::{Status, output};
use crate::Registry;
use crate::experiment::{Dataset, Domains, label, labelling, quantity, read_pool};
use crate::ranker::{self, Cache, Corpus, Labelling, Model};
use crate::report::ranker::{Account, describe, overlap, write_charts};
use crate::search::BUILT_IN;

/// Train or evaluate a model that ranks moves
#[derive(Args)]
#[command(after_help = include_str!("help/ranker.txt"))]
pub(super) struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Fit a model, and print its accuracy on held-out folds
    Train {
        /// Where to write the model
        #[arg(long, value_name = "MODEL")]
        out: PathBuf,

        /// The folds of the cross-validation
        #[arg(long, value_name = "K", default_value_t = 5, value_parser = value_parser!(u8).range(2..=100))]
        folds: u8,

        /// Train as if this feature did not exist, to measure what it buys; may be repeated, or a list with commas
        #[arg(long, value_name = "FEATURE", value_delimiter = ',')]
        without: Vec<String>,

        #[command(flatten)]
        data: Data,
    },
    /// Measure a model's accuracy, beside the lower bound's and chance
    Eval {
        /// A file from `ranker train`, or the name of a scorer
        #[arg(long, default_value = BUILT_IN)]
        model: String,

        /// Where to write ranker.csv, decisions.csv, features.csv and the charts [default: nowhere]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,

        #[command(flatten)]
        data: Data,
    },
}

#[derive(Args)]
struct Data {
    /// Files of instances, all of one puzzle
    #[arg(value_name = "DATASET", required = true)]
    datasets: Vec<PathBuf>,

    /// The most states to expand in labelling one instance
    #[arg(long, value_name = "N", default_value_t = Labelling::EXPANSIONS, value_parser = quantity::expansions)]
    expansions: u64,

    /// The memory limit for labelling one instance, such as 4GiB [default: a share of the machine's]
    #[arg(long, value_name = "SIZE", value_parser = quantity::memory)]
    memory: Option<u64>,

    /// Instances side by side [default: the cores]
    #[arg(long, value_name = "N", value_parser = argument::jobs)]
    jobs: Option<usize>,

    /// Where to keep labels [default: searchlab in $XDG_CACHE_HOME or ~/.cache]
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,

    #[command(flatten)]
    reading: Reading,
}

pub(super) fn ranker(registry: &Registry, Arguments { action }: Arguments) -> Result<Status> {
    match action {
        Action::Train { out, folds, without, data } => train(registry, &data, folds.into(), &without, &out),
        Action::Eval { model, out, data } => eval(registry, &data, &model, out.as_deref()),
    }?;
    Ok(Status::Done)
}

fn train(registry: &Registry, data: &Data, folds: usize, without: &[String], out: &Path) -> Result<()> {
    ensure!(!out.is_dir(), "{}: it is a folder; name a file for the model", out.display());
    ensure!(
        Model::may_replace(out),
        "{}: it is a dataset or some other file that is no model; name another file for the model",
        out.display()
    );
    let mut corpus = data.label(registry, &data.read(registry)?)?;
    without.iter().try_for_each(|feature| corpus.blank_out(feature))?;
    let (model, held_out) = ranker::train(&corpus, folds, data.labelling().jobs)?;
    model.write(out)?;
    output::print(&format!(
        "Accuracy on held-out instances, over {folds} folds:\n{}Model: {} (ridge {})\n",
        Account::new(&corpus.coverage, Some(&held_out)).text(),
        out.display(),
        model.ridge
    ))
}

fn eval(registry: &Registry, data: &Data, model: &str, out: Option<&Path>) -> Result<()> {
    out.map(ranker::check_folder).transpose()?;
    let datasets = data.read(registry)?;
    let scorer = registry.find_scorer(model, &*datasets[0].puzzle, Path::new(""))?;
    let corpus = data.label(registry, &datasets)?;
    let names: Vec<_> = datasets.iter().map(|dataset| dataset.name.as_str()).collect();
    let evaluation = ranker::evaluate(&corpus, &scorer, &names.join(" + "))?;
    output::warn(overlap(&evaluation));
    output::print(&Account::of(&evaluation).text())?;
    let Some(out) = out else { return Ok(()) };
    ranker::write_tables(out, &corpus, &scorer, &evaluation)?;
    write_charts(&evaluation, out)?;
    output::print(&format!("Tables and charts: {}\n", out.display()))
}

impl Data {
    fn read(&self, registry: &Registry) -> Result<Vec<Dataset>> {
        let domains = Domains::named(registry, self.reading.domain.as_deref())?;
        let datasets = read_pool(registry, &domains, &self.datasets, self.reading.top_first)?;
        output::warn(datasets.iter().flat_map(Dataset::warnings));
        Ok(datasets)
    }

    fn labelling(&self) -> Labelling<'static> {
        labelling(self.expansions, self.memory, self.jobs)
    }

    fn label(&self, registry: &Registry, datasets: &[Dataset]) -> Result<Corpus> {
        let cache = self.cache.as_deref().map(Cache::new).or_else(Cache::usual);
        let bar = output::progress_bar(datasets.iter().map(|dataset| dataset.instances.len()).sum());
        let labelling = Labelling { cache: cache.as_ref(), ..self.labelling() };
        let corpus = label(registry, datasets, &labelling, move || bar.inc(1))?;
        output::warn(cache.and_then(|cache| cache.warning()));
        let coverage = describe(&corpus.coverage);
        ensure!(
            corpus.coverage.decisions > 0,
            "too little data: {coverage} Add instances, or raise --expansions."
        );
        Ok(corpus)
    }
}
