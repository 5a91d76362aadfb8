//! The arguments that commands share: where instances come from, how to read them, and what a run may spend.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{Args, Command};
use jiff::civil::Date;

use super::output;
use super::switches::SwitchFlags;
use crate::experiment::{Dataset, Domains, Wanted, has_data_extension, quantity, read_dataset, translated};
use crate::input::{Source, Transcript, dates, has_picture_extension};
use crate::{Limits, Registry};

#[derive(Args, Default)]
pub(super) struct Reading {
    /// The puzzle to read the instances as [default: guessed from the content]
    #[arg(long)]
    pub domain: Option<String>,

    #[command(flatten)]
    pub switches: SwitchFlags,
}

#[derive(Args)]
pub(super) struct Input {
    /// A file or folder, `-` for standard input, or an instance typed inline
    input: OsString,

    #[command(flatten)]
    reading: Reading,
}

#[derive(Args)]
pub(super) struct Period {
    /// Only instances whose ids are this date or later, such as 2026-06-08
    #[arg(long, value_name = "DATE", value_parser = dates::parse)]
    from: Option<Date>,

    /// Only instances whose ids are this date or earlier
    #[arg(long, value_name = "DATE", value_parser = dates::parse)]
    to: Option<Date>,
}

#[derive(Args)]
pub(super) struct Budget {
    /// The time limit of each run
    #[arg(long, default_value = "10s", value_parser = quantity::time)]
    time: Duration,

    /// The most states that a run may expand
    #[arg(long, value_name = "N", value_parser = quantity::expansions)]
    expansions: Option<u64>,

    /// The memory limit of each run, such as 4GiB [default: a share of the machine's]
    #[arg(long, value_name = "SIZE", value_parser = quantity::memory)]
    memory: Option<u64>,

    /// Runs side by side [default: the physical cores, divided by the largest `threads` option]
    #[arg(long, value_name = "N", value_parser = jobs)]
    pub jobs: Option<usize>,
}

impl Period {
    pub fn range(&self) -> Result<dates::Range> {
        dates::Range::new(self.from, self.to)
    }
}

impl Budget {
    pub fn limits(&self) -> Limits {
        Limits { time: Some(self.time), expansions: self.expansions, memory: self.memory }
    }
}

impl Input {
    /// An input that can only be of this puzzle.
    pub fn of(input: &OsString, domain: &str) -> Self {
        Self {
            input: input.clone(),
            reading: Reading { domain: Some(domain.to_owned()), ..Reading::default() },
        }
    }

    /// The instances with these ids, or all if there are none.
    pub fn read(&self, registry: &Registry, ids: &[String]) -> Result<Dataset> {
        let domains = Domains::named(registry, self.reading.domain.as_deref())?;
        let path = Path::new(&self.input);
        let source = match self.input != "-" && path.exists() {
            true if path.is_dir() => read_dataset(registry, path, Wanted::Ids(ids))?,
            true => translated(path, output::announce(self.transcript(registry)?))?,
            false => output::announce(self.transcript(registry)?),
        };
        let source = source.with_switches(&self.reading.switches.0);
        let mut datasets = domains.read(registry, &source.wanting(ids))?;
        Dataset::select(&mut datasets, ids)?;
        Ok(datasets.remove(0))
    }

    pub fn transcript(&self, registry: &Registry) -> Result<Transcript> {
        let path = Path::new(&self.input);
        let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
        if self.input == "-" || path.try_exists().unwrap_or_else(is_denied) {
            return read(registry, path);
        }
        let inline = Source::new("inline", self.input.to_string_lossy());
        let recognised = registry.puzzles().iter().any(|puzzle| puzzle.recognises(&inline));
        let is_file_name = has_data_extension(path) || has_picture_extension(path);
        if is_file_name || is_in_a_real_folder(path) {
            bail!("{}: no such file", path.display());
        } else if !recognised && is_wordy(inline.text()) {
            let remedy =
                self.reading.domain.as_ref().map_or("", |_| "; if it is an instance, pipe it to `-`");
            bail!("{}: no such file{remedy}", path.display());
        }
        if !recognised && self.reading.domain.is_none() && registry.likeliest(&inline).is_none() {
            bail!(inline.file_error(format!(
                "`{}` is no file, and no puzzle recognises it; if it is an instance, add --domain",
                path.display()
            )));
        }
        Ok(inline.into())
    }
}

/// A file of any kind, or standard input for `-`, as text.
fn read(registry: &Registry, path: &Path) -> Result<Transcript> {
    if path == "-" {
        return Transcript::new("stdin", Source::read_stdin()?, registry.picture_readers());
    }
    match registry.read_database(path) {
        Some(source) => Ok(source?.into()),
        None => Transcript::new(
            &path.display().to_string(),
            Source::read_bytes(path)?,
            registry.picture_readers(),
        ),
    }
}

/// Dots and slashes alone do not count, because they also draw grids.
fn is_in_a_real_folder(path: &Path) -> bool {
    path.parent()
        .is_some_and(|folder| folder.to_string_lossy().contains(char::is_alphanumeric) && folder.is_dir())
}

fn is_wordy(text: &str) -> bool {
    text.contains(char::is_lowercase) && text.chars().all(|c| c.is_alphanumeric() || "-_./\\~".contains(c))
}

/// Lets INPUT start with `-`, but only when an argument needs that: a mistyped flag would pass for it.
pub(super) fn admit_leading_hyphen(command: Command, args: &[OsString]) -> Command {
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase());
    let is_flag = |arg: &str| match arg.strip_prefix("--") {
        Some(long) => long.split('=').next().is_some_and(|name| name.split('-').all(is_word)),
        None => arg.len() <= 2,
    };
    // After `--`, nothing is a flag.
    let needed = args
        .iter()
        .filter_map(|arg| arg.to_str())
        .take_while(|&arg| arg != "--")
        .any(|arg| arg.starts_with('-') && !is_flag(arg));
    command.mut_args(|arg| if arg.get_id() == "input" { arg.allow_hyphen_values(needed) } else { arg })
}

/// Reads `--jobs`.
pub(super) fn jobs(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|jobs| (1..=4096).contains(jobs)).ok_or("expected a whole number from 1 to 4096")
}
