//! A dataset's instances, and which puzzles they are read as.

mod folder;
mod reading;
mod selection;
mod translator;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};
use sha2::{Digest, Sha256};

pub(crate) use self::reading::{Wanted, read_dataset};
use self::selection::{Selection, unknown_id};
pub(crate) use self::translator::translated;
use super::config::tables::DatasetTable;
use crate::harness::Registry;
use crate::input::{InputError, Source, dates, printable};
use crate::options::{OptionError, Value};
use crate::puzzles::{AnyPuzzle, Instance};
use crate::text::{distinct, hex, some_of};

/// Which puzzles a file is read as.
pub(crate) enum Domains {
    /// The first that recognises it.
    Guessed,
    /// This one, whatever the file looks like.
    Forced(Arc<AnyPuzzle>),
    /// Each of these that fits it.
    Fitting(Vec<Arc<AnyPuzzle>>),
}

/// A file read as one puzzle.
pub(crate) struct Dataset {
    /// The `dataset` column.
    pub name: String,
    /// Of the decoded text, so that saving a file with other line endings does not change it.
    pub sha256: String,
    pub puzzle: Arc<AnyPuzzle>,
    pub instances: Vec<Instance>,
    /// For every strategy that does not set them itself, in order of name.
    pub options: Vec<(String, Value)>,
    /// The `[[dataset]]` table that names it.
    pub(super) table: Option<DatasetTable>,
    pub(super) selection: Option<Selection>,
    /// Kept only if the puzzle has no other way to hand an instance to another process.
    pub(super) source: Option<Source>,
    file: String,
}

impl Domains {
    /// From the `--domain` flag.
    pub(crate) fn named(registry: &Registry, name: Option<&str>) -> Result<Self, OptionError> {
        name.map_or(Ok(Self::Guessed), |name| Ok(Self::Forced(registry.find_puzzle(name)?.clone())))
    }

    /// One dataset for each puzzle that the source is read as, and at least one.
    pub(crate) fn read(&self, registry: &Registry, source: &Source) -> Result<Vec<Dataset>, InputError> {
        let read = |puzzle| Dataset::read(puzzle, source);
        match self {
            Self::Forced(puzzle) => Ok(vec![read(puzzle)?]),
            Self::Guessed => {
                let puzzle = registry.guess(source)?;
                Ok(vec![read(puzzle).map_err(|refusal| puzzle.named_in(refusal, "It was read as"))?])
            }
            Self::Fitting(puzzles) => {
                // A file is of one kind, even if a lenient reader would take it for another too.
                let is_listed = |puzzle: &&Arc<AnyPuzzle>| puzzles.iter().any(|p| p.name() == puzzle.name());
                let recognising = || registry.puzzles().iter().filter(|puzzle| puzzle.recognises(source));
                if let Some(first) = recognising().find(is_listed) {
                    let alike = puzzles.iter().filter(|puzzle| puzzle.instance_type == first.instance_type);
                    return alike.map(read).collect();
                }
                // A puzzle need not recognise its files, and then only reading can tell.
                let (read, refused): (Vec<_>, Vec<_>) = puzzles.iter().map(read).partition(Result::is_ok);
                match recognising().next() {
                    _ if !read.is_empty() => read.into_iter().collect(),
                    Some(other) => Err(source.file_error(format!(
                        "it fits none of the config's domains ({}), and looks like {}; \
                         add that to `domains`, or use --domain",
                        puzzles.iter().map(|puzzle| puzzle.name()).collect::<Vec<_>>().join(", "),
                        other.name()
                    ))),
                    None => refused.into_iter().collect(),
                }
            }
        }
    }
}

impl Dataset {
    fn read(puzzle: &Arc<AnyPuzzle>, source: &Source) -> Result<Self, InputError> {
        let instances = puzzle.clone().instances(source)?;
        Ok(Self {
            name: stem(source),
            sha256: hex(&Sha256::digest(source.text())),
            puzzle: puzzle.clone(),
            source: instances[0].exported().is_none().then(|| source.clone()),
            instances,
            options: Vec::new(),
            table: None,
            selection: None,
            file: printable(source.name()),
        })
    }

    /// Keeps only the instances with these ids, or all if there are none. Each id must be in some dataset, and a
    /// dataset that has none of them goes.
    pub(crate) fn select(datasets: &mut Vec<Self>, ids: &[String]) -> Result<()> {
        let known = || datasets.iter().flat_map(|dataset| &dataset.instances).map(Instance::id);
        if let Some(id) = ids.iter().find(|&id| known().all(|known| known != id)) {
            let files = distinct(datasets.iter().map(|dataset| dataset.file.clone()));
            let is_narrowed = datasets.iter().any(|dataset| dataset.selection.is_some());
            let among = if is_narrowed { ", within the config's `ids`" } else { "" };
            bail!("{}{among}: {}", some_of(files.into_iter(), ", "), unknown_id(id, known()));
        }
        datasets.retain_mut(|dataset| {
            dataset.instances.retain(|instance| ids.is_empty() || ids.iter().any(|id| id == instance.id()));
            !dataset.instances.is_empty()
        });
        Ok(())
    }

    /// Keeps only what the `ids` of a `[[dataset]]` table select.
    pub(super) fn narrow(&mut self, ids: &[toml::Value]) -> Result<(), String> {
        let known: Vec<_> = self.instances.iter().map(Instance::id).collect();
        let selection =
            Selection::new(ids, &known).map_err(|cause| format!("`ids` of {}: {cause}", self.file))?;
        self.instances.retain(|instance| selection.contains(instance.id()));
        self.selection = Some(selection);
        Ok(())
    }

    /// Keeps only the instances whose ids are dates in this range. The hash then covers those alone.
    pub(crate) fn restrict(&mut self, range: dates::Range) -> Result<()> {
        if range.is_unlimited() {
            return Ok(());
        }
        let dates = || self.instances.iter().filter_map(|instance| dates::of_id(instance.id()));
        let Some((first, last)) = dates().min().zip(dates().max()) else {
            bail!("{}: a range of dates needs ids such as 20260608, and it has none", self.file);
        };
        self.instances.retain(|instance| range.admits(instance.id()));
        if self.instances.is_empty() {
            bail!("{}: no instance is in that range; its dates run from {first} to {last}", self.file);
        }
        let text =
            |kept: &Instance| kept.exported().unwrap_or_else(|| format!("{}{}", self.sha256, kept.id()));
        self.sha256 = hex(&Sha256::digest(self.instances.iter().map(text).collect::<String>()));
        Ok(())
    }

    /// Those of its table's `options`, with their places.
    pub(super) fn option_keys(&self) -> impl Iterator<Item = &toml::Spanned<String>> {
        self.table.iter().flat_map(|table| table.options.keys())
    }

    /// What the reader allowed but took for a mistake.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = String> {
        self.instances.iter().flat_map(move |instance| {
            instance.warnings().map(move |warning| {
                format!("{}, line {} (instance {}): {warning}", self.file, instance.line(), instance.id())
            })
        })
    }
}

pub(super) fn stem(source: &Source) -> String {
    let path = Path::new(source.name());
    // A folder has no extension, and `.` has a name too.
    let real = path.file_name().is_none().then(|| path.canonicalize().ok()).flatten();
    let stem =
        if source.is_folder() { real.as_deref().unwrap_or(path).file_name() } else { path.file_stem() };
    printable(&stem.unwrap_or_default().to_string_lossy())
}
