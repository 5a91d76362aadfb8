//! Which thread makes which run.
//!
//! Runs that call a plugin stay on the thread that began the command, one after the other. That is where its
//! interpreter takes signals, and has the settings that its user has made. All others go to a pool.

use std::panic::resume_unwind;
use std::sync::mpsc::sync_channel;
use std::thread;

use anyhow::Result;
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::machine::pool;
use crate::experiment::{Contender, Plan, Task};

/// How far the pool may get ahead of the runs that call plugins, so that an interruption leaves whole comparisons.
const MAX_LEAD: usize = 16;

/// Calls `make` on each run, and starts no more once that has failed.
pub(super) fn dispatch<'a, T: Send>(
    plan: &Plan,
    mut runs: impl Iterator<Item = (Task<'a>, T)> + Send,
    make: impl Fn((Task<'a>, T)) -> Result<()> + Sync,
) -> Result<()> {
    if !plan.solvers.iter().any(Contender::calls_plugins_here) {
        return in_pool(plan.jobs(), runs, &make);
    } else if plan.jobs() == 1 {
        return runs.try_for_each(make);
    }
    let (hand_over, handed) = sync_channel(MAX_LEAD);
    let others = runs.map_while(move |run| match run.0.solver.calls_plugins_here() {
        true => hand_over.send(run).ok().map(|()| None),
        false => Some(Some(run)),
    });
    thread::scope(|scope| {
        let pooled = scope.spawn(|| in_pool(plan.jobs() - 1, others.flatten(), &make));
        let here = handed.into_iter().try_for_each(&make);
        here.and(pooled.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}

/// The bridge hands out one run at a time, in order, so no queue waits behind a slow one.
fn in_pool<R: Send>(
    jobs: usize,
    runs: impl Iterator<Item = R> + Send,
    make: &(impl Fn(R) -> Result<()> + Sync),
) -> Result<()> {
    pool(jobs)?.install(|| runs.par_bridge().try_for_each(make))
}
