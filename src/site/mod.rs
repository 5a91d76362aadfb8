//! Static pages that replay solutions: the daily site, and those of an experiment's report.

mod calendar;
mod comparison;
mod contents;
mod daily;
mod experiment;
mod folder;
mod pages;
mod replay;
mod scripts;
mod verdict;

pub(crate) use daily::write_daily;
pub(crate) use experiment::{remove_replays, write_replays};
