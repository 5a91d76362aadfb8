//! What a manifest knows of a dataset, and whether two folders mean the same instances by its ids.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::union::add_new;
use crate::results::Row;
use crate::text::printable;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dataset {
    pub name: String,
    pub sha256: String,
    pub instances: usize,
    /// Of each instance's content, by id. For an instance that has none, only `sha256` speaks.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub hashes: BTreeMap<String, String>,
    /// The `ids` and `options` of its `[[dataset]]` table.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ids: Vec<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub options: BTreeMap<String, String>,
    /// The instances that have rows, and that `ids` no longer selects. Reports pass over them.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub left_out: BTreeSet<String>,
}

impl Dataset {
    /// Whether both are the same selection from the same text.
    pub(crate) fn has_instances_of(&self, other: &Self) -> bool {
        self.sha256 == other.sha256 && self.ids == other.ids
    }

    pub(crate) fn leaves_out(&self, dataset: &str, instance: &str) -> bool {
        self.name == dataset && self.left_out.contains(instance)
    }

    /// The names of the options that the two do not have alike.
    pub(crate) fn unlike_options<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a str> {
        let names = self.options.keys().chain(other.options.keys()).map(String::as_str);
        names.filter(|&name| self.options.get(name) != other.options.get(name))
    }
}

/// The versions of datasets that rows were made on, as one dataset for each name.
#[derive(Clone, Default)]
pub(crate) struct Versions(Vec<Version>);

#[derive(Clone)]
struct Version {
    /// With the hashes of only those instances that have rows.
    dataset: Dataset,
    /// The instances that have rows and are not left out.
    shown: HashSet<String>,
    /// Those, and the others that `ids` is known to select.
    selected: HashSet<String>,
    /// Whether some row's instance has no hash.
    has_unhashed: bool,
    /// Whether the rows come from files that differ.
    is_mixed: bool,
}

/// The ids that have rows, by dataset.
pub(crate) fn ids_with_rows(rows: &[Row]) -> HashMap<&str, HashSet<&str>> {
    let mut ids: HashMap<_, HashSet<_>> = HashMap::new();
    for row in rows {
        ids.entry(row.dataset.as_str()).or_default().insert(row.instance.as_str());
    }
    ids
}

impl Versions {
    /// Those of one folder. It takes the hashes out of `datasets`.
    pub(crate) fn take(datasets: &mut [Dataset], rows: &[Row]) -> Self {
        let mut ids = ids_with_rows(rows);
        let versions = datasets.iter_mut().map(|dataset| {
            let ids = ids.remove(dataset.name.as_str()).unwrap_or_default();
            let mut hashes = std::mem::take(&mut dataset.hashes);
            let known = hashes.keys().map(String::as_str).chain(ids.iter().copied());
            let selected = known.filter(|&id| !dataset.left_out.contains(id)).map(String::from).collect();
            hashes.retain(|id, _| ids.contains(id.as_str()));
            let has_unhashed = hashes.len() < ids.len();
            let shown =
                ids.into_iter().filter(|&id| !dataset.left_out.contains(id)).map(String::from).collect();
            Version {
                dataset: Dataset { hashes, ..dataset.clone() },
                shown,
                selected,
                has_unhashed,
                is_mixed: false,
            }
        });
        Self(versions.collect())
    }

    /// Fails with the reason why the rows of two folders cannot stand together.
    pub(crate) fn join(&mut self, other: Self) -> Result<(), String> {
        for version in other.0 {
            let name = version.dataset.name.clone();
            let mismatch = |cause| format!("different datasets, both named {name:?}: {cause}");
            match self.0.iter_mut().find(|known| known.dataset.name == name) {
                Some(known) => known.join(version).map_err(mismatch)?,
                None => self.0.push(version),
            }
        }
        Ok(())
    }

    pub(crate) fn datasets(&self) -> impl Iterator<Item = &Dataset> {
        self.0.iter().map(|version| &version.dataset)
    }

    pub(crate) fn datasets_mut(&mut self) -> impl Iterator<Item = &mut Dataset> {
        self.0.iter_mut().map(|version| &mut version.dataset)
    }
}

impl Version {
    /// The larger file stands for both, with the instances that either selects.
    fn join(&mut self, other: Self) -> Result<(), String> {
        let (ours, theirs) = (&mut self.dataset, other.dataset);
        self.is_mixed |= other.is_mixed || ours.sha256 != theirs.sha256;
        self.has_unhashed |= other.has_unhashed;
        if self.is_mixed && self.has_unhashed {
            return Err("the files differ, and a folder has no hashes of its instances; \
                        if the file has only grown, resume the older experiment on it first"
                .into());
        }
        for (id, hash) in theirs.hashes {
            if ours.hashes.get(&id).is_some_and(|known| *known != hash) {
                return Err(format!("the instance `{}` differs", printable(&id)));
            }
            ours.hashes.insert(id, hash);
        }
        self.shown.extend(other.shown);
        ours.left_out.extend(theirs.left_out);
        ours.left_out.retain(|id| !self.shown.contains(id));
        let (is_alike, most) = (ours.ids == theirs.ids, ours.instances.max(theirs.instances));
        self.selected.extend(other.selected);
        if theirs.instances > ours.instances {
            ours.sha256 = theirs.sha256;
        }
        if ours.ids.is_empty() || theirs.ids.is_empty() {
            ours.ids.clear();
        } else if self.selected.len() > most {
            add_new(&mut ours.ids, &theirs.ids);
        } else if theirs.instances > ours.instances {
            ours.ids = theirs.ids;
        }
        ours.instances = most.max(if is_alike { self.shown.len() } else { self.selected.len() });
        Ok(())
    }
}
