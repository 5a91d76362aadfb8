//! Reading the archive's boards, as days or as a dataset.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Error, Result};
use rusqlite::{Row, Transaction, TransactionBehavior};
use serde_json::json;

use super::boards::superseded_id;
use super::{Archive, results};
use crate::daily::Day;
use crate::input::{Source, dates};
use crate::puzzles::tic_tac_go::Board;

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
    pub(in crate::daily) fn source(&self, days: &[Day]) -> Source {
        let lines = days.iter().map(|Day { id, title, board, .. }| {
            let (width, height) = board.size();
            let record =
                json!({"id": id, "name": title, "width": width, "height": height, "puzzle": board.symbols()});
            format!("{record}\n")
        });
        Source::new(self.path.display().to_string(), lines.collect::<String>())
    }

    /// Every board, in order of id and so of date, each superseded one before its successor.
    pub(crate) fn days(&self) -> Result<Vec<Day>> {
        self.transact(TransactionBehavior::Deferred, |transaction| {
            let mut query = transaction.prepare(
                "SELECT *, version < max(version) OVER (PARTITION BY id) AS superseded
                 FROM boards ORDER BY id, version",
            )?;
            query.query_and_then([], |row| day(transaction, row))?.collect()
        })
    }
}

fn day(transaction: &Transaction, row: &Row) -> Result<Day> {
    let text = |column| row.get::<_, String>(column);
    let side = |column| row.get::<_, u8>(column).map(usize::from);
    let (id, key, is_superseded) = (text("id")?, row.get("key")?, row.get("superseded")?);
    let damaged = || format!("board {id} is damaged; restore a copy of the archive, or start another");
    let board = Board::from_symbols(&text("puzzle")?, side("width")?, side("height")?);
    let board = board.map_err(Error::msg).with_context(damaged)?;
    let results = results::read(transaction, key).with_context(damaged)?;
    results.iter().try_for_each(|result| results::replay(&board, &result.run)).with_context(damaged)?;
    Ok(Day {
        date: dates::parse(&id).ok(),
        id: if is_superseded { superseded_id(&id, &text("hash")?) } else { id },
        title: row.get("name")?,
        board,
        is_superseded,
        origin: text("origin")?,
        results,
        key,
    })
}
