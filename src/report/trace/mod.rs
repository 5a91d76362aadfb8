//! The files of `solve --trace`: one run's expansions as a table, and as a page.

mod map;
mod page;
mod panels;
mod stepper;
#[cfg(test)]
mod tests;
mod traced_run;
mod waste;

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::map::Map;
use self::panels::Panels;
use self::stepper::Stepper;
pub(crate) use self::traced_run::TracedRun;
use crate::input::guard;
use crate::results::Length;
use crate::search::{Closest, Scale, Scene, Step};

const TABLE_FILE: &str = "trace.csv";
const PAGE_FILE: &str = "index.html";
const COLUMNS: [&str; 9] = ["step", "node", "parent", "g", "h", "priority", "member", "bound", "on_path"];
/// How many of them a trace of version 0.1 has.
const FIRST_COLUMNS: usize = 7;

/// The most steps that the page steps through.
pub(crate) const PAGE_STEPS: usize = 100_000;

/// A folder in which a trace overwrites nothing but an earlier trace.
pub(crate) struct TraceFolder(PathBuf);

impl TraceFolder {
    /// Comes before the run, so that no search is spent on a trace that has nowhere to go.
    pub(crate) fn claim(path: &Path) -> Result<Self> {
        fs::create_dir_all(path).with_context(|| {
            format!("cannot make the folder {}; give --trace another one", path.display())
        })?;
        let headers = [COLUMNS.len(), FIRST_COLUMNS].map(|count| COLUMNS[..count].join(",") + "\n");
        for (name, marks) in [(TABLE_FILE, &headers[..]), (PAGE_FILE, &[page::MARK.into()])] {
            let file = path.join(name);
            ensure!(
                is_free(&file, marks).with_context(|| format!("cannot read {}", file.display()))?,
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

    /// Returns the path of the page. `replay` hands over the steps one by one, since they may not fit in memory, the
    /// first [`PAGE_STEPS`] with their scenes. Then it returns the most promising state.
    pub(crate) fn write(
        &self,
        run: &TracedRun,
        replay: impl FnOnce(&mut dyn FnMut(Step, Option<Scene>) -> io::Result<()>) -> io::Result<Option<Closest>>,
    ) -> Result<PathBuf> {
        let (table, page) = (self.0.join(TABLE_FILE), self.0.join(PAGE_FILE));
        let (mut panels, mut stepper) = (Panels::new(run), Stepper::new(self.scratch()?, run.scale));
        let mut map = run.terrain.as_ref().map(|terrain| Map::new(terrain, run.recorded));
        let members: Vec<_> = run.members.iter().map(|name| guard(name)).collect();
        let written = File::create(&table).and_then(|file| {
            let (mut writer, mut rows) = (csv::Writer::from_writer(file), 0);
            writer.write_record(COLUMNS)?;
            let closest = replay(&mut |mut step, scene| {
                // Most orders are sums of costs. Any other is no less an order for it.
                step.priority = step.priority.map(|units| units / f64::from(run.scale.one()));
                panels.add(rows, step, run.scale);
                if let Some((map, place)) = map.as_mut().zip(step.place) {
                    map.add(rows, place);
                }
                scene.map_or(Ok(()), |scene| stepper.add(step, scene))?;
                rows += 1;
                Ok(writer.serialize(cells(rows, step, &members, run.scale))?)
            })?;
            writer.flush().map(|()| closest)
        });
        let closest = written.with_context(|| format!("cannot write {}", table.display()))?;
        let failure = || format!("cannot write {}", page.display());
        let (visits, mut steps) = stepper.finish(closest.as_ref()).with_context(failure)?;
        let text = page::render(run, panels, map, &visits, closest.as_ref())?;
        let (before, after) = text.rsplit_once(page::STEPS).expect("the template has a place for the steps");
        let written = File::create(&page).and_then(|mut file| {
            file.write_all(before.as_bytes())?;
            steps.rewind()?;
            io::copy(&mut steps, &mut file)?;
            file.write_all(after.as_bytes())
        });
        written.with_context(failure)?;
        Ok(page)
    }
}

/// Whether there is no such file, or it starts with one of `marks`, or it is empty, as a full disk leaves it.
fn is_free(path: &Path, marks: &[String]) -> io::Result<bool> {
    if !path.is_file() {
        return Ok(!path.is_symlink() && !path.try_exists()?);
    }
    let mut start = Vec::new();
    File::open(path)?.take(256).read_to_end(&mut start)?;
    Ok(start.is_empty() || marks.iter().any(|mark| start.starts_with(mark.as_bytes())))
}

/// A row of trace.csv.
fn cells(number: usize, step: Step, members: &[String], scale: Scale) -> impl serde::Serialize {
    let Step { node, parent, g, h, priority, member, bound, on_path, .. } = step;
    let (priority, member) = (priority.map(|value| value.to_string()), member.map(|index| &members[index]));
    let real = |cost| Length::of(cost, scale);
    (number, node, parent, real(g), real(h), priority, member, bound.map(real), on_path)
}
