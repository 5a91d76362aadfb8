//! A scorer's accuracy on a corpus, beside the lower bound's and chance.

use std::collections::HashSet;
use std::iter::repeat;

use anyhow::{Context, Result, bail};

use super::Corpus;
use super::accuracy::Tally;
use super::evaluation::{Band, Comparison, Evaluation, Feature, Rival};
use super::labels::Labelled;
use crate::models::Scorer;
use crate::text::hex;

const BANDS: usize = 4;

/// The first of the `scorers` is the model, and the others its rivals. `dataset` names the corpus.
pub(crate) fn evaluate(corpus: &Corpus, scorers: &[Scorer], dataset: &str) -> Result<Evaluation> {
    let (scorer, rivals) = scorers.split_first().context("name a model")?;
    let in_order: Vec<_> = corpus.instances.iter().collect();
    for (Labelled { id, decisions, .. }, scorer) in in_order.iter().flat_map(|one| repeat(one).zip(scorers)) {
        if decisions.iter().flat_map(|decision| decision.scores(scorer)).any(f32::is_nan) {
            bail!("`{}` scores a move of the instance {id} as NaN; a score must be a number", scorer.name);
        }
    }
    let compare = |instances: &[&Labelled]| {
        let first = Tally::of_scorer(instances, scorer);
        let rival = |rival: &Scorer| {
            let (tally, trained_on) = (Tally::of_scorer(instances, rival), known_to(rival, instances));
            Rival { accuracy: tally.accuracy(&rival.name), lead: tally.lead_over(&first), trained_on }
        };
        Comparison { rivals: rivals.iter().map(rival).collect(), ..beside_baselines(&first, instances) }
    };

    // About as many instances in each band, and each length in one.
    let mut instances = in_order.clone();
    instances.sort_by_key(|instance| instance.length);
    let band =
        |of: &Labelled| instances.partition_point(|other| other.length < of.length) * BANDS / instances.len();
    let by_length = instances.chunk_by(|a, b| band(a) == band(b)).map(|band| {
        let Comparison { scorers, rivals, .. } = compare(band);
        Band {
            shortest: band[0].length,
            longest: band[band.len() - 1].length,
            instances: band.len(),
            scorers,
            rivals,
        }
    });

    let model = &scorer.model;
    let feature = |(place, &name): (usize, &&str)| {
        let alone = |sign: f32| Tally::of(&in_order, |one| (sign * one.features[place]).into()).top1();
        let spread = model.spreads.get(name).unwrap_or(&1.0);
        let weight = model.weights.get(name).map_or(0.0, |weight| weight * spread);
        Feature { name: name.to_owned(), weight, top1_alone: alone(1.0).max(alone(-1.0)) }
    };
    Ok(Evaluation {
        domain: corpus.domain.to_owned(),
        dataset: dataset.to_owned(),
        model: scorer.name.clone(),
        model_hash: scorer.hash.clone(),
        coverage: corpus.coverage.clone(),
        trained_on: known_to(scorer, &instances),
        comparison: (!instances.is_empty()).then(|| compare(&instances)),
        by_length: by_length.collect(),
        features: corpus.features.iter().enumerate().filter(|_| !instances.is_empty()).map(feature).collect(),
        learning_curve: model.learning_curve.clone(),
    })
}

fn known_to(scorer: &Scorer, instances: &[&Labelled]) -> usize {
    let seen: HashSet<_> = scorer.model.trained_on.iter().collect();
    instances.iter().filter(|instance| seen.contains(&hex(&instance.hash))).count()
}

pub(super) fn beside_baselines(model: &Tally, instances: &[&Labelled]) -> Comparison {
    let bound = Tally::of(instances, |candidate| -f64::from(candidate.lower_bound));
    let chance = Tally::of(instances, |_| 0.0);
    Comparison {
        scorers: [model.accuracy("model"), bound.accuracy("lower-bound"), chance.accuracy("chance")],
        lead: model.lead_over(&bound),
        rivals: Vec::new(),
    }
}
