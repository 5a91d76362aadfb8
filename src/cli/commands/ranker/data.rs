//! The flags that name instances and say how to label them.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use crate::Registry;
use crate::cli::argument::{self, Period, Reading};
use crate::cli::output;
use crate::experiment::{Dataset, Domains, label, labelling, quantity, read_pool};
use crate::learn::{Cache, Corpus, Labelling, Shown};
use crate::report::ranker::describe;

#[derive(Args)]
pub(super) struct Data {
    /// Files of instances, all of one puzzle
    #[arg(value_name = "DATASET", required = true)]
    datasets: Vec<PathBuf>,

    /// The most states to expand in labelling one instance
    #[arg(long, value_name = "N", default_value_t = Labelling::EXPANSIONS, value_parser = quantity::expansions)]
    expansions: u64,

    /// The memory limit for labelling one instance, such as 4GiB [default: a share of the machine's]
    #[arg(long, value_name = "SIZE", value_parser = quantity::memory)]
    memory: Option<u64>,

    /// The threads to work on [default: the physical cores]
    #[arg(long, value_name = "N", value_parser = argument::jobs)]
    jobs: Option<usize>,

    /// Where to keep labels [default: searchlab in $XDG_CACHE_HOME or ~/.cache]
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,

    #[command(flatten)]
    period: Period,

    #[command(flatten)]
    reading: Reading,
}

impl Data {
    pub fn read(&self, registry: &Registry) -> Result<Vec<Dataset>> {
        let (domains, range) =
            (Domains::named(registry, self.reading.domain.as_deref())?, self.period.range()?);
        let mut datasets = read_pool(registry, &domains, &self.datasets, &self.reading.switches.0)?;
        datasets.iter_mut().try_for_each(|dataset| dataset.restrict(range))?;
        output::warn(datasets.iter().flat_map(Dataset::warnings));
        Ok(datasets)
    }

    pub fn label(&self, registry: &Registry, datasets: &[Dataset], shown: Shown) -> Result<Corpus> {
        let cache = self.cache.as_deref().map(Cache::new).or_else(Cache::usual);
        let bar = output::progress_bar(datasets.iter().map(|dataset| dataset.instances.len()).sum());
        let labelling = Labelling { cache: cache.as_ref(), shown, ..self.labelling() };
        let corpus = label(registry, datasets, &labelling, move || bar.inc(1))?;
        output::warn(cache.and_then(|cache| cache.warning()));
        let coverage = describe(&corpus.coverage);
        ensure!(
            corpus.coverage.decisions > 0,
            "too little data: {coverage} Add instances, or raise --expansions."
        );
        Ok(corpus)
    }

    pub fn labelling(&self) -> Labelling<'static> {
        labelling(self.expansions, self.memory, self.jobs)
    }
}
