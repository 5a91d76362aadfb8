//! Grid pathfinding, on the maps and scenarios of the Moving AI benchmarks.
#![allow(dead_code)]

mod graph;
mod map;
mod query;
mod units;

pub use map::{Cell, Map};
pub use query::Query;
