//! An experiment's output folder: one writer at a time, and nothing in it is ever lost.

use std::fs::{self, File, TryLockError};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::slurm::JOBS_FOLDER;
use crate::results::{MANIFEST_FILE, PROGRESS_FILE, RUNS_FILE, Results};

/// The manifest is last, so that a folder is still known as ours after an interrupted move.
const RESULT_FILES: [&str; 3] = [RUNS_FILE, PROGRESS_FILE, MANIFEST_FILE];
const TABLES: [&str; 2] = [RUNS_FILE, PROGRESS_FILE];
const REPORT_FILES: [&str; 4] = ["index.html", "report.md", "charts", SUMMARY_FILE];
const SUMMARY_FILE: &str = "summary.csv";

pub(crate) struct Folder {
    path: PathBuf,
    /// The system releases it however the process ends, so none is ever left behind.
    _lock: Option<File>,
}

impl Folder {
    /// For looking only. The folder need not exist.
    pub(crate) fn inspect(path: &Path) -> Result<Self> {
        check_report_target(path)?;
        if !has_our_manifest(path) && !TABLES.iter().any(|name| has_our_table(&path.join(name))) {
            refuse_any(path, &RESULT_FILES)?;
        }
        Ok(Self { path: path.to_owned(), _lock: None })
    }

    /// Makes the folder if need be, and keeps other processes out until this is dropped.
    pub(crate) fn claim(path: &Path) -> Result<Self> {
        ensure_folder(path)?;
        let opened = fs::create_dir_all(path).and_then(|()| File::open(path));
        let lock = opened.with_context(|| format!("cannot create {}", path.display()))?;
        // Any other error means a file system without locks, which must not stop the experiment.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("{}: another searchlab is writing there; wait for it, or use --out", path.display());
        }
        Ok(Self { _lock: Some(lock), ..Self::inspect(path)? })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn results(&self) -> Result<Option<Results>> {
        let present = present(&self.path, &RESULT_FILES);
        // A start that was cut short leaves bare headers and no manifest.
        let is_bare = |name: &&str| TABLES.contains(name) && head(&self.path.join(name)).lines().count() == 1;
        if present.iter().all(is_bare) {
            return Ok(None);
        }
        if let Some(name) = [RUNS_FILE, MANIFEST_FILE].into_iter().find(|name| !present.contains(name)) {
            bail!("{}: its {name} is missing; restore it, or start again with --fresh", self.path.display());
        }
        Ok(Some(Results::read(&self.path)?))
    }

    /// Moves any results and their report into a new subfolder, which it returns.
    pub(crate) fn set_aside(&self) -> Result<Option<PathBuf>> {
        let names = present(&self.path, &[&REPORT_FILES[..], &[JOBS_FOLDER], &RESULT_FILES].concat());
        if names.is_empty() {
            return Ok(None);
        }
        let aside = self.next_aside();
        let moved = fs::create_dir(&aside).and_then(|()| {
            names.iter().try_for_each(|name| fs::rename(self.path.join(name), aside.join(name)))
        });
        moved.with_context(|| format!("cannot move the old results to {}", aside.display()))?;
        Ok(Some(aside))
    }

    /// A subfolder for old results that does not exist yet.
    pub(super) fn next_aside(&self) -> PathBuf {
        let mut candidates = (1u64..).map(|number| self.path.join(format!("previous-{number}")));
        candidates.find(|path| path.symlink_metadata().is_err()).expect("the numbers do not run out")
    }
}

/// Refuses a folder where a report would overwrite files that are not an earlier report's.
pub(crate) fn check_report_target(path: &Path) -> Result<()> {
    ensure_folder(path)?;
    if has_our_manifest(path) || has_our_table(&path.join(SUMMARY_FILE)) {
        return Ok(());
    }
    refuse_any(path, &REPORT_FILES)
}

fn ensure_folder(path: &Path) -> Result<()> {
    ensure!(path.is_dir() || !path.exists(), "{}: it is a file; name a folder", path.display());
    Ok(())
}

fn refuse_any(folder: &Path, names: &[&str]) -> Result<()> {
    let foreign = present(folder, names).join(", ");
    ensure!(
        foreign.is_empty(),
        "{}: it holds {foreign}, which searchlab did not write and will not overwrite; use --out to name another folder",
        folder.display()
    );
    Ok(())
}

fn present<'a>(folder: &Path, names: &[&'a str]) -> Vec<&'a str> {
    names.iter().copied().filter(|name| folder.join(name).symlink_metadata().is_ok()).collect()
}

fn has_our_manifest(folder: &Path) -> bool {
    let head = head(&folder.join(MANIFEST_FILE));
    ["\"format_version\"", "\"strategies\""].iter().all(|key| head.contains(key))
}

fn has_our_table(path: &Path) -> bool {
    head(path).starts_with("domain,dataset,")
}

/// The start of a file, or nothing if it cannot be read.
fn head(path: &Path) -> String {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(1 << 20).read_to_end(&mut bytes)).ok();
    String::from_utf8_lossy(&bytes).into_owned()
}
