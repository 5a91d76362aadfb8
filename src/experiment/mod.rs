//! Experiments: from a config to a plan of runs, and from the plan to a results folder.

mod changes;
mod config;
mod contender;
mod dataset;
mod execute;
mod folder;
mod gather;
mod lineup;
mod machine;
mod outside;
mod plan;
mod presentation;
mod provenance;
pub(crate) mod quantity;
mod quick;
mod ranking;
mod resume;
mod setup;
pub(crate) mod slurm;

pub(crate) use config::Config;
pub(crate) use contender::Contender;
pub(crate) use dataset::{Dataset, Domains, has_data_extension};
pub(crate) use execute::{execute, execute_in_order};
pub(crate) use folder::{Folder, check_report_target};
pub(crate) use gather::gather;
pub(crate) use lineup::Lineup;
pub(crate) use outside::isolated::{WORKER_FLAG, work};
pub(crate) use plan::{Plan, Task};
pub(crate) use provenance::{build, hex};
pub(crate) use ranking::{label, labelling, read_pool};
pub(crate) use resume::Resumption;
pub(crate) use setup::{Experiment, Overrides};
