//! From a config to a plan. Everything that can be wrong with one is found here, before any run.

mod files;
pub(super) mod lineup;
mod presentation;
pub(super) mod ranking;
mod reference;

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use self::files::File;
use self::ranking::Ranker;
use super::{Config, Dataset, Domains, Lineup, Plan, slurm};
use crate::harness::Registry;
use crate::input::{Source, Switch, Switches, dates};
use crate::results::{Presentation, Shard};

/// What the command line says in place of the config.
#[derive(Serialize, Deserialize)]
pub(crate) struct Overrides {
    pub datasets: Vec<PathBuf>,
    pub domain: Option<String>,
    pub switches: Switches,
    #[serde(default)]
    pub dates: dates::Range,
    #[serde(default)]
    pub ids: Vec<String>,
    pub jobs: Option<usize>,
    pub rerun: Vec<String>,
    pub shard: Option<Shard>,
}

pub(crate) struct Experiment {
    pub name: String,
    pub plan: Plan,
    /// Beside those of the plan.
    pub warnings: Vec<String>,
    /// The share of the plan that is this process's, if not all.
    pub shard: Option<Shard>,
    pub(super) slurm: slurm::Settings,
    /// Whether `--id` has left only some of its instances in the plan. What is stored of the others must stay.
    pub(super) is_partial: bool,
    /// The datasets' files by their names, from which an earlier version may have to be proven.
    pub(super) sources: BTreeMap<String, Source>,
    /// Every switch of the registry, and whether it is on.
    pub(super) switches: Vec<(Switch, bool)>,
    pub(super) ranker: Ranker,
    /// The SPEC that each `[define]` table stands for.
    pub(super) definitions: BTreeMap<String, String>,
    /// The strategies whose old rows are to be replaced.
    pub(super) rerun: Vec<String>,
    pub presentation: Presentation,
}

impl Experiment {
    pub(crate) fn new(registry: &Registry, config: &Config, overrides: &Overrides) -> Result<Self> {
        let (name, repeats, limits) = (config.name()?, config.repeats()?, config.limits()?);
        let switches = config.switches(&overrides.switches);
        let on = switches.iter().filter(|(_, is_on)| *is_on).map(|(switch, _)| switch.name.into()).collect();
        let domains = domains(registry, config, overrides)?;
        let files = File::all(registry, config, &overrides.datasets)?.into_iter();
        let files: Vec<_> = files
            .map(|file| File { source: file.source.with_switches(&on).wanting(&overrides.ids), ..file })
            .collect();
        let mut datasets = Vec::new();
        for file in &files {
            let own = file.table.and_then(|table| table.domain.as_ref()).map(|name| {
                Domains::named(registry, Some(name.get_ref()))
                    .map_err(|error| config.error(name.span(), error))
            });
            let own = own.transpose()?.filter(|_| overrides.domain.is_none());
            datasets.extend(file.read(registry, config, own.as_ref().unwrap_or(&domains))?);
        }
        let dates = overrides.dates.or(config.dates()?)?;
        datasets.iter_mut().try_for_each(|dataset| dataset.restrict(dates))?;
        let lineup = Lineup::of(registry, config, &datasets)?;
        let is_partial = !overrides.ids.is_empty();
        // An evaluation is of a whole dataset.
        let ranker =
            Some(Ranker::new(registry, config, &datasets)?).filter(|_| !is_partial).unwrap_or_default();
        let mut rerun = Vec::new();
        for spec in &overrides.rerun {
            rerun.extend(lineup.find(spec).context("--rerun")?);
        }
        let mut presentation = presentation::resolve(config, &lineup, &datasets)?;
        presentation.reference = reference::of(config, &datasets)?;
        let (definitions, solvers) = (lineup.definitions(), lineup.solvers);
        let seed = config.written.seed.unwrap_or(1);
        let warnings = unused_domains(&domains, &datasets);
        Dataset::select(&mut datasets, &overrides.ids)?;
        Ok(Self {
            name,
            plan: Plan { repeats, seed, ..Plan::new(datasets, solvers, limits, overrides.jobs) },
            warnings,
            shard: overrides.shard,
            slurm: slurm::Settings::read(config)?,
            is_partial,
            sources: files.into_iter().map(|file| (file.name, file.source)).collect(),
            switches,
            ranker,
            definitions,
            rerun,
            presentation,
        })
    }
}

fn domains(registry: &Registry, config: &Config, overrides: &Overrides) -> Result<Domains> {
    let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
    for name in &config.written.domains {
        let puzzle =
            registry.find_puzzle(name.get_ref()).map_err(|error| config.error(name.span(), error))?;
        if seen.insert(puzzle.name()) {
            puzzles.push(puzzle.clone());
        }
    }
    if puzzles.is_empty() || overrides.domain.is_some() {
        return Ok(Domains::named(registry, overrides.domain.as_deref())?);
    }
    Ok(Domains::Fitting(puzzles))
}

fn unused_domains(domains: &Domains, datasets: &[Dataset]) -> Vec<String> {
    let Domains::Fitting(puzzles) = domains else { return Vec::new() };
    let names = puzzles.iter().map(|puzzle| puzzle.name());
    let unused = names.filter(|name| datasets.iter().all(|dataset| dataset.puzzle.name() != *name));
    unused.map(|name| format!("the domain `{name}` fits no dataset, so it has no runs")).collect()
}
