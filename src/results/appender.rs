//! Puts each run on disk as it finishes.

use std::fs::{File, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::error::failed;
use super::table::user_cells::UserColumn;
use super::table::{self, Record};
use super::{PROGRESS_FILE, Progress, RUNS_FILE, Results, Row, Stamp};

/// A results folder that is being filled. Dropped without `finish`, it is unsorted but whole.
pub(crate) struct Appender {
    folder: PathBuf,
    results: Results,
    seen: Stamp,
    runs: Log,
    progress: Log,
}

impl Appender {
    /// Makes `folder` hold exactly `results`: `Results::new` to begin, or what was read to resume.
    pub(crate) fn start(folder: &Path, mut results: Results, mut seen: Stamp) -> Result<Self> {
        results.write_over(folder, &mut seen)?;
        let runs = Log::open(folder.join(RUNS_FILE), &results.rows)?;
        let progress = Log::open(folder.join(PROGRESS_FILE), &results.progress)?;
        Ok(Self { folder: folder.to_owned(), results, seen, runs, progress })
    }

    /// The row goes last, so a run that has a row has all its events.
    pub(crate) fn append(&mut self, row: Row, events: Vec<Progress>) -> Result<()> {
        self.seen.check(&self.folder).map_err(failed(&self.folder))?;
        self.progress.append(&events)?;
        self.seen.grow(self.runs.append([&row])?);
        self.results.progress.extend(events);
        self.results.rows.push(row);
        Ok(())
    }

    /// Rewrites the files sorted by key, and returns everything in them.
    pub(crate) fn finish(mut self) -> Result<Results> {
        self.results.write_over(&self.folder, &mut self.seen)?;
        Ok(self.results)
    }
}

struct Log {
    path: PathBuf,
    file: File,
    user_columns: Vec<UserColumn>,
}

impl Log {
    fn open(path: PathBuf, written: &[impl Record]) -> Result<Self> {
        let file = OpenOptions::new().append(true).open(&path).map_err(failed(&path))?;
        Ok(Self { path, file, user_columns: table::user_columns(written) })
    }

    /// One unbuffered write, which outlives the process as soon as it returns. Returns its length.
    fn append<'a, R: Record + 'a>(&mut self, records: impl IntoIterator<Item = &'a R>) -> Result<u64> {
        let lines = table::lines(&self.user_columns, records).map_err(failed(&self.path))?;
        let length = self.file.metadata().map_err(failed(&self.path))?.len();
        if let Err(cause) = self.file.write_all(&lines) {
            // On a full disk, half a line must not end up in the middle of the file.
            self.file.set_len(length).ok();
            return Err(failed(&self.path)(cause));
        }
        Ok(lines.len() as u64)
    }
}
