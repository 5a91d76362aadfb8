//! Makes the runs of a plan, side by side.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};

use super::dispatch::dispatch;
use super::in_order::InOrder;
use super::machine::alone;
use super::plan::run_seed;
use crate::experiment::{Plan, Task};
use crate::harness::{Attempt, Outcome, Traced};
use crate::results::{Counters, Length, Progress, Reported, Row, UserCells};
use crate::search::{Limits, Tracer};

/// How far [`execute_in_order`] may get ahead of a slow run, which bounds the rows that wait in memory.
const MAX_WAITING: usize = 2048;

/// Hands each run to `record` as it finishes, and starts no more once that has failed.
pub(crate) fn execute<'a>(
    plan: &Plan,
    tasks: impl Iterator<Item = Task<'a>> + Send,
    build: &str,
    record: impl FnMut(Row, Vec<Progress>) -> Result<()> + Send,
) -> Result<()> {
    let record = Mutex::new(record);
    side_by_side(plan, tasks.map(|task| (task, ())), |task, attempt, ()| {
        let events = events(task, &attempt);
        record.lock().unwrap_or_else(PoisonError::into_inner)(row(task, attempt, build), events)
    })
}

/// Makes every run, and hands each to `record` once all before it in the plan have finished.
pub(crate) fn execute_in_order<'a>(
    plan: &'a Plan,
    build: &str,
    mut record: impl FnMut(Task<'a>, Row) -> Result<()> + Send,
) -> Result<()> {
    let line = InOrder::new(MAX_WAITING, move |(task, row)| record(task, row));
    let tasks = plan.tasks().enumerate().map_while(|(number, task)| Some((task, line.ticket(number)?)));
    side_by_side(plan, tasks, |task, attempt, ticket| ticket.hand_in((task, row(task, attempt, build))))
}

/// Gives `finish` each attempt, with what came with its task.
fn side_by_side<'a, T: Send>(
    plan: &Plan,
    tasks: impl Iterator<Item = (Task<'a>, T)> + Send,
    finish: impl Fn(Task<'a>, Attempt, T) -> Result<()> + Sync,
) -> Result<()> {
    let budget = plan.budget();
    dispatch(plan, tasks, |(task, extra)| finish(task, attempt(plan, task, budget)?, extra))
}

/// Makes a few runs under limits of their own, and returns them in order.
pub(crate) fn attempts(plan: &Plan, runs: Vec<(Task, Limits)>) -> Result<Vec<Attempt>> {
    let mut made = vec![Attempt::default(); runs.len()];
    let runs = runs.into_iter().zip(&mut made).map(|((task, limits), place)| (task, (limits, place)));
    dispatch(plan, runs, |(task, (limits, place))| attempt(plan, task, limits).map(|made| *place = made))?;
    Ok(made)
}

fn attempt(plan: &Plan, task: Task, limits: Limits) -> Result<Attempt> {
    task.solver.run(task.dataset, task.instance, limits, run_seed(plan.seed, task.key()))
}

/// Makes the first run of a plan as [`execute`] would, and records its expansions.
pub(crate) fn execute_traced<'a>(plan: &'a Plan, build: &str, tracer: Tracer) -> Result<(Row, Traced<'a>)> {
    let task = plan.tasks().next().context("there is no run to trace")?;
    let solver = task.solver.in_process().context("a run in a process of its own cannot be traced")?;
    let seed = run_seed(plan.seed, task.key());
    let record = || solver.record(task.instance, plan.budget(), seed, tracer);
    let (attempt, trace) = alone(solver, record)?;
    Ok((row(task, attempt, build), trace))
}

fn row(task: Task, mut attempt: Attempt, build: &str) -> Row {
    if attempt.held_back_at.is_some() && attempt.outcome != Outcome::MemoryLimit {
        attempt.add_note("held back for memory");
    }
    if let Some(convention) = task.instance.convention() {
        attempt.add_note(&convention);
    }
    let (key, is_outside) = (task.key(), task.solver.own_build().is_some());
    let reported = if is_outside {
        Reported::among(&std::mem::take(&mut attempt.counters))
    } else {
        Reported::default()
    };
    let real = |cost| Length::of(cost, attempt.scale);
    Row {
        domain: key.domain.into(),
        dataset: key.dataset.into(),
        instance: key.instance.into(),
        strategy: key.strategy.into(),
        repeat: key.repeat,
        outcome: attempt.outcome,
        optimal: attempt.optimal,
        length: attempt.length.map(real),
        lower_bound: attempt.lower_bound.map(real),
        h_initial: attempt.h_initial.map(real),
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
        evaluated: attempt.is_counted.then_some(attempt.evaluated),
        reopened: attempt.is_counted.then_some(attempt.reopened),
        first_expanded: attempt.first_expanded,
        suboptimality: attempt.suboptimality,
        counters: Counters::new(attempt.counters),
        table_bytes: (!is_outside).then_some(attempt.table_bytes),
        held_back_at: attempt.held_back_at,
        reported,
        user_cells: UserCells::default(),
    }
}

fn events(task: Task, attempt: &Attempt) -> Vec<Progress> {
    let (key, is_outside) = (task.key(), task.solver.own_build().is_some());
    // An outside program has one event, at its end.
    let reported = Reported::among(&attempt.counters);
    let real = |cost| Length::of(cost, attempt.scale);
    let events = attempt.events.iter().map(|event| Progress {
        domain: key.domain.into(),
        dataset: key.dataset.into(),
        instance: key.instance.into(),
        strategy: key.strategy.into(),
        repeat: key.repeat,
        time_ms: millis(event.time),
        expanded: if is_outside { reported.expanded } else { Some(event.expanded) },
        length: event.length.map(real),
        lower_bound: event.lower_bound.map(real),
        generated: if is_outside { reported.generated } else { Some(event.generated) },
        user_cells: UserCells::default(),
    });
    events.collect()
}

pub(crate) fn millis(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}
