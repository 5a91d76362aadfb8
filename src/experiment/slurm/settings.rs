//! A config's `[slurm]` table.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use toml::{Spanned, Value};

use crate::experiment::Config;
use crate::input::InputError;

const DEFAULT_SHARDS: NonZeroU32 = NonZeroU32::new(16).unwrap();
const MAX_COUNT: i64 = 100_000;
/// The options of `sbatch` that a submission needs for itself.
const RESERVED: [&str; 11] = [
    "array",
    "chdir",
    "clusters",
    "dependency",
    "error",
    "ntasks",
    "output",
    "parsable",
    "test-only",
    "wait",
    "wrap",
];

pub(crate) type Table = BTreeMap<Spanned<String>, Value>;

#[derive(Clone)]
pub(crate) struct Settings {
    pub(super) shards: NonZeroU32,
    pub(super) at_once: Option<NonZeroU32>,
    pub(super) cpus_per_task: Option<NonZeroU32>,
    /// As `sbatch` takes them.
    pub(super) options: Vec<String>,
}

impl Settings {
    /// Slurm knows its own options best, so it is left to refuse an unknown one.
    pub(crate) fn read(config: &Config) -> Result<Self, InputError> {
        let mut settings =
            Self { shards: DEFAULT_SHARDS, at_once: None, cpus_per_task: None, options: Vec::new() };
        for (key, value) in &config.written.slurm {
            let refusal =
                |cause: &str| config.error(key.span(), format!("[slurm]: `{}` {cause}", key.get_ref()));
            let count = || {
                let number = value.as_integer().filter(|number| (1..=MAX_COUNT).contains(number));
                let count = number.and_then(|number| NonZeroU32::new(number as u32));
                count.ok_or_else(|| refusal(&format!("is a whole number from 1 to {MAX_COUNT}")))
            };
            let name = key.get_ref().trim_start_matches('-').replace('_', "-");
            match (name.as_str(), value) {
                ("shards", _) => settings.shards = count()?,
                ("at-once", _) => settings.at_once = Some(count()?),
                ("cpus-per-task", _) => settings.cpus_per_task = Some(count()?),
                (name, _) if RESERVED.contains(&name) => {
                    return Err(refusal("is searchlab's to set; remove it"));
                }
                (name, _) if name.len() < 2 => {
                    return Err(refusal("is not a long option; write its full name"));
                }
                (_, Value::Boolean(false)) => {}
                (_, Value::Boolean(true)) => settings.options.push(format!("--{name}")),
                (_, Value::String(text)) => settings.options.push(format!("--{name}={text}")),
                (_, Value::Integer(_) | Value::Datetime(_)) => {
                    settings.options.push(format!("--{name}={value}"))
                }
                _ => return Err(refusal("takes a text, a whole number or true")),
            }
        }
        Ok(settings)
    }
}
