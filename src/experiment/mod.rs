//! Experiments: from a config to a plan of runs, and from the plan to a results folder.

mod config;
mod dataset;
mod fingerprint;
mod output;
mod outside;
mod resume;
mod runs;
mod setup;
pub(crate) mod slurm;
pub(crate) mod tuning;

pub(crate) use config::quantity;
pub(crate) use config::{Config, has_data_extension};
pub(crate) use dataset::{Dataset, Domains, Wanted, read_dataset, translated};
pub(crate) use fingerprint::build;
pub(crate) use output::folder::{Folder, check_report_target};
pub(crate) use output::gather::gather;
pub(crate) use outside::isolated::{WORKER_FLAG, work};
pub(crate) use resume::Resumption;
pub(crate) use runs::contender::Contender;
pub(crate) use runs::execute::{execute, execute_in_order, execute_traced};
use runs::machine::Host;
pub(crate) use runs::machine::share_arenas;
pub(crate) use runs::plan::{Plan, Task};
pub(crate) use runs::shared_tables::TableEvent;
pub(crate) use setup::lineup::Lineup;
pub(crate) use setup::ranking::{label, labelling, read_pool};
pub(crate) use setup::{Experiment, Overrides};
