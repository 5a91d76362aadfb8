//! `solve` and `run` as functions, for a program that wants their rows in place of their output.

use std::ffi::OsString;

use anyhow::{Result, anyhow, bail};
use serde::Serialize;

use super::commands::{report, run, solve};
use super::output;
use super::parse::{Command, Parsed, parse};
use super::status::Status;
use crate::harness::{Explorer, Registry};
use crate::results::{Results, Row};

/// What a [`call`] came to.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// Those of runs.csv.
    pub columns: &'static [&'static str],
    /// The cells of each run, as numbers, booleans, texts and nulls.
    pub rows: Vec<Vec<serde_json::Value>>,
    /// Refuted claims, then `invalid` and `error` runs. Any of them is a failed check.
    pub problems: Vec<String>,
}

/// Carries out a command line that begins with `solve` or `run`. Notes and warnings still go to standard error.
pub fn call(registry: Registry, args: &[OsString]) -> Result<Answer> {
    let (mut rows, mut problems) = (Vec::new(), Vec::new());
    match command(registry, args)? {
        (Command::Solve(arguments), registry) => solve::solve(&registry, arguments, Some(&mut rows))
            .inspect(|_| problems = crate::report::problems(&rows)),
        (Command::Run(arguments), registry) => run::run(&registry, arguments, |registry, out| {
            let report = report::write(registry, &[out], out)?;
            output::note(&format!("Report: {}", report.page.display()));
            (rows, problems) = (Results::read(out)?.rows, report.problems);
            Ok(Status::Done)
        }),
        _ => bail!("only `solve` and `run` give rows"),
    }?;
    Ok(Answer { columns: Row::NAMES, rows: rows.iter().map(Row::values).collect(), problems })
}

/// The graph of each instance that a command line for `solve` names, under these options of its puzzle.
pub fn explore(registry: Registry, args: &[OsString], options: &str) -> Result<Vec<Explorer>> {
    let (Command::Solve(arguments), registry) = command(registry, args)? else {
        bail!("only `solve` reads instances")
    };
    let instances = arguments.dataset(&registry)?.instances.into_iter();
    instances.map(|instance| Ok(registry.explorer(instance, options)?)).collect()
}

fn command(registry: Registry, args: &[OsString]) -> Result<(Command, Registry)> {
    let parsed = parse(registry, &[&["searchlab".into()], args].concat());
    // The rest of a usage error is advice for a shell.
    let Parsed { command, registry, .. } = parsed.map_err(|error| match error.downcast::<clap::Error>() {
        Ok(usage) => anyhow!(
            "{}",
            usage.to_string().trim_start_matches("error: ").split("\n\n").next().unwrap_or_default()
        ),
        Err(error) => error,
    })?;
    Ok((command.ok_or_else(|| anyhow!("a puzzle's own command gives no rows"))?, registry))
}
