//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub(crate) struct WriteError {
    path: PathBuf,
    pub cause: io::Error,
}

/// Whatever happens, `path` holds either its old content or all of the new.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), WriteError> {
    // Whatever has this name is lost, and a user may well call a file `model.tmp`.
    let draft = path.with_added_extension("searchlab-draft");
    let written = claim(&draft).and_then(|mut file| {
        let written = write(&mut file).and_then(|()| file.sync_all()).and_then(|()| fs::rename(&draft, path));
        // The first error is the one worth reporting.
        written.inspect_err(|_| _ = fs::remove_file(&draft))
    });
    written.map_err(|cause| WriteError { path: path.to_owned(), cause })
}

/// An empty draft that nobody else writes to. Its name is fixed, so the next writer clears what a killed one left.
fn claim(draft: &Path) -> io::Result<File> {
    loop {
        let file = File::options().write(true).create(true).truncate(false).open(draft)?;
        // Some shared file systems have no locks.
        let is_locked = file.lock().is_ok();
        // The writer before us may have put this very file in its place while we waited.
        if !is_locked || is_at(&file, draft) {
            return file.set_len(0).map(|()| file);
        }
    }
}

/// Whether the path still names this open file.
pub(crate) fn is_at(file: &File, path: &Path) -> bool {
    file.metadata().is_ok_and(|file| path.metadata().is_ok_and(|named| named.ino() == file.ino()))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn writers_at_once_leave_one_whole_file_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        fs::write(folder.path().join("a.searchlab-draft"), [9; 5000]).unwrap();
        let write = |byte| {
            replace(&path, |file| (0..1000).try_for_each(|_| file.write_all(&[byte]))).unwrap();
            let content = fs::read(&path).unwrap();
            assert_eq!(content, [content[0]; 1000]);
        };
        std::thread::scope(|scope| (0..8).for_each(|byte| _ = scope.spawn(move || write(byte))));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
