//! The states that a search has reached.

pub(super) mod node;
pub(super) mod table;
