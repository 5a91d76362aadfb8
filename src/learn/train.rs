//! Training a linear model: cross-validation by instance, the choice of the ridge, and the learning curve.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::zip;

use anyhow::{Result, ensure};
use ndarray::Array1;
use rayon::prelude::*;

use super::Corpus;
use super::accuracy::Tally;
use super::evaluate::beside_baselines;
use super::evaluation::Comparison;
use super::fit::Differences;
use super::labels::Labelled;
use crate::models::{CurvePoint, Model, VERSION};
use crate::text::{hex, plural};

/// Strongest first, so that each fit starts near its end, and a tie goes to the simpler model.
const RIDGES: [f64; 4] = [300.0, 30.0, 3.0, 0.3];
/// The learning curve's shares of a training fold, as divisors.
const SHARES: [usize; 5] = [81, 27, 9, 3, 1];
const FEWEST_DECISIONS: usize = 30;

/// The model of the whole corpus, and the accuracy on held-out folds of models made in the same way.
pub(crate) fn train(corpus: &Corpus, folds: usize) -> Result<(Model, Comparison)> {
    let hashes = check_enough(corpus, folds)?;
    let (splits, features) = (split(&corpus.instances, folds), corpus.features.len());
    let each_fold = |test: &(dyn Fn(&Split) -> Result<Vec<Tally>> + Sync)| {
        splits.par_iter().map(test).collect::<Result<Vec<_>>>()
    };

    let by_ridge = each_fold(&|split| split.test(1, &RIDGES, features))?;
    let best_without = |fold: Option<usize>| {
        let others = || by_ridge.iter().enumerate().filter(move |&(other, _)| Some(other) != fold);
        let top1 = |ridge: &usize| others().map(|(_, tallies)| tallies[*ridge].top1()).sum::<f64>();
        (0..RIDGES.len()).rev().max_by(|a, b| top1(a).total_cmp(&top1(b))).unwrap_or(0)
    };
    let ridge = RIDGES[best_without(None)];
    // A fold is scored under the ridge that the other folds' scores choose, not its own.
    let chosen: Vec<_> = (0..folds).map(|fold| best_without(Some(fold))).collect();
    let held_out = Tally::join(zip(by_ridge, chosen).map(|(mut tallies, ridge)| tallies.swap_remove(ridge)));

    let mut learning_curve = Vec::new();
    for share in SHARES {
        let instances = splits.iter().map(|split| split.training.len() / share).sum::<usize>() / folds;
        if share == 1 {
            learning_curve.push(CurvePoint { instances, top1: rounded(held_out.top1()) });
        } else if instances >= 2 {
            let tallies = each_fold(&|split| split.test(share, &[ridge], features))?;
            let top1 = rounded(Tally::join(tallies.into_iter().flatten()).top1());
            learning_curve.push(CurvePoint { instances, top1 });
        }
    }

    let all: Vec<_> = corpus.instances.iter().collect();
    let differences = Differences::new(&all, features);
    let mut weights = Array1::zeros(features);
    differences.fit(ridge, &mut weights)?;
    let named = |values: &Array1<f64>| {
        zip(&corpus.features, values).map(|(&name, &value)| (name.to_owned(), rounded(value))).collect()
    };
    let model = Model {
        format_version: VERSION,
        domain: corpus.domain.to_owned(),
        weights: named(&(weights / &differences.spreads)),
        spreads: named(&differences.spreads),
        ridge,
        learning_curve,
        trained_on: hashes.iter().map(|hash| hex(hash)).collect(),
    };
    Ok((model, beside_baselines(&held_out, &all)))
}

/// Returns the hashes of the distinct instances.
pub(super) fn check_enough(corpus: &Corpus, folds: usize) -> Result<BTreeSet<[u8; 6]>> {
    let hashes: BTreeSet<_> = corpus.instances.iter().map(|instance| instance.hash).collect();
    ensure!(
        hashes.len() >= folds && corpus.coverage.decisions >= FEWEST_DECISIONS,
        "too little data: {} on {}, and {folds} folds need {FEWEST_DECISIONS} decisions on {folds} instances; \
         add instances, raise --expansions or lower --folds",
        plural(corpus.coverage.decisions, "decision"),
        plural(hashes.len(), "distinct instance"),
    );
    Ok(hashes)
}

/// Both sides are in order of hash, which is as good as shuffled.
pub(super) struct Split<'a> {
    pub training: Vec<&'a Labelled>,
    pub held_out: Vec<&'a Labelled>,
}

/// Deals the instances into folds. Those that are equal up to symmetry stay together.
pub(super) fn split(instances: &[Labelled], folds: usize) -> Vec<Split<'_>> {
    let mut groups: BTreeMap<[u8; 6], Vec<&Labelled>> = BTreeMap::new();
    instances.iter().for_each(|instance| groups.entry(instance.hash).or_default().push(instance));
    let side = |fold: usize, held_out: bool| {
        let dealt = groups.values().enumerate().filter(|(place, _)| (place % folds == fold) == held_out);
        dealt.flat_map(|(_, group)| group).copied().collect()
    };
    (0..folds).map(|fold| Split { training: side(fold, false), held_out: side(fold, true) }).collect()
}

impl Split<'_> {
    /// The held-out credit under each ridge, after fitting to one in `share` of the training instances.
    fn test(&self, share: usize, ridges: &[f64], features: usize) -> Result<Vec<Tally>> {
        let differences = Differences::new(&self.training[..self.training.len() / share], features);
        let mut weights = Array1::zeros(features);
        let test = |&ridge: &f64| {
            differences.fit(ridge, &mut weights)?;
            let weights = &weights / &differences.spreads;
            Ok(Tally::of(&self.held_out, |candidate| {
                zip(&weights, &candidate.features).map(|(weight, &value)| weight * f64::from(value)).sum()
            }))
        };
        ridges.iter().map(test).collect()
    }
}

/// Four significant figures: the file stays readable, and machines that round differently agree.
fn rounded(value: f64) -> f64 {
    format!("{value:.3e}").parse().unwrap_or(value)
}
