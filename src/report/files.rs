//! Puts the report on disk.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Stands in every chart and table. It holds the file's name, so a copy under another name is not ours.
pub(super) fn signature(file: &str) -> String {
    format!("searchlab chart {file}")
}

pub(super) fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, content).with_context(|| format!("cannot write {}", path.display()))
}

/// Also removes the earlier files that have a signature and a name that `is_own`, so that none goes stale.
pub(super) fn write_signed<'a>(
    folder: &Path,
    files: impl Iterator<Item = (&'a str, &'a [u8])>,
    is_own: impl Fn(&str) -> bool,
) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut current = HashSet::new();
    for (name, content) in files {
        let path = folder.join(name);
        write(&path, content)?;
        current.insert(path);
    }
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if !current.contains(&path) && is_own(&name) && is_signed(&path, &name) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    Ok(())
}

fn is_signed(path: &Path, name: &str) -> bool {
    [".svg", ".pdf", ".tex"].iter().any(|extension| name.ends_with(extension))
        && fs::read(path).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(&signature(name)))
}
