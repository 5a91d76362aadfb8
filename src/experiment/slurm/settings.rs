//! A config's `[slurm]` table.

use std::num::NonZeroU32;

use toml::Value;

use super::memory::Memory;
use crate::experiment::Config;
use crate::experiment::config::tables::text_of;
use crate::input::InputError;

const MAX_COUNT: i64 = 100_000;
/// The options of `sbatch` that a submission needs for itself, or with which it would print no job id.
const RESERVED: &[&str] = &[
    "array",
    "chdir",
    "clusters",
    "dependency",
    "error",
    "help",
    "ntasks",
    "output",
    "parsable",
    "quiet",
    "test-only",
    "usage",
    "version",
    "wait",
    "workdir",
    "wrap",
];
/// The options whose values searchlab has to know.
const READ: [&str; 4] = ["cpus-per-task", "mem", "mem-per-cpu", "mem-per-gpu"];
/// The options that say how the hardware threads of a core are used. `sbatch` refuses some of them together.
const OF_THREADS: [&str; 4] = ["threads-per-core", "hint", "ntasks-per-core", "extra-node-info"];

#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub(super) shards: Option<NonZeroU32>,
    pub(super) at_once: Option<NonZeroU32>,
    pub(super) cpus_per_task: Option<NonZeroU32>,
    pub(super) memory: Memory,
    /// Whether the table itself says how hardware threads are used.
    pub(super) places_threads: bool,
    /// As `sbatch` takes them.
    pub(super) options: Vec<String>,
}

impl Settings {
    /// Slurm knows its own options best, so it is left to refuse an unknown one.
    pub(crate) fn read(config: &Config) -> Result<Self, InputError> {
        let mut settings = Self::default();
        for (key, value) in &config.written.slurm {
            let refusal =
                |cause: &str| config.error(key.span(), format!("[slurm]: `{}` {cause}", key.get_ref()));
            let count = || {
                let number = value.as_integer().filter(|number| (1..=MAX_COUNT).contains(number));
                let count = number.and_then(|number| NonZeroU32::new(number as u32));
                count.ok_or_else(|| refusal(&format!("is a whole number from 1 to {MAX_COUNT}")))
            };
            let name = key.get_ref().trim_start_matches('-').replace('_', "-");
            check_name(&name).map_err(|cause| refusal(&cause))?;
            settings.places_threads |= OF_THREADS.iter().any(|option| option.starts_with(&name));
            match (name.as_str(), value) {
                ("mem", Value::Boolean(false)) if settings.memory == Memory::Unstated => {
                    settings.memory = Memory::Unknown;
                }
                (_, Value::Boolean(false)) => {}
                ("mem", _) => settings.memory = Memory::read(&text_of(value), Memory::PerTask),
                ("mem-per-cpu", _) => settings.memory = Memory::read(&text_of(value), Memory::PerCpu),
                ("mem-per-gpu", _) => settings.memory = Memory::Unknown,
                _ => {}
            }
            match (name.as_str(), value) {
                ("shards", _) => settings.shards = Some(count()?),
                ("at-once", _) => settings.at_once = Some(count()?),
                ("cpus-per-task", _) => settings.cpus_per_task = Some(count()?),
                (_, Value::Boolean(false)) => {}
                (_, Value::Boolean(true)) => settings.options.push(format!("--{name}")),
                (_, Value::String(_) | Value::Integer(_) | Value::Datetime(_)) => {
                    settings.options.push(format!("--{name}={}", text_of(value)))
                }
                _ => return Err(refusal("takes a text, a whole number or true")),
            }
        }
        Ok(settings)
    }
}

/// `sbatch` takes the start of an option's name for the whole.
fn check_name(name: &str) -> Result<(), String> {
    let completed =
        |options: &[&'static str]| options.iter().copied().find(|option| option.starts_with(name));
    if name.len() < 2 || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        return Err("is not a long option; write its full name, and its value after the =".into());
    }
    match (completed(RESERVED), completed(&READ)) {
        (Some(option), _) if option == name => Err("is searchlab's to set; remove it".into()),
        (Some(option), _) => Err(format!("is short for `{option}`, which is searchlab's to set; remove it")),
        (_, Some(option)) if option != name => Err(format!("is short for `{option}`; write its full name")),
        _ => Ok(()),
    }
}
