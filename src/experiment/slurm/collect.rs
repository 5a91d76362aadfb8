//! Takes in what an earlier submission has left.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::scheduler;
use crate::experiment::output::folder::{Folder, JOBS_FOLDER};
use crate::report;

/// The ids of the last submission's jobs, one a line.
pub(super) const IDS_FILE: &str = "ids";
pub(super) const SHARD_PREFIX: &str = "shard-";

/// A waiting job holds no lock, so only Slurm can tell that the folder is in use.
pub(crate) fn refuse_if_queued(folder: &Folder) -> Result<()> {
    let path = folder.path.join(JOBS_FOLDER).join(IDS_FILE);
    let Ok(ids) = fs::read_to_string(&path) else { return Ok(()) };
    let doubt = || format!("cannot tell whether the jobs in {} have ended; delete it if so", path.display());
    let queue = scheduler::queue().with_context(doubt)?;
    let queued: Vec<_> = ids.lines().filter(|id| queue.iter().any(|job| job == id)).collect();
    ensure!(
        queued.is_empty(),
        "{}: Slurm still has jobs for it; wait for them, or run `scancel {}`",
        folder.path.display(),
        queued.join(" ")
    );
    Ok(())
}

/// Moves the tasks' rows into the experiment's folder, and returns the warnings of reading them.
pub(crate) fn collect(folder: &Folder) -> Result<Vec<String>> {
    let jobs = folder.path.join(JOBS_FOLDER);
    let entries = fs::read_dir(&jobs).into_iter().flatten().flatten();
    let is_shard = |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with(SHARD_PREFIX);
    let mut shards: Vec<_> = entries.filter(is_shard).map(|entry| entry.path()).collect();
    shards.sort();
    let (mut filled, mut stamps): (Vec<PathBuf>, _) = (Vec::new(), Vec::new());
    for shard in &shards {
        let claimed = Folder::claim(shard)?;
        stamps.push(claimed.seen.get());
        filled.extend(claimed.results()?.map(|_| shard.clone()));
    }
    let mut warnings = Vec::new();
    if !filled.is_empty() {
        // It goes last, because the first manifest speaks for the merge and the tasks have the newer config.
        if folder.results()?.is_some_and(|results| !results.rows.is_empty()) {
            filled.push(folder.path.clone());
        }
        let mut merged = report::merge(&filled)?;
        folder.write(&mut merged)?;
        warnings = merged.warnings;
    }
    // Renaming first leaves no half of a shard to be read.
    let bin = jobs.join("merged");
    for (shard, seen) in shards.iter().zip(stamps) {
        fs::remove_dir_all(&bin).ok();
        let claimed = Folder::claim(shard)?;
        let renamed = seen.check(shard).and_then(|()| fs::rename(shard, &bin));
        // NFS cannot remove a folder that has an open file.
        drop(claimed);
        let removed = renamed.and_then(|()| fs::remove_dir_all(&bin));
        removed.with_context(|| format!("cannot remove {}, which has been merged", shard.display()))?;
    }
    Ok(warnings)
}
