//! Hashes of the binary and of other files.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::LazyLock;

use sha2::{Digest, Sha256};

use crate::process::own_code;
use crate::text::hex;

const UNKNOWN: &str = "unknown";

/// The `build` column. Reading the binary takes longer than many a search, so it waits to be asked for.
pub(crate) fn build() -> &'static str {
    static BUILD: LazyLock<String> =
        LazyLock::new(|| own_code().map_or_else(|_| UNKNOWN.into(), |binary| fingerprint([binary])));
    &BUILD
}

/// A short hash of these files' contents.
pub(crate) fn fingerprint(files: impl IntoIterator<Item = PathBuf>) -> String {
    let (mut hasher, mut buffer) = (Sha256::new(), vec![0; 1 << 16]);
    let read = files.into_iter().try_for_each(|path| -> io::Result<()> {
        let mut file = File::open(path)?;
        while let count @ 1.. = file.read(&mut buffer)? {
            hasher.update(&buffer[..count]);
        }
        Ok(())
    });
    read.map_or_else(|_| UNKNOWN.into(), |()| hex(&hasher.finalize()[..6]))
}
