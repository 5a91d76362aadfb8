//! The command line: arguments in, text and an exit status out.

mod argument;
mod commands;
#[cfg(feature = "daily")]
mod daily_text;
mod flags;
mod output;
mod plan_file;
mod rows;
mod solutions;
mod status;
mod switches;
mod tables;
mod trace;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::commands::{diff, generate, list, query, report, run, slurm, solve, tune, verify};
use self::status::Status;
use crate::{Registry, experiment, process};

/// Compare search strategies on puzzles, with every solution checked by an independent replay.
#[derive(Parser)]
#[command(name = "searchlab", version, max_term_width = 110, after_help = include_str!("help/searchlab.txt"))]
enum Command {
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

/// The whole `searchlab` command line, over the strategies and puzzles of `registry`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     searchlab::main(searchlab::Registry::default())
/// }
/// ```
pub fn main(registry: Registry) -> ExitCode {
    main_with_args(registry, std::env::args_os())
}

/// As [`main`], with these arguments in place of the process's. The first is the program's name.
///
/// Outside programs and `isolate` start this binary again, which must then come to this call again.
pub fn main_with_args(registry: Registry, args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    experiment::share_arenas();
    #[cfg(feature = "daily")]
    let registry = commands::daily::with_readers(registry);
    match dispatch(&Arc::new(registry), args.into_iter().map(Into::into).collect()) {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::CheckFailed) => ExitCode::from(1),
        Err(error) => match error.downcast_ref::<clap::Error>() {
            Some(usage) => {
                usage.print().ok();
                ExitCode::from(if usage.use_stderr() { 2 } else { 0 })
            }
            None => {
                output::error(&format!("{error:#}"));
                ExitCode::from(2)
            }
        },
    }
}

fn dispatch(registry: &Arc<Registry>, args: Vec<OsString>) -> Result<Status> {
    // The process's own arguments count here, since a binary may pass others.
    match std::env::args_os().nth(1).as_ref().and_then(|first| first.to_str()) {
        Some(process::SUPERVISOR_FLAG) => return process::supervise().map(|()| Status::Done),
        Some(experiment::WORKER_FLAG) => return experiment::work(registry).map(|()| Status::Done),
        _ => {}
    }
    let inline = |command| argument::admit_leading_hyphen(command, &args);
    let command = switches::with_flags(Command::command(), &registry.switches())?;
    let matches = query::with_puzzles(command, registry)
        .mut_subcommand("solve", inline)
        .mut_subcommand("verify", inline)
        .mut_subcommands(|command| match command.get_name() {
            "daily" => command.mut_subcommand("import", inline),
            _ => command,
        })
        .mut_subcommand("generate", |command| generate::with_puzzles(command, registry))
        .try_get_matches_from(&args)?;
    if let Some((domain, own)) = matches.subcommand().filter(|(name, _)| !Command::has_subcommand(name)) {
        return query::answer(registry, domain, own);
    }
    match Command::from_arg_matches(&matches)? {
        Command::Run(arguments) => run::run(registry, arguments),
        Command::Solve(arguments) => solve::solve(registry, arguments),
        Command::Verify(arguments) => verify::verify(registry, arguments),
        Command::Report(arguments) => report::report(registry, arguments),
        Command::SlurmJob(arguments) => slurm::job(registry, arguments),
        #[cfg(feature = "daily")]
        Command::Site(arguments) => commands::site::site(registry, arguments),
        #[cfg(feature = "serve")]
        Command::Serve(arguments) => commands::serve::serve(registry, arguments),
        Command::Diff(arguments) => diff::diff(arguments),
        #[cfg(feature = "learn")]
        Command::Ranker(arguments) => commands::ranker::ranker(registry, arguments),
        #[cfg(feature = "daily")]
        Command::Daily(arguments) => commands::daily::daily(registry, arguments, &matches),
        Command::Tune(arguments) => tune::tune(registry, arguments),
        Command::List(_) => list::list(registry),
        Command::Generate(arguments) => generate::generate(registry, arguments, &matches),
    }
}
