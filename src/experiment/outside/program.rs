//! Any program as a strategy.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;

use super::{Scratch, answer};
use crate::harness::Attempt;
use crate::process::Job;
use crate::puzzles::Instance;
use crate::results::Row;
use crate::search::Limits;

/// The placeholders beside the puzzle's files, in the order in which `run` gives their values.
pub(super) const PLACEHOLDERS: [&str; 5] = ["domain", "seed", "time", "memory", "scratch"];

/// A `[define]` table with a `command`.
pub(crate) struct Program {
    /// As written.
    pub(super) command: Vec<String>,
    /// Where its first word was found.
    pub(super) executable: PathBuf,
    /// The config's.
    pub(super) folder: PathBuf,
    /// The `build` column: a hash of the executable, and of the scripts and other files that the command names.
    pub(crate) build: String,
    pub(super) threads: u32,
    pub(super) trust_claims: bool,
}

impl Program {
    /// The `options` column, where no value may hold a `;`.
    pub(crate) fn options(&self) -> String {
        let command = serde_json::json!(self.command).to_string().replace(';', "\\u003b");
        format!("{}{command}; threads={}; trust_claims={}", Row::OUTSIDE, self.threads, self.trust_claims)
    }

    pub(crate) fn run(&self, instance: &Instance, limits: Limits, seed: u64) -> Result<Attempt> {
        let scratch = Scratch::new()?;
        let values = [
            instance.domain.into(),
            // Many programs keep their seed in a signed 32-bit number.
            (seed >> 33).to_string().into(),
            limits.time.map_or(0.0, |time| time.as_secs_f64()).to_string().into(),
            limits.memory.unwrap_or(0).to_string().into(),
            scratch.0.path().into(),
        ];
        let mut values: Vec<(&str, OsString)> = PLACEHOLDERS.into_iter().zip(values).collect();
        for (name, content) in instance.export() {
            values.push((name, scratch.write(name, &content)?.into()));
        }
        let arguments = self.command[1..].iter().map(|argument| fill(argument, &values));
        let job = Job {
            command: [self.executable.clone().into()].into_iter().chain(arguments).collect(),
            working_folder: self.folder.clone().into(),
            input: scratch.0.path().join(Instance::FILE).into(),
            scratch: scratch.0.path().into(),
            wall: limits.time,
            cpu: limits.time.map(|time| time.saturating_mul(self.threads)),
            memory: limits.memory,
        };
        Ok(answer::judge(instance, &job.run()?, self.trust_claims))
    }
}

/// Replaces each known `{name}`. Other braces stay, since scripts are full of them.
fn fill(argument: &str, values: &[(&str, OsString)]) -> OsString {
    let mut pieces = argument.split('{');
    let mut filled = OsString::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let known = |(name, value): &(&str, OsString)| {
            Some((value.clone(), piece.strip_prefix(name)?.strip_prefix('}')?))
        };
        let (value, rest) = values.iter().find_map(known).unwrap_or(("{".into(), piece));
        filled.push(value);
        filled.push(rest);
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_placeholders_are_filled_and_only_once() {
        let values = [("a", "{b}".into()), ("b", "2".into())];
        assert_eq!(fill("--x={a},{{b}} ${c} {ab} {", &values), "--x={b},{2} ${c} {ab} {");
    }
}
