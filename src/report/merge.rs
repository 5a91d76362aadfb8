//! Several results folders as one.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::text::{self, distinct, printable};
use crate::results::{Limits, Manifest, Progress, Results, Row};

pub(super) struct Merged {
    pub manifests: Vec<Manifest>,
    /// Sorted by key, each key once.
    pub rows: Vec<Row>,
    pub progress: Vec<Progress>,
    /// The readers' warnings. They name paths, so they stay out of the pages.
    pub left_out: Vec<String>,
}

impl Merged {
    pub fn read(folders: &[impl AsRef<Path>]) -> Result<Self> {
        ensure!(!folders.is_empty(), "a report needs at least one results folder");
        let (mut manifests, mut rows, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
        let (mut hashes, mut progress) = (HashMap::new(), Vec::new());
        for folder in folders.iter().map(AsRef::as_ref) {
            let results = Results::read(folder)?;
            for dataset in &results.manifest.datasets {
                let (hash, first) =
                    hashes.entry(dataset.name.clone()).or_insert((dataset.sha256.clone(), folder));
                ensure!(
                    *hash == dataset.sha256,
                    "{} and {} ran on different datasets, both named {:?}; report them separately",
                    first.display(),
                    folder.display(),
                    dataset.name
                );
            }
            manifests.push(results.manifest);
            rows.extend(results.rows.into_iter().map(|row| (row, folder)));
            progress.extend(results.progress);
            left_out.extend(results.warnings);
        }
        Ok(Self { manifests, rows: without_duplicates(rows)?, progress, left_out })
    }

    /// The strategies in the configs' order, then any that only the rows name.
    pub fn strategies(&self) -> Vec<&str> {
        let listed = self.manifests.iter().flat_map(|manifest| &manifest.strategies);
        distinct(listed.chain(self.rows.iter().map(|row| &row.strategy)).map(String::as_str))
    }

    /// The different values that the manifests give, in order.
    pub fn values(&self, value: impl Fn(&Manifest) -> String) -> Vec<String> {
        distinct(self.manifests.iter().map(value))
    }

    /// Reasons why the runs may not be comparable.
    pub fn mismatches(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.manifests.iter().any(|manifest| manifest.limits != self.manifests[0].limits) {
            let limits = self.values(|manifest| describe(manifest.limits)).join(" | ");
            warnings
                .push(format!("The folders had different limits, so coverage is not comparable: {limits}."));
        }
        let cpus = self.values(|manifest| printable(&manifest.cpu));
        if cpus.len() > 1 {
            let cpus = cpus.join(" | ");
            warnings.push(format!("The folders ran on different CPUs, so times are not comparable: {cpus}."));
        }
        let builds: BTreeSet<_> = self.rows.iter().map(|row| &row.build).collect();
        if builds.len() > 1 {
            let describe = |build: &&String| {
                let rows: Vec<_> = self.rows.iter().filter(|row| row.build == **build).collect();
                let strategies = distinct(rows.iter().map(|row| row.strategy.as_str())).join(", ");
                printable(&format!("{build} made {} of {strategies}", text::plural(rows.len(), "run")))
            };
            let (count, shares) = (builds.len(), builds.iter().map(describe).collect::<Vec<_>>().join(" | "));
            warnings.push(format!("The runs come from {count} builds: {shares}."));
        }
        warnings
    }
}

pub(super) fn describe(limits: Limits) -> String {
    let parts = [
        limits.time_ms.map(text::time),
        limits.expansions.map(|limit| format!("{} expansions", text::grouped(limit))),
        limits.memory_bytes.map(|limit| text::bytes(limit as f64)),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    if parts.is_empty() { "none".into() } else { parts.join(", ") }
}

/// A copy of a row is harmless, but of two different rows with one key neither can be preferred.
fn without_duplicates(mut rows: Vec<(Row, &Path)>) -> Result<Vec<Row>> {
    rows.sort_by(|a, b| a.0.key().cmp(&b.0.key()));
    for [(a, first), (b, second)] in rows.array_windows() {
        if a.key() == b.key() && a != b {
            let place = if first == second {
                format!("{} holds", first.display())
            } else {
                format!("{} and {} hold", first.display(), second.display())
            };
            bail!(
                "{place} two different results for {}; delete one of the rows, or report the folders separately",
                text::run_name(a)
            );
        }
    }
    rows.dedup_by(|a, b| a.0 == b.0);
    Ok(rows.into_iter().map(|(row, _)| row).collect())
}
