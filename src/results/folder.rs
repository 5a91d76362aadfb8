//! A results folder as a whole.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow};

use super::error::{damaged, failed};
use super::table::torn::torn_record;
use super::table::{self, Record, write_csv};
use super::{Ids, MANIFEST_FILE, Manifest, PROGRESS_FILE, Progress, RUNS_FILE, Row, Stamp};
use crate::atomic::replace;
use crate::input::decode;

#[derive(Clone, Debug, Default)]
pub(crate) struct Results {
    pub manifest: Manifest,
    pub rows: Vec<Row>,
    pub progress: Vec<Progress>,
    /// What reading had to leave out, for the caller to show.
    pub warnings: Vec<String>,
}

impl Results {
    /// An experiment with no finished run.
    pub(crate) fn new(manifest: Manifest) -> Self {
        Self { manifest, ..Self::default() }
    }

    /// Reads what has finished so far, and changes nothing on disk. progress.csv may be absent.
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        let manifest = Self::read_manifest(folder)?;
        let mut warnings = Vec::new();
        let mut rows: Vec<Row> = read_table(&folder.join(RUNS_FILE), &mut warnings)?;
        let path = folder.join(PROGRESS_FILE);
        let is_absent = matches!(path.try_exists(), Ok(false));
        let mut progress: Vec<Progress> =
            if is_absent { Vec::new() } else { read_table(&path, &mut warnings)? };
        let of_rows = rows.iter_mut().map(|row| [&mut row.dataset, &mut row.instance]);
        let of_events = progress.iter_mut().map(|event| [&mut event.dataset, &mut event.instance]);
        restore_ids(&manifest, of_rows).map_err(|cause| damaged(&folder.join(RUNS_FILE), cause))?;
        restore_ids(&manifest, of_events).map_err(|cause| damaged(&path, cause))?;
        // Events are written before their row, so those with no row belong to a run that will be redone.
        let finished: HashSet<_> = rows.iter().map(Row::key).collect();
        progress.retain(|event| finished.contains(&event.key()));
        Ok(Self { manifest, rows, progress, warnings })
    }

    pub(crate) fn read_manifest(folder: &Path) -> Result<Manifest> {
        let path = folder.join(MANIFEST_FILE);
        Manifest::parse(&path, &decode(&read_bytes(&path)?).map_err(|cause| damaged(&path, cause))?)
    }

    /// Writes a folder that has no rows yet.
    pub(crate) fn write(&mut self, folder: &Path) -> Result<()> {
        self.write_over(folder, &mut Stamp::default())
    }

    /// Sorts by key and replaces the three files, each atomically, unless the rows are no longer those `seen`.
    pub(crate) fn write_over(&mut self, folder: &Path, seen: &mut Stamp) -> Result<()> {
        self.rows.sort_by(|a, b| a.key().cmp(&b.key()));
        // The sort is stable, so a run's events stay in the order in which they happened.
        self.progress.sort_by(|a, b| a.key().cmp(&b.key()));
        fs::create_dir_all(folder).map_err(failed(folder))?;
        // The check is the last thing before the file takes the old one's place.
        let checked = |file: &mut File| file.sync_all().and_then(|()| seen.check(folder));
        seen.check(folder).map_err(failed(folder))?;
        replace(&folder.join(PROGRESS_FILE), |file| {
            write_csv(&*file, &self.progress).and_then(|()| checked(file))
        })?;
        let mut written = *seen;
        replace(&folder.join(RUNS_FILE), |file| {
            write_csv(&*file, &self.rows)?;
            written = Stamp::of_file(file)?;
            checked(file)
        })?;
        *seen = written;
        // The manifest comes last: a folder that has one has the other files too.
        replace(&folder.join(MANIFEST_FILE), |file| file.write_all(self.manifest.to_json()?.as_bytes()))?;
        Ok(())
    }
}

/// A spreadsheet saves `007` as `7`, which would be another dataset or instance. Each pair has one of each.
fn restore_ids<'a>(
    manifest: &Manifest,
    pairs: impl Iterator<Item = [&'a mut String; 2]>,
) -> Result<(), String> {
    let names = Ids::new(manifest.datasets.iter().map(|set| set.name.as_str()));
    let datasets = manifest.datasets.iter();
    let known: HashMap<_, _> =
        datasets.map(|set| (&set.name, Ids::new(set.hashes.keys().map(String::as_str)))).collect();
    let restore = |ids: &Ids, id: &mut String| {
        if let [only] = ids.find(id)?[..] {
            only.clone_into(id);
        }
        Ok::<_, String>(())
    };
    for [dataset, instance] in pairs {
        restore(&names, dataset)?;
        known.get(dataset).map_or(Ok(()), |ids| restore(ids, instance))?;
    }
    Ok(())
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
            anyhow!("{}: not found; name a folder that `searchlab run` wrote", path.display())
        }
        _ => failed(path)(cause),
    })
}

fn read_table<R: Record>(path: &Path, warnings: &mut Vec<String>) -> Result<Vec<R>> {
    let mut bytes = read_bytes(path)?;
    if let Some(start) = torn_record::<R>(&bytes) {
        bytes.truncate(start);
        let line = bytes.iter().filter(|&&byte| byte == b'\n').count() + 1;
        warnings.push(format!(
            "{}, line {line}: the last line is cut short and was left out; `searchlab run` redoes its run",
            path.display()
        ));
    }
    table::parse(path, &decode(&bytes).map_err(|cause| damaged(path, cause))?)
}
