//! Labels on disk, a small file an instance. Features are not stored, so they can change freely.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use crate::models::digest;
use crate::search::Cost;
use crate::text::hex;

/// The folder's name carries the format's version.
const FOLDER: &str = "labels-v1";

/// An entry that is missing or damaged is worked out again.
pub(crate) struct Cache {
    folder: PathBuf,
    failure: OnceLock<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    /// No smaller budget of expansions labels the instance.
    pub needs: u64,
    pub verdict: Verdict,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Unfinished,
    /// The right moves of each step, with the one that was played first.
    Solved {
        length: Cost,
        steps: Vec<Vec<String>>,
    },
}

impl Cache {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.join(FOLDER), failure: OnceLock::new() }
    }

    /// In the user's cache folder, if there is one.
    pub fn usual() -> Option<Self> {
        Some(Self::new(&etcetera::choose_base_strategy().ok()?.cache_dir().join("searchlab")))
    }

    /// Says so if labels could not be saved, which only costs time.
    pub fn warning(&self) -> Option<String> {
        let cause = self.failure.get()?;
        Some(format!(
            "cannot save labels in {}: {cause}; name another folder with --cache",
            self.folder.display()
        ))
    }

    pub(super) fn read(&self, key: &str) -> Option<Entry> {
        serde_json::from_slice(&fs::read(self.path(key)).ok()?).ok()
    }

    pub(super) fn write(&self, key: &str, entry: &Entry) {
        let save = || {
            fs::create_dir_all(&self.folder)?;
            fs::write(self.path(key), serde_json::to_vec(entry)?)
        };
        if let Err(error) = save() {
            self.failure.get_or_init(|| error.to_string());
        }
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(hex(&digest(key)) + ".json")
    }
}
