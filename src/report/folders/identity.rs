//! Whose report a folder holds, when it has no results beside it.
//!
//! A page lists marks of its experiment: name, seed and limits, each strategy, and an instance of each dataset. An
//! experiment that has grown since still has them all, and another one of the same name does not.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};

use super::merge::Merged;
use crate::results::{Dataset, Limits, Manifest};
use crate::text::{distinct, hex, printable};

/// The marks for a page, with spaces between them.
pub(crate) fn marks(merged: &Merged) -> String {
    let datasets = merged.versions.datasets().filter_map(|dataset| of_dataset(dataset).next());
    crate::text::distinct(merged.manifests.iter().flat_map(of_setup).chain(datasets)).join(" ")
}

/// Whether `out` has a page with another heading than `name`.
pub(crate) fn has_another_name(out: &Path, name: &str) -> bool {
    // A name has only letters, digits, - and _, so it stands there as it is.
    read_page(out).is_some_and(|page| !page.contains(&format!("<h1>{name}</h1>")))
}

/// Whether `out` has a page that is not of this experiment. One without marks is known by its name alone.
pub(crate) fn is_of_another(out: &Path, manifest: &Manifest) -> bool {
    let (Some(page), manifests) = (read_page(out), manifest.split()) else { return false };
    let listed = page.split_once("data-experiment=\"").and_then(|(_, rest)| rest.split('"').next());
    let datasets = manifest.datasets.iter().flat_map(of_dataset);
    let own: HashSet<_> = manifests.iter().flat_map(of_setup).chain(datasets).collect();
    has_another_name(out, &name(&manifests))
        || listed.unwrap_or_default().split_whitespace().any(|mark| !own.contains(mark))
}

fn read_page(out: &Path) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(out.join("index.html")).ok()?).into_owned())
}

fn of_setup(manifest: &Manifest) -> impl Iterator<Item = String> {
    // The default memory limit follows the machine.
    let Limits { time_ms, expansions, .. } = manifest.limits;
    let setup = serde_json::json!([manifest.name, manifest.seed, time_ms, expansions]).to_string();
    manifest.strategies.iter().map(|strategy| mark(&[strategy])).chain([mark(&[&setup])])
}

/// A mark for each instance, and last one for the whole file.
fn of_dataset(dataset: &Dataset) -> impl Iterator<Item = String> {
    let instances = dataset.hashes.iter().map(|(id, hash)| mark(&[&dataset.name, id, hash]));
    instances.chain([mark(&[&dataset.name, &dataset.sha256])])
}

fn mark(parts: &[&str]) -> String {
    hex(&Sha256::digest(parts.join("\0"))[..4])
}

/// What the report is headed with.
pub(crate) fn name(manifests: &[Manifest]) -> String {
    distinct(manifests.iter().map(|manifest| printable(&manifest.name))).join(" + ")
}
