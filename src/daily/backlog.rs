//! The runs that an archive lacks.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::Result;

use super::{Archive, Day, StrategyResult};
use crate::experiment::{Domains, Lineup, Plan, Task, build, execute};
use crate::harness::{Outcome, Registry};
use crate::puzzles::Puzzle;
use crate::puzzles::tic_tac_go::TicTacGo;
use crate::results::Row;
use crate::search::Limits;

pub(crate) struct Backlog<'a> {
    archive: &'a Archive,
    /// The plan's instances, in the same order.
    days: Vec<Day>,
    pub plan: Plan,
}

impl<'a> Backlog<'a> {
    /// There must be a day.
    pub(crate) fn new(
        registry: &Registry,
        archive: &'a Archive,
        mut days: Vec<Day>,
        strategies: &[String],
        limits: Limits,
        jobs: Option<usize>,
    ) -> Result<Self> {
        // Today's board should not wait for a year of others.
        days.sort_by_key(|day| Reverse(day.date));
        let domains = Domains::named(registry, Some(TicTacGo::default().name()))?;
        let datasets = domains.read(registry, &archive.source(&days))?;
        let mut lineup = Lineup::new(registry, &datasets);
        strategies.iter().try_for_each(|spec| lineup.add(spec))?;
        let solvers = lineup.solvers;
        Ok(Self { archive, days, plan: Plan::new(datasets, solvers, limits, jobs) })
    }

    /// The board of each run to be made.
    pub(crate) fn boards(&self) -> impl Iterator<Item = &Day> {
        self.tasks().map(|task| self.day(task))
    }

    /// Stores each run as it ends, so that an interruption loses little, and then hands it to `report`.
    /// A faulty run is not stored, and so stays in the backlog.
    pub(crate) fn clear(&self, mut report: impl FnMut(Row) + Send) -> Result<()> {
        let days: HashMap<_, _> = self.tasks().map(|task| (task.instance.id(), self.day(task))).collect();
        // A connection cannot be shared between threads, only handed over.
        let archive = Archive::open(&self.archive.path)?;
        let (tasks, limits): (Vec<_>, _) = (self.tasks().collect(), self.plan.limits);
        execute(&self.plan, tasks.into_iter(), build(), move |row, _| {
            if !row.outcome.is_fault() {
                // A default limit matters only to a run that has felt it.
                let limits = Limits { memory: limits.memory.or(row.held_back_at), ..limits };
                archive.record(days[row.instance.as_str()], &row, limits)?;
            }
            report(row);
            Ok(())
        })
    }

    fn tasks(&self) -> impl Iterator<Item = Task<'_>> {
        let budget = self.plan.budget();
        self.plan.tasks().filter(move |&task| {
            let day = self.day(task);
            let stored = day.results.iter().find(|result| result.run.strategy == task.solver.label);
            stored.is_none_or(|result| may_improve(day, result, budget, self.plan.limits.memory.is_some()))
        })
    }

    fn day(&self, task: Task) -> &Day {
        &self.days[task.dataset.instances.element_offset(task.instance).expect("it is of this dataset")]
    }
}

/// Whether a run is worth making again: a limit has been raised, and there is something left to find.
fn may_improve(day: &Day, result: &StrategyResult, now: Limits, is_memory_stated: bool) -> bool {
    fn is_raised<T: Ord>(old: Option<T>, new: Option<T>) -> bool {
        old.is_some_and(|old| new.is_none_or(|new| new > old))
    }
    let old = result.limits;
    let (time, expansions) = (is_raised(old.time, now.time), is_raised(old.expansions, now.expansions));
    // No memory limit means the default share, which a stated one may well exceed.
    let memory = is_raised(old.memory, now.memory) || old.memory.is_none() && is_memory_stated;
    match result.run.outcome {
        Outcome::Solved => !day.is_proven() && (time || expansions || memory),
        Outcome::TimeLimit => time,
        Outcome::ExpansionLimit => expansions,
        Outcome::MemoryLimit => memory,
        _ => false,
    }
}
