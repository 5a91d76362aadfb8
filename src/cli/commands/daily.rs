//! `searchlab daily`

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, Subcommand, ValueEnum};
use jiff::civil::Date;
use url::Url;

use super::site;
use crate::Registry;
use crate::cli::argument::{self, Budget, Period};
use crate::cli::{Status, daily_text, output};
use crate::daily::{Archive, Backlog, Batch, Day, Difficulty, OFFICIAL_PAGE, address, archive, screenshot};
use crate::experiment::quantity;
use crate::input::dates;
use crate::site::Module;
use crate::text::plural;

/// Fetch the daily Tic Tac Go boards, solve them, and keep both in an archive
#[derive(Args)]
#[command(after_help = include_str!("../help/daily.txt"))]
pub(crate) struct Arguments {
    #[command(subcommand)]
    step: Option<Step>,

    /// The archive [default: searchlab/archive.sqlite in your data folder]
    #[arg(long, value_name = "FILE", global = true)]
    archive: Option<PathBuf>,

    /// Also write the replay pages, into this folder
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,

    /// Add the playable games to them, with the WebAssembly module that `cargo games` builds
    #[arg(long, value_name = "MODULE.wasm", requires = "site")]
    games: Option<PathBuf>,

    #[command(flatten)]
    fetch: Fetch,

    #[command(flatten)]
    solve: Solve,
}

#[derive(Subcommand)]
enum Step {
    /// Store the boards of the official catalogue, up to today's
    Fetch(Fetch),
    /// Store the boards of a dataset, a saved catalogue script or a screenshot
    Import(Import),
    /// Run strategies on the boards that lack their results, and compare them
    Solve(Solve),
    /// Show the stored boards
    List(List),
}

#[derive(Args)]
struct Fetch {
    /// The game's page
    #[arg(long, default_value = OFFICIAL_PAGE, value_parser = address::parse)]
    url: Url,

    /// The time limit of each request
    #[arg(long, value_name = "TIME", default_value = "15s", value_parser = quantity::time)]
    timeout: Duration,
}

#[derive(Args)]
struct Import {
    /// A file, `-` for standard input, or a board typed inline
    #[arg(id = "input", value_name = "FILE")]
    file: OsString,

    /// The day that the file's one board belongs to, such as 2026-06-08
    #[arg(long, value_parser = dates::parse)]
    date: Option<Date>,
}

#[derive(Args)]
struct Solve {
    /// `name` or `name(option=value, …)`, from `searchlab list`; may be repeated
    #[arg(long = "strategy", value_name = "SPEC", default_values = ["shortest", "first", "astar", "wastar"])]
    strategies: Vec<String>,

    #[command(flatten)]
    budget: Budget,

    #[command(flatten)]
    period: Period,
}

#[derive(Args)]
struct List {
    /// `csv` has the cells and the solutions, and is a dataset
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    period: Period,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Csv,
}

pub(crate) fn daily(registry: &Registry, arguments: Arguments, matches: &ArgMatches) -> Result<Status> {
    matches.subcommand().map_or(Ok(()), |(_, own)| refuse_flags_before_a_step(own))?;
    let path = &Archive::locate(arguments.archive)?;
    match arguments.step {
        Some(Step::Fetch(arguments)) => fetch(path, arguments),
        Some(Step::Import(arguments)) => import(registry, path, arguments),
        Some(Step::Solve(arguments)) => solve(registry, path, arguments),
        Some(Step::List(arguments)) => list(path, arguments),
        None => {
            let module = arguments.games.as_deref().map(Module::read).transpose()?;
            fetch(path, arguments.fetch)?;
            let status = solve(registry, path, arguments.solve)?;
            if let Some(out) = arguments.site {
                site::publish(registry, &Archive::open(path)?.days()?, module.as_ref(), &out)?;
            }
            Ok(status)
        }
    }
}

