//! The archive: one SQLite file of boards and results.
//!
//! Every write is one transaction, which takes the write lock before it reads. The rollback journal
//! leaves a single file at rest, which can be copied or committed.

mod boards;
mod read;
mod results;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use etcetera::BaseStrategy;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

pub(crate) use boards::Changes;
pub(crate) use read::transcribe;

/// SQLite's `user_version`. Whatever raises it must go on opening tests/fixtures/archive-v1.sqlite.
const FORMAT: i32 = 1;
/// SQLite's `application_id`, which tells an archive from other databases.
const APPLICATION: i32 = i32::from_be_bytes(*b"SLab");
/// How long to wait for another writer.
const PATIENCE: Duration = Duration::from_secs(60);
const NO_ARCHIVE: &str = "it is not a searchlab archive, and was left as it is; name another file";

pub(crate) struct Archive {
    connection: Connection,
    pub path: PathBuf,
}

impl Archive {
    /// The file that `--archive` names, or else the one in the user's data folder.
    pub(crate) fn locate(named: Option<PathBuf>) -> Result<PathBuf> {
        named.map(Ok).unwrap_or_else(|| {
            let folders = etcetera::choose_base_strategy().context("no data folder; use --archive")?;
            Ok(folders.data_dir().join("searchlab/archive.sqlite"))
        })
    }

    /// Opens an archive that exists.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        if fs::metadata(path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
            bail!("{}: no such archive; `daily fetch` or `daily import` starts one", path.display());
        }
        Self::open_or_create(path)
    }

    pub(crate) fn open_or_create(path: &Path) -> Result<Self> {
        let connection = connect(path).map_err(|error| explain(path, error))?;
        let archive = Self { connection, path: path.into() };
        if archive.transact(TransactionBehavior::Deferred, is_blank)? {
            archive.write(|transaction| {
                // Another process may have come first.
                if is_blank(transaction)? {
                    transaction.execute_batch(include_str!("schema.sql"))?;
                    transaction.pragma_update(None, "application_id", APPLICATION)?;
                    transaction.pragma_update(None, "user_version", FORMAT)?;
                }
                Ok(())
            })?;
        }
        Ok(archive)
    }

    fn write<T>(&self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    fn transact<T>(
        &self,
        behaviour: TransactionBehavior,
        work: impl FnOnce(&Transaction) -> Result<T>,
    ) -> Result<T> {
        let attempt = || {
            let transaction = Transaction::new_unchecked(&self.connection, behaviour)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        attempt().map_err(|error| explain(&self.path, error))
    }
}

fn connect(path: &Path) -> Result<Connection> {
    // SQLite gives names such as `:memory:` and `file:…` other meanings.
    let path = std::path::absolute(path)?;
    match fs::metadata(&path) {
        Ok(found) if found.is_dir() => bail!("it is a folder; name a file in it"),
        // SQLite would take a file of one byte for an empty one, and overwrite it.
        Ok(found) => ensure!(found.is_file() && found.len() != 1, NO_ARCHIVE),
        Err(_) => path.parent().map_or(Ok(()), fs::create_dir_all).context("cannot make its folder")?,
    }
    // Readers ask to write too, since the first to come after a crash has to roll it back.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}

/// Whether the database is still empty. Refuses one that is neither that nor an archive that we can read.
fn is_blank(transaction: &Transaction) -> Result<bool> {
    let number = |query| transaction.query_row(query, [], |row| row.get::<_, i32>(0));
    let tables = number("SELECT count(*) FROM sqlite_schema")?;
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (0, 0) if tables == 0 => Ok(true),
        (APPLICATION, FORMAT) => Ok(false),
        (APPLICATION, format) if format > FORMAT => bail!(
            "a newer searchlab wrote this archive in format {format}, and this one reads up to {FORMAT}; \
             upgrade searchlab"
        ),
        _ => bail!(NO_ARCHIVE),
    }
}

fn explain(path: &Path, error: Error) -> Error {
    let cause = match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        Some(ErrorCode::NotADatabase) => NO_ARCHIVE,
        Some(ErrorCode::DatabaseCorrupt) => "the archive is damaged; restore a copy, or start another",
        Some(ErrorCode::DatabaseBusy) => {
            "another program keeps the archive locked; try again when it is done"
        }
        Some(ErrorCode::DiskFull) => "the disk is full; free some space and try again",
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => {
            "cannot open or change the archive; check its permissions and its folder's"
        }
        _ => return error.context(path.display().to_string()),
    };
    anyhow!("{}: {cause}", path.display())
}
