//! Tells whether anybody else has written to a folder's rows. Some shared file systems keep locks to one host.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use super::RUNS_FILE;

/// Which file runs.csv is, and its length. Rows are only ever appended, or written to a new file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stamp(Option<(u64, u64)>);

impl Stamp {
    pub(crate) fn of(folder: &Path) -> io::Result<Self> {
        // Opening makes an NFS client ask the server, where a bare `stat` would answer from its cache.
        match File::open(folder.join(RUNS_FILE)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Self(None)),
            opened => Self::of_file(&opened?),
        }
    }

    pub(super) fn of_file(file: &File) -> io::Result<Self> {
        file.metadata().map(|file| Self(Some((file.ino(), file.len()))))
    }

    pub(super) fn grow(&mut self, bytes: u64) {
        self.0 = self.0.map(|(inode, length)| (inode, length + bytes));
    }

    pub(crate) fn check(self, folder: &Path) -> io::Result<()> {
        if Self::of(folder)? == self {
            return Ok(());
        }
        Err(io::Error::other(
            "another process, perhaps on another host, has written rows that this one has not read",
        ))
    }
}
