//! The daily Tic Tac Go board: where it comes from, and where it is kept.

pub(crate) mod archive;
mod backlog;
mod batch;
mod catalogue;
mod day;
mod difficulty;
mod fetch;
pub(crate) mod screenshot;

pub(crate) use archive::Archive;
pub(crate) use backlog::Backlog;
pub(crate) use batch::Batch;
pub(crate) use day::Day;
use day::StrategyResult;
pub(crate) use difficulty::Difficulty;
pub(crate) use fetch::{OFFICIAL_PAGE, address, fetch};
