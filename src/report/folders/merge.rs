//! Several results folders as one.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::options;
use crate::options::OptionColumn;
use crate::results::{Dataset, Facts, Limits, Manifest, Presentation, Progress, Results, Row, Versions};
use crate::text::{self, distinct, printable};

pub(crate) struct Merged {
    /// One for each place that the rows came from.
    pub manifests: Vec<Manifest>,
    /// The datasets that the rows were made on.
    pub versions: Versions,
    /// All the folders' `[report]` tables as one.
    pub shown: Presentation,
    pub facts: Vec<Facts>,
    /// Sorted by key, each key once.
    pub rows: Vec<Row>,
    pub progress: Vec<Progress>,
    /// The readers' warnings and the copied rows. They depend on the paths given, so they stay out of the pages.
    pub left_out: Vec<String>,
}

/// The runs of several folders as those of one.
pub(crate) fn merge(folders: &[impl AsRef<Path>]) -> Result<Results> {
    let Merged { manifests, versions, shown, facts, rows, progress, left_out } = Merged::read_all(folders)?;
    Ok(Results {
        manifest: Manifest {
            report: shown,
            instances: facts,
            datasets: versions.datasets().cloned().collect(),
            ..Manifest::join(&manifests)
        },
        rows,
        progress,
        warnings: left_out,
    })
}

impl Merged {
    /// Without the runs on instances that a dataset's `ids` no longer select.
    pub fn read(folders: &[impl AsRef<Path>]) -> Result<Self> {
        let mut merged = Self::read_all(folders)?;
        for Dataset { name, left_out, .. } in merged.versions.datasets().filter(|it| !it.left_out.is_empty())
        {
            merged.rows.retain(|row| row.dataset != *name || !left_out.contains(&row.instance));
            merged.progress.retain(|event| event.dataset != *name || !left_out.contains(&event.instance));
        }
        Ok(merged)
    }

    fn read_all(folders: &[impl AsRef<Path>]) -> Result<Self> {
        ensure!(!folders.is_empty(), "a report needs at least one results folder");
        let (mut read, mut rows, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
        let (mut versions, mut progress, mut tables) = (Versions::default(), Vec::new(), Vec::new());
        let mut facts = Vec::new();
        for folder in folders.iter().map(AsRef::as_ref) {
            let mut results = Results::read(folder)?;
            if let Err(mismatch) =
                versions.join(Versions::take(&mut results.manifest.datasets, &results.rows))
            {
                bail!(
                    "{} and a folder before it ran on {mismatch}. They can be reported separately",
                    folder.display()
                );
            }
            Facts::complete(&mut facts, std::mem::take(&mut results.manifest.instances));
            let labels =
                results.manifest.strategies.iter().chain(results.rows.iter().map(|row| &row.strategy));
            let labels = distinct(labels).into_iter().cloned().collect();
            tables.push((results.manifest.report.clone(), labels, folder));
            read.push((folder, results.manifest));
            rows.extend(results.rows.into_iter().map(|row| (row, folder)));
            progress.push(results.progress);
            left_out.extend(results.warnings);
        }
        let settled = options::settled(&read, &rows)?;
        let mut manifests: Vec<_> = read.iter().flat_map(|(_, manifest)| manifest.split()).collect();
        let listed = manifests.iter_mut().flat_map(|manifest| &mut manifest.datasets);
        for dataset in listed.chain(versions.datasets_mut()) {
            if let Some(options) = settled.get(&dataset.name) {
                dataset.options.clone_from(options);
            }
        }
        let rows = without_duplicates(rows, &mut left_out)?;
        if folders.len() > 1
            && let Some(label) = redefined(&rows, &manifests).first()
        {
            bail!(
                "`{}` has other options in one folder than in another, on the same dataset; give one of them \
                 another name, or report the folders separately",
                printable(label)
            );
        }
        let mut shown = joined(tables, &mut left_out);
        drop_shared_names(&mut shown, &rows, &mut left_out);
        Ok(Self { manifests, versions, shown, facts, rows, progress: first_accounts(progress), left_out })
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

    /// The places that a dataset's rows may have come from.
    pub fn origins_of(&self, dataset: &str) -> Vec<&Manifest> {
        let lists = |manifest: &&Manifest| manifest.datasets.iter().any(|listed| listed.name == dataset);
        let is_listed = self.manifests.iter().any(|manifest| lists(&manifest));
        self.manifests.iter().filter(|manifest| !is_listed || lists(manifest)).collect()
    }
}

/// The labels that stand for two strategies on one dataset. Two builds may spell one strategy differently,
/// but must agree on its plugins, and on the options that a `[[dataset]]` table has set.
pub(super) fn redefined<'a>(rows: &'a [Row], manifests: &[Manifest]) -> Vec<&'a str> {
    let datasets = manifests.iter().flat_map(|manifest| &manifest.datasets);
    let set = distinct(datasets.flat_map(|set| set.options.keys().map(|option| (&set.name, option))));
    let uses = rows
        .iter()
        .map(|row| ([&row.strategy, &row.domain, &row.dataset], &row.build, row.options.of_search()));
    let (mut seen, mut values) = (HashSet::new(), HashMap::new());
    let redefined = distinct(uses).into_iter().filter(|(key, build, options)| {
        let own = set.iter().filter(|(dataset, _)| *dataset == key[2]);
        let own = own.map(|(_, option)| option.as_str()).chain([OptionColumn::PLUGIN]);
        let own: Vec<_> = own.map(|option| options.get(option).map(String::from)).collect();
        !seen.insert((*key, *build)) || *values.entry(*key).or_insert_with(|| own.clone()) != own
    });
    distinct(redefined.map(|([label, ..], ..)| label.as_str()))
}

