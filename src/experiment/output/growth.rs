//! Whether the instances that have rows are still the same, in a dataset that may have grown since.
//!
//! Where the manifest has only a hash of the whole file, the earlier file must be found within the new one: instances
//! were added at its end or, after a finished experiment, on lines of their own anywhere. Failing that, one `run` on
//! the earlier file records a hash of each instance.

use std::collections::{BTreeMap, HashMap, HashSet};

use sha2::{Digest, Sha256};

use crate::experiment::{Dataset, Experiment};
use crate::input::Source;
use crate::puzzles::Instance;
use crate::results::{self, Manifest, Results, ids_with_rows};
use crate::text::{hex, plural, some_of};

type Hashes = BTreeMap<String, String>;

/// The most brackets and blanks that are taken to close a file after its last instance.
const MAX_CLOSING_BYTES: usize = 16;

/// Of each instance as its puzzle exports it, so that the file's format and the instance's name play no part.
pub(crate) fn hashes<'a>(instances: impl IntoIterator<Item = &'a Instance>) -> Hashes {
    let hashed = instances.into_iter().filter_map(|instance| {
        let content = instance.identity()?;
        Some((instance.id().to_owned(), hex(&Sha256::digest(content)[..8])))
    });
    hashed.collect()
}

/// Brings the account of `old`'s datasets up to `new`, and returns what stands in the way.
pub(crate) fn update(old: &mut Results, new: &Manifest, experiment: &Experiment) -> Vec<String> {
    let (ids, mut conflicts) = (ids_with_rows(&old.rows), Vec::new());
    for before in &mut old.manifest.datasets {
        let Some(now) = new.datasets.iter().find(|now| now.name == before.name) else { continue };
        if !before.has_instances_of(now) {
            // An evaluation is of a whole dataset.
            old.manifest.ranker.retain(|evaluation| evaluation.dataset != now.name);
        }
        let no_ids = HashSet::new();
        match updated(before, now, ids.get(&*now.name).unwrap_or(&no_ids), experiment) {
            Ok(dataset) => *before = dataset,
            Err(cause) => conflicts.push(format!("the dataset `{}` has other content: {cause}", now.name)),
        }
    }
    conflicts
}

/// `now`, which also remembers the instances that have rows and have since been removed.
fn updated(
    before: &results::Dataset,
    now: &results::Dataset,
    ids: &HashSet<&str>,
    experiment: &Experiment,
) -> Result<results::Dataset, String> {
    let mut known = Hashes::new();
    if before.sha256 != now.sha256 && ids.iter().any(|&id| !before.hashes.contains_key(id)) {
        known = recover(before, ids, experiment).ok_or(
            "the results have no hashes of its instances, and the file is not the earlier one with more added. \
             If you have the earlier file, run the experiment once on that, which records them",
        )?;
    }
    known.extend(before.hashes.clone());
    known.retain(|id, _| ids.contains(id.as_str()));

    let is_changed = |(id, hash): &(&String, &String)| now.hashes.get(*id).is_some_and(|now| now != *hash);
    let changed: Vec<_> = known.iter().filter(is_changed).collect();
    if let Some((id, hash)) = changed.first() {
        let names = some_of(changed.iter().map(|(id, _)| format!("`{id}`")), ", ");
        let moved = now.hashes.iter().find(|(_, now)| now == hash).map(|(place, _)| {
            format!(
                ". What was `{id}` is now `{place}`: rows go by id, and an instance without one by its position, \
                 so add new instances at the end"
            )
        });
        return Err(format!(
            "{} changed ({names}){}",
            plural(changed.len(), "instance"),
            moved.unwrap_or_default()
        ));
    }
    known.extend(now.hashes.clone());
    let dataset = experiment.plan.datasets.iter().find(|dataset| dataset.name == now.name);
    let selection = dataset.and_then(|dataset| dataset.selection.as_ref());
    let left_out = ids.iter().filter(|id| selection.is_some_and(|selection| !selection.contains(id)));
    let is_part_of_it = experiment.is_partial && before.has_instances_of(now);
    Ok(results::Dataset {
        instances: if is_part_of_it { now.instances.max(before.instances) } else { now.instances },
        hashes: known,
        left_out: left_out.map(|&id| id.to_owned()).collect(),
        ..now.clone()
    })
}

