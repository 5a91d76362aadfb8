//! Every built-in strategy and puzzle, one line each.

use crate::harness::Registry;
use crate::search::strategies::*;

impl Default for Registry {
    /// The built-in strategies and puzzles.
    fn default() -> Self {
        Self::empty().strategy::<bfs::BreadthFirst>()
    }
}