/// The default memory limit follows the machine, which matters only if a run has felt it.
pub(crate) fn limits_differ(origins: &[&Manifest], rows: &[Row]) -> bool {
    let is_felt = rows.iter().any(Row::was_short_of_memory);
    let felt = |limits: Limits| Limits { memory_bytes: limits.memory_bytes.filter(|_| is_felt), ..limits };
    origins.iter().any(|origin| felt(origin.limits) != felt(origins[0].limits))
}

pub(crate) fn cpus_differ(origins: &[&Manifest]) -> bool {
    origins.iter().any(|origin| origin.cpu != origins[0].cpu)
}

pub(crate) fn describe(limits: Limits) -> String {
    let parts = [
        limits.time_ms.map(text::time),
        limits.expansions.map(|limit| format!("{} expansions", text::grouped(limit))),
        limits.memory_bytes.map(|limit| text::bytes(limit as f64)),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    if parts.is_empty() { "none".into() } else { parts.join(", ") }
}

/// Each table comes with the labels of its folder, all of which it shows unless it has a list.
fn joined(tables: Vec<(Presentation, Vec<String>, &Path)>, warnings: &mut Vec<String>) -> Presentation {
    let has_list = tables.iter().any(|(table, ..)| !table.strategies.is_empty());
    let mut joined = Presentation::default();
    for (mut table, labels, folder) in tables {
        if has_list && table.strategies.is_empty() {
            table.strategies = labels;
        }
        let overruled = joined.add(table);
        if !overruled.is_empty() {
            warnings.push(format!(
                "The [report] table of {} differs from an earlier folder's, which decides: {}.",
                folder.display(),
                text::some_of(overruled.iter().map(|what| printable(what)), ", ")
            ));
        }
    }
    joined
}

/// Two folders may have given one name to strategies that now stand side by side.
fn drop_shared_names(shown: &mut Presentation, rows: &[Row], warnings: &mut Vec<String>) {
    for rows in rows.chunk_by(|a, b| a.domain == b.domain && a.dataset == b.dataset) {
        let labels = distinct(rows.iter().map(|row| &row.strategy));
        let named: Vec<_> =
            labels.into_iter().filter_map(|it| Some((it, shown.names.get(it)?.clone()))).collect();
        for (label, name) in &named {
            if named.iter().filter(|(_, other)| other == name).count() > 1 {
                shown.names.remove(*label);
                warnings.push(printable(&format!(
                    "{label} loses its name {name}, which another strategy has too."
                )));
            }
        }
    }
}

/// Each run's events, from the first folder that has any.
fn first_accounts(folders: Vec<Vec<Progress>>) -> Vec<Progress> {
    let mut first = HashMap::new();
    let placed =
        folders.iter().enumerate().flat_map(|(place, events)| events.iter().map(move |event| (place, event)));
    let is_first: Vec<_> =
        placed.map(|(place, event)| *first.entry(event.key()).or_insert(place) == place).collect();
    folders.into_iter().flatten().zip(is_first).filter_map(|(event, kept)| kept.then_some(event)).collect()
}

/// A copy of a row is harmless, but of two different rows with one key neither can be preferred.
fn without_duplicates(mut rows: Vec<(Row, &Path)>, warnings: &mut Vec<String>) -> Result<Vec<Row>> {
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
                a.key()
            );
        }
    }
    let copied = distinct(rows.array_windows().filter(|[a, b]| a.0 == b.0).map(|[a, _]| a.0.key()));
    if !copied.is_empty() {
        let names = text::some_of(copied.into_iter().map(|key| key.to_string()), "; ");
        warnings.push(format!("Counted once, though found more often: {names}."));
    }
    rows.dedup_by(|(copy, _), (kept, _)| {
        let is_copy = copy == kept;
        if is_copy {
            kept.user_cells.complete(&copy.user_cells);
        }
        is_copy
    });
    Ok(rows.into_iter().map(|(row, _)| row).collect())
}
