//! The `[report]` table of a config, as the manifest keeps it.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::union::{add_missing, add_new};
use crate::results::rows::length::Length;
use crate::results::{Measure, Quantity};

/// How the report shows the results. Strategies are given by their labels in runs.csv.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Presentation {
    /// Those to show, in order; none means all.
    pub strategies: Vec<String>,
    pub names: BTreeMap<String, String>,
    /// For each member of a family that has been given a name, that name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub families: BTreeMap<String, String>,
    pub baseline: Option<String>,
    #[serde(skip_serializing_if = "Measure::is_time")]
    pub measure: Measure,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub plots: Vec<Plot>,
    /// What the file of known lengths says of each dataset.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reference: Vec<Reference>,
    /// Those to draw as scatter plots, across and up; none means each against the baseline.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pairs: Vec<[String; 2]>,
    /// Width and height.
    pub figure_inches: Option<[f64; 2]>,
    pub pdf: bool,
    pub latex: bool,
    /// The instances themselves, so that their replays can be rebuilt from the results alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replays: Vec<KeptDataset>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plot {
    /// An option, or an attribute of instances.
    pub x: String,
    pub y: Quantity,
}

impl Plot {
    /// The attribute that the report works out itself.
    pub(crate) const SHORTEST: &str = "shortest";
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reference {
    pub domain: String,
    pub dataset: String,
    /// By id.
    pub known: BTreeMap<String, Known>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Known {
    Shortest(Given),
    /// A solution has this length, and a shorter one may exist.
    AtMost(Given),
    Unsolvable,
}

/// A length as a reference has it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Given {
    Exact(Length),
    Rounded { length: Length, margin: Length },
}

impl Given {
    /// The least that it may stand for, itself, and the most.
    pub(crate) fn range(self) -> [Length; 3] {
        match self {
            Self::Exact(length) => [length; 3],
            Self::Rounded { length, margin } => {
                let [least, most] = length.give_or_take(margin);
                [least, length, most]
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptDataset {
    pub domain: String,
    pub dataset: String,
    pub instances: Vec<KeptInstance>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptInstance {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// In its puzzle's own format.
    pub text: String,
}

impl Presentation {
    /// The widths and heights at which the charts can be laid out.
    pub(crate) const INCHES: [RangeInclusive<f64>; 2] = [3.0..=20.0, 1.5..=20.0];

    pub(crate) fn reference_of(&self, domain: &str, dataset: &str) -> Option<&Reference> {
        self.reference.iter().find(|it| it.domain == domain && it.dataset == dataset)
    }

    /// Drops the lengths and replays of other instances, which are given by dataset and id.
    pub(crate) fn keep_instances(&mut self, is_kept: impl Fn(&str, &str) -> bool) {
        for Reference { dataset, known, .. } in &mut self.reference {
            known.retain(|id, _| is_kept(dataset, id));
        }
        self.replays.retain_mut(|KeptDataset { dataset, instances, .. }| {
            instances.retain(|instance| is_kept(dataset, &instance.id));
            !instances.is_empty()
        });
    }

    /// Takes in the lengths that an earlier table has for some datasets, which are given by domain and name, and their
    /// replays if this one has any.
    pub(crate) fn inherit(&mut self, earlier: Self, is_kept: impl Fn(&str, &str) -> bool) {
        let Self { mut reference, mut replays, .. } = earlier;
        reference.retain(|it| is_kept(&it.domain, &it.dataset));
        replays.retain(|it| !self.replays.is_empty() && is_kept(&it.domain, &it.dataset));
        self.add(Self { reference, replays, ..Self::default() });
    }

    /// Takes in all that another folder's table adds, and names what it says otherwise. Lists and maps are joined,
    /// and `pdf` and `latex` are on if either table has them on.
    pub(crate) fn add(&mut self, other: Self) -> Vec<String> {
        let mut overruled = Vec::new();
        add_new(&mut self.strategies, &other.strategies);
        add_new(&mut self.plots, &other.plots);
        add_new(&mut self.pairs, &other.pairs);
        for (own, others) in [(&mut self.names, other.names), (&mut self.families, other.families)] {
            overruled.extend(add_missing(own, others).iter().map(|label| format!("the name of {label}")));
        }
        for Reference { domain, dataset, known } in other.reference {
            match self.reference.iter_mut().find(|own| own.domain == domain && own.dataset == dataset) {
                Some(own) => overruled.extend(
                    add_missing(&mut own.known, known)
                        .iter()
                        .map(|id| format!("the length of {id} in {dataset}")),
                ),
                None => self.reference.push(Reference { domain, dataset, known }),
            }
        }
        for kept in other.replays {
            match self.replays.iter_mut().find(|own| own.domain == kept.domain && own.dataset == kept.dataset)
            {
                Some(own) => {
                    let ids: HashSet<_> = own.instances.iter().map(|instance| instance.id.clone()).collect();
                    own.instances.extend(kept.instances.into_iter().filter(|it| !ids.contains(&it.id)));
                }
                None => self.replays.push(kept),
            }
        }
        let settled = [
            ("`baseline`", settle(&mut self.baseline, other.baseline)),
            ("`measure`", settle(&mut self.measure, other.measure)),
            ("`figure_size`", settle(&mut self.figure_inches, other.figure_inches)),
        ];
        overruled.extend(settled.iter().filter(|(_, agree)| !agree).map(|(key, _)| key.to_string()));
        self.pdf |= other.pdf;
        self.latex |= other.latex;
        overruled
    }

    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// The first value that is not the default stands. Returns whether the other agrees.
fn settle<T: Default + PartialEq>(own: &mut T, other: T) -> bool {
    if *own == T::default() {
        *own = other;
        return true;
    }
    other == T::default() || other == *own
}
