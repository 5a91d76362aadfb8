//! The files that a config or the command line names as datasets.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use toml::Spanned;

use crate::experiment::config::quick;
use crate::experiment::config::tables::{DatasetTable, option_value};
use crate::experiment::dataset::stem;
use crate::experiment::{Config, Dataset, Domains, Wanted, read_dataset};
use crate::harness::Registry;
use crate::input::{Source, printable};

pub(crate) struct File<'a> {
    /// The `dataset` column.
    pub name: String,
    pub source: Source,
    /// The `[[dataset]]` table that names it.
    pub table: Option<&'a DatasetTable>,
}

impl<'a> File<'a> {
    /// Those that `flags` name, or else the config's `datasets` and then those of its tables.
    pub fn all(registry: &Registry, config: &'a Config, flags: &[PathBuf]) -> Result<Vec<Self>> {
        let (mut paths, mut tables) = (Vec::new(), &[][..]);
        for pattern in flags {
            paths.extend(matches(Path::new(""), pattern)?);
        }
        let written = |pattern: &Spanned<String>| {
            let found = matches(config.base(), Path::new(pattern.get_ref()));
            found.map_err(|error| config.error(pattern.span(), format!("{error:#}")))
        };
        let plain = |source| Self { name: stem(&source), source, table: None };
        if paths.is_empty() {
            let patterns = config.written.datasets.iter();
            if config.folder.is_none() {
                return Ok(patterns.map(|path| plain(quick::dataset(path.get_ref()))).collect());
            }
            paths = patterns.map(written).collect::<Result<Vec<_>, _>>()?.concat();
            tables = &config.written.dataset;
        }
        ensure!(
            paths.len() + tables.len() > 0,
            config.file_error("it has no dataset; list files under `datasets`, or use --dataset")
        );

        // Patterns may overlap.
        let mut seen = HashSet::new();
        paths.retain(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
        let read = |path: &PathBuf, wanted| read_dataset(registry, path, wanted).map(plain);
        let mut files = paths.iter().map(|path| read(path, Wanted::All)).collect::<Result<Vec<_>>>()?;
        for table in tables {
            let name = table.name.as_ref().map(|name| config.checked_name(name)).transpose()?;
            for path in written(&table.path)? {
                let file = read(
                    &path,
                    table.ids.as_ref().map_or(Wanted::All, |ids| Wanted::Selected(ids.get_ref())),
                )?;
                files.push(Self { name: name.clone().unwrap_or(file.name), table: Some(table), ..file });
            }
        }
        refuse_namesakes(config, &files)?;
        Ok(files)
    }

    /// One dataset for each puzzle that it is read as, with its table's ids and options.
    pub fn read(&self, registry: &Registry, config: &Config, domains: &Domains) -> Result<Vec<Dataset>> {
        let named = self.table.and_then(|table| table.domain.as_ref());
        let mut datasets = domains.read(registry, &self.source).map_err(|error| match (named, domains) {
            (Some(name), Domains::Forced(puzzle)) if puzzle.name().eq_ignore_ascii_case(name.get_ref()) => {
                let puzzle = puzzle.name();
                config.error(name.span(), format!("`domain`: the file cannot be read as {puzzle}: {error}"))
            }
            _ => error,
        })?;
        let Some(table) = self.table else { return Ok(datasets) };
        for dataset in &mut datasets {
            dataset.name.clone_from(&self.name);
            dataset.table = Some(table.clone());
            if let Some(ids) = &table.ids {
                dataset.narrow(ids.get_ref()).map_err(|cause| config.error(ids.span(), cause))?;
            }
            let Some(first) = table.options.keys().next() else { continue };
            let refuse = |cause: &dyn Display| config.error(first.span(), format!("`options`: {cause}"));
            let options = table.options.iter();
            let options =
                options.map(|(key, value)| (key.get_ref().to_ascii_lowercase(), option_value(value)));
            dataset.options = options.collect::<BTreeMap<_, _>>().into_iter().collect();
            ensure!(dataset.options.len() == table.options.len(), refuse(&"one is given twice; remove it"));
            let checked = registry.check_puzzle_options(&dataset.puzzle, &dataset.options);
            checked.map_err(|error| refuse(&error.within(dataset.puzzle.name())))?;
        }
        Ok(datasets)
    }
}

fn refuse_namesakes(config: &Config, files: &[File]) -> Result<()> {
    let mut names = HashMap::new();
    for File { name, source, table } in files {
        let Some(first) = names.insert(name, source.name()) else { continue };
        let cause = format!("and {first} would both be the dataset `{name}`");
        let Some(table) = table else { bail!(source.file_error(format!("it {cause}; rename one"))) };
        let remedy = "give each [[dataset]] table one file and a `name` of its own";
        bail!(config.error(table.path.span(), format!("{} {cause}; {remedy}", source.name())));
    }
    Ok(())
}

/// The file or folder that `pattern` names, or else the files that it matches, in order of name.
fn matches(folder: &Path, pattern: &Path) -> Result<Vec<PathBuf>> {
    let path = folder.join(pattern);
    if path.exists() {
        return Ok(vec![path]);
    }
    let shown = printable(&path.to_string_lossy());
    ensure!(pattern.to_string_lossy().contains(['*', '?', '[']), "{shown}: no such file");
    let pattern = Path::new(&glob::Pattern::escape(&folder.to_string_lossy())).join(pattern);
    // As in a shell, a wildcard skips hidden files, among them editors' and macOS's own.
    let options = glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
    let found = glob::glob_with(&pattern.to_string_lossy(), options).with_context(|| shown.clone())?;
    let mut paths = found.collect::<Result<Vec<_>, _>>()?;
    paths.retain(|path| !path.is_dir());
    ensure!(!paths.is_empty(), "{shown}: no file matches this pattern");
    Ok(paths)
}
