//! Classical planning, on the SAS+ tasks of Fast Downward's translator.
#![allow(dead_code)]

mod graph;
pub(crate) mod heuristics;
mod task;

pub use graph::Position;
pub use task::{Effect, Fact, Operator, Task, Variable};
