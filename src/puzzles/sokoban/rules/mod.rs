//! Levels, positions, and what a step does to them.

pub(super) mod cells;
pub(super) mod floor;
pub(super) mod level;
pub(super) mod position;
pub(super) mod replay;
