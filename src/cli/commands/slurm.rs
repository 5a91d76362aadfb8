//! `searchlab slurm-job`, which only the jobs of `run --slurm` call.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::report;
use crate::Registry;
use crate::cli::{Status, output};
use crate::experiment::{Folder, slurm};
use crate::text::plural;

#[derive(Args)]
#[command(hide = true)]
pub(crate) struct Arguments {
    role: Role,
    out: PathBuf,
}

#[derive(Clone, ValueEnum)]
enum Role {
    Task,
    Merge,
}

pub(crate) fn job(registry: &Registry, Arguments { role, out }: Arguments) -> Result<Status> {
    match role {
        Role::Task => {
            output::note(&format!("Made {}.", plural(slurm::run_task(registry, &out)?, "run")));
            Ok(Status::Done)
        }
        Role::Merge => {
            let folder = Folder::claim(&out)?;
            output::warn(slurm::collect(&folder)?);
            ensure!(
                folder.results()?.is_some(),
                "no task has left results; see their logs, and submit again"
            );
            report::publish(registry, &[&out], &out)
        }
    }
}
