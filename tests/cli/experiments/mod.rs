//! `run` and `tune`: from a config to a results folder.

mod config;
mod growth;
mod interruptions;
mod memory;
mod outside;
mod promises;
mod rebuild;
pub(super) mod release;
mod resume;
mod run;
mod shards;
mod slurm;
mod study;
mod suspension;
mod tune;
