//! A named text, read within the size limits.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::{InputError, Switch, Switches, decode};

/// The most bytes that one kind of input may have.
#[derive(Clone, Copy)]
struct Limit {
    bytes: u64,
    refusal: &'static str,
}

const DATASET: Limit = Limit {
    bytes: 1 << 28,
    refusal: "it is over 256 MiB, the limit for a dataset; split it into several files",
};
const CONFIG: Limit = Limit {
    bytes: 1 << 20,
    refusal: "it is over 1 MiB, the limit for a config; check that it is the right file",
};
pub(super) const INSTANCE_BYTES: usize = 1 << 20;

/// A decoded text, with the name that messages call it by. Its lines end in `\n` alone.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    /// What the user has said about how to read the text. Each puzzle names its own.
    switches: Switches,
    /// The ids of the records that the user asks for, or none for all.
    wanted: Vec<String>,
    is_export: bool,
    /// Those of a folder, with their ids.
    files: Vec<(String, Source)>,
}

impl Source {
    /// Wraps a text that is already decoded.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text = text.into();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        // Files joined end to end have byte-order marks in the middle, and DOS tools end one with Ctrl-Z.
        if text.contains('\u{feff}') {
            text = text.replace('\u{feff}', "");
        }
        text.truncate(text.trim_end_matches('\u{1a}').len());
        if text.contains('\u{1b}') {
            text = console::strip_ansi_codes(&text).into_owned();
        }
        if let Some(unfenced) = without_fence(&text) {
            text = unfenced.to_owned();
        }
        let (switches, wanted, files) = Default::default();
        Self { name: name.into(), text, switches, wanted, is_export: false, files }
    }

    /// Wraps the files of a folder. Its own text lists their hashes and ids, so it changes whenever they do.
    pub(crate) fn of_folder(name: String, files: Vec<(String, Self)>) -> Self {
        let line = |(id, file): &(String, Self)| format!("{:02x?} {id:?}\n", &Sha256::digest(&file.text)[..]);
        let listing: String = files.iter().map(line).collect();
        Self { files, ..Self::new(name, listing) }
    }

    pub(crate) fn is_folder(&self) -> bool {
        !self.files.is_empty()
    }

    /// A folder's files with the first of these extensions that it has, and their ids.
    pub(crate) fn files(&self, extensions: &[&str]) -> impl Iterator<Item = &(String, Self)> {
        let is_there = |extension: &&&str| self.files.iter().any(|(_, file)| file.has_extension(extension));
        let first = extensions.iter().find(is_there);
        self.files
            .iter()
            .filter(move |(_, file)| first.is_some_and(|extension| file.has_extension(extension)))
    }

    /// The length of its text, and of its files' texts.
    pub(crate) fn bytes(&self) -> usize {
        self.text.len() + self.files.iter().map(|(_, file)| file.bytes()).sum::<usize>()
    }

    pub(crate) fn has_extension(&self, extension: &str) -> bool {
        has_extension(Path::new(&self.name), extension)
    }

    /// Wraps an instance that a puzzle exported. It was settled when it was first read, so it raises no doubt now.
    pub(crate) fn exported(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { is_export: true, ..Self::new(name, text) }
    }

    pub(crate) fn is_export(&self) -> bool {
        self.is_export
    }

    /// The file's path, or a word for where else the text came from.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A refusal of what stands on `line`, counted from 1.
    pub fn error(&self, line: usize, cause: impl Display) -> InputError {
        InputError::new(&self.name, Some(line), cause)
    }

    /// A refusal of the text as a whole.
    pub(crate) fn file_error(&self, cause: impl Display) -> InputError {
        InputError::new(&self.name, None, cause)
    }

    /// The file that this text names by `written`, a path that may come from another machine. It is looked for from this
    /// file's folder, then from the working folder, and then by its name alone beside this file.
    ///
    /// A puzzle that [reads](Self::read) such a file makes its content part of each instance's
    /// [`identity`](crate::Capabilities::identity), so that results notice when it changes.
    pub fn locate(&self, written: &str) -> Option<PathBuf> {
        let (folder, path) = (Path::new(&self.name).parent()?, written.replace('\\', "/"));
        let name = path.rsplit('/').next()?;
        let places = [folder.join(written), folder.join(&path), PathBuf::from(&path), folder.join(name)];
        places.into_iter().find(|place| place.is_file())
    }

    /// Reads and decodes a file of up to 256 MiB.
    pub fn read(path: &Path) -> Result<Self, InputError> {
        Self::from_bytes(&path.display().to_string(), read_file(path, DATASET)?)
    }

    /// Reads a config, which has a lower size limit.
    pub(crate) fn read_config(path: &Path) -> Result<Self, InputError> {
        Self::from_bytes(&path.display().to_string(), read_file(path, CONFIG)?)
    }

    /// Reads a file that need not be text.
    pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, InputError> {
        read_file(path, DATASET)
    }

    /// Reads standard input, which need not be text.
    pub(crate) fn read_stdin() -> Result<Vec<u8>, InputError> {
        read_stream("stdin", std::io::stdin().lock(), DATASET)
    }

    /// Decodes a file's bytes, and refuses those that are not text.
    pub(crate) fn from_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Self, InputError> {
        let bytes = bytes.into();
        let text = match decode(&bytes).map_err(|cause| InputError::new(name, None, cause))? {
            // The bytes are the text already, so a large file needs no copy.
            Cow::Borrowed(text) if text.len() == bytes.len() => {
                String::from_utf8(bytes).expect("it is the text")
            }
            text => text.into_owned(),
        };
        Ok(Self::new(name, text))
    }

    /// The same file in another notation. Its lines should keep their numbers.
    pub(crate) fn rewritten(&self, text: String) -> Self {
        let (name, switches, wanted) = (self.name.clone(), self.switches.clone(), self.wanted.clone());
        Self { name, text, switches, wanted, files: Vec::new(), ..*self }
    }

    /// Asks for the records with these ids, so that a fault in another refuses nothing.
    #[must_use]
    pub(crate) fn wanting(self, ids: &[String]) -> Self {
        Self { wanted: ids.into(), ..self }
    }

    pub(super) fn wants(&self, id: &str) -> bool {
        self.wanted.is_empty() || self.wanted.iter().any(|wanted| wanted == id)
    }

    /// Turns a switch on, as its flag would.
    #[must_use]
    pub fn with_switch(mut self, switch: Switch) -> Self {
        self.switches.insert(switch.name.into());
        self
    }

    /// Whether the user has turned this switch on.
    pub fn has_switch(&self, switch: Switch) -> bool {
        self.switches.contains(switch.name)
    }

    #[must_use]
    pub(crate) fn with_switches(self, switches: &Switches) -> Self {
        let files = self.files.into_iter().map(|(id, file)| (id, file.with_switches(switches))).collect();
        Self { switches: switches.clone(), files, ..self }
    }

    pub(crate) fn switches(&self) -> &Switches {
        &self.switches
    }

    /// The lines that are not blank, trimmed, with their numbers.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        (1..).zip(self.text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
    }

    /// The start of the text: enough to guess its form from, in a time that does not grow with it.
    pub(crate) fn head(&self) -> &str {
        &self.text[..self.text.floor_char_boundary(1 << 16)]
    }

    /// Refuses the text of one instance if it is over the limit.
    pub(crate) fn check_instance_size(&self, line: usize, text: &str) -> Result<(), InputError> {
        let cause = "this record is over 1 MiB, the limit for one instance; shorten it";
        if text.len() > INSTANCE_BYTES { Err(self.error(line, cause)) } else { Ok(()) }
    }

    /// Refuses the first of these numbered lines that fails the check.
    pub(crate) fn check_lines<'a, E: Display>(
        &self,
        mut lines: impl Iterator<Item = (usize, &'a str)>,
        check: impl Fn(&str) -> Result<(), E>,
    ) -> Result<(), InputError> {
        lines.try_for_each(|(number, line)| check(line).map_err(|cause| self.error(number, cause)))
    }
}

