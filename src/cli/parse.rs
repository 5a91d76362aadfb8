//! From arguments to a command, and the registry that it works with.

use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::{Arg, ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};

use super::commands::{self, diff, generate, list, query, report, run, slurm, solve, tune, verify};
use super::{argument, switches};
use crate::Registry;
use crate::search::Fault;

const PLUGIN: &str = "plugin";

/// Compare search strategies on puzzles, with every solution checked by an independent replay.
#[derive(Parser)]
#[command(name = "searchlab", version, max_term_width = 110, after_help = include_str!("help/searchlab.txt"))]
pub(super) enum Command {
    Run(run::Arguments),
    Solve(solve::Arguments),
    Verify(verify::Arguments),
    Report(report::Arguments),
    Diff(diff::Arguments),
    Tune(tune::Arguments),
    List(list::Arguments),
    Generate(generate::Arguments),
    #[cfg(feature = "learn")]
    Ranker(commands::ranker::Arguments),
    #[cfg(feature = "daily")]
    Site(commands::site::Arguments),
    #[cfg(feature = "serve")]
    Serve(commands::serve::Arguments),
    #[cfg(feature = "daily")]
    Daily(commands::daily::Arguments),
    SlurmJob(slurm::Arguments),
}

pub(super) struct Parsed {
    /// `None` for a puzzle's own.
    pub command: Option<Command>,
    pub matches: ArgMatches,
    pub registry: Registry,
}

pub(super) fn parse(registry: Registry, args: &[OsString]) -> Result<Parsed> {
    #[cfg(feature = "daily")]
    let registry = commands::daily::with_readers(registry);
    let plugin = Arg::new(PLUGIN)
        .long(PLUGIN)
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .action(ArgAction::Append)
        .help("Add the heuristics, priorities and domains of a Python file; may be repeated");
    let inline = |command| argument::admit_leading_hyphen(command, args);
    let command = switches::with_flags(Command::command(), &registry.switches())?;
    let matches = query::with_puzzles(command, &registry)
        .arg(plugin.clone())
        .mut_subcommand("solve", inline)
        .mut_subcommand("verify", inline)
        .mut_subcommands(|command| match command.get_name() {
            "daily" => command.mut_subcommand("import", inline),
            "run" | "solve" | "verify" | "list" => command.arg(plugin.clone()),
            _ => command,
        })
        .mut_subcommand("generate", |command| generate::with_puzzles(command, &registry))
        .try_get_matches_from(args)?;
    let (name, own) = matches.subcommand().expect("a command is required");
    let command = Command::has_subcommand(name).then(|| Command::from_arg_matches(&matches)).transpose()?;
    let files = [&matches, own].into_iter().flat_map(|flags| flags.try_get_many::<PathBuf>(PLUGIN).ok()?);
    // Reading somebody's results must never run their code.
    let reads_results = matches!(command, Some(Command::Report(_) | Command::Diff(_)));
    let files: Vec<_> = files.flatten().filter(|_| !reads_results).collect();
    let registry = registry.with_plugins(&files).map_err(anyhow::Error::msg)?;
    Ok(Parsed { command, matches, registry })
}

/// A domain may also [fail](crate::search::fail) outside any run, as when it replays or draws. This makes that an error.
pub fn guarded<T>(command: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(command)).unwrap_or_else(|panic| match panic.downcast::<Fault>() {
        Ok(fault) => Err(anyhow!(fault.0)),
        Err(panic) => resume_unwind(panic),
    })
}
