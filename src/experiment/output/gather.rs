//! Merges several results folders into one.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::folder::refuse_other_report;
use crate::experiment::Folder;
use crate::report;

/// Makes `out` a results folder that holds the runs of `folders`. It may be one of them.
/// Returns the warnings of the merge, and where the rows went that `out` had and the merge lacks.
pub(crate) fn gather(folders: &[PathBuf], out: &Path) -> Result<(Vec<String>, Option<PathBuf>)> {
    let mut merged = report::merge(folders)?;
    refuse_other_report(out, &merged.manifest)?;
    let target = Folder::claim(out)?;
    let old = target.results()?.unwrap_or_default();
    let mut rows: HashMap<_, _> = old.rows.iter().map(|row| (row.key(), row)).collect();
    for row in &mut merged.rows {
        if let Some(&old) = rows.get(&row.key()).filter(|&&old| old == row) {
            // What the user has written in the target counts first.
            let others = std::mem::replace(&mut row.user_cells, old.user_cells.clone());
            row.user_cells.complete(&others);
            rows.remove(&old.key());
        }
    }
    let aside = if rows.is_empty() { target.moved_to.clone() } else { target.set_aside()? };
    target.write(&mut merged)?;
    Ok((merged.warnings, aside))
}
