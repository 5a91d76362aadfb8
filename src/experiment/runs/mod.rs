//! The runs of a plan, and how they are made side by side.

pub(super) mod contender;
mod dispatch;
pub(super) mod execute;
mod in_order;
pub(super) mod machine;
pub(super) mod plan;
pub(super) mod share;
pub(super) mod shared_tables;
