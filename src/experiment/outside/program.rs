//! Any program as a strategy.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::{Definition, Scratch, answer, held_back_at};
use crate::harness::Attempt;
use crate::options::OptionColumn;
use crate::process::{Ending, Job};
use crate::puzzles::Instance;
use crate::results::Reported;
use crate::search::Limits;

/// The placeholders beside the puzzle's files, in the order in which `run` gives their values.
pub(super) const PLACEHOLDERS: [&str; 5] = ["domain", "seed", "time", "memory", "scratch"];

/// A [`Definition`] with one value for each parameter.
pub(crate) struct Program {
    pub(super) definition: Definition,
    /// Its parameters and their values.
    pub(super) parameters: Vec<(String, String)>,
    /// Where its first word was found.
    pub(super) executable: PathBuf,
    /// The `build` column: a hash of the executable, and of the scripts and other files that the command names.
    pub(crate) build: String,
}

impl Program {
    pub(crate) fn options(&self) -> OptionColumn {
        // `threads` is there already.
        let parameters = self.parameters.iter().filter(|(name, _)| name != "threads");
        parameters.fold(self.definition.options(), |options, (name, value)| options.with(name, value))
    }

    /// Also returns for how long the program was suspended.
    pub(crate) fn run(&self, instance: &Instance, limits: Limits, seed: u64) -> Result<(Attempt, Duration)> {
        let Definition { command, environment, folder, threads, trust_claims, ok_exit, grace, .. } =
            &self.definition;
        let scratch = Scratch::new()?;
        let values = [
            instance.domain().into(),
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
        let arguments = command[1..].iter().map(|argument| fill(argument, &values));
        let job = Job {
            command: [self.executable.clone().into()].into_iter().chain(arguments).collect(),
            working_folder: folder.into(),
            environment: environment
                .iter()
                .map(|(name, value)| (name.clone(), fill(value, &values)))
                .collect(),
            input: scratch.0.path().join(Instance::FILE).into(),
            scratch: scratch.0.path().into(),
            wall: limits.time,
            cpu: limits.time.map(|time| time.saturating_mul(*threads)),
            memory: limits.memory,
            grace: *grace,
            tags: Reported::NAMES.map(answer::tag).into(),
        };
        let mut finished = job.run()?;
        finished.ending = match finished.ending {
            Ending::Success if !ok_exit.contains(&0) => Ending::Status(0),
            Ending::Status(status) if ok_exit.contains(&status) => Ending::Success,
            other => other,
        };
        let mut attempt = answer::judge(instance, &finished, *trust_claims);
        answer::add_counts(&mut attempt, &finished.output);
        Ok((Attempt { held_back_at: held_back_at(&finished, limits), ..attempt }, finished.paused))
    }
}

/// Replaces each known `{name}`. Other braces stay, since scripts are full of them.
pub(super) fn fill(argument: &str, values: &[(&str, OsString)]) -> OsString {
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
