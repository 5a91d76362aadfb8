//! Threads inside one run. They are its own, and their CPU time is charged to it.

use std::panic::resume_unwind;

use cpu_time::ThreadTime;

use super::{Limit, Meter};
use crate::options::{OptionError, Options};

/// Declares and reads the `threads` option.
pub(super) fn read_threads(options: &mut Options) -> Result<usize, OptionError> {
    options.number("threads", 1, 1..=64, "Threads inside one run")
}

/// Calls `work` on every worker at once: the first on this thread, and each other on a new one.
pub(crate) fn side_by_side<W: Send>(
    workers: &mut [W],
    meter: &Meter,
    work: impl Fn(&mut W) -> Result<(), Limit> + Sync,
) -> Result<(), Limit> {
    let timed = |worker| {
        let cpu = ThreadTime::now();
        let result = work(worker);
        meter.add_worker_cpu(cpu.elapsed());
        result
    };
    match workers {
        [] => Ok(()),
        [only] => work(only),
        [first, others @ ..] => std::thread::scope(|scope| {
            let threads: Vec<_> = others.iter_mut().map(|worker| scope.spawn(|| timed(worker))).collect();
            threads.into_iter().fold(work(first), |result, thread| {
                result.and(thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
            })
        }),
    }
}
