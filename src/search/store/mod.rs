//! The states that a search has reached.

pub(super) mod node;
mod numbers;
pub(super) mod table;
