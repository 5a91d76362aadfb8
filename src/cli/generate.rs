//! `searchlab generate`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, RangedU64ValueParser};
use clap::{Arg, ArgMatches, Args, Command};

use super::{Status, list, output};
use crate::Registry;
use crate::options::{Declared, Kind, Options, Value};
use crate::report::text::plural;

/// Write a dataset, the same for the same seed
#[derive(Args)]
#[command(after_help = include_str!("help/generate.txt"))]
pub(super) struct Arguments {
    /// How many instances
    #[arg(long, global = true, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=10_000_000))]
    count: usize,

    /// The seed of every random choice
    #[arg(long, global = true, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// Where to write them [default: standard output]
    #[arg(long, global = true, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// Makes each puzzle a subcommand, whose flags are its generator's options.
pub(super) fn with_puzzles(command: Command, registry: &Registry) -> Command {
    let puzzles = registry.puzzles().iter().map(|puzzle| {
        let flags = puzzle.generator_options().into_iter().map(flag);
        Command::new(puzzle.name()).about(puzzle.summary()).next_help_heading("Generator options").args(flags)
    });
    command
        .subcommands(puzzles)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .disable_help_subcommand(true)
        .subcommand_value_name("DOMAIN")
        .subcommand_help_heading("Domains")
}

fn flag(option: Declared) -> Arg {
    let help = format!("{} [default: {}]", list::explanation(&option), option.value);
    let flag = Arg::new(option.name).long(option.name.replace('_', "-")).help(help);
    match option.kind {
        Kind::Flag => flag.value_name("BOOL").num_args(0..=1).default_missing_value("true"),
        Kind::Number(_) => flag.value_name("N").allow_negative_numbers(true),
        Kind::Word => flag.value_name("TEXT"),
        Kind::List => flag.value_name("LIST"),
        Kind::Choice(choices) => {
            let choices = choices.into_iter().map(|(name, summary)| PossibleValue::new(name).help(summary));
            flag.value_name("NAME").ignore_case(true).value_parser(choices.collect::<Vec<_>>())
        }
    }
}

pub(super) fn generate(registry: &Registry, arguments: Arguments, matches: &ArgMatches) -> Result<Status> {
    let Arguments { count, seed, out } = arguments;
    let (domain, flags) =
        matches.subcommand().and_then(|(_, own)| own.subcommand()).context("name a domain")?;
    let puzzle = registry.find_puzzle(domain)?;
    let given = puzzle.generator_options().into_iter().filter_map(|option| {
        let text: &String = flags.get_one(option.name)?;
        Some((option.name.to_owned(), Value::parse(text).unwrap_or_else(|_| Value::Text(text.clone()))))
    });
    let lines = puzzle.generate(&mut Options::new(given.collect()), count, seed)?;
    // Generating can take long, so a path that cannot work is refused first.
    if let Some(path) = &out {
        ensure!(!path.is_dir(), "{}: it is a folder; name a file", path.display());
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    }

    let lines: Vec<_> = output::progress_bar(count).wrap_iter(lines.take(count)).collect();
    let remedy = "loosen its options for more";
    ensure!(!lines.is_empty(), "the generator found no instance; {remedy}");
    let text = lines.join("\n") + "\n";
    match &out {
        None => output::print(&text)?,
        Some(path) => {
            replace(path, &text).with_context(|| format!("cannot write {}", path.display()))?;
            output::note(&format!("Wrote {} to {}", plural(lines.len(), "instance"), path.display()));
        }
    }
    if lines.len() < count {
        output::warn([format!("the generator ran dry after {} of {count} instances; {remedy}", lines.len())]);
    }
    Ok(Status::Done)
}

/// Whatever happens, a file holds either its old content or all of the new.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        // A pipe or a device has no content to lose, and must stay what it is.
        return fs::write(path, text);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    written.and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| _ = fs::remove_file(&draft))
}
