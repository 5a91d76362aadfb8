//! Lower bounds on the pushes and moves to a solution.

pub(super) mod bounds;
pub(super) mod matching;
mod pattern_database;
pub(super) mod push_distances;
