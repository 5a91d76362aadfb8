//! Threads inside one run. They are its own, and their CPU time is charged to it.

use super::meter::{Limit, Meter};
use super::platform::run_workers;

/// Calls `work` on every worker at once: the first on this thread, and each other on a new one.
/// Where there are no threads they take turns, so none may wait for a later one to start.
pub fn in_parallel<W: Send>(
    workers: &mut [W],
    meter: &Meter,
    work: impl Fn(&mut W) -> Result<(), Limit> + Sync,
) -> Result<(), Limit> {
    let Some((first, others)) = workers.split_first_mut() else { return Ok(()) };
    let (worked, results) = run_workers(|| work(first), others, &work);
    meter.add_worker_cpu(results.iter().map(|&(_, cpu)| cpu).sum());
    worked.and(results.into_iter().try_for_each(|(result, _)| result))
}
