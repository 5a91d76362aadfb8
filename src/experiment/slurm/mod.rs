//! An experiment as a Slurm job array, followed by a job that merges.
//!
//! Each task fills a folder of its own with those runs of its shard that the experiment's folder lacks. These
//! rows then move into the experiment's folder, so that between submissions it is like any other.

mod collect;
mod memory;
mod scheduler;
mod settings;
mod submission;

pub(crate) use collect::{collect, refuse_if_queued};
pub(super) use settings::Settings;
pub(crate) use submission::{Submission, run_task};
