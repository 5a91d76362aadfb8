//! Levels, and what a move does to them.

pub(super) mod level;
pub(super) mod replay;
