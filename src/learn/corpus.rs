//! The labelled decisions of many instances of one puzzle.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use super::Cache;
use super::evaluation::Coverage;
use super::labels::{Labelled, Labeller};
use crate::harness::Registry;
use crate::models::Scorer;
use crate::options::OptionError;
use crate::puzzles::{AnyPuzzle, Instance};
use crate::search::{Legend, Limits};

/// How to label.
pub(crate) struct Labelling<'a> {
    /// For each instance.
    pub limits: Limits,
    pub jobs: usize,
    pub cache: Option<&'a Cache>,
    pub shown: Shown,
}

/// What to work out of each decision.
#[derive(Clone, Copy)]
pub(crate) struct Shown {
    features: bool,
    planes: bool,
}

impl Shown {
    pub const FEATURES: Self = Self { features: true, planes: false };
    pub const PLANES: Self = Self { features: false, planes: true };

    /// An evaluation also tells what each feature does alone.
    pub fn to(scorers: &[Scorer]) -> Self {
        Self { features: true, planes: scorers.iter().any(Scorer::reads_planes) }
    }
}

pub(crate) fn legend_of(puzzle: &AnyPuzzle) -> Result<Legend> {
    let remedy = "`ranker train --kind mlp` learns from features";
    puzzle
        .can
        .legend
        .with_context(|| format!("{} has no planes for a network to look at; {remedy}", puzzle.name()))
}

pub(crate) struct Corpus {
    pub coverage: Coverage,
    pub(super) domain: String,
    pub(super) features: Vec<&'static str>,
    pub(super) instances: Vec<Labelled>,
}

impl Labelling<'_> {
    /// The default budget for an instance.
    pub const EXPANSIONS: u64 = 1_000_000;
}

impl Corpus {
    /// Makes a feature 0 for every candidate, so that a fit gives it no weight.
    pub(crate) fn blank_out(&mut self, feature: &str) -> Result<(), OptionError> {
        let unknown = || OptionError::unknown("feature", feature, self.features.iter().copied());
        let column = self.features.iter().position(|&name| name == feature).ok_or_else(unknown)?;
        let decisions = self.instances.iter_mut().flat_map(|instance| &mut instance.decisions);
        decisions
            .flat_map(|decision| &mut decision.candidates)
            .for_each(|candidate| candidate.features[column] = 0.0);
        Ok(())
    }

    /// Labels the instances, each under the id beside it, and calls `tick` after each.
    pub fn label(
        registry: &Registry,
        puzzle: &AnyPuzzle,
        instances: Vec<(String, &Instance)>,
        &Labelling { limits, jobs, cache, shown }: &Labelling<'_>,
        tick: impl Fn() + Sync,
    ) -> Result<Self> {
        let (domain, legend) = (puzzle.name(), shown.planes.then(|| legend_of(puzzle)).transpose()?);
        let features = if shown.features { puzzle.can.feature_names.clone() } else { Vec::new() };
        ensure!(
            shown.planes || !features.is_empty(),
            "{domain} has no features, so its moves cannot be ranked"
        );
        if let Some((_, name)) =
            features.iter().enumerate().find(|&(place, name)| features[..place].contains(name))
        {
            bail!("{domain} has two features named `{name}`; rename one");
        }
        let prover = registry.solver(domain, &format!("shortest({})", puzzle.can.labelling_options))?;
        let labeller = Labeller { prover, feature_count: features.len(), legend, limits, cache };
        let label = |(id, instance)| (labeller.label(instance, id), tick()).0;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;
        let results: Vec<_> = pool.install(|| instances.into_par_iter().with_max_len(1).map(label).collect());

        let (offered, mut instances, mut left_out) = (results.len(), Vec::new(), BTreeMap::new());
        for result in results {
            match result {
                Ok(labelled) => instances.push(labelled),
                Err(why) => *left_out.entry(why.0.to_owned()).or_default() += 1,
            }
        }
        let decisions = instances.iter().map(|instance| instance.decisions.len()).sum();
        let expansions = limits.expansions.unwrap_or(u64::MAX);
        let coverage = Coverage { offered, labelled: instances.len(), decisions, expansions, left_out };
        let corpus = Self { coverage, domain: domain.into(), features, instances };
        corpus.check_features()?;
        Ok(corpus)
    }

    /// linfa would fit NaN without complaint.
    fn check_features(&self) -> Result<()> {
        for Labelled { id, decisions, .. } in &self.instances {
            let candidates = decisions.iter().flat_map(|decision| &decision.candidates);
            let mut values = candidates.flat_map(|candidate| self.features.iter().zip(&candidate.features));
            if let Some((name, value)) = values.find(|(_, value)| !value.is_finite()) {
                bail!(
                    "the feature `{name}` is {value} on the instance {id}; a feature must be a finite number"
                );
            }
        }
        Ok(())
    }
}
