//! What a manifest says of instances, so that a report needs no dataset.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::union::add_missing;

/// Of one file, read as one puzzle. Everything is by the instance's id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Facts {
    pub domain: String,
    pub dataset: String,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub titles: BTreeMap<String, String>,
    /// By the attribute's name first.
    pub attributes: BTreeMap<String, BTreeMap<String, f64>>,
}

impl Facts {
    /// Adds what `others` say and `all` does not.
    pub(crate) fn complete(all: &mut Vec<Self>, others: Vec<Self>) {
        for other in others {
            let Some(own) = all.iter_mut().find(|own| own.is_of(&other.domain, &other.dataset)) else {
                all.push(other);
                continue;
            };
            add_missing(&mut own.titles, other.titles);
            for (name, values) in other.attributes {
                add_missing(own.attributes.entry(name).or_default(), values);
            }
        }
    }

    pub(crate) fn is_of(&self, domain: &str, dataset: &str) -> bool {
        self.domain == domain && self.dataset == dataset
    }
}
