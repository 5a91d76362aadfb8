//! Continues an experiment from the rows that its folder already has.

mod changes;
mod recheck;

use std::collections::{BTreeSet, HashSet};
use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};

use self::recheck::Recheck;
use super::output::growth;
use super::runs::execute::{execute, millis};
use super::runs::share::Share;
use super::runs::shared_tables::{SharedTables, TableEvent};
use super::{Experiment, Folder, Plan, build};
use crate::harness::{Outcome, Registry};
use crate::input::printable;
use crate::results::{Appender, Facts, Manifest, Planned, Results, Row, SharedTable, ids_with_rows};
use crate::search::TableCost;
use crate::text::distinct;

/// What is left to do of an experiment.
pub(crate) struct Resumption<'a> {
    plan: &'a Plan,
    kept: Results,
    /// The old rows of the runs that are to be made again.
    replaced: Results,
    pub share: Share<'a>,
    recheck: Recheck<'a>,
    /// How many of the replaced rows were short of memory under a smaller default limit.
    pub outgrown: usize,
    pub warnings: Vec<String>,
}

impl<'a> Resumption<'a> {
    /// Refuses old rows that the experiment would not give again.
    pub(crate) fn new(experiment: &'a Experiment, folder: &Folder, old: Option<Results>) -> Result<Self> {
        let (plan, mut manifest) = (&experiment.plan, experiment.manifest());
        let mut kept = old.unwrap_or_default();
        let mut replaced = Results::new(kept.manifest.clone());
        let mut warnings = std::mem::take(&mut kept.warnings);
        // How a shard's instances were dealt when it last ran.
        let is_same_shard = experiment.shard.is_some() && kept.manifest.shard == experiment.shard;
        let earlier = if is_same_shard { kept.manifest.planned.clone() } else { Vec::new() };
        let mut share = Share::new(plan, experiment.shard, &earlier);
        let is_asked_for = |row: &Row| !experiment.is_partial || share.is_planned(row.key());
        move_runs(&mut kept, &mut replaced, |row| {
            experiment.rerun.contains(&row.strategy) && is_asked_for(row)
        });
        if experiment.shard.is_some() {
            manifest.planned = share.planned();
        }
        if experiment.is_partial {
            let is_passed_over = |dealt: &Planned| plan.datasets.iter().all(|set| set.name != dealt.dataset);
            manifest.planned.extend(earlier.into_iter().filter(is_passed_over));
            let mut ids = ids_with_rows(&kept.rows);
            for dataset in &plan.datasets {
                ids.entry(&dataset.name).or_default().extend(dataset.instances.iter().map(|it| it.id()));
            }
            manifest
                .report
                .keep_instances(|dataset, id| ids.get(dataset).is_some_and(|ids| ids.contains(id)));
        }
        if kept.rows.is_empty() {
            kept.manifest = manifest.clone();
        }
        let mut conflicts = changes::conflicts(&kept, &manifest, experiment);
        conflicts.extend(growth::update(&mut kept, &manifest, experiment));
        conflicts.extend(experiment.ranker.conflicts(plan, &kept.manifest.ranker));
        if !conflicts.is_empty() {
            bail!(
                "{} holds results of other settings:\n  {}\n\
                 Use --fresh to move them aside and start again, or --out to name another folder.",
                folder.path.display(),
                conflicts.iter().map(|conflict| printable(conflict)).collect::<Vec<_>>().join("\n  "),
            );
        }
        let origins = kept.manifest.split();
        let default = manifest.limits.memory_bytes.filter(|_| plan.limits.memory.is_none());
        let outgrown = move_runs(&mut kept, &mut replaced, |row| {
            felt_limit(row, &origins).is_some_and(|limit| default > Some(limit))
                && share.task(row.key()).is_some()
        });
        warnings.extend(changes::doubts(&kept, &manifest, &share, experiment.is_partial));
        let recheck = Recheck::new(plan, &share, &kept);
        kept.rows.iter().for_each(|row| share.mark_finished(row.key()));
        manifest.report.inherit(std::mem::take(&mut kept.manifest.report), |domain, dataset| {
            plan.datasets.iter().all(|set| set.puzzle.name() != domain || set.name != dataset)
                && kept.rows.iter().any(|row| row.domain == domain && row.dataset == dataset)
        });
        let datasets = &kept.manifest.datasets;
        manifest.report.keep_instances(|dataset, id| !datasets.iter().any(|set| set.leaves_out(dataset, id)));
        kept.manifest.report = manifest.report.clone();
        Facts::complete(&mut manifest.instances, std::mem::take(&mut kept.manifest.instances));
        kept.manifest.instances.clone_from(&manifest.instances);
        kept.manifest.planned.clone_from(&manifest.planned);
        // With nothing to run, the old manifest is still the true account of the rows.
        if share.missing() > 0 {
            kept.manifest = carry_over(&kept, manifest);
        }
        Ok(Self { plan, kept, replaced, share, recheck, outgrown, warnings })
    }

    /// How many stored runs of another build [`recheck`](Self::recheck) makes again.
    pub(crate) fn unconfirmed(&self) -> usize {
        self.recheck.len()
    }

    /// Refuses the rows of another build, unless this one gives a sample of them again.
    pub(crate) fn recheck(&mut self) -> Result<()> {
        let confirmed = &mut self.kept.manifest.confirmed;
        confirmed.retain(|confirmation| confirmation.by == build());
        confirmed.extend(self.recheck.confirm()?);
        Ok(())
    }

    /// Of `count` shards, those with something left to do. The first makes the evaluations.
    pub(super) fn unfinished_shards(&self, experiment: &Experiment, count: NonZeroU32) -> BTreeSet<u32> {
        let is_evaluated = experiment.ranker.is_complete(self.plan, &self.kept.manifest.ranker);
        self.share.unfinished_shards(count).chain((!is_evaluated).then_some(1)).collect()
    }

