//! A folder as a dataset: each of its files is one instance.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::translator::{is_domain, translated};
use crate::harness::Registry;
use crate::input::{Source, has_extension, printable};
use crate::text::distinct;

const MAX_BYTES: u64 = 1 << 30;

/// The files below a folder that some puzzle takes for instances. None has been read yet.
pub(super) struct Listing {
    name: String,
    /// With their ids, in order of those.
    files: Vec<(String, PathBuf)>,
}

impl Listing {
    pub fn of(registry: &Registry, folder: &Path) -> Result<Self> {
        let (name, mut all) = (folder.display().to_string(), Vec::new());
        walk(folder, "", &mut Vec::new(), &mut all)?;
        let with = |extension: &&str| {
            let files = all.iter().filter(|(_, path)| has_extension(path, extension) && !is_domain(path));
            Some(files.cloned().collect::<Vec<_>>()).filter(|files| !files.is_empty())
        };
        let kinds = || registry.puzzles().iter().map(|puzzle| puzzle.can.folder_extensions);
        let mut files = distinct(kinds().filter_map(|extensions| extensions.iter().find_map(with)).flatten());
        ensure!(
            !files.is_empty(),
            "{}: it is a folder with no instance in a .{} file; name a file in it",
            printable(&name),
            distinct(kinds().flatten().copied()).join(" or ."),
        );
        files.sort();
        Ok(Self { name, files })
    }

    pub fn ids(&self) -> Vec<&str> {
        self.files.iter().map(|(id, _)| id.as_str()).collect()
    }

    /// Only the files whose ids are wanted, since a translation may take minutes.
    pub fn read(mut self, is_wanted: impl Fn(&str) -> bool) -> Result<Source> {
        self.files.retain(|(id, _)| is_wanted(id));
        let bytes: u64 = self.files.iter().flat_map(|(_, path)| path.metadata()).map(|file| file.len()).sum();
        let cause =
            "its instances are over 1 GiB, the limit for a folder; name the folders in it, or select ids";
        ensure!(bytes <= MAX_BYTES, "{}: {cause}", printable(&self.name));
        let read = |(id, path): (_, PathBuf)| Ok((id, translated(&path, Source::read(&path)?)?));
        Ok(Source::of_folder(self.name, self.files.into_iter().map(read).collect::<Result<_>>()?))
    }
}

/// Adds the files at any depth, with ids that start with `prefix`. As a shell does, it skips hidden ones.
fn walk(
    folder: &Path,
    prefix: &str,
    above: &mut Vec<PathBuf>,
    files: &mut Vec<(String, PathBuf)>,
) -> Result<()> {
    let unreadable = || format!("{}: cannot read it", printable(&folder.to_string_lossy()));
    let real = folder.canonicalize().with_context(unreadable)?;
    // A link may lead back up.
    if above.contains(&real) {
        return Ok(());
    }
    above.push(real);
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        let path = entry.with_context(unreadable)?.path();
        let [name, stem] =
            [path.file_name(), path.file_stem()].map(|it| it.unwrap_or_default().to_string_lossy());
        match path.is_dir() {
            _ if name.starts_with('.') => {}
            true => walk(&path, &format!("{prefix}{name}/"), above, files)?,
            false => files.push((format!("{prefix}{stem}"), path)),
        }
    }
    above.pop();
    Ok(())
}
