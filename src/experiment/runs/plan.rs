//! Every run to be made, and the share of the machine that each gets.

use std::time::Duration;

use anyhow::{Result, bail};
use sha2::{Digest, Sha256};

use super::machine;
use super::shared_tables::SharedTables;
use crate::experiment::{Contender, Dataset, Host};
use crate::puzzles::Instance;
use crate::results::Key;
use crate::search::Limits;
use crate::text::{bytes, plural};

pub(crate) struct Plan {
    pub datasets: Vec<Dataset>,
    /// One for each label, puzzle and set of a dataset's options, in the user's order.
    pub solvers: Vec<Contender>,
    pub repeats: u32,
    pub seed: u64,
    /// As the user gave them.
    pub limits: Limits,
    /// As the user gave it.
    pub jobs: Option<usize>,
    pub(crate) host: Host,
    pub tables: SharedTables,
}

/// One run of a plan.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub dataset: &'a Dataset,
    pub instance: &'a Instance,
    pub solver: &'a Contender,
    pub repeat: u32,
}

impl Plan {
    /// One run of each solver on each instance of its puzzle, on this machine.
    pub(crate) fn new(
        datasets: Vec<Dataset>,
        solvers: Vec<Contender>,
        limits: Limits,
        jobs: Option<usize>,
    ) -> Self {
        let (host, tables) = (Host::ThisMachine, SharedTables::default());
        let plan = Self { datasets, solvers, repeats: 1, seed: 1, limits, jobs, host, tables };
        Self { tables: SharedTables::of(plan.tasks().map(|task| (task.solver, task.instance))), ..plan }
    }

