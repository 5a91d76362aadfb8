//! The command line: arguments in, text and an exit status out.

mod argument;
mod calls;
mod commands;
#[cfg(feature = "daily")]
mod daily_text;
mod flags;
mod output;
mod parse;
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

pub use self::calls::{Answer, call, explore};
use self::commands::{diff, generate, list, query, report, run, slurm, solve, tune, verify};
pub use self::parse::guarded;
use self::parse::{Command, Parsed, parse};
use self::status::Status;
use crate::{Registry, experiment, process};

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
    let args: Vec<_> = args.into_iter().map(Into::into).collect();
    match guarded(|| dispatch(registry, &args)) {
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

fn dispatch(registry: Registry, args: &[OsString]) -> Result<Status> {
    // The process's own arguments count too, since a binary may pass others.
    let has_flag =
        |flag: &str| std::env::args_os().nth(1).iter().chain(args.get(1)).any(|first| first == flag);
    if has_flag(process::SUPERVISOR_FLAG) {
        return process::supervise().map(|()| Status::Done);
    } else if has_flag(experiment::WORKER_FLAG) {
        return experiment::work(&registry).map(|()| Status::Done);
    }
    let Parsed { command, matches, registry } = parse(registry, args)?;
    let registry = &Arc::new(registry);
    let Some(command) = command else {
        let (domain, own) = matches.subcommand().expect("a command is required");
        return query::answer(registry, domain, own);
    };
    match command {
        Command::Run(arguments) => {
            run::run(registry, arguments, |registry, out| report::publish(registry, &[out], out))
        }
        Command::Solve(arguments) => solve::solve(registry, arguments, None),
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
