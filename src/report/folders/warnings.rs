//! What a reader must know before trusting the merged rows.

use std::collections::BTreeMap;

use super::merge::{Merged, cpus_differ, describe, limits_differ, redefined};
use super::missing;
use crate::harness::Outcome;
use crate::results::{Dataset, Manifest, Reported, Row};
use crate::text::{self, distinct, printable};

const WAIT_FACTOR: f64 = 2.0;
/// Any short run may lose its turn for a moment. That matters only if it has cost the run its result.
const LEAST_WAIT_MS: f64 = 1000.0;

impl Merged {
    /// Reasons why the runs may not be comparable.
    pub fn mismatches(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(missing::warning(&self.manifests, &self.rows));
        let has_unlike = |differ: fn(&[&Manifest], &[Row]) -> bool| {
            let mut sections = self.rows.chunk_by(|a, b| a.domain == b.domain && a.dataset == b.dataset);
            sections.any(|rows| differ(&self.origins_of(&rows[0].dataset), rows))
        };
        if has_unlike(limits_differ) {
            let limits = self.values(|manifest| describe(manifest.limits)).join(" | ");
            warnings
                .push(format!("The folders had different limits, so coverage is not comparable: {limits}."));
        }
        if has_unlike(|origins, _| cpus_differ(origins)) {
            let cpus = self.values(|manifest| printable(&manifest.cpu)).join(" | ");
            warnings.push(format!("The folders ran on different CPUs, so times are not comparable: {cpus}."));
        }
        let evaluations = self.manifests.iter().flat_map(|manifest| &manifest.ranker);
        let models =
            distinct(evaluations.map(|tested| ((&tested.domain, &tested.dataset), &tested.model_hash)));
        if distinct(models.iter().map(|(subject, _)| subject)).len() < models.len() {
            warnings.push("The folders evaluated different rankers; the first folder's is shown.".into());
        }
        let redefined = redefined(&self.rows, &self.manifests).into_iter().map(printable);
        warnings.extend(redefined.map(|label| format!("The runs of {label} differ in their options.")));
        for Dataset { name, left_out, .. } in self.versions.datasets().filter(|it| !it.left_out.is_empty()) {
            let (count, name) = (text::plural(left_out.len(), "instance"), printable(name));
            warnings.push(format!(
                "runs.csv also has {count} of {name} outside its `ids`, which the report leaves out."
            ));
        }
        warnings.extend(self.unread_counts());
        warnings.extend(self.held_back());
        warnings.extend(self.mixed_builds());
        warnings.extend(self.mixed_plugins());
        warnings.extend(self.waits());
        warnings
    }

    fn unread_counts(&self) -> Vec<String> {
        let rows = || self.rows.iter().filter(|row| row.is_outside() && row.note.contains(Reported::UNREAD));
        let warning = |label| {
            let own: Vec<_> = rows().filter(|row| row.strategy == label).collect();
            let (runs, first) = (text::plural(own.len(), "run"), own[0]);
            printable(&format!(
                "A node count is missing from {runs}, such as {}: {}.",
                first.key(),
                Reported::complaint(&first.note)
            ))
        };
        distinct(rows().map(|row| row.strategy.as_str())).into_iter().map(warning).collect()
    }

    /// A stated limit is part of the experiment, but the default is only the machine's.
    fn held_back(&self) -> Option<String> {
        let is_default = self.manifests.iter().any(|manifest| manifest.stated_memory().is_none());
        let rows: Vec<_> = self.rows.iter().filter(|row| is_default && row.held_back_at.is_some()).collect();
        let strategies = distinct(rows.iter().map(|row| printable(&row.strategy)));
        (!rows.is_empty()).then(|| {
            format!(
                "The default memory limit held back {} of {}; with more memory, `searchlab run` redoes such runs.",
                text::plural(rows.len(), "run"),
                text::some_of(strategies.into_iter(), ", "),
            )
        })
    }

    /// Runs whose wall time is far above their CPU time, and so says little of their strategy.
    fn waits(&self) -> Option<String> {
        let wait = |row: &Row| row.time_ms - row.cpu_ms;
        let has_waited = |row: &&Row| {
            // A CPU time of zero was not measured.
            let is_far_above = row.cpu_ms > 0.0 && row.time_ms > WAIT_FACTOR * row.cpu_ms;
            is_far_above && (wait(row) >= LEAST_WAIT_MS || row.outcome == Outcome::TimeLimit)
        };
        let rows: Vec<_> = self.rows.iter().filter(has_waited).collect();
        let worst = rows.iter().max_by(|a, b| wait(a).total_cmp(&wait(b)))?;
        let strategies = distinct(rows.iter().map(|row| printable(&row.strategy)));
        let strategies = if strategies.len() > 3 {
            format!("{} strategies", strategies.len())
        } else {
            strategies.join(", ")
        };
        Some(format!(
            "Wall time is far above CPU time in {} of {strategies}, most in {}: {} against {}. \
             They were suspended, waited, or shared a core; --rerun SPEC redoes a strategy.",
            text::plural(rows.len(), "run"),
            worst.key(),
            text::time(worst.time_ms),
            text::time(worst.cpu_ms),
        ))
    }

    /// No one strategy has rows of two versions on a dataset, but its neighbours in a sweep may have.
    fn mixed_plugins(&self) -> Vec<String> {
        let mut plugins: BTreeMap<_, BTreeMap<_, Vec<_>>> = BTreeMap::new();
        for row in &self.rows {
            for (name, digest) in row.options.plugins() {
                plugins.entry(name).or_default().entry(digest).or_default().push(row.strategy.as_str());
            }
        }
        let mixed = plugins.into_iter().filter(|(_, versions)| versions.len() > 1);
        mixed.map(|(name, versions)| shares(&format!("versions of {name}"), versions)).collect()
    }

    /// searchlab has one build for all its strategies, and each outside program has its own.
    fn mixed_builds(&self) -> Vec<String> {
        let mut programs: BTreeMap<_, BTreeMap<_, Vec<_>>> = BTreeMap::new();
        for row in &self.rows {
            let program = programs.entry(row.is_outside().then_some(&row.strategy)).or_default();
            program.entry(row.build.as_str()).or_default().push(row.strategy.as_str());
        }
        programs
            .into_values()
            .filter(|builds| builds.len() > 1)
            .map(|builds| shares("builds", builds))
            .collect()
    }
}

/// Each of the `makers` comes with the strategy of each of its runs.
fn shares(kind: &str, makers: BTreeMap<&str, Vec<&str>>) -> String {
    let shares = makers.into_iter().map(|(maker, runs)| {
        format!("{maker} made {} of {}", text::plural(runs.len(), "run"), distinct(runs).join(", "))
    });
    let shares: Vec<_> = shares.collect();
    printable(&format!("The runs come from {} {kind}: {}.", shares.len(), shares.join(" | ")))
}
