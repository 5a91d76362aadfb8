//! A puzzle as a graph: what a domain offers, and the same over packed keys.

pub(super) mod added;
pub(super) mod atoms;
pub(super) mod builder;
pub(super) mod domain;
pub(super) mod guarantees;
pub(super) mod in_place;
pub(super) mod learning;
pub(super) mod memo;
pub(super) mod space;
pub(super) mod successors;
