//! `searchlab DOMAIN QUERY`: a puzzle's own subcommands.

use std::ffi::OsString;

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, Command, value_parser};

use crate::Registry;
use crate::cli::argument::Input;
use crate::cli::{Status, flags, output};

/// Adds a command for each puzzle that has queries, unless its name is taken.
pub(crate) fn with_puzzles(command: Command, registry: &Registry) -> Command {
    registry.puzzles().iter().fold(command, |command, puzzle| {
        let queries = &puzzle.can.queries;
        if queries.is_empty() || command.find_subcommand(puzzle.name()).is_some() {
            return command;
        }
        let names: Vec<_> = queries.iter().map(|query| query.name).collect();
        let input =
            Arg::new("input").value_name("INPUT").required(true).value_parser(value_parser!(OsString));
        let input = input.help("A file, `-` for standard input, or an instance typed inline");
        let queries = queries.iter().map(|query| {
            let flags = query.options().into_iter().map(flags::flag);
            Command::new(query.name).about(query.summary).arg(&input).args(flags)
        });
        let own = Command::new(puzzle.name().to_owned())
            .about(format!("This puzzle's own commands: {}", names.join(", ")));
        command.subcommand(own.subcommands(queries).subcommand_required(true).arg_required_else_help(true))
    })
}

pub(crate) fn answer(registry: &Registry, domain: &str, matches: &ArgMatches) -> Result<Status> {
    let (name, flags) = matches.subcommand().context("name a command")?;
    let queries = &registry.find_puzzle(domain)?.can.queries;
    let query = queries.iter().find(|query| query.name == name).context("name a command")?;
    let answer = (query.configure)(&mut flags::given(query.options(), flags))?;
    let input: &OsString = flags.get_one("input").context("name an input")?;
    let dataset = Input::of(input, domain).read(registry, &[])?;
    output::warn(dataset.warnings());
    let mut lines = dataset.instances.iter().map(|instance| instance.lend(&answer) + "\n");
    output::until_closed(lines.try_for_each(|line| output::stream(line.as_bytes())))?;
    Ok(Status::Done)
}
