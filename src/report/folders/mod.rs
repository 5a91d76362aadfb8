//! Stored results as one set of rows, and what a reader must know of them.

pub(super) mod identity;
pub(super) mod merge;
mod missing;
mod options;
mod warnings;
