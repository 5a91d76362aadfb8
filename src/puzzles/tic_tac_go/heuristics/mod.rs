//! Lower bounds on the keys to a win.

mod focus;
mod ladder;
pub(super) mod lines;
pub(super) mod no_xs;
pub(super) mod pattern_database;
pub(super) mod relaxed;
