//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub(crate) struct WriteError {
    path: PathBuf,
    cause: io::Error,
}

/// Whatever happens, `path` holds either its old content or all of the new.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), WriteError> {
    // Whatever has this name is lost, and a user may well call a file `model.tmp`.
    let draft = path.with_added_extension("searchlab-draft");
    let written = File::create(&draft).and_then(|mut file| {
        write(&mut file)?;
        file.sync_all()?;
        fs::rename(&draft, path)
    });
    if written.is_err() {
        // The first error is the one worth reporting.
        fs::remove_file(&draft).ok();
    }
    written.map_err(|cause| WriteError { path: path.to_owned(), cause })
}
