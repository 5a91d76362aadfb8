//! Runs that get a process of their own: outside programs, and isolated strategies.

mod answer;
mod definition;
pub(super) mod isolated;
mod program;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

pub(super) use definition::Definition;
pub(super) use program::Program;

use crate::harness::{Attempt, Outcome};
use crate::process::{Ending, Finished};
use crate::search::Limits;

/// A folder for one run, which is removed with it.
struct Scratch(TempDir);

impl Scratch {
    fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("searchlab-").tempdir();
        folder.map(Self).context("cannot make a temporary folder; set TMPDIR to a place with room")
    }

    fn write(&self, name: &str, content: &str) -> Result<PathBuf> {
        let path = self.0.path().join(name);
        fs::write(&path, content).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }
}

/// The memory limit, if the process was killed for passing it.
fn held_back_at(finished: &Finished, limits: Limits) -> Option<u64> {
    limits.memory.filter(|_| finished.ending == Ending::OutOfMemory)
}

/// The result of a process that gave no answer.
fn unanswered(finished: &Finished) -> Attempt {
    let failure = finished.failure();
    Attempt {
        outcome: match finished.ending {
            _ if failure.is_some() => Outcome::Error,
            Ending::OutOfTime => Outcome::TimeLimit,
            Ending::OutOfMemory => Outcome::MemoryLimit,
            _ => Outcome::GaveUp,
        },
        optimal: false,
        scale: Default::default(),
        length: None,
        lower_bound: None,
        h_initial: None,
        expanded: 0,
        generated: 0,
        stored: 0,
        peak_bytes: finished.usage.peak_bytes,
        time: finished.usage.wall,
        solution: None,
        note: failure.unwrap_or_default(),
        evaluated: 0,
        reopened: 0,
        first_expanded: None,
        suboptimality: None,
        counters: Vec::new(),
        table_bytes: 0,
        held_back_at: None,
        is_counted: false,
        cpu: finished.usage.cpu,
        setup: Duration::ZERO,
        events: Vec::new(),
    }
}
