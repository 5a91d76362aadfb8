//! The files of `solve --trace`: one run's expansions as a table, and as a page.

mod page;
mod panels;
mod plot;
mod scale;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::panels::Panels;
use super::files;
use crate::input::guard;
use crate::results::Row;

const TABLE_FILE: &str = "trace.csv";
const PAGE_FILE: &str = "index.html";
const COLUMNS: [&str; 7] = ["step", "node", "parent", "g", "h", "priority", "member"];

/// One run, and how many of its expansions were recorded.
pub(crate) struct TracedRun<'a> {
    pub row: &'a Row,
    /// How the run ended, as a sentence.
    pub verdict: String,
    /// The instance as plain text.
    pub start: String,
    pub recorded: usize,
    /// All of the run's, recorded or not.
    pub total: u64,
    /// The most that were to be recorded.
    pub limit: usize,
    /// The names of a portfolio's members.
    pub members: Vec<String>,
}

/// A row of trace.csv.
#[derive(Clone, Copy)]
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

    /// A file without a name, which goes when it is closed. The system's folder for those may be in memory.
    pub(crate) fn scratch(&self) -> Result<File> {
        tempfile::tempfile_in(&self.0)
            .with_context(|| format!("cannot write in {}; give --trace another folder", self.0.display()))
    }

    /// Returns the path of the page. `replay` hands over the expansions one by one, since they may not fit in
    /// memory, and then returns the most promising state.
    pub(crate) fn write(
        &self,
        run: &TracedRun,
        replay: impl FnOnce(&mut dyn FnMut(Expansion) -> io::Result<()>) -> io::Result<Option<ClosestState>>,
    ) -> Result<PathBuf> {
        let (table, page) = (self.0.join(TABLE_FILE), self.0.join(PAGE_FILE));
        let mut panels = Panels::new(run);
        let written = Table::create(&table, run).and_then(|mut table| {
            let closest = replay(&mut |expansion| {
                panels.add(table.rows, expansion);
                table.add(expansion)
            })?;
            table.writer.flush().map(|()| closest)
        });
        let closest = written.with_context(|| format!("cannot write {}", table.display()))?;
        files::write(&page, page::render(run, &panels, closest.as_ref())?)?;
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

/// trace.csv, while it is written.
struct Table {
    writer: csv::Writer<File>,
    members: Vec<String>,
    rows: usize,
}

impl Table {
    fn create(path: &Path, run: &TracedRun) -> io::Result<Self> {
        let mut writer = csv::Writer::from_path(path)?;
        writer.write_record(COLUMNS)?;
        Ok(Self { writer, members: run.members.iter().map(|name| guard(name)).collect(), rows: 0 })
    }

    fn add(&mut self, Expansion { node, parent, g, h, priority, member }: Expansion) -> io::Result<()> {
        self.rows += 1;
        let (priority, member) =
            (priority.map(|value| value.to_string()), member.map(|index| &self.members[index]));
        Ok(self.writer.serialize((self.rows, node, parent, g, h, priority, member))?)
    }
}
