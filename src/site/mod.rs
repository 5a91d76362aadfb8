//! Pages that replay solutions, for the daily site and for reports, the games, and their server.

#[cfg(feature = "daily")]
mod calendar;
mod comparison;
mod contents;
#[cfg(feature = "daily")]
mod daily;
mod experiment;
mod folder;
#[cfg(feature = "daily")]
mod games;
#[cfg(feature = "daily")]
mod module;
mod pages;
mod replay;
mod scripts;
#[cfg(feature = "serve")]
mod serve;
mod verdict;

#[cfg(feature = "daily")]
pub(crate) use daily::daily_site;
pub(crate) use experiment::{remove_replays, write_replays};
#[cfg(feature = "daily")]
pub(crate) use games::games_site;
#[cfg(feature = "daily")]
pub(crate) use module::Module;
#[cfg(feature = "serve")]
pub(crate) use serve::serve;
