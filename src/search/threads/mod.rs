//! What the threads of one best-first search share, and nothing else is.

pub(super) mod parcel;
pub(super) mod post;
pub(super) mod share;
