//! Any program as a strategy.

use std::env;
use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::definition::{Definition, PLACEHOLDERS, PLAN_FILE, fill};
use super::{Scratch, answer};
use crate::experiment::fingerprint::fingerprint;
use crate::harness::Attempt;
use crate::options::{OptionColumn, OptionError};
use crate::process::{Ending, Job};
use crate::puzzles::Instance;
use crate::results::Reported;
use crate::search::Limits;

/// A [`Definition`] with one value for each parameter.
pub(crate) struct Program {
    definition: Definition,
    /// The `options` column, which ends with its parameters.
    pub(crate) options: OptionColumn,
    /// Where its first word was found.
    executable: PathBuf,
    /// The `build` column: a hash of the executable, and of the scripts and other files that the command names.
    pub(crate) build: String,
}

impl Program {
    pub(crate) fn new(definition: &Definition, parameters: &[(String, String)]) -> Result<Self, OptionError> {
        let definition = definition.filled(parameters)?;
        let executable = locate(&definition.command[0], &definition.folder)?;
        let values = definition.command[1..].iter().filter_map(|argument| argument.rsplit('=').next());
        let files = values.map(|value| definition.folder.join(value)).filter(|path| path.is_file());
        let build = fingerprint([executable.clone()].into_iter().chain(files));
        // `threads` is there already.
        let parameters = parameters.iter().filter(|(name, _)| name != "threads");
        let options =
            parameters.fold(definition.options(), |options, (name, value)| options.with(name, value));
        Ok(Self { definition, options, executable, build })
    }

    /// Also returns for how long the program was suspended.
    pub(crate) fn run(&self, instance: &Instance, limits: Limits, seed: u64) -> Result<(Attempt, Duration)> {
        let Definition { command, environment, folder, threads, trust_claims, ok_exit, grace, .. } =
            &self.definition;
        let scratch = Scratch::new()?;
        let plan_file = scratch.0.path().join(PLAN_FILE);
        let values = [
            instance.domain().into(),
            // Many programs keep their seed in a signed 32-bit number.
            (seed >> 33).to_string().into(),
            limits.time.map_or(0.0, |time| time.as_secs_f64()).to_string().into(),
            limits.memory.unwrap_or(0).to_string().into(),
            scratch.0.path().into(),
            plan_file.clone().into(),
        ];
        let mut values: Vec<(&str, OsString)> = PLACEHOLDERS.into_iter().zip(values).collect();
        for (name, content) in instance.export() {
            values.push((name, scratch.write(name, &content)?.into()));
        }
        let arguments = command[1..].iter().map(|argument| fill(argument, &values));
        let variables = environment.iter().map(|(name, value)| (name.clone(), fill(value, &values)));
        let job = Job {
            command: [self.executable.clone().into()].into_iter().chain(arguments).collect(),
            working_folder: folder.into(),
            environment: variables.collect(),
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
        if self.definition.uses(PLAN_FILE) {
            answer::take_from(&plan_file, &mut finished);
        }
        let mut attempt = answer::judge(instance, &finished, limits, *trust_claims);
        answer::add_counts(&mut attempt, &finished.output);
        Ok((attempt, finished.paused))
    }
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
