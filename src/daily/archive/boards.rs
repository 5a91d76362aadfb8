//! Storing boards. A board is its id and its cells, wherever those stand inside the outer walls.

use anyhow::{Result, ensure};
use rusqlite::{OptionalExtension, Transaction, params};
use sha2::{Digest, Sha256};

use super::Archive;
use crate::input::Record;
use crate::puzzles::tic_tac_go::Board;
use crate::text::hex;

/// What storing did. Each entry counts once.
#[derive(Default)]
pub(crate) struct Changes {
    pub added: usize,
    pub retitled: usize,
    pub unchanged: usize,
    /// Each id whose cells changed, and the id that its former board now has.
    pub superseded: Vec<(String, String)>,
}

impl Archive {
    /// Stores all the entries or none. One without an id is named after its cells.
    pub(crate) fn store(&self, entries: &[Record<Board>], origin: &str) -> Result<Changes> {
        self.write(|transaction| {
            let mut changes = Changes::default();
            entries.iter().try_for_each(|entry| store(transaction, entry, origin, &mut changes))?;
            Ok(changes)
        })
    }
}

fn store(
    transaction: &Transaction,
    entry: &Record<Board>,
    origin: &str,
    changes: &mut Changes,
) -> Result<()> {
    let hash = hash(&entry.instance);
    let given = entry.id.clone().unwrap_or_else(|| format!("board-{}", &hash[..12]));
    // A superseded board that comes back from a listing stays superseded.
    let former = given.strip_suffix(&superseded_id("", &hash));
    let id = former.unwrap_or(&given);
    let is_taken: bool = transaction.query_row(
        "SELECT count(*) > 0 FROM boards WHERE id = ?1 AND substr(hash, 1, 8) = ?2",
        id.rsplit_once('-').unwrap_or_default(),
        |row| row.get(0),
    )?;
    ensure!(!is_taken, "the id {id} names an earlier board with other cells; give this one another id");

    let find = |query| {
        let read = |row: &rusqlite::Row| <(String, Option<String>)>::try_from(row);
        transaction.query_row(query, [id, &hash], read).optional()
    };
    let same = find("SELECT hash, name FROM boards WHERE id = ?1 AND hash = ?2")?;
    let other = find(
        "SELECT hash, name FROM boards WHERE id = ?1 AND hash != ?2
         AND version = (SELECT max(version) FROM boards WHERE id = ?1)",
    )?;
    let displaced = other.filter(|_| former.is_none());
    let old_title = same.as_ref().or(displaced.as_ref()).and_then(|(_, title)| title.as_ref());
    let title = entry.name.as_ref().or(old_title);

    if same.is_none() {
        let (width, height) = entry.instance.size();
        transaction.execute(
            "INSERT INTO boards (id, hash, version, name, width, height, puzzle, origin)
             SELECT ?1, ?2, coalesce(min(version) - 1, 1), ?3, ?4, ?5, ?6, ?7 FROM boards WHERE id = ?1",
            params![id, hash, title, width, height, entry.instance.symbols(), origin],
        )?;
    } else if title != old_title {
        transaction
            .execute("UPDATE boards SET name = ?3 WHERE id = ?1 AND hash = ?2", params![id, hash, title])?;
    }
    match &displaced {
        Some((old_hash, _)) => {
            transaction.execute(
                "UPDATE boards SET version = (SELECT max(version) + 1 FROM boards WHERE id = ?1)
                 WHERE id = ?1 AND hash = ?2",
                [id, &hash],
            )?;
            changes.superseded.push((id.into(), superseded_id(id, old_hash)));
        }
        None if same.is_none() => changes.added += 1,
        None if title != old_title => changes.retitled += 1,
        None => changes.unchanged += 1,
    }
    Ok(())
}

pub(super) fn superseded_id(id: &str, hash: &str) -> String {
    format!("{id}-{hash:.8}")
}

/// Part of the format: stored boards are found by it.
fn hash(board: &Board) -> String {
    let trimmed = board.trimmed();
    let digest = Sha256::digest(format!("{}:{}", trimmed.size().0, trimmed.symbols()));
    hex(&digest[..16])
}
