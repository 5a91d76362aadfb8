//! The small door: a domain over any hashable state, as a puzzle like the others.

pub(super) mod graph;
pub(super) mod puzzle;
mod replay;
pub(super) mod rules;
mod states;
