//! The cache of shared tables on disk.
//!
//! A file is a header and the table's words. The header has the format, and a checksum that covers the
//! table's name, version and words, so a file that is damaged, half written or renamed is built again.
//! Files are written in place and without a lock: two processes that build at once write the same bytes.
//! A cache that cannot be written costs only the time to build.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use twox_hash::XxHash3_64;

use crate::search::{Block, Limit, Meter, Word};

/// Names the cache's folder.
const VARIABLE: &str = "SEARCHLAB_CACHE";

const FORMAT: &[u8; 24] = b"searchlab table, form 1\n";
const HEADER: usize = FORMAT.len() + size_of::<u64>();

/// A smaller table is built about as fast as it is read.
const WORTH_KEEPING: usize = 1 << 18;

pub(super) struct Cache(Option<PathBuf>);

impl Cache {
    pub fn of_user() -> Self {
        let named = std::env::var_os(VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("searchlab"));
        // The unit tests are of the builders, and must not be answered from an earlier build's files.
        Self(named.or_else(usual).filter(|_| !cfg!(test)).map(|folder| folder.join("tables")))
    }

    /// Reads a table, or builds and keeps it. Also says what was wrong with the cache, if anything.
    pub fn fetch(
        &self,
        name: &str,
        version: u32,
        meter: &Meter,
        build: impl FnOnce() -> Result<Block, Limit>,
    ) -> Result<(Block, Option<String>), Limit> {
        let file_name = format!("{name}.v{version}.table");
        let Some(path) = self.0.as_ref().map(|folder| folder.join(&file_name)) else {
            return Ok((build()?, None));
        };
        let mut warning = match read(&path, &file_name, meter) {
            Ok(words) => return Ok((words, None)),
            Err(error) if error.kind() != ErrorKind::InvalidData => None,
            Err(_) => Some(format!("{} was damaged or half written, and is built again", path.display())),
        };
        let words = build()?;
        if size_of_val(&*words) >= WORTH_KEEPING
            && let Err(error) = write(&path, &file_name, &words)
        {
            // What is left of it would only take up the room that was lacking.
            _ = fs::remove_file(&path);
            warning = Some(format!(
                "cannot write {}: {error}; the table will be built again next time, unless {VARIABLE} names another folder",
                path.display()
            ));
        }
        Ok((words, warning))
    }
}

fn header(file_name: &str, words: &[Word]) -> Vec<u8> {
    let checksum =
        XxHash3_64::oneshot_with_seed(XxHash3_64::oneshot(file_name.as_bytes()), bytemuck::cast_slice(words));
    // In the machine's own byte order, as the words are, so that a machine of the other order builds its own.
    [&FORMAT[..], &checksum.to_ne_bytes()].concat()
}

fn read(path: &Path, file_name: &str, meter: &Meter) -> io::Result<Block> {
    let mut file = File::open(path)?;
    let bytes = (file.metadata()?.len() as usize).checked_sub(HEADER).filter(|bytes| bytes.is_multiple_of(8));
    let words = bytes.ok_or(ErrorKind::InvalidData)? / size_of::<Word>();
    let (mut stored, mut words) =
        ([0; HEADER], Block::new(words, meter).map_err(|_| ErrorKind::OutOfMemory)?);
    file.read_exact(&mut stored)?;
    file.read_exact(bytemuck::cast_slice_mut(&mut words))?;
    if header(file_name, &words) == stored { Ok(words) } else { Err(ErrorKind::InvalidData.into()) }
}

fn write(path: &Path, file_name: &str, words: &[Word]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // Truncating would spoil the file for a process that has just finished it.
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(&header(file_name, words))?;
    file.write_all(bytemuck::cast_slice(words))?;
    file.set_len((HEADER + size_of_val(words)) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::budget::meter::Limits;

    /// Whether the table had to be built, and the warning.
    fn fetch(folder: &Path, name: &str, version: u32) -> (bool, Option<String>) {
        let (meter, mut built) = (Meter::new(Limits::default()), false);
        let build = || {
            built = true;
            let mut words = Block::new(WORTH_KEEPING / 4, &meter)?;
            words.iter_mut().zip(0..).for_each(|(word, value)| *word = value);
            Ok(words)
        };
        let (words, warning) = Cache(Some(folder.into())).fetch(name, version, &meter, build).unwrap();
        assert!(words.iter().copied().eq(0..WORTH_KEEPING as Word / 4));
        (built, warning)
    }

    #[test]
    fn a_table_is_built_once_for_each_name_and_version() {
        let folder = tempfile::tempdir().unwrap();
        let built = [("a", 1), ("a", 1), ("a", 2), ("b", 1), ("a", 1)]
            .map(|(name, version)| fetch(folder.path(), name, version));
        assert_eq!(built, [true, false, true, true, false].map(|built| (built, None)));
    }

    #[test]
    fn a_damaged_half_written_or_renamed_file_is_built_again_and_mended() {
        let folder = tempfile::tempdir().unwrap();
        let [whole, other] = ["a", "b"].map(|name| {
            fetch(folder.path(), name, 1);
            fs::read(folder.path().join(format!("{name}.v1.table"))).unwrap()
        });
        let mut flipped = whole.clone();
        flipped[70_000] ^= 1;
        for bytes in
            [&flipped, &other, &whole[..4096], &whole[..4099], &[][..], &[&whole[..], &[0; 8]].concat()]
        {
            fs::write(folder.path().join("a.v1.table"), bytes).unwrap();
            let (built, warning) = fetch(folder.path(), "a", 1);
            assert!(built && warning.unwrap().contains("damaged"));
            assert_eq!(fetch(folder.path(), "a", 1), (false, None));
        }
    }

    #[test]
    fn several_builders_at_once_leave_a_whole_file() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(|| fetch(folder.path(), "a", 1))));
        assert_eq!(fetch(folder.path(), "a", 1), (false, None));
    }

    #[test]
    fn a_cache_that_cannot_be_written_costs_only_time() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for _ in 0..2 {
            let (built, warning) = fetch(file.path(), "a", 1);
            assert!(built && warning.unwrap().starts_with("cannot write"));
        }
    }
}
