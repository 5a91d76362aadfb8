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

/// Within the experiment's folder: the logs, and the tasks' rows until they are merged.
pub(super) const JOBS_FOLDER: &str = "slurm-jobs";
/// The ids of the last submission's jobs, one a line.
const IDS_FILE: &str = "ids";
const SHARD_PREFIX: &str = "shard-";
