//! A scorer's accuracy on a corpus, beside the lower bound's and chance.

use std::collections::HashSet;

use anyhow::{Result, bail};

use super::accuracy::Tally;
use super::labels::Labelled;
use super::{Corpus, Scorer, hex};
use crate::results::{Band, Comparison, Evaluation, Feature};

const BANDS: usize = 4;

/// `dataset` names the corpus.
pub(crate) fn evaluate(corpus: &Corpus, scorer: &Scorer, dataset: &str) -> Result<Evaluation> {
    let mut instances: Vec<_> = corpus.instances.iter().collect();
    for Labelled { id, decisions, .. } in &instances {
        let mut candidates = decisions.iter().flat_map(|decision| &decision.candidates);
        if candidates.any(|candidate| (scorer.score)(&candidate.features).is_nan()) {
            bail!("`{}` scores a move of the instance {id} as NaN; a score must be a number", scorer.name);
        }
    }
    let compare = |instances: &[&Labelled]| {
        let tally =
            Tally::of(instances.iter().copied(), |candidate| (scorer.score)(&candidate.features).into());
        beside_baselines(&tally, instances)
    };

    // About as many instances in each band, and each length in one.
    instances.sort_by_key(|instance| instance.length);
    let band =
        |of: &Labelled| instances.partition_point(|other| other.length < of.length) * BANDS / instances.len();
    let by_length = instances.chunk_by(|a, b| band(a) == band(b)).map(|band| Band {
        shortest: band[0].length,
        longest: band[band.len() - 1].length,
        instances: band.len(),
        scorers: compare(band).scorers,
    });

    let model = &scorer.model;
    let features =
        corpus.features.iter().enumerate().filter(|_| !instances.is_empty()).map(|(place, &name)| {
            let alone = |sign: f32| {
                Tally::of(&corpus.instances, |candidate| (sign * candidate.features[place]).into()).top1()
            };
            let weight = model
                .weights
                .get(name)
                .map_or(0.0, |weight| weight * model.spreads.get(name).unwrap_or(&1.0));
            Feature { name: name.to_owned(), weight, top1_alone: alone(1.0).max(alone(-1.0)) }
        });
    let seen: HashSet<_> = model.trained_on.iter().collect();
    Ok(Evaluation {
        domain: corpus.domain.to_owned(),
        dataset: dataset.to_owned(),
        model: scorer.name.clone(),
        model_hash: scorer.hash.clone(),
        coverage: corpus.coverage.clone(),
        trained_on: instances.iter().filter(|instance| seen.contains(&hex(instance.hash))).count(),
        comparison: (!instances.is_empty()).then(|| compare(&instances)),
        by_length: by_length.collect(),
        features: features.collect(),
        learning_curve: model.learning_curve.clone(),
    })
}

pub(super) fn beside_baselines(model: &Tally, instances: &[&Labelled]) -> Comparison {
    let bound = Tally::of(instances.iter().copied(), |candidate| -f64::from(candidate.lower_bound));
    let chance = Tally::of(instances.iter().copied(), |_| 0.0);
    Comparison {
        scorers: [model.accuracy("model"), bound.accuracy("lower-bound"), chance.accuracy("chance")],
        lead: model.lead_over(&bound),
    }
}
