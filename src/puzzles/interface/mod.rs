//! What a puzzle offers the harness, and the same with its types erased.

pub(super) mod animation;
pub(super) mod capabilities;
pub(super) mod erased;
pub(super) mod heuristic;
pub(super) mod instance;
pub(super) mod plugin;
pub(super) mod puzzle;
pub(super) mod query;
pub(super) mod rejection;
mod stored;
