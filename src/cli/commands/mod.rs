//! The subcommands, one a file.

#[cfg(feature = "daily")]
pub(super) mod daily;
pub(super) mod diff;
pub(super) mod generate;
pub(super) mod list;
pub(super) mod query;
#[cfg(feature = "learn")]
pub(super) mod ranker;
pub(super) mod report;
pub(super) mod run;
#[cfg(feature = "serve")]
pub(super) mod serve;
#[cfg(feature = "daily")]
pub(super) mod site;
pub(super) mod slurm;
pub(super) mod solve;
pub(super) mod tune;
pub(super) mod verify;
