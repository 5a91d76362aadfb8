//! The runs that only one of the two folders has.

use std::collections::HashMap;

use super::change::{Change, Kind, Values};
use crate::report::comparison::section::Section;
use crate::report::comparison::trial::{Class, Trial};
use crate::report::folders::merge::Merged;
use crate::results::{Key, Row};
use crate::text::{distinct, plural, printable};

/// What the new folder lacks of the old one. Any regression could hide there. Repeats are folded, so it may have
/// fewer of those if it asked for fewer.
pub(super) fn missing<'a>(old: &[Section<'a>], new: &Merged) -> Vec<Change<'a>> {
    let made = repeats(new);
    let asked = new.manifests.iter().map(|manifest| manifest.repeats as usize).min().unwrap_or(1);
    let lack = |trial: &Trial<'a>| {
        let key @ Key { domain, dataset, instance, strategy, .. } = first_repeat(&trial.repeats[0]);
        let values = match (trial.repeats.len(), made.get(&key)) {
            (_, None) if leaves_out(new, key) => Values::LeftOut(trial.class),
            (_, None) => Values::Classes([trial.class, Class::NotRun]),
            (had, Some(&has)) if has < had.min(asked) => Values::Repeats([had, has]),
            _ => return None,
        };
        Some(Change { kind: Kind::Missing, domain, dataset, strategy, instance: Some(instance), values })
    };
    let series = old.iter().flat_map(|section| &section.series);
    series.flat_map(|series| series.trials.iter().flatten()).filter_map(lack).collect()
}

pub(super) fn warning(own: &Merged, other: &Merged, side: &str) -> Option<String> {
    let theirs = repeats(other);
    let rows: Vec<_> = own.rows.iter().filter(|row| !theirs.contains_key(&first_repeat(row))).collect();
    let strategies = printable(&distinct(rows.iter().map(|row| row.strategy.as_str())).join("; "));
    let outside = match rows.iter().filter(|row| leaves_out(other, row.key())).count() {
        0 => String::new(),
        count => format!(" The other's `ids` leave out {}.", plural(count, "run")),
    };
    (!rows.is_empty()).then(|| {
        format!(
            "Not compared: {} only in the {side} folder, of {strategies}.{outside}",
            plural(rows.len(), "run")
        )
    })
}

fn leaves_out(folder: &Merged, key: Key) -> bool {
    folder.versions.datasets().any(|set| set.leaves_out(key.dataset, key.instance))
}

/// How often each strategy was run on each instance.
fn repeats(folder: &Merged) -> HashMap<Key<'_>, usize> {
    let trials = folder.rows.chunk_by(|a, b| first_repeat(a) == first_repeat(b));
    trials.map(|rows| (first_repeat(&rows[0]), rows.len())).collect()
}

fn first_repeat(row: &Row) -> Key<'_> {
    Key { repeat: 1, ..row.key() }
}
