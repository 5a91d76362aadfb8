//! What rankers and networks are told of a position.

pub(super) mod features;
pub(super) mod planes;
