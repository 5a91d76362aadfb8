//! `searchlab solve --plan-file`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::output;
use crate::atomic;
use crate::experiment::Dataset;
use crate::input::Source;
use crate::puzzles::Instance;
use crate::results::Row;
use crate::text::plural;

/// Where the solution of one instance is to go.
pub(super) struct PlanFile(PathBuf);

impl PlanFile {
    /// Checks all that can be checked before the run.
    pub fn new(path: PathBuf, Dataset { puzzle, instances, .. }: &Dataset) -> Result<Self> {
        ensure!(
            puzzle.can.of_instance.plan_file.is_some(),
            "--plan-file: {} has no format for one; use --format csv",
            puzzle.name()
        );
        ensure!(
            instances.len() == 1,
            "--plan-file holds one plan, but there are {}; choose one with --id, such as --id {}",
            plural(instances.len(), "instance"),
            instances[0].id(),
        );
        let name = path.display();
        ensure!(!path.is_dir(), "{name}: it is a folder; name a file");
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        ensure!(folder.is_none_or(Path::is_dir), "{name}: its folder does not exist; make it first");
        let is_input = path.is_file() && Source::read(&path).is_ok_and(|old| puzzle.recognises(&old));
        ensure!(
            !is_input,
            "{name}: it is an input of {}, which would be lost; name another file",
            puzzle.name()
        );
        Ok(Self(path))
    }

    /// Writes the best solution of these runs. Without one, what the file holds stays.
    pub fn write(&self, instance: &Instance, rows: &[Row]) -> Result<()> {
        let Self(path) = self;
        let best = rows.iter().filter(|row| row.length.is_some()).min_by_key(|row| row.length);
        let Some(text) = best.and_then(|row| instance.plan_file(&row.solution)) else {
            let state = if path.exists() { "still holds what it held before" } else { "was not written" };
            output::warn([format!("there is no plan, so {} {state}", path.display())]);
            return Ok(());
        };
        // A link, a pipe or a device is written through, not replaced.
        if path.symlink_metadata().is_ok_and(|file| !file.is_file()) {
            return fs::write(path, text).with_context(|| path.display().to_string());
        }
        Ok(atomic::replace(path, |file| file.write_all(text.as_bytes()))?)
    }
}
