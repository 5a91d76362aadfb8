//! Datasets for the ranker, and an experiment's `[ranker]` table.

use std::path::PathBuf;
use std::slice;

use anyhow::{Result, ensure};

use crate::experiment::config::quantity;
use crate::experiment::config::tables::{RankerTable, text_of};
use crate::experiment::runs::machine;
use crate::experiment::{Config, Dataset, Domains, Host, Plan, Wanted, read_dataset};
use crate::harness::Registry;
use crate::input::Switches;
use crate::learn::{Corpus, Evaluation, Labelling, Shown, evaluate};
use crate::models::Scorer;
use crate::search::{Limits, Model};
use crate::text::grouped;

/// The evaluations that an experiment asks for.
#[derive(Default)]
pub(crate) struct Ranker {
    /// Each with the place of its dataset in the plan.
    scorers: Vec<(usize, Scorer)>,
    expansions: u64,
}

impl Ranker {
    /// The built-in model is passed over for a puzzle that has none.
    pub(crate) fn new(registry: &Registry, config: &Config, datasets: &[Dataset]) -> Result<Self> {
        let Some(RankerTable { model, expansions }) = &config.written.ranker else {
            return Ok(Self::default());
        };
        let expansions = expansions.as_ref().map_or(Ok(Labelling::EXPANSIONS), |value| {
            quantity::expansions(&text_of(value.get_ref()))
                .map_err(|cause| config.error(value.span(), format!("`expansions`: {cause}")))
        })?;
        let (name, span) =
            model.as_ref().map_or((Model::BUILT_IN, 0..0), |name| (name.get_ref(), name.span()));
        let mut scorers = Vec::new();
        for (place, Dataset { puzzle, .. }) in datasets.iter().enumerate() {
            if name != Model::BUILT_IN || puzzle.can.model.is_some() {
                let scorer = registry.find_scorer(name, puzzle, config.base());
                scorers.push((place, scorer.map_err(|error| config.error(span.clone(), error))?));
            }
        }
        Ok(Self { scorers, expansions })
    }

    /// How earlier evaluations differ from those that would be made now.
    pub(crate) fn conflicts(&self, plan: &Plan, old: &[Evaluation]) -> Vec<String> {
        let conflict = |(place, scorer): &(usize, Scorer)| {
            let old = old.iter().find(|old| is_of(old, &plan.datasets[*place]))?;
            let describe =
                |name, hash, budget| format!("the model {name} ({hash}) and {} expansions", grouped(budget));
            let before = describe(&old.model, &old.model_hash, old.coverage.expansions);
            let now = describe(&scorer.name, &scorer.hash, self.expansions);
            let differs = old.model_hash != scorer.hash || old.coverage.expansions != self.expansions;
            differs.then(|| format!("[ranker] had {before} for `{}`, and now has {now}", old.dataset))
        };
        self.scorers.iter().filter_map(conflict).collect()
    }

    pub(crate) fn is_complete(&self, plan: &Plan, done: &[Evaluation]) -> bool {
        let is_done = |dataset| done.iter().any(|evaluation| is_of(evaluation, dataset));
        self.scorers.iter().all(|(place, _)| is_done(&plan.datasets[*place]))
    }

    /// Adds the evaluations that are not yet among `done`.
    pub(crate) fn complete(
        &self,
        registry: &Registry,
        plan: &Plan,
        done: &mut Vec<Evaluation>,
    ) -> Result<()> {
        for (place, scorer) in &self.scorers {
            let dataset = &plan.datasets[*place];
            if !done.iter().any(|evaluation| is_of(evaluation, dataset)) {
                let scorers = slice::from_ref(scorer);
                let usual = labelling(self.expansions, plan.limits.memory, plan.jobs);
                let labelling = Labelling { shown: Shown::to(scorers), ..usual };
                let corpus = label(registry, slice::from_ref(dataset), &labelling, || {})?;
                done.push(evaluate(&corpus, scorers, &dataset.name)?);
            }
        }
        Ok(())
    }
}

fn is_of(evaluation: &Evaluation, dataset: &Dataset) -> bool {
    evaluation.domain == dataset.puzzle.name() && evaluation.dataset == dataset.name
}

/// Fills in the machine's defaults. It has no time limit, so that every machine labels the same instances.
pub(crate) fn labelling(expansions: u64, memory: Option<u64>, jobs: Option<usize>) -> Labelling<'static> {
    let jobs = jobs.unwrap_or_else(|| Host::ThisMachine.default_threads());
    let memory = memory.or_else(|| Some(machine::default_memory(Host::ThisMachine.memory(jobs)?, jobs)));
    let limits = Limits { time: None, expansions: Some(expansions), memory };
    Labelling { limits, jobs, cache: None, shown: Shown::FEATURES }
}

/// Reads files that must all be of one puzzle.
pub(crate) fn read_pool(
    registry: &Registry,
    domains: &Domains,
    paths: &[PathBuf],
    switches: &Switches,
) -> Result<Vec<Dataset>> {
    let mut datasets: Vec<Dataset> = Vec::new();
    for path in paths {
        let source = read_dataset(registry, path, Wanted::All)?.with_switches(switches);
        let dataset = domains.read(registry, &source)?.remove(0);
        for Dataset { name, puzzle, .. } in &datasets {
            let (first, this) = (puzzle.name(), dataset.puzzle.name());
            ensure!(
                first == this,
                source
                    .file_error(format!("it is {this}, but `{name}` is {first}; a model is for one puzzle"))
            );
            ensure!(
                *name != dataset.name,
                source.file_error(format!("two files would be the dataset `{name}`; rename one"))
            );
        }
        datasets.push(dataset);
    }
    Ok(datasets)
}

/// Labels at least one dataset. Where there are several, an id begins with its dataset's name.
pub(crate) fn label(
    registry: &Registry,
    datasets: &[Dataset],
    labelling: &Labelling<'_>,
    tick: impl Fn() + Sync,
) -> Result<Corpus> {
    let instances = datasets.iter().flat_map(|dataset| {
        let prefix = if datasets.len() > 1 { format!("{}/", dataset.name) } else { String::new() };
        dataset.instances.iter().map(move |instance| (format!("{prefix}{}", instance.id()), instance))
    });
    Corpus::label(registry, &datasets[0].puzzle, instances.collect(), labelling, tick)
}
