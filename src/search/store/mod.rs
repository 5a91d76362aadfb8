//! The states that a search has reached.

pub(super) mod node;
mod numbered;
pub(super) mod table;
