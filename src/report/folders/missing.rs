//! The runs that a sharded experiment asks for, and that none of the merged folders holds.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::results::{Key, Manifest, Planned, Row};
use crate::text::{MAX_NAMED, distinct, first_of, plural, some_of};

pub(crate) fn warning(manifests: &[Manifest], rows: &[Row]) -> Option<String> {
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
    let (mut count, mut shards, mut first) = (0, BTreeSet::new(), BTreeSet::new());
    // Shards from before and after an experiment grew have plans that overlap.
    let mut counted: HashMap<_, Vec<(&Planned, HashSet<&str>)>> = HashMap::new();
    for planned in planned {
        let earlier = counted.entry([&planned.domain, &planned.dataset]).or_default();
        let is_counted = |key: &Key| {
            earlier.iter().any(|(asked, instances)| {
                key.repeat <= asked.repeats
                    && instances.contains(key.instance)
                    && asked.strategies.iter().any(|label| label == key.strategy)
            })
        };
        for (key, shard) in planned.runs().filter(|(key, _)| !is_counted(key) && !made.contains(key)) {
            count += 1;
            shards.insert(shard);
            first.insert(key);
            if first.len() > MAX_NAMED {
                first.pop_last();
            }
        }
        earlier.push((planned, planned.instances.iter().map(String::as_str).collect()));
    }
    (count > 0).then(|| {
        format!(
            "Missing {}, of shard {}: {}.",
            plural(count, "run"),
            some_of(shards.iter().map(ToString::to_string), ", "),
            first_of(count, first.iter().map(ToString::to_string), "; "),
        )
    })
}
