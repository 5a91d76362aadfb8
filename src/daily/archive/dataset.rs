//! An archive as a dataset.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::Archive;
use crate::daily::Day;
use crate::input::Source;

/// The boards of an archive as text. `None` if the file is no SQLite database.
pub(crate) fn transcribe(path: &Path) -> Option<Result<Source>> {
    let mut header = [0; 16];
    // A look into a pipe would use up its bytes.
    path.is_file().then(|| File::open(path))?.ok()?.read_exact(&mut header).ok()?;
    (&header == b"SQLite format 3\0").then(|| {
        let archive = Archive::open(path)?;
        Ok(archive.source(&archive.days()?))
    })
}

impl Archive {
    /// Some of its boards as JSON Lines.
    pub(in crate::daily) fn source<'a>(&self, days: impl IntoIterator<Item = &'a Day>) -> Source {
        let lines = days.into_iter().map(|Day { id, title, board, .. }| {
            let (width, height) = board.size();
            let record =
                json!({"id": id, "name": title, "width": width, "height": height, "puzzle": board.symbols()});
            format!("{record}\n")
        });
        Source::new(self.path.display().to_string(), lines.collect::<String>())
    }
}
