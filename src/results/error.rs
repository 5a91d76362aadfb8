//! What can go wrong with a results folder.

use std::io;
use std::path::{Path, PathBuf};

use crate::atomic::WriteError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ResultsError {
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },

    #[error(transparent)]
    Write(#[from] WriteError),

    #[error("{}: not found; name a folder that `searchlab run` wrote", path.display())]
    Missing { path: PathBuf },

    #[error(
        "{}: {cause}; mend or restore the file, or start again with `searchlab run --fresh`",
        path.display()
    )]
    Damaged { path: PathBuf, cause: String },

    #[error("{}, line {line}: {cause}; mend the line, or delete it", path.display())]
    BadLine { path: PathBuf, line: usize, cause: String },

    #[error(
        "{}: the results are in format {found}, and this searchlab reads up to format {newest}; \
         use a newer searchlab",
        path.display()
    )]
    NewerFormat { path: PathBuf, found: u64, newest: u64 },
}

impl ResultsError {
    pub(super) fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { path: path.to_owned(), cause }
    }

    pub(super) fn damaged(path: &Path, cause: impl ToString) -> Self {
        Self::Damaged { path: path.to_owned(), cause: cause.to_string() }
    }
}
