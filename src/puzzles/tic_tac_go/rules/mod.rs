//! Boards, positions, and what a key does to them.

pub(super) mod board;
pub(super) mod cells;
pub(super) mod position;
pub(super) mod replay;
mod symmetry;
