//! The daily Tic Tac Go board: where it comes from, and where it is kept.

pub(crate) mod archive;
mod day;
pub(crate) mod screenshot;

pub(crate) use archive::Archive;
pub(crate) use day::{Day, StrategyResult};