/// In any letter case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

fn read_file(path: &Path, limit: Limit) -> Result<Vec<u8>, InputError> {
    let name = &path.display().to_string();
    let unreadable = |error| InputError::new(name, None, format!("cannot read it: {error}"));
    let file = File::open(path).map_err(unreadable)?;
    let metadata = file.metadata().map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(InputError::new(name, None, "it is a folder; name a file in it"));
    }
    if metadata.len() > limit.bytes {
        return Err(InputError::new(name, None, limit.refusal));
    }
    // A pipe or a device reports no length, so the read itself is bounded too.
    read_stream(name, file, limit)
}

fn read_stream(name: &str, reader: impl Read, limit: Limit) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    let length = reader.take(limit.bytes + 1).read_to_end(&mut bytes);
    let length = length.map_err(|error| InputError::new(name, None, format!("cannot read it: {error}")))?;
    bytes.shrink_to_fit();
    if length as u64 > limit.bytes { Err(InputError::new(name, None, limit.refusal)) } else { Ok(bytes) }
}

/// What stands inside a Markdown code fence. The opening line stays, blank, so that line numbers hold.
fn without_fence(text: &str) -> Option<&str> {
    let inside = text.trim_end().strip_prefix("```")?.strip_suffix("```")?;
    Some(&inside[inside.find('\n')?..])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(result: Result<impl std::fmt::Debug, InputError>) -> String {
        result.unwrap_err().to_string()
    }

    #[test]
    fn text_loses_its_marks_odd_line_endings_code_fence_and_terminal_colours() {
        assert_eq!(Source::new("a", "\u{feff}a\r\nb\rc\n\u{1a}").text(), "a\nb\nc\n");
        assert_eq!(Source::new("a", "```csv\n\u{1b}[32ma\u{1b}[0m\n```\n").text(), "\na\n");
    }

    #[test]
    fn a_file_or_a_stream_over_its_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, " ".repeat(1 << 20)).unwrap();
        assert_eq!(Source::read_config(file.path()).unwrap().text().len(), 1 << 20);
        file.as_file().set_len((1 << 28) + 1).unwrap();
        assert!(refusal(Source::read_config(file.path())).contains("over 1 MiB"));
        assert!(refusal(Source::read(file.path())).contains("over 256 MiB"));
        assert!(refusal(read_stream("pipe", std::io::repeat(b' '), CONFIG)).contains("over 1 MiB"));
    }

    #[test]
    fn what_is_not_a_text_file_is_refused_by_name() {
        let folder = tempfile::tempdir().unwrap();
        assert!(refusal(Source::read(folder.path())).contains("is a folder"));
        assert!(refusal(Source::read(&folder.path().join("gone.csv"))).contains("gone.csv: cannot read"));
        let zip = &b"PK\x03\x04\x14\0\0\0\x08\x08xl/workbook.xml"[..];
        assert!(refusal(Source::from_bytes("a.xlsx", zip)).starts_with("a.xlsx: it is not a text file"));
    }
}