/// They belong to plain `daily`, and the step would ignore them. Only `--archive` may stand on either side.
fn refuse_flags_before_a_step(matches: &ArgMatches) -> Result<()> {
    let Some(step) = matches.subcommand_name() else { return Ok(()) };
    for flag in Arguments::augment_args(Command::new("daily")).get_arguments() {
        ensure!(
            flag.is_global_set()
                || matches.value_source(flag.get_id().as_str()) != Some(ValueSource::CommandLine),
            "--{} before `{step}` would have no effect; see `searchlab daily {step} --help` for its flags",
            flag.get_long().unwrap_or_default()
        );
    }
    Ok(())
}

fn fetch(path: &Path, Fetch { url, timeout }: Fetch) -> Result<Status> {
    store(path, crate::daily::fetch(&url, timeout, |warning| output::warn([warning]))?)
}

fn import(registry: &Registry, path: &Path, Import { file, date }: Import) -> Result<Status> {
    let transcript = argument::Input::of(&file, "tic-tac-go").transcript(registry)?;
    ensure!(
        transcript.seen.is_none() || date.is_some(),
        "{}: a screenshot does not say which day it shows; add --date",
        file.display()
    );
    store(path, Batch::from_file(&output::announce(transcript), date)?)
}

fn store(path: &Path, mut batch: Batch) -> Result<Status> {
    let changes = Archive::open_or_create(path)?.store(&batch.entries, &batch.origin)?;
    batch.warnings.extend(changes.superseded.iter().map(|(id, former)| {
        format!("the cells of board {id} have changed; its former board is kept as {former}")
    }));
    output::warn(batch.warnings);
    output::print(&daily_text::changes(path, &changes, batch.unreleased))?;
    Ok(Status::Done)
}

fn solve(registry: &Registry, path: &Path, Solve { strategies, budget, period }: Solve) -> Result<Status> {
    let archive = Archive::open(path)?;
    let days = within(archive.days()?, &period)?;
    if days.is_empty() {
        output::print("There is no board to solve.\n")?;
        return Ok(Status::Done);
    }
    // With nothing to run, the comparison is of the days asked for, or else of the newest.
    let newest = days.iter().max_by_key(|day| day.date).map(|day| &day.id);
    let is_asked = !period.range()?.is_unlimited();
    let mut shown: HashSet<_> =
        days.iter().filter(|day| is_asked || Some(&day.id) == newest).map(|day| day.id.clone()).collect();
    let backlog = Backlog::new(registry, &archive, days, &strategies, budget.limits(), budget.jobs)?;
    let runs = backlog.boards().count();
    if runs == 0 {
        output::note("Every board has its results. Higher limits retry the runs that fell short.");
    } else {
        shown = backlog.boards().map(|day| day.id.clone()).collect();
        output::warn(backlog.plan.warnings());
        output::note(&format!("Making {}.", plural(runs, "run")));
    }

    let (bar, mut faults) = (output::progress_bar(runs), Vec::new());
    backlog.clear(|row| {
        if row.outcome.is_fault() {
            faults.push(format!(
                "{} failed on {}, and is not stored: {}",
                row.strategy, row.instance, row.note
            ));
        }
        bar.inc(1);
    })?;
    drop(bar);
    let status = if faults.is_empty() { Status::Done } else { Status::CheckFailed };
    output::warn(faults);
    output::print(&daily_text::comparison(&archive.days()?, &shown, &backlog.plan.labels()))?;
    Ok(status)
}

fn list(path: &Path, List { format, period }: List) -> Result<Status> {
    let all = Archive::open(path)?.days()?;
    let shown = within(all.clone(), &period)?;
    output::print(&match format {
        Format::Text if shown.is_empty() => "There is no board to list.\n".into(),
        Format::Text => daily_text::table(&Vec::from_iter(&shown), &Difficulty::among(&all)),
        Format::Csv => daily_text::csv(&shown)?,
    })?;
    Ok(Status::Done)
}

fn within(mut days: Vec<Day>, period: &Period) -> Result<Vec<Day>> {
    let range = period.range()?;
    days.retain(|day| range.admits(&day.id));
    Ok(days)
}

/// Lets every command take a screenshot or the archive in place of a dataset.
pub(crate) fn with_readers(registry: Registry) -> Registry {
    registry.picture_reader(screenshot::transcribe).database_reader(archive::transcribe)
}
