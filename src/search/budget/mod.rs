//! What a run may spend, and the containers and threads that are charged to it.

pub(super) mod interruption;
pub(super) mod lookout;
pub(super) mod memory;
pub(super) mod meter;
pub(super) mod platform;
pub(super) mod threads;
