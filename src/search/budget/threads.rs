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
    in_parallel_after(|| (), workers, meter, work).1
}

/// As [`in_parallel`], but this thread does its `own` job first, while the others begin.
pub(crate) fn in_parallel_after<T, W: Send>(
    own: impl FnOnce() -> T,
    workers: &mut [W],
    meter: &Meter,
    work: impl Fn(&mut W) -> Result<(), Limit> + Sync,
) -> (T, Result<(), Limit>) {
    match workers {
        [] => (own(), Ok(())),
        [only] => (own(), work(only)),
        [first, others @ ..] => {
            let ((owned, worked), results) = run_workers(|| (own(), work(first)), others, &work);
            meter.add_worker_cpu(results.iter().map(|&(_, cpu)| cpu).sum());
            (owned, worked.and(results.into_iter().try_for_each(|(result, _)| result)))
        }
    }
}
