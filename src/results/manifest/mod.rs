//! manifest.json: what was run, with what, on which machine.

pub(super) mod dataset;
pub(super) mod facts;
mod origin;
pub(super) mod presentation;
pub(super) mod shard;
mod union;

use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::shard::{Planned, Shard};
use super::error::damaged;
use super::{Dataset, Facts, Presentation};
use crate::learn::Evaluation;

/// The version of a results folder as a whole. Added columns and keys do not raise it.
pub(crate) const FORMAT_VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Manifest {
    pub format_version: u64,
    pub name: String,
    /// In the config's order, which the report keeps.
    pub strategies: Vec<String>,
    pub limits: Limits,
    pub repeats: u32,
    pub seed: u64,
    /// The resolved config. Reports get committed, so an absolute path in it is stored as its file name.
    pub config: Value,
    pub datasets: Vec<Dataset>,
    pub tool_version: String,
    pub build: String,
    pub compiler: String,
    pub cpu: String,
    pub jobs: usize,
    #[serde(default, skip_serializing_if = "Presentation::is_default")]
    pub report: Presentation,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    /// Only a merge of folders that differ has these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub origins: Vec<Origin>,
    /// Only shards and their merge have these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub planned: Vec<Planned>,
    /// What a `[ranker]` table asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranker: Vec<Evaluation>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tables: Vec<SharedTable>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub instances: Vec<Facts>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub confirmed: Vec<Confirmation>,
}

/// A strategy's rows from one build, of which a sample came out the same when another made them again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Confirmation {
    pub domain: String,
    pub strategy: String,
    pub build: String,
    pub by: String,
}

/// A table that was readied before the runs, and that none of them counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SharedTable {
    pub name: String,
    pub bytes: u64,
    pub time_ms: f64,
    /// And not read from the cache.
    pub built: bool,
}

/// The budget of one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub time_ms: Option<f64>,
    pub expansions: Option<u64>,
    pub memory_bytes: Option<u64>,
}

/// The keys of a manifest that can differ between the folders of one merge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub(super) name: String,
    pub(super) limits: Limits,
    pub(super) repeats: u32,
    pub(super) seed: u64,
    pub(super) tool_version: String,
    pub(super) build: String,
    pub(super) compiler: String,
    pub(super) cpu: String,
    pub(super) jobs: usize,
    /// The names of those that were run there. None means any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) datasets: Vec<String>,
}

impl Manifest {
    /// The memory limit that the config gave. Without one, `limits` has the default that the runs got.
    pub(crate) fn stated_memory(&self) -> Option<u64> {
        self.config["limits"]["memory_bytes"].as_u64()
    }

    pub(super) fn parse(path: &Path, text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            format_version: u64,
        }

        // The version comes first: a newer format need not have today's keys.
        let damaged = |cause| damaged(path, cause);
        let found = serde_json::from_str::<Versioned>(text).map_err(damaged)?.format_version;
        ensure!(
            found <= FORMAT_VERSION,
            "{}: the results are in format {found}, and this searchlab reads up to format {FORMAT_VERSION}; \
             use a newer searchlab",
            path.display()
        );
        serde_json::from_str(text).map_err(damaged)
    }

    pub(super) fn to_json(&self) -> serde_json::Result<String> {
        let mut stored = Self { format_version: FORMAT_VERSION, ..self.clone() };
        shorten_absolute_paths(&mut stored.config);
        Ok(serde_json::to_string_pretty(&stored)? + "\n")
    }
}

fn shorten_absolute_paths(value: &mut Value) {
    match value {
        Value::String(text) => {
            let path = Path::new(text);
            if let Some(name) = path.file_name().filter(|_| path.is_absolute()) {
                *text = name.to_string_lossy().into_owned();
            }
        }
        Value::Array(values) => values.iter_mut().for_each(shorten_absolute_paths),
        Value::Object(entries) => entries.values_mut().for_each(shorten_absolute_paths),
        _ => {}
    }
}
