//! Reads a `[define]` table that names a program. What can be known to be wrong is refused before any run.

use std::env;
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path, PathBuf};

use toml::Value;

use super::Program;
use super::program::PLACEHOLDERS;
use crate::experiment::Dataset;
use crate::experiment::provenance::fingerprint;
use crate::options::OptionError;
use crate::puzzles::Instance;

const KEYS: [&str; 3] = ["command", "threads", "trust_claims"];

impl Program {
    pub(crate) fn read(table: &toml::Table, folder: &Path) -> Result<Self, OptionError> {
        match table.keys().find(|key| !KEYS.contains(&key.as_str())) {
            Some(key) if key == "strategy" => {
                return Err(OptionError::new("it has both `strategy` and `command`; remove one"));
            }
            Some(key) => return Err(OptionError::unknown("key", key, KEYS)),
            None => {}
        }
        let command = table.get("command").and_then(words).filter(|words| !words.is_empty()).ok_or_else(|| {
            OptionError::new("`command` is a list of words, as no shell reads it; write [\"./solver\", \"{instance}\"]")
        })?;
        let threads =
            table.get("threads").map_or(Some(1), Value::as_integer).filter(|n| (1..=4096).contains(n));
        let threads =
            threads.ok_or_else(|| OptionError::new("`threads` is a whole number from 1 to 4096"))?;
        let trust_claims = table.get("trust_claims").map_or(Some(false), Value::as_bool);
        let trust_claims = trust_claims.ok_or_else(|| OptionError::new("`trust_claims` is true or false"))?;
        let folder = path::absolute(Path::new(".").join(folder)).map_err(OptionError::new)?;
        let executable = locate(&command[0], &folder)?;
        let values = command[1..].iter().filter_map(|argument| argument.rsplit('=').next());
        let files = values.map(|value| folder.join(value)).filter(|path| path.is_file());
        let build = fingerprint([executable.clone()].into_iter().chain(files));
        Ok(Self { command, executable, folder, build, threads: threads as u32, trust_claims })
    }

    /// Refuses a dataset whose puzzle does not export the files that the command asks for.
    pub(crate) fn check(&self, dataset: &Dataset) -> Result<(), OptionError> {
        let files: Vec<_> = dataset.instances[0].export().into_iter().map(|(name, _)| name).collect();
        let puzzle = dataset.puzzle.name();
        if !files.contains(&Instance::FILE) {
            return Err(OptionError::new(format!(
                "{puzzle} cannot hand an instance to a program; implement Puzzle::export for it"
            )));
        }
        let known = || files.iter().copied().chain(PLACEHOLDERS);
        let is_word =
            |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || "._".contains(c));
        let values = self.command.iter().filter_map(|argument| argument.rsplit('=').next());
        let mut asked = values.filter_map(|value| value.strip_prefix('{')?.strip_suffix('}')).filter(is_word);
        match asked.find(|&name| known().all(|known| known != name)) {
            Some(name) => Err(OptionError::unknown(&format!("{puzzle} placeholder"), name, known())),
            None => Ok(()),
        }
    }
}

fn words(list: &Value) -> Option<Vec<String>> {
    let word = |value: &Value| match value {
        Value::String(text) => Some(text.clone()),
        Value::Integer(_) | Value::Float(_) | Value::Boolean(_) => Some(value.to_string()),
        _ => None,
    };
    list.as_array()?.iter().map(word).collect()
}

/// As a shell in `folder` would.
fn locate(program: &str, folder: &Path) -> Result<PathBuf, OptionError> {
    let is_executable = |path: &PathBuf| {
        path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
    };
    let beside = folder.join(program);
    let found = if program.contains('/') {
        Some(beside.clone()).filter(is_executable)
    } else {
        let search_path = env::var_os("PATH").unwrap_or_default();
        env::split_paths(&search_path).map(|place| folder.join(place).join(program)).find(is_executable)
    };
    let cause = match (program.contains('/'), beside.is_file()) {
        (true, true) => "is not executable; use chmod +x, or put its interpreter before it",
        (false, true) => "is not on the PATH; put ./ before it",
        _ if program.contains(' ') => "was not found; make each argument a word of its own in the list",
        (true, false) => "was not found; a path is relative to the config",
        (false, false) => "is not on the PATH; install it, or give its path",
    };
    found.ok_or_else(|| OptionError::new(format!("the program `{program}` {cause}")))
}
