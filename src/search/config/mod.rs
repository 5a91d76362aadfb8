//! From options to a strategy that is ready to run.

pub(super) mod catalogue;
mod names;
pub(super) mod options;
pub(super) mod strategy;
pub(super) mod usual;
