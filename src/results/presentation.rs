//! The `[report]` table of a config, as the manifest keeps it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// How the report shows the results. Strategies are given by their labels in runs.csv.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Presentation {
    /// Those to show, in order; none means all.
    pub strategies: Vec<String>,
    pub names: BTreeMap<String, String>,
    pub baseline: Option<String>,
    /// Those to draw as scatter plots, across and up; none means each against the baseline.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pairs: Vec<[String; 2]>,
    /// Width and height.
    pub figure_inches: Option<[f64; 2]>,
    pub pdf: bool,
    pub latex: bool,
}

impl Presentation {
    /// The widths and heights at which the charts can be laid out.
    pub(crate) const INCHES: [RangeInclusive<f64>; 2] = [3.0..=20.0, 1.5..=20.0];

    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}
