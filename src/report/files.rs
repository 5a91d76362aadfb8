//! Puts the report on disk.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::charts::{Chart, SIGNATURE};

pub(super) fn write(path: &Path, content: &str) -> Result<()> {
    fs::write(path, content).with_context(|| format!("cannot write {}", path.display()))
}

/// Also removes the charts of an earlier report, known by their signature, so that none goes stale.
pub(super) fn write_charts<'a>(out: &Path, charts: impl Iterator<Item = &'a Chart>) -> Result<()> {
    let folder = out.join("charts");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut current = HashSet::new();
    for chart in charts {
        let path = folder.join(&chart.file);
        write(&path, &chart.svg)?;
        current.insert(path);
    }
    for entry in fs::read_dir(&folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let path = entry?.path();
        if !current.contains(&path) && is_our_chart(&path) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    Ok(())
}

/// The signature holds the file's name, so a copy that the user keeps under another name is spared.
fn is_our_chart(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.ends_with(".svg")
        && fs::read_to_string(path).is_ok_and(|svg| svg.ends_with(&format!("<!-- {SIGNATURE} {name} -->\n")))
}