/// The hashes that `before` lacks. Its `sha256` proves them, if what it was taken of is still part of the dataset.
fn recover(before: &results::Dataset, ids: &HashSet<&str>, experiment: &Experiment) -> Option<Hashes> {
    let dataset = experiment.plan.datasets.iter().find(|dataset| dataset.name == before.name)?;
    let source = experiment.sources.get(&before.name)?;
    let is_it = |text: &String| hex(&Sha256::digest(text)) == before.sha256;
    let instances = dataset.puzzle.clone().instances(source).ok()?;

    // Under a range of dates, the hash was of the instances in it.
    let first: Vec<_> = dataset.instances.iter().take(before.instances).collect();
    let with_rows = instances.iter().filter(|instance| ids.contains(instance.id())).collect();
    for kept in [first, with_rows] {
        if is_it(&kept.iter().filter_map(|instance| instance.exported()).collect()) {
            return Some(hashes(kept));
        }
    }
    let text = Some(without_new_lines(source.text(), &instances, ids)).filter(is_it);
    let text = text.or_else(|| start_with_hash(source.text(), &before.sha256))?;
    hashes_in(dataset, &Source::new(source.name(), text).with_switches(source.switches()), &instances)
}

/// Those of an earlier text. Without an export there are none, and each instance must at least be drawn as it was.
fn hashes_in(dataset: &Dataset, earlier: &Source, now: &[Instance]) -> Option<Hashes> {
    let earlier = dataset.puzzle.clone().instances(earlier).ok()?;
    let now: HashMap<_, _> = now.iter().map(|instance| (instance.id(), instance)).collect();
    let is_same = |old: &Instance| {
        now.get(old.id()).is_some_and(|new| {
            let drawn = old.draw();
            !drawn.is_empty() && drawn == new.draw()
        })
    };
    let hashes = hashes(&earlier);
    (hashes.len() == earlier.len() || earlier.iter().all(is_same)).then_some(hashes)
}

/// The text without the lines of the instances that have no rows.
fn without_new_lines(text: &str, instances: &[Instance], ids: &HashSet<&str>) -> String {
    let starts: HashMap<_, _> = instances.iter().map(|at| (at.line(), ids.contains(at.id()))).collect();
    let mut is_old = true;
    let lines = (1..).zip(text.split_inclusive('\n')).filter(|(number, _)| {
        is_old = starts.get(number).copied().unwrap_or(is_old);
        is_old
    });
    lines.map(|(_, line)| line).collect()
}

/// The start of the text that has this hash, if need be with the brackets that close the whole.
fn start_with_hash(text: &str, sha256: &str) -> Option<String> {
    let closing =
        text.bytes().rev().take_while(|byte| b"]} \t\n".contains(byte)).take(MAX_CLOSING_BYTES).count();
    let closings = || (text.len() - closing..=text.len()).map(|start| &text[start..]);
    let wanted: Vec<_> = (0..32)
        .map(|at| u8::from_str_radix(sha256.get(2 * at..2 * at + 2)?, 16).ok())
        .collect::<Option<_>>()?;
    // A record ends before a line's end or a comma, or after a line's end.
    let cuts = text.match_indices(['\n', ',']).flat_map(|(at, mark)| [at, at + usize::from(mark == "\n")]);
    let (mut hasher, mut hashed) = (Sha256::new(), 0);
    for cut in cuts.chain([text.len()]) {
        if cut > hashed {
            hasher.update(&text[std::mem::replace(&mut hashed, cut)..cut]);
            if let Some(closing) =
                closings().find(|end| hasher.clone().chain_update(end).finalize()[..] == wanted)
            {
                return Some(text[..cut].to_owned() + closing);
            }
        }
    }
    None
}
