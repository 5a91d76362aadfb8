//! Files that may be pictures of an instance, rather than text.

use std::path::Path;

use anyhow::Result;

use super::{Source, has_extension};

/// Writes down what a file's bytes show, given its name. `None` if they are no picture.
pub(crate) type PictureReader = fn(&str, &[u8]) -> Option<Result<Transcript>>;

/// A file as text.
pub(crate) struct Transcript {
    pub source: Source,
    /// What a picture was taken to show, for the user to check.
    pub seen: Option<String>,
}

impl Transcript {
    /// Decodes a dataset or a picture.
    pub(crate) fn new(name: &str, bytes: Vec<u8>, readers: &[PictureReader]) -> Result<Self> {
        let picture = readers.iter().find_map(|read| read(name, &bytes));
        picture.unwrap_or_else(|| Ok(Source::from_bytes(name, bytes)?.into()))
    }
}

impl From<Source> for Transcript {
    fn from(source: Source) -> Self {
        Self { source, seen: None }
    }
}

pub(crate) fn has_picture_extension(path: &Path) -> bool {
    ["png", "jpg", "jpeg", "webp", "heic"].iter().any(|known| has_extension(path, known))
}
