//! Boards, positions, and what a key does to them.

pub(super) mod board;
pub(super) mod cells;
pub(super) mod position;
pub(super) mod replay;
mod symmetry;

pub(super) use board::Board;
pub(super) use cells::{Cell, Cells, Direction, PAIRS, first_pair, pair_index};
pub(super) use position::{Position, Push};
