//! `searchlab solve`

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::argument::{self, Input};
use super::{Status, output, solutions};
use crate::experiment::{Lineup, Plan, build, execute, quantity};
use crate::results::{Row, write_csv};
use crate::{Limits, Registry};

/// Solve instances, or compare strategies on them
#[derive(Args)]
#[command(after_help = include_str!("help/solve.txt"))]
pub(super) struct Arguments {
    /// `name` or `name(option=value, …)`, from `searchlab list`; repeat it to compare
    #[arg(long = "strategy", value_name = "SPEC", default_value = "shortest")]
    strategies: Vec<String>,

    /// Solve only this instance; may be repeated
    #[arg(long = "id", value_name = "ID")]
    ids: Vec<String>,

    /// The time limit of each run
    #[arg(long, default_value = "10s", value_parser = quantity::time)]
    time: Duration,

    /// The most states that a run may expand
    #[arg(long, value_name = "N", value_parser = quantity::expansions)]
    expansions: Option<u64>,

    /// The memory limit of each run, such as 4GiB [default: a share of the machine's]
    #[arg(long, value_name = "SIZE", value_parser = quantity::memory)]
    memory: Option<u64>,

    /// Runs side by side [default: the cores, divided by the largest `threads` option]
    #[arg(long, value_name = "N", value_parser = argument::jobs)]
    jobs: Option<usize>,

    /// Show only the first N moves of a solution
    #[arg(long, value_name = "N")]
    hint: Option<usize>,

    /// `csv` and `json` have the columns of runs.csv
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

pub(super) fn solve(registry: &Registry, arguments: Arguments) -> Result<Status> {
    let Arguments { strategies, ids, time, expansions, memory, jobs, hint, format, input } = arguments;
    let datasets = vec![input.read(registry, &ids)?];
    let mut lineup = Lineup::new(registry, &datasets);
    strategies.iter().try_for_each(|spec| lineup.add(spec))?;
    let limits = Limits { time: Some(time), expansions, memory };
    let plan = Plan { datasets, solvers: lineup.into_solvers(), repeats: 1, seed: 1, limits, jobs };
    output::warn(plan.warnings());

    let mut rows = rows(&plan, if format == Format::Text { "" } else { build() })?;
    if let Some(count) = hint {
        for (row, task) in rows.iter_mut().zip(plan.tasks()) {
            row.solution = task.instance.puzzle.first_moves(&row.solution, count);
        }
    }
    match format {
        Format::Text => output::print(&solutions::describe(&plan.datasets[0].instances, &rows, hint))?,
        Format::Csv => output::write(|out| write_csv(out, &rows))?,
        Format::Json => output::print(&(serde_json::to_string_pretty(&rows)? + "\n"))?,
    }
    Ok(if rows.iter().any(|row| row.outcome.is_fault()) { Status::CheckFailed } else { Status::Done })
}

/// In the plan's order, whichever run finishes first.
fn rows(plan: &Plan, build: &str) -> Result<Vec<Row>> {
    let places: HashMap<_, _> = plan.tasks().map(|task| task.key()).zip(0..).collect();
    let mut rows = vec![Row::default(); places.len()];
    let bar = output::progress_bar(rows.len());
    execute(plan, plan.tasks(), build, |row, _| {
        let place: usize = places[&row.key()];
        rows[place] = row;
        bar.inc(1);
        Ok(())
    })?;
    Ok(rows)
}
