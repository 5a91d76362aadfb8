//! Runs that get a process of their own: outside programs, and isolated strategies.

mod answer;
mod definition;
pub(super) mod isolated;
mod program;

use std::fs;
use std::path::PathBuf;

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

/// The result of a process that gave no answer.
fn unanswered(finished: &Finished, limits: Limits) -> Attempt {
    let failure = finished.failure();
    Attempt {
        outcome: match finished.ending {
            _ if failure.is_some() => Outcome::Error,
            Ending::OutOfTime => Outcome::TimeLimit,
            Ending::OutOfMemory => Outcome::MemoryLimit,
            _ => Outcome::GaveUp,
        },
        peak_bytes: finished.usage.peak_bytes,
        time: finished.usage.wall,
        cpu: finished.usage.cpu,
        note: failure.unwrap_or_default(),
        held_back_at: limits.memory.filter(|_| finished.ending == Ending::OutOfMemory),
        ..Attempt::default()
    }
}
