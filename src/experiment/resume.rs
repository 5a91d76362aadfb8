//! Continues an experiment from the rows that its folder already has.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};

use super::execute::execute;
use super::{Experiment, Folder, Plan, Task, build, changes};
use crate::harness::Registry;
use crate::input::printable;
use crate::results::{Appender, Manifest, Results, ResultsError, Row};

/// What is left to do of an experiment.
pub(crate) struct Resumption<'a> {
    plan: &'a Plan,
    kept: Results,
    /// The old rows of the strategies that are to be run again.
    replaced: Results,
    /// Whether each of the plan's tasks has a row, or is another shard's.
    finished: Vec<bool>,
    total: usize,
    pub warnings: Vec<String>,
}

impl<'a> Resumption<'a> {
    /// Refuses old rows that the experiment would not give again.
    pub(crate) fn new(experiment: &'a Experiment, folder: &Folder, old: Option<Results>) -> Result<Self> {
        let (plan, manifest) = (&experiment.plan, experiment.manifest());
        let mut kept = old.unwrap_or_default();
        let replaced = split_off(&mut kept, &experiment.rerun);
        let mut warnings = std::mem::take(&mut kept.warnings);
        if kept.rows.is_empty() {
            kept.manifest = manifest.clone();
        }
        let mut conflicts = changes::conflicts(&kept, &manifest, plan);
        conflicts.extend(experiment.ranker.conflicts(plan, &kept.manifest.ranker));
        if !conflicts.is_empty() {
            bail!(
                "{} holds results of other settings:\n  {}\n\
                 Use --fresh to move them aside and start again, or --out to name another folder.",
                folder.path().display(),
                conflicts.iter().map(|conflict| printable(conflict)).collect::<Vec<_>>().join("\n  "),
            );
        }
        warnings.extend(changes::doubts(&kept, &manifest, plan));
        let keys: HashSet<_> = kept.rows.iter().map(Row::key).collect();
        let is_ours = |task: &Task| experiment.shard.is_none_or(|shard| task.shard(shard.count) == shard);
        let finished: Vec<_> =
            plan.tasks().map(|task| !is_ours(&task) || keys.contains(&task.key())).collect();
        let total = plan.tasks().filter(is_ours).count();
        kept.manifest.report = manifest.report.clone();
        kept.manifest.planned.clone_from(&manifest.planned);
        // With nothing to run, the old manifest is still the true account of the rows.
        if finished.contains(&false) {
            kept.manifest = carry_over(&kept, manifest);
        }
        Ok(Self { plan, kept, replaced, finished, total, warnings })
    }

    pub(crate) fn total(&self) -> usize {
        self.total
    }

    pub(crate) fn missing(&self) -> usize {
        self.finished.iter().filter(|&&done| !done).count()
    }

    pub(super) fn missing_tasks(&self) -> impl Iterator<Item = Task<'a>> {
        self.plan.tasks().zip(&self.finished).filter_map(|(task, done)| (!done).then_some(task))
    }

    /// Counts as finished the runs that have a row in another folder.
    pub(super) fn leave_out(&mut self, rows: &[Row]) {
        let keys: HashSet<_> = rows.iter().map(Row::key).collect();
        self.plan
            .tasks()
            .zip(&mut self.finished)
            .for_each(|(task, done)| *done |= keys.contains(&task.key()));
    }

    /// Saves the rows that will be replaced, if any, in a results folder of their own, which it returns.
    pub(crate) fn set_aside_replaced(&mut self, folder: &Folder) -> Result<Option<PathBuf>> {
        if self.replaced.rows.is_empty() {
            return Ok(None);
        }
        let aside = folder.next_aside();
        self.replaced.write(&aside)?;
        Ok(Some(aside))
    }

    /// Makes the missing evaluations of a `[ranker]` table. They reach the disk with the manifest.
    /// Of several shards, the first makes them.
    pub(crate) fn evaluate(&mut self, registry: &Registry, experiment: &Experiment) -> Result<()> {
        if experiment.shard.is_some_and(|shard| shard.index > 1) {
            return Ok(());
        }
        experiment.ranker.complete(registry, self.plan, &mut self.kept.manifest.ranker)
    }

    /// Makes the missing runs, and shows each row to `watch` as it goes to disk.
    pub(crate) fn complete(self, folder: &Folder, mut watch: impl FnMut(&Row) + Send) -> Result<()> {
        let mut appender = Appender::start(folder.path(), self.kept).map_err(unwritable)?;
        let unfinished = |(task, done): (Task<'a>, bool)| (!done).then_some(task);
        let tasks = self.plan.tasks().zip(self.finished).filter_map(unfinished);
        execute(self.plan, tasks, build(), |row, events| {
            watch(&row);
            appender.append(row, events).map_err(unwritable)
        })?;
        appender.finish().map_err(unwritable)?;
        Ok(())
    }
}

/// Readies a folder for runs that other processes will make: it keeps only the rows that stay, and their account.
pub(super) fn drop_replaced(experiment: &Experiment, folder: &Folder) -> Result<()> {
    let Some(mut results) = folder.results()? else { return Ok(()) };
    split_off(&mut results, &experiment.rerun);
    results.manifest.planned.clear();
    results.manifest.report = experiment.presentation.clone();
    results.manifest.datasets.retain(|dataset| results.rows.iter().any(|row| row.dataset == dataset.name));
    results.write(folder.path()).map_err(unwritable)
}

fn unwritable(error: ResultsError) -> anyhow::Error {
    anyhow!("cannot write {error}; the finished runs are safe, so mend that and run the experiment again")
}

/// Takes these strategies' runs out of `results`.
fn split_off(results: &mut Results, strategies: &[String]) -> Results {
    let mut taken = Results::new(Manifest { strategies: strategies.to_vec(), ..results.manifest.clone() });
    taken.rows = results.rows.extract_if(.., |row| strategies.contains(&row.strategy)).collect();
    taken.progress = results.progress.extract_if(.., |event| strategies.contains(&event.strategy)).collect();
    taken
}

/// The new manifest, still accounting for old rows that are no longer planned.
fn carry_over(old: &Results, mut manifest: Manifest) -> Manifest {
    if !old.manifest.origins.is_empty() || old.manifest.cpu != manifest.cpu {
        manifest.origins = Manifest::join(&[manifest.clone(), old.manifest.clone()]).origins;
    }
    for dataset in &old.manifest.datasets {
        let is_listed = manifest.datasets.iter().any(|listed| listed.name == dataset.name);
        if !is_listed && old.rows.iter().any(|row| row.dataset == dataset.name) {
            manifest.datasets.push(dataset.clone());
        }
    }
    let has_rows = |dataset: &str| old.rows.iter().any(|row| row.dataset == dataset);
    manifest.ranker.extend(old.manifest.ranker.iter().filter(|old| has_rows(&old.dataset)).cloned());
    for label in &old.manifest.strategies {
        if !manifest.strategies.contains(label) && old.rows.iter().any(|row| row.strategy == *label) {
            manifest.strategies.push(label.clone());
        }
    }
    manifest
}
