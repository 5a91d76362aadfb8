//! Puts the report on disk.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Within a folder of charts, where their narrow forms are.
pub(super) const PHONE_FOLDER: &str = "phone";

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
    let mut current = HashSet::new();
    let folders = [folder.to_owned(), folder.join(PHONE_FOLDER)];
    fs::create_dir_all(&folders[1]).with_context(|| format!("cannot create {}", folders[1].display()))?;
    for (name, content) in files {
        let path = folder.join(name);
        write(&path, content)?;
        current.insert(path);
    }
    for folder in &folders {
        for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if !current.contains(&path) && is_own(&name) && is_signed(&path, &name) {
                fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
            }
        }
    }
    // This fails, as it should, unless the folder is empty.
    _ = fs::remove_dir(&folders[1]);
    Ok(())
}

fn is_signed(path: &Path, name: &str) -> bool {
    [".svg", ".pdf", ".tex"].iter().any(|extension| name.ends_with(extension))
        && fs::read(path).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(&signature(name)))
}
