//! Grids, and what makes one a solution.

pub(super) mod cells;
pub(super) mod grid;
pub(super) mod replay;