    /// Instance by instance, so that an interrupted experiment has whole comparisons. Repeats are rounds over
    /// all instances, with the strategies in a new seeded order each time, so that neither a slow spell of the
    /// machine nor a warm cache always falls to the same one.
    pub(crate) fn tasks(&self) -> impl Iterator<Item = Task<'_>> + Send {
        (1..=self.repeats).flat_map(move |repeat| {
            self.datasets.iter().flat_map(move |dataset| {
                dataset.instances.iter().flat_map(move |instance| self.tasks_on(dataset, instance, repeat))
            })
        })
    }

    pub(crate) fn tasks_on<'a>(
        &'a self,
        dataset: &'a Dataset,
        instance: &'a Instance,
        repeat: u32,
    ) -> Vec<Task<'a>> {
        let mut tasks: Vec<_> =
            self.solvers_of(dataset).map(|solver| Task { dataset, instance, solver, repeat }).collect();
        if self.repeats > 1 {
            tasks.sort_by_cached_key(|task| run_seed(self.seed, task.key()));
        }
        tasks
    }

    pub(crate) fn solvers_of<'a>(&'a self, dataset: &'a Dataset) -> impl Iterator<Item = &'a Contender> {
        self.solvers.iter().filter(|solver| solver.runs_on(dataset))
    }

    pub(crate) fn runs(&self) -> usize {
        let round = self.datasets.iter().map(|set| set.instances.len() * self.solvers_of(set).count());
        round.sum::<usize>() * self.repeats as usize
    }

    pub(crate) fn labels(&self) -> Vec<&str> {
        let mut labels: Vec<_> = self.solvers.iter().map(|solver| solver.label.as_str()).collect();
        labels.dedup();
        labels
    }

    /// How many runs go side by side. By default, no more than their own copies of the tables leave room for.
    pub(crate) fn jobs(&self) -> usize {
        let (wanted, copy) = (self.wanted_jobs(), self.tables.per_process);
        if self.jobs.is_some() || copy == 0 {
            return wanted;
        }
        self.free_memory()
            .map_or(wanted, |free| wanted.min(1 + (machine::default_memory(free, 1) / copy) as usize))
    }

    /// By default no two threads share a core, which would inflate times.
    fn wanted_jobs(&self) -> usize {
        let wanted = self.jobs.unwrap_or_else(|| self.host.default_threads() / self.threads());
        if self.solvers.iter().all(Contender::calls_plugins_here) {
            1
        } else {
            wanted.min(self.runs()).max(1)
        }
    }

    /// What the host has for the runs and their tables.
    fn memory(&self) -> Option<u64> {
        self.host.memory(self.wanted_jobs().saturating_mul(self.threads()))
    }

    /// What is left of that for the runs. It counts each table once, so that isolation never lowers their limit.
    fn free_memory(&self) -> Option<u64> {
        Some(self.memory()?.saturating_sub(self.tables.size().kept))
    }

    /// The limits of each run, with the default for memory filled in.
    pub(crate) fn budget(&self) -> Limits {
        let share = || Some(machine::default_memory(self.free_memory()?, self.jobs()));
        Limits { memory: self.limits.memory.or_else(share), ..self.limits }
    }

    /// The wall time and the memory of `runs` runs that all reach their limits, if those are set.
    pub(crate) fn worst_case(&self, runs: usize) -> (Option<Duration>, Option<u64>) {
        let (jobs, budget) = (self.jobs(), self.budget());
        let rounds = runs.div_ceil(jobs).try_into().unwrap_or(u32::MAX);
        let memory =
            |limit: u64| limit.saturating_mul(jobs.min(runs) as u64).saturating_add(self.table_bytes(runs));
        (budget.time.map(|limit| limit.saturating_mul(rounds)), budget.memory.map(memory))
    }

    /// The most that the shared tables take while `runs` runs are made, if they have to be built first.
    pub(crate) fn table_bytes(&self, runs: usize) -> u64 {
        if runs == 0 { 0 } else { self.tables.held(self.jobs().min(runs)) + self.tables.size().building }
    }

    /// Refuses tables that would leave the runs nothing.
    pub(crate) fn check_room(&self) -> Result<()> {
        let tables = self.tables.held(self.jobs()).max(self.tables.size().kept);
        if let Some(available) = self.memory().filter(|&available| tables >= available) {
            let copies = if tables > self.tables.held(1) { "lower --jobs, " } else { "" };
            bail!(
                "the shared tables take {}, and there is only {} of memory; {copies}allow more, or choose smaller tables",
                bytes(tables as f64),
                bytes(available as f64),
            );
        }
        Ok(())
    }

    /// The readers' doubts, and demands that the machine cannot meet.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let mut files: Vec<_> = self.datasets.iter().collect();
        files.dedup_by_key(|dataset| &dataset.name);
        let mut warnings: Vec<_> = files.into_iter().flat_map(Dataset::warnings).collect();
        if self.limits.time.is_none() && self.solvers.iter().any(Contender::has_own_process) {
            warnings.push("nothing will stop a process that hangs; set `time` under [limits]".into());
        }
        let jobs = self.jobs();
        let tables = self.tables.held(jobs);
        if let Some(limit) = self.limits.memory
            && let Some(available) = self.memory()
            && limit.saturating_mul(jobs as u64).saturating_add(tables) > available
        {
            let (whose, remedy) = match self.host {
                Host::ThisMachine => ("the machine's", ""),
                Host::SlurmTask { .. } => ("a task's", ", or leave `mem` out of [slurm]"),
            };
            let tables = Some(tables).filter(|&size| size > 0).map(|size| bytes(size as f64));
            let tables = tables.map_or_else(String::new, |size| format!(" and {size} of shared tables"));
            warnings.push(format!(
                "{} of up to {}{tables} could take more than {whose} {}; lower the memory limit or --jobs{remedy}",
                plural(jobs, "job"),
                bytes(limit as f64),
                bytes(available as f64),
            ));
        }
        let (threads, cores) = (jobs.saturating_mul(self.threads()), self.host.cores());
        if threads > cores {
            warnings.push(format!(
                "{threads} threads share {}, so wall times will be inflated",
                plural(cores, "core")
            ));
        }
        warnings
    }

    /// The most threads that one run uses.
    pub(crate) fn threads(&self) -> usize {
        self.solvers.iter().map(|solver| solver.options.threads()).fold(1, usize::max)
    }
}

impl<'a> Task<'a> {
    pub(crate) fn key(&self) -> Key<'a> {
        Key {
            domain: self.instance.domain(),
            dataset: &self.dataset.name,
            instance: self.instance.id(),
            strategy: &self.solver.label,
            repeat: self.repeat,
        }
    }
}

/// A run's own seed, which depends on nothing else in its experiment.
pub(crate) fn run_seed(experiment_seed: u64, key: Key) -> u64 {
    let Key { domain, dataset, instance, strategy, repeat } = key;
    let digest =
        Sha256::digest(format!("{experiment_seed}\0{domain}\0{dataset}\0{instance}\0{strategy}\0{repeat}"));
    digest[..8].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_part_of_the_key_changes_the_seed() {
        let key = Key { domain: "a", dataset: "b", instance: "c", strategy: "d", repeat: 1 };
        let keys = [
            key,
            Key { domain: "x", ..key },
            Key { dataset: "x", ..key },
            Key { instance: "x", ..key },
            Key { strategy: "x", ..key },
            Key { repeat: 2, ..key },
            Key { dataset: "bc", instance: "", ..key },
        ];
        let seeds: HashSet<_> = keys.iter().flat_map(|&key| [1, 2].map(|seed| run_seed(seed, key))).collect();
        assert_eq!(seeds.len(), 2 * keys.len());
    }
}
