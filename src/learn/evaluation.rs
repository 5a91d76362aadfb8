//! How well a model ranks moves, as manifest.json stores it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::models::CurvePoint;

/// One model on one dataset.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Evaluation {
    pub domain: String,
    pub dataset: String,
    pub model: String,
    pub model_hash: String,
    pub coverage: Coverage,
    /// The labelled instances that the model was trained on, up to symmetry.
    pub trained_on: usize,
    /// There is none if nothing was labelled.
    pub comparison: Option<Comparison>,
    pub by_length: Vec<Band>,
    pub features: Vec<Feature>,
    pub learning_curve: Vec<CurvePoint>,
}

/// What became of the instances that were offered for labelling.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Coverage {
    pub offered: usize,
    pub labelled: usize,
    pub decisions: usize,
    /// The budget for each instance.
    pub expansions: u64,
    /// How many, by reason.
    pub left_out: BTreeMap<String, usize>,
}

/// The model, the lower bound and chance, in that order, on the same decisions.
pub(crate) type Scorers = [Accuracy; 3];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Comparison {
    pub scorers: Scorers,
    /// The model's top-1 less the lower bound's.
    pub lead: Interval,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<Rival>,
}

/// A further model, on the same decisions as the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rival {
    pub accuracy: Accuracy,
    /// Its top-1 less the first model's.
    pub lead: Interval,
    /// As in [`Evaluation`].
    pub trained_on: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Accuracy {
    pub scorer: String,
    pub top1: Interval,
    pub top3: f64,
}

/// A fraction with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Interval {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// The instances whose shortest solutions have a range of lengths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Band {
    pub shortest: u32,
    pub longest: u32,
    pub instances: usize,
    pub scorers: Scorers,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<Rival>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Feature {
    pub name: String,
    /// For a typical difference between a right and a wrong move.
    pub weight: f64,
    /// The top-1 of ranking by this feature and nothing else, in its better direction.
    pub top1_alone: f64,
}
