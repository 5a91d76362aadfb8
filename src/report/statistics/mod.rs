//! Means, intervals and tests, which know nothing of runs.

mod bootstrap;
pub(super) mod estimate;
pub(super) mod sample;
pub(super) mod wilcoxon;
