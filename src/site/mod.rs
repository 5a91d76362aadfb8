//! Pages that replay solutions, for the daily site and for reports, and the server that adds the games.

mod calendar;
mod comparison;
mod contents;
mod daily;
mod experiment;
mod folder;
mod pages;
mod play;
mod replay;
mod scripts;
mod serve;
mod verdict;

pub(crate) use daily::write_daily;
pub(crate) use experiment::{remove_replays, write_replays};
pub(crate) use serve::Server;
