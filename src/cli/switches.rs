//! The puzzles' switches as flags. They are known only at run time, so a command first gets an empty group for them.

use anyhow::{Result, bail};
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Args, Command, FromArgMatches, Id};

use crate::input::{Switch, Switches};

const GROUP: &str = "switches";

/// The switches that the command line turns on.
#[derive(Default)]
pub(super) struct SwitchFlags(pub Switches);

impl Args for SwitchFlags {
    fn augment_args(command: Command) -> Command {
        command.group(ArgGroup::new(GROUP).multiple(true))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SwitchFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.get_many::<Id>(GROUP).into_iter().flatten().map(Id::to_string).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| self.0.extend(given.0))
    }
}

/// Fills the group of every command that has one.
pub(super) fn with_flags(mut command: Command, switches: &[Switch]) -> Result<Command> {
    for inner in command.get_subcommands_mut() {
        *inner = with_flags(std::mem::take(inner), switches)?;
    }
    if command.get_groups().all(|group| group.get_id() != GROUP) {
        return Ok(command);
    }
    // The help lists them after --domain.
    let place =
        command.get_arguments().find(|arg| arg.get_id() == "domain").map_or(0, Arg::get_display_order);
    command = command.mut_args(|arg| match arg.get_display_order() {
        order if order > place => arg.display_order(order + switches.len()),
        _ => arg,
    });
    for (order, switch @ &Switch { name, help, .. }) in (place + 1..).zip(switches) {
        let long = name.replace('_', "-");
        if name == "help"
            || command.get_arguments().any(|arg| arg.get_id() == name || arg.get_long() == Some(&long))
        {
            bail!(
                "a puzzle's switch `{name}` has the name of an argument of `{}`; rename it",
                command.get_name()
            );
        }
        let excluded = switches.iter().filter(|other| other.excludes(switch)).map(|other| other.name);
        let flag = Arg::new(name).long(long).help(help).action(ArgAction::SetTrue).group(GROUP);
        command = command.arg(flag.conflicts_with_all(excluded).display_order(order));
    }
    Ok(command)
}
