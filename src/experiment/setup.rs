//! From a config to a plan. Everything that can be wrong with one is found here, before any run.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::dataset::stem;
use super::ranking::Ranker;
use super::{Config, Dataset, Domains, Lineup, Plan, presentation, quick, slurm};
use crate::harness::Registry;
use crate::input::{Source, dates, printable};
use crate::puzzles::Conventions;
use crate::results::{Presentation, Shard};

/// What the command line says in place of the config.
#[derive(Serialize, Deserialize)]
pub(crate) struct Overrides {
    pub datasets: Vec<PathBuf>,
    pub domain: Option<String>,
    #[serde(flatten)]
    pub conventions: Conventions,
    #[serde(default)]
    pub dates: dates::Range,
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
    /// The datasets' files, from which an earlier version may have to be proven.
    pub(super) sources: Vec<Source>,
    pub(super) conventions: Conventions,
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
        let conventions = overrides.conventions.or(config.conventions()?);
        let domains = domains(registry, config, overrides)?;
        let mut datasets = Vec::new();
        let sources = sources(registry, config, overrides)?.into_iter();
        let sources: Vec<_> = sources.map(|source| conventions.apply(source)).collect();
        for source in &sources {
            datasets.extend(domains.read(registry, source)?);
        }
        let dates = overrides.dates.or(config.dates()?)?;
        datasets.iter_mut().try_for_each(|dataset| dataset.restrict(dates))?;
        let lineup = lineup(registry, config, &datasets)?;
        let ranker = Ranker::new(registry, config, &datasets)?;
        let mut rerun = Vec::new();
        for spec in &overrides.rerun {
            rerun.extend(lineup.find(spec).context("--rerun")?);
        }
        let presentation = presentation::resolve(config, &lineup, &datasets)?;
        let (definitions, solvers) = (lineup.definitions(), lineup.into_solvers());
        let seed = config.written.seed.unwrap_or(1);
        let plan = Plan { repeats, seed, ..Plan::new(datasets, solvers, limits, overrides.jobs) };
        let warnings = unused_domains(&domains, &plan.datasets);
        let (shard, slurm) = (overrides.shard, slurm::Settings::read(config)?);
        Ok(Self {
            name,
            plan,
            warnings,
            shard,
            slurm,
            sources,
            conventions,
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

fn sources(registry: &Registry, config: &Config, overrides: &Overrides) -> Result<Vec<Source>> {
    let mut paths = Vec::new();
    for pattern in &overrides.datasets {
        paths.extend(matches(Path::new(""), pattern)?);
    }
    if paths.is_empty() {
        let patterns = config.written.datasets.iter();
        let Some(folder) = &config.folder else {
            return Ok(patterns.map(|path| quick::dataset(path.get_ref())).collect());
        };
        for pattern in patterns {
            let found = matches(folder, Path::new(pattern.get_ref()));
            paths.extend(found.map_err(|error| config.error(pattern.span(), format!("{error:#}")))?);
        }
    }
    ensure!(
        !paths.is_empty(),
        config.file_error("it has no dataset; list files under `datasets`, or use --dataset")
    );

    // Patterns may overlap.
    let mut seen = HashSet::new();
    paths.retain(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
    let sources = paths.iter().map(|path| registry.read_dataset(path)).collect::<Result<Vec<_>>>()?;
    let mut stems = HashMap::new();
    for source in &sources {
        if let Some(first) = stems.insert(stem(source), source.name()) {
            let cause = format!("it and {first} would both be the dataset `{}`; rename one", stem(source));
            bail!(source.file_error(cause));
        }
    }
    Ok(sources)
}

/// The file that `pattern` names, or else the files that it matches, in order of name.
fn matches(folder: &Path, pattern: &Path) -> Result<Vec<PathBuf>> {
    let path = folder.join(pattern);
    if path.exists() {
        return Ok(vec![path]);
    }
    let shown = printable(&path.to_string_lossy());
    ensure!(pattern.to_string_lossy().contains(['*', '?', '[']), "{shown}: no such file");
    let pattern = Path::new(&glob::Pattern::escape(&folder.to_string_lossy())).join(pattern);
    // As in a shell, a wildcard skips hidden files, among them editors' and macOS's own.
    let options = glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
    let found = glob::glob_with(&pattern.to_string_lossy(), options).with_context(|| shown.clone())?;
    let mut paths = found.collect::<Result<Vec<_>, _>>()?;
    paths.retain(|path| !path.is_dir());
    ensure!(!paths.is_empty(), "{shown}: no file matches this pattern");
    Ok(paths)
}

fn lineup<'a>(registry: &'a Registry, config: &'a Config, datasets: &'a [Dataset]) -> Result<Lineup<'a>> {
    let mut lineup = Lineup::new(registry, datasets).isolating(config.written.isolate);
    let folder = config.folder.as_deref().unwrap_or(Path::new(""));
    lineup.folder = folder;
    lineup.time_limit = config.limits()?.time;
    for (name, table) in &config.written.define {
        let defined = lineup.define(name.get_ref(), table, folder);
        defined
            .map_err(|error| config.error(name.span(), format!("[define.{}]: {error}", name.get_ref())))?;
    }
    let specs = &config.written.strategies;
    ensure!(
        !specs.is_empty(),
        config.file_error("it has no strategy; add a line such as strategies = [\"astar\"]")
    );
    for spec in specs {
        lineup.add(spec.get_ref()).map_err(|error| config.error(spec.span(), error))?;
    }
    Ok(lineup)
}
