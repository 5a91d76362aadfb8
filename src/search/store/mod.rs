//! The states that a search has reached.

mod index;
pub(super) mod node;
mod numbered;
pub(super) mod table;
