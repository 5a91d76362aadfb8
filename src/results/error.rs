//! What can go wrong with a results folder.

use std::fmt::Display;
use std::io;
use std::path::Path;

use anyhow::{Error, anyhow};

pub(super) fn failed(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| anyhow!("{}: {cause}", path.display())
}

pub(super) fn damaged(path: &Path, cause: impl Display) -> Error {
    anyhow!(
        "{}: {cause}; mend or restore the file, or start again with `searchlab run --fresh`",
        path.display()
    )
}
