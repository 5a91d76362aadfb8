//! The runs that a sharded experiment asks for, and that none of the merged folders holds.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::text::{self, distinct, plural};
use crate::results::{Manifest, Planned, Row};

/// A longer list would bury the report.
const MAX_NAMED: usize = 10;

pub(super) fn warning(manifests: &[Manifest], rows: &[Row]) -> Option<String> {
    if let [Manifest { shard: Some(shard), .. }] = manifests
        && shard.count.get() > 1
    {
        return Some(format!(
            "These are the runs of shard {shard} alone; `searchlab report` merges the shards."
        ));
    }
    let planned = distinct(manifests.iter().flat_map(|manifest| &manifest.planned));
    if planned.is_empty() {
        return None;
    }
    let made: HashSet<_> = rows.iter().map(Row::key).collect();
    let missing: BTreeMap<_, _> =
        planned.into_iter().flat_map(Planned::runs).filter(|(key, _)| !made.contains(key)).collect();
    let shards: BTreeSet<_> = missing.values().collect();
    (!missing.is_empty()).then(|| {
        format!(
            "Missing {}, of shard {}: {}.",
            plural(missing.len(), "run"),
            some_of(shards.iter().map(ToString::to_string), ", "),
            some_of(missing.keys().map(|&key| text::key_name(key)), "; "),
        )
    })
}

pub(super) fn some_of(names: impl ExactSizeIterator<Item = String>, separator: &str) -> String {
    let more = names.len().saturating_sub(MAX_NAMED);
    let rest = (more > 0).then(|| format!("and {} more", text::grouped(more as u64)));
    names.take(MAX_NAMED).chain(rest).collect::<Vec<_>>().join(separator)
}
