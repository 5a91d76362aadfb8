//! The rows of runs.csv and progress.csv, and what is measured on them.

mod claim;
pub(super) mod counters;
pub(super) mod key;
pub(super) mod length;
pub(super) mod metric;
pub(super) mod progress;
pub(super) mod reported;
pub(super) mod row;
