//! Makes the runs of a plan, side by side.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::plan::run_seed;
use super::{Plan, Task};
use crate::harness::Attempt;
use crate::results::{Progress, Row};

/// A main thread's, so that a strategy that recurses behaves the same here as in its own tests.
pub(super) const STACK_BYTES: usize = 8 << 20;

/// Hands each run to `record` as it finishes, and starts no more once that has failed.
pub(crate) fn execute<'a>(
    plan: &Plan,
    tasks: impl Iterator<Item = Task<'a>> + Send,
    build: &str,
    record: impl FnMut(Row, Vec<Progress>) -> Result<()> + Send,
) -> Result<()> {
    let (jobs, budget) = (plan.jobs(), plan.budget());
    let pool = ThreadPoolBuilder::new().num_threads(jobs).stack_size(STACK_BYTES).build();
    let pool = pool.with_context(|| format!("cannot start {jobs} threads; lower --jobs"))?;
    let record = Mutex::new(record);
    // The bridge hands out one task at a time, in order, so no queue waits behind a slow run.
    pool.install(|| {
        tasks.par_bridge().try_for_each(|task| {
            let attempt = task.run(budget, run_seed(plan.seed, task.key()))?;
            let events = events(task, &attempt);
            record.lock().unwrap_or_else(PoisonError::into_inner)(row(task, attempt, build), events)
        })
    })
}

/// Makes every run, and hands each to `record` once all before it in the plan have finished.
pub(crate) fn execute_in_order(
    plan: &Plan,
    build: &str,
    mut record: impl FnMut(Task, Row) -> Result<()> + Send,
) -> Result<()> {
    let tasks: Vec<_> = plan.tasks().collect();
    let places: HashMap<_, _> = tasks.iter().map(Task::key).zip(0usize..).collect();
    let (mut early, mut next) = (HashMap::new(), 0);
    execute(plan, tasks.iter().copied(), build, |row, _| {
        early.insert(places[&row.key()], row);
        while let Some(row) = early.remove(&next) {
            record(tasks[next], row)?;
            next += 1;
        }
        Ok(())
    })
}

fn row(task: Task, attempt: Attempt, build: &str) -> Row {
    let key = task.key();
    Row {
        domain: key.domain.into(),
        dataset: key.dataset.into(),
        instance: key.instance.into(),
        strategy: key.strategy.into(),
        repeat: key.repeat,
        outcome: attempt.outcome,
        optimal: attempt.optimal,
        length: attempt.length,
        lower_bound: attempt.lower_bound,
        h_initial: attempt.h_initial,
        expanded: attempt.expanded,
        generated: attempt.generated,
        stored: attempt.stored,
        time_ms: millis(attempt.time),
        cpu_ms: millis(attempt.cpu),
        setup_ms: millis(attempt.setup),
        first_ms: attempt.first().map(millis),
        peak_bytes: attempt.peak_bytes,
        options: task.solver.options.clone(),
        build: task.solver.own_build().unwrap_or(build).into(),
        solution: attempt.solution.unwrap_or_default(),
        note: attempt.note,
    }
}

fn events(task: Task, attempt: &Attempt) -> Vec<Progress> {
    let (key, is_outside) = (task.key(), task.solver.own_build().is_some());
    let events = attempt.events.iter().map(|event| Progress {
        domain: key.domain.into(),
        dataset: key.dataset.into(),
        instance: key.instance.into(),
        strategy: key.strategy.into(),
        repeat: key.repeat,
        time_ms: millis(event.time),
        expanded: (!is_outside).then_some(event.expanded),
        length: event.length,
        lower_bound: event.lower_bound,
    });
    events.collect()
}

pub(super) fn millis(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}
