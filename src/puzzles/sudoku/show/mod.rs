//! Grids and solutions as people see and play them.

pub(super) mod animate;
pub(super) mod draw;
pub(super) mod order;
mod play;
