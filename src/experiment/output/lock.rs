//! Keeps a folder to one writer.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::atomic::is_at;

const LOCK_FILE: &str = ".lock";

/// A lock on a regular file that is open for writing, since NFS and Lustre keep any other to one host. The system
/// releases it however the process ends, so a file that is left behind means nothing.
pub(crate) struct Lock {
    path: PathBuf,
    file: File,
}

impl Lock {
    pub fn take(folder: &Path) -> Result<Self> {
        let path = folder.join(LOCK_FILE);
        let file = File::options().append(true).create(true).open(&path);
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        // Any other error means a file system without locks, which must not stop the experiment.
        let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        // Its last holder may have removed it since it was opened.
        if is_held || !is_at(&file, &path) {
            bail!("{}: another searchlab is writing there; wait for it, or use --out", folder.display());
        }
        Ok(Self { path, file })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if is_at(&self.file, &self.path) {
            fs::remove_file(&self.path).ok();
        }
    }
}
