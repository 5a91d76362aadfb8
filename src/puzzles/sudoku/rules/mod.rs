//! Grids, and what makes one a solution.

pub(super) mod cells;
pub(super) mod grid;
pub(super) mod replay;

pub(super) use cells::{Band, Cell, Cells};
pub(super) use grid::{BLANK, Digit, Grid};
