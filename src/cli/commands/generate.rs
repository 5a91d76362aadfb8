//! `searchlab generate`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;
use clap::{ArgMatches, Args, Command};
use jiff::civil::Date;

use crate::cli::{Status, flags, output};
use crate::input::dates;
use crate::models::is_model;
use crate::text::plural;
use crate::{Registry, atomic};

/// Write a dataset, the same for the same seed
#[derive(Args)]
#[command(after_help = include_str!("../help/generate.txt"))]
pub(crate) struct Arguments {
    /// How many instances [default: 10, or 1 for a date]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=10_000_000))]
    count: Option<usize>,

    /// The seed of every random choice [default: 1]
    #[arg(long, global = true, value_name = "S")]
    seed: Option<u64>,

    /// Seed with a day, such as 2026-06-08, so that everyone gets the same instance for it
    #[arg(long, global = true, value_name = "D", value_parser = dates::parse)]
    date: Option<Date>,

    /// Where to write them [default: standard output]
    #[arg(long, global = true, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// Makes each puzzle a subcommand, whose flags are its generator's options.
pub(crate) fn with_puzzles(command: Command, registry: &Registry) -> Command {
    let puzzles = registry.puzzles().iter().map(|puzzle| {
        let flags = puzzle.generator_options().into_iter().map(flags::flag);
        Command::new(puzzle.name().to_owned())
            .about(&puzzle.summary)
            .next_help_heading("Generator options")
            .args(flags)
    });
    command
        .subcommands(puzzles)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .disable_help_subcommand(true)
        .subcommand_value_name("DOMAIN")
        .subcommand_help_heading("Domains")
}

pub(crate) fn generate(registry: &Registry, arguments: Arguments, matches: &ArgMatches) -> Result<Status> {
    let Arguments { count, seed, date, out } = arguments;
    if date.is_some() && seed.is_some() {
        output::warn(["--date sets the seed, so --seed is ignored".to_owned()]);
    }
    let count = count.unwrap_or(if date.is_some() { 1 } else { 10 });
    let seed = date.map(dates::seed).or(seed).unwrap_or(1);
    let (domain, flags) =
        matches.subcommand().and_then(|(_, own)| own.subcommand()).context("name a domain")?;
    let puzzle = registry.find_puzzle(domain)?;
    let lines = puzzle.generate(&mut flags::given(puzzle.generator_options(), flags), count, seed)?;
    // Generating can take long, so a path that cannot work is refused first.
    if let Some(path) = &out {
        check_target(registry, path)?;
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

/// A dataset can be generated again, but an archive or a model cannot.
fn check_target(registry: &Registry, path: &Path) -> Result<()> {
    let name = path.display();
    ensure!(!path.is_dir(), "{name}: it is a folder; name a file");
    if path.is_file() {
        let is_database = registry.read_database(path).is_some();
        ensure!(!is_database, "{name}: it is a database, which would be lost; name another file");
        let content = fs::read(path).with_context(|| format!("cannot read {name}; name another file"))?;
        ensure!(
            !is_model(&content),
            "{name}: it is a trained model, which would be lost; name another file, or delete it"
        );
    }
    Ok(())
}

/// A link stays a link, and the file behind it is replaced.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        // A pipe or a device has no content to lose, and must stay what it is.
        return fs::write(path, text);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    atomic::replace(&path, |file| file.write_all(text.as_bytes())).map_err(|error| error.cause)
}