    /// Saves the rows that will be replaced, if any, in a results folder of their own, which it returns.
    pub(crate) fn set_aside_replaced(&mut self, folder: &Folder) -> Result<Option<PathBuf>> {
        if self.replaced.rows.is_empty() {
            return Ok(None);
        }
        let Results { manifest, rows, .. } = &mut self.replaced;
        let labels = distinct(rows.iter().map(|row| &row.strategy));
        manifest.strategies.retain(|label| labels.contains(&label));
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

    /// Readies the shared tables of the missing runs. Their cost reaches the disk with the manifest.
    pub(crate) fn ready_tables(&mut self, watch: impl FnMut(TableEvent<'_>)) -> Result<()> {
        let runs = self.share.missing_tasks().map(|task| (task.solver, task.instance));
        for TableCost { name, bytes, time, built, .. } in SharedTables::of(runs).ready(watch)? {
            let tables = &mut self.kept.manifest.tables;
            // What it took to build says more than what it takes to read again.
            if tables.iter().all(|known| known.name != name) {
                tables.push(SharedTable { name, bytes, time_ms: millis(time), built });
            }
        }
        Ok(())
    }

    /// Makes the missing runs, and shows each row to `watch` as it goes to disk.
    pub(crate) fn complete(self, folder: &Folder, mut watch: impl FnMut(&Row) + Send) -> Result<()> {
        let mut appender = Appender::start(&folder.path, self.kept, folder.seen.get()).map_err(unwritable)?;
        execute(self.plan, self.share.missing_tasks(), build(), |row, events| {
            watch(&row);
            appender.append(row, events).map_err(unwritable)
        })?;
        appender.finish().map_err(unwritable)?;
        Ok(())
    }

    /// Readies a folder for runs that other processes will make: it keeps only the rows that stay, and their account.
    pub(super) fn drop_replaced(&self, experiment: &Experiment, folder: &Folder) -> Result<()> {
        let Some(mut results) = folder.results()? else { return Ok(()) };
        let replaced: HashSet<_> = self.replaced.rows.iter().map(Row::key).collect();
        move_runs(&mut results, &mut Results::default(), |row| replaced.contains(&row.key()));
        // Any conflict has stopped the command by now.
        growth::update(&mut results, &experiment.manifest(), experiment);
        let Results { manifest, rows, .. } = &mut results;
        manifest.planned.clear();
        manifest.report = self.kept.manifest.report.clone();
        manifest.confirmed.clone_from(&self.kept.manifest.confirmed);
        manifest.datasets.retain(|dataset| rows.iter().any(|row| row.dataset == dataset.name));
        folder.write(&mut results).map_err(unwritable)
    }
}

/// The memory limit that held a run back. A row from before `held_back_at` and `table_bytes` does not say, and is
/// taken to have felt its limit if it proved nothing and used a fair part of it.
fn felt_limit(row: &Row, origins: &[Manifest]) -> Option<u64> {
    const FAIR_PARTS: u64 = 32;
    let own = origins.iter().find(|origin| origin.build == row.build).unwrap_or(&origins[0]);
    let is_untold = row.table_bytes.is_none() && !row.had_own_process();
    let is_open = is_untold && !row.optimal && row.outcome != Outcome::Unsolvable;
    let was_felt = |&limit: &u64| row.was_short_of_memory() || is_open && row.peak_bytes > limit / FAIR_PARTS;
    row.held_back_at.or(own.limits.memory_bytes.filter(was_felt))
}

fn unwritable(error: anyhow::Error) -> anyhow::Error {
    anyhow!("cannot write {error}; the finished runs are safe, so mend that and run the experiment again")
}

/// Moves some rows and their events, and returns how many rows.
fn move_runs(from: &mut Results, to: &mut Results, is_moved: impl Fn(&Row) -> bool) -> usize {
    let before = to.rows.len();
    to.rows.extend(from.rows.extract_if(.., |row| is_moved(row)));
    let moved: HashSet<_> = to.rows[before..].iter().map(Row::key).collect();
    to.progress.extend(from.progress.extract_if(.., |event| moved.contains(&event.key())));
    to.rows.len() - before
}

/// The new manifest, still accounting for old rows that are no longer planned.
fn carry_over(old: &Results, mut manifest: Manifest) -> Manifest {
    // Under a larger default, the runs that the smaller one held back are made again.
    let has_less_memory = manifest.limits.memory_bytes < old.manifest.limits.memory_bytes;
    if !old.manifest.origins.is_empty() || old.manifest.cpu != manifest.cpu || has_less_memory {
        manifest.origins = Manifest::join(&[manifest.clone(), old.manifest.clone()]).origins;
    }
    let has_rows = |dataset: &str| old.rows.iter().any(|row| row.dataset == dataset);
    for dataset in &old.manifest.datasets {
        match manifest.datasets.iter_mut().find(|listed| listed.name == dataset.name) {
            Some(listed) => listed.clone_from(dataset),
            None if has_rows(&dataset.name) => manifest.datasets.push(dataset.clone()),
            None => {}
        }
    }
    manifest.tables.clone_from(&old.manifest.tables);
    manifest.confirmed.clone_from(&old.manifest.confirmed);
    manifest.ranker.extend(old.manifest.ranker.iter().filter(|old| has_rows(&old.dataset)).cloned());
    for label in &old.manifest.strategies {
        if !manifest.strategies.contains(label) && old.rows.iter().any(|row| row.strategy == *label) {
            manifest.strategies.push(label.clone());
        }
    }
    manifest
}
