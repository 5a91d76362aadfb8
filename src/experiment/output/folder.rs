//! An experiment's output folder: one writer at a time, and nothing in it is ever lost.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::lock::Lock;
use crate::report;
use crate::results::{MANIFEST_FILE, Manifest, PROGRESS_FILE, RUNS_FILE, Results, Stamp};

/// The manifest is last, so that a folder is still known as ours after an interrupted move.
const RESULT_FILES: [&str; 3] = [RUNS_FILE, PROGRESS_FILE, MANIFEST_FILE];
const TABLES: [&str; 2] = [RUNS_FILE, PROGRESS_FILE];
const REPORT_FILES: [&str; 7] =
    ["index.html", "report.md", "charts", "overview.csv", "sweep.csv", "tests.csv", SUMMARY_FILE];
const SUMMARY_FILE: &str = "summary.csv";
/// The logs of Slurm's jobs, and the tasks' rows until they are merged.
pub(crate) const JOBS_FOLDER: &str = "slurm-jobs";
/// Where old results gather, so that they get their lasting name all at once.
const MOVING_FOLDER: &str = "previous-incomplete";

pub(crate) struct Folder {
    pub path: PathBuf,
    _lock: Option<Lock>,
    /// The rows as they were before this process read them, or as it has last written them.
    pub seen: Cell<Stamp>,
    /// Where the old results are, if claiming the folder has finished an interrupted move.
    pub moved_to: Option<PathBuf>,
}

impl Folder {
    /// For looking only. The folder need not exist.
    pub(crate) fn inspect(path: &Path) -> Result<Self> {
        refuse_foreign_report(path)?;
        if !has_our_manifest(path) && !TABLES.iter().any(|name| has_our_table(&path.join(name))) {
            // Damaged results may be on their way out.
            let is_moving = path.join(MOVING_FOLDER).is_dir();
            refuse_any(path, if is_moving { &[] } else { &RESULT_FILES })?;
        }
        Ok(Self { path: path.to_owned(), _lock: None, seen: Cell::default(), moved_to: None })
    }

    /// Makes the folder if need be, and keeps other processes out until this is dropped.
    pub(crate) fn claim(path: &Path) -> Result<Self> {
        let folder = Self::inspect(path)?;
        fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))?;
        let lock = Lock::take(path)?;
        let seen =
            Stamp::of(path).with_context(|| format!("cannot read {}", path.join(RUNS_FILE).display()))?;
        let folder = Self { _lock: Some(lock), seen: seen.into(), ..folder };
        let moved_to = if folder.is_moving() { folder.set_aside()? } else { None };
        Ok(Self { moved_to, ..folder })
    }

    /// Refuses a folder that holds the report of an experiment with another name, and not its results.
    pub(crate) fn check_report_is_of(&self, name: &str) -> Result<()> {
        refuse_report_if(&self.path, || report::has_another_name(&self.path, name))
    }

    /// Replaces the results, unless they have rows from after the claim.
    pub(crate) fn write(&self, results: &mut Results) -> Result<()> {
        let mut seen = self.seen.get();
        let written = results.write_over(&self.path, &mut seen);
        self.seen.set(seen);
        written
    }

    pub(crate) fn results(&self) -> Result<Option<Results>> {
        let present = present(&self.path, &RESULT_FILES);
        // A start that was cut short leaves bare headers and no manifest.
        let is_bare = |name: &&str| TABLES.contains(name) && head(&self.path.join(name)).lines().count() == 1;
        if present.iter().all(is_bare) || self.is_moving() {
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
        if names.is_empty() && !self.is_moving() {
            return Ok(None);
        }
        let (moving, aside) = (self.path.join(MOVING_FOLDER), self.next_aside());
        let moved = fs::create_dir_all(&moving).and_then(|()| {
            names.iter().try_for_each(|name| fs::rename(self.path.join(name), moving.join(name)))?;
            fs::rename(&moving, &aside)
        });
        moved.with_context(|| format!("cannot move the old results to {}", aside.display()))?;
        self.seen.take();
        Ok(Some(aside))
    }

    fn is_moving(&self) -> bool {
        self.path.join(MOVING_FOLDER).is_dir()
    }

    /// A subfolder for old results that does not exist yet.
    pub(crate) fn next_aside(&self) -> PathBuf {
        let mut candidates = (1u64..).map(|number| self.path.join(format!("previous-{number}")));
        candidates.find(|path| path.symlink_metadata().is_err()).expect("the numbers do not run out")
    }
}

/// Refuses to put the report of `source` where it would take the place of anything but an earlier one of its own.
pub(crate) fn check_report_target(source: &Path, out: &Path) -> Result<()> {
    // In a folder that is also read, the reader's complaint is the more useful one.
    if source == out
        || source.canonicalize().is_ok_and(|source| out.canonicalize().is_ok_and(|out| out == source))
    {
        return Ok(());
    }
    refuse_foreign_report(out)?;
    ensure!(
        !has_our_manifest(out),
        "{}: it holds results and a report of its own; use --out to name another folder, or name both to merge them",
        out.display()
    );
    refuse_other_report(out, &Results::read_manifest(source)?)
}

/// Refuses a folder that holds the report of another experiment, and not its results.
pub(crate) fn refuse_other_report(out: &Path, manifest: &Manifest) -> Result<()> {
    refuse_report_if(out, || report::is_of_another(out, manifest))
}

fn refuse_report_if(out: &Path, is_of_another: impl FnOnce() -> bool) -> Result<()> {
    ensure!(
        has_our_manifest(out) || !is_of_another(),
        "{}: it holds the report of another experiment; use --out to name another folder",
        out.display()
    );
    Ok(())
}

/// Refuses a folder where a report would overwrite files that are not an earlier report's.
fn refuse_foreign_report(path: &Path) -> Result<()> {
    ensure!(path.is_dir() || !path.exists(), "{}: it is a file; name a folder", path.display());
    if has_our_manifest(path) || has_our_table(&path.join(SUMMARY_FILE)) {
        return Ok(());
    }
    refuse_any(path, &REPORT_FILES)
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
