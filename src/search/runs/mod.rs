//! One run: how a strategy expands states, and what it may claim.

pub(super) mod backward;
mod branches;
pub(super) mod claims;
pub(super) mod crew;
pub(super) mod descent;
pub(super) mod expander;
pub(super) mod findings;
pub(super) mod member;
pub(super) mod queueing;
pub(super) mod run;
mod sample;
pub(super) mod search;
pub(super) mod subject;
mod table;
