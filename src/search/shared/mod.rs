//! Tables that do not depend on the instance: built once, shared by runs and threads, and kept on disk.

#[cfg(not(target_family = "wasm"))]
mod disk;
mod table;

pub use table::{SharedTable, TableCost, TableSize};
