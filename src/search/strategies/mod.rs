//! The built-in strategies, one algorithm a file.

pub(crate) mod bfs;
