//! From options to a strategy that is ready to run.

pub(super) mod catalogue;
pub(super) mod strategy;
