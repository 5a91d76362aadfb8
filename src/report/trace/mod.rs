//! The files of `solve --trace`: one run's expansions as a table, and as a page.

mod page;
mod plot;
mod scale;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::files;
use crate::input::guard;
use crate::results::Row;

const TABLE_FILE: &str = "trace.csv";
const PAGE_FILE: &str = "index.html";
const COLUMNS: [&str; 7] = ["step", "node", "parent", "g", "h", "priority", "member"];

/// One run, and as many of its expansions as were recorded.
pub(crate) struct TracedRun<'a> {
    pub row: &'a Row,
    /// How the run ended, as a sentence.
    pub verdict: String,
    /// The instance as plain text.
    pub start: String,
    pub expansions: Vec<Expansion>,
    /// All of the run's, recorded or not.
    pub total: u64,
    /// The most that were to be recorded.
    pub limit: usize,
    /// The names of a portfolio's members.
    pub members: Vec<String>,
    pub closest: Option<ClosestState>,
}

/// A row of trace.csv.
pub(crate) struct Expansion {
    pub node: u32,
    pub parent: Option<u32>,
    pub g: u32,
    pub h: u32,
    pub priority: Option<f64>,
    /// An index into [`TracedRun::members`].
    pub member: Option<usize>,
}

/// The most promising state that the run reached.
pub(crate) struct ClosestState {
    /// The expansion that listed it, from 1. The start has 0.
    pub step: u64,
    pub h: u32,
    pub is_goal: bool,
    pub drawing: Option<String>,
    pub moves: Option<String>,
}

/// A folder in which a trace overwrites nothing but an earlier trace.
pub(crate) struct TraceFolder(PathBuf);

impl TraceFolder {
    /// Comes before the run, so that no search is spent on a trace that has nowhere to go.
    pub(crate) fn claim(path: &Path) -> Result<Self> {
        fs::create_dir_all(path).with_context(|| {
            format!("cannot make the folder {}; give --trace another one", path.display())
        })?;
        let header = COLUMNS.join(",") + "\n";
        for (name, mark) in [(TABLE_FILE, header.as_str()), (PAGE_FILE, page::MARK)] {
            let file = path.join(name);
            ensure!(
                is_free(&file, mark).with_context(|| format!("cannot read {}", file.display()))?,
                "{} is not a trace as searchlab wrote it, and was left as it is; give --trace another folder",
                file.display()
            );
        }
        Ok(Self(path.into()))
    }

    /// Returns the path of the page.
    pub(crate) fn write(&self, run: &TracedRun) -> Result<PathBuf> {
        let (table, page) = (self.0.join(TABLE_FILE), self.0.join(PAGE_FILE));
        write_table(&table, run).with_context(|| format!("cannot write {}", table.display()))?;
        files::write(&page, page::render(run)?)?;
        Ok(page)
    }
}

/// Whether there is no such file, or it starts with `mark`, or it is empty, as a full disk leaves it.
fn is_free(path: &Path, mark: &str) -> io::Result<bool> {
    if !path.is_file() {
        return Ok(!path.is_symlink() && !path.try_exists()?);
    }
    let mut start = Vec::new();
    File::open(path)?.take(mark.len() as u64).read_to_end(&mut start)?;
    Ok(start.is_empty() || start == mark.as_bytes())
}

fn write_table(path: &Path, run: &TracedRun) -> Result<()> {
    let members: Vec<_> = run.members.iter().map(|name| guard(name)).collect();
    let mut table = csv::Writer::from_path(path)?;
    table.write_record(COLUMNS)?;
    for (step, Expansion { node, parent, g, h, priority, member }) in (1u64..).zip(&run.expansions) {
        let (priority, member) =
            (priority.map(|value| value.to_string()), member.map(|index| &members[index]));
        table.serialize((step, node, parent, g, h, priority, member))?;
    }
    Ok(table.flush()?)
}
