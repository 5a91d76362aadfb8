//! A grid as the search sees it: a tree of guesses, and what follows from each.

pub(super) mod board;
pub(super) mod branch;
mod cursor;
pub(super) mod domain;
mod lanes;
pub(super) mod position;
pub(super) mod propagate;
pub(super) mod solutions;
