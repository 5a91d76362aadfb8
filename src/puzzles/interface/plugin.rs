//! Code from outside the binary, such as Python's, on which entries of a registry rest.

use crate::search::Meter;

/// What [`Registry::plugin`](crate::Registry::plugin) marks entries with. An interpreter has one lock, so the runs that use
/// a plugin are made one at a time. Commands make them on the thread that called them.
pub trait Plugin: Send + Sync {
    /// What messages and the `options` column call it.
    fn name(&self) -> &str;

    /// A short hash that changes with its code. Rows record it, so that those of two versions are never mixed.
    fn digest(&self) -> &str;

    /// Whether another process can load it, as isolated runs and Slurm jobs must.
    fn is_in_a_file(&self) -> bool;

    /// Calls `run`, which is on the clock of `meter`. Of a run's plugins, only one is asked.
    fn host(&self, meter: &Meter, run: &mut dyn FnMut()) -> Remarks;
}

/// What a plugin has to say of a run.
#[derive(Default)]
pub struct Remarks {
    /// For its row. The name of one that is a time ends in `_us`.
    pub counters: Vec<(String, u64)>,
    /// Why states may have been dropped without a proof, if so. The run then keeps its solution, and loses every claim.
    pub doubt: Option<String>,
}
