//! `searchlab solve`

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::argument::{Budget, Input, Period};
use super::{Status, output, solutions};
use crate::Registry;
use crate::experiment::{Lineup, Plan, build, execute_in_order};
use crate::results::{Row, csv_header, csv_lines};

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

    #[command(flatten)]
    period: Period,

    #[command(flatten)]
    budget: Budget,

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
    let Arguments { strategies, ids, period, budget, hint, format, input } = arguments;
    let mut datasets = vec![input.read(registry, &ids)?];
    datasets[0].restrict(period.range()?)?;
    let mut lineup = Lineup::new(registry, &datasets);
    strategies.iter().try_for_each(|spec| lineup.add(spec))?;
    let solvers = lineup.into_solvers();
    let plan = Plan { datasets, solvers, repeats: 1, seed: 1, limits: budget.limits(), jobs: budget.jobs };
    output::warn(plan.warnings());

    let mut rows = Vec::new();
    output::until_closed(collect(&plan, hint, format, &mut rows))?;
    match format {
        Format::Text => output::print(&solutions::describe(&plan.datasets[0].instances, &rows, hint))?,
        Format::Json => output::print(&(serde_json::to_string_pretty(&rows)? + "\n"))?,
        Format::Csv => {}
    }
    Ok(if rows.iter().any(|row| row.outcome.is_fault()) { Status::CheckFailed } else { Status::Done })
}

/// Makes the runs. CSV is printed as it comes, so that an interruption keeps what was found.
fn collect(plan: &Plan, hint: Option<usize>, format: Format, rows: &mut Vec<Row>) -> Result<()> {
    if format == Format::Csv {
        output::stream(csv_header::<Row>().as_bytes())?;
    }
    let bar = output::progress_bar(plan.tasks().count());
    let build = if format == Format::Text { "" } else { build() };
    execute_in_order(plan, build, |task, mut row| {
        if let Some(count) = hint {
            row.solution = task.instance.puzzle.first_moves(&row.solution, count);
        }
        if format == Format::Csv {
            bar.suspend(|| output::stream(&csv_lines([&row])?))?;
        }
        rows.push(row);
        bar.inc(1);
        Ok(())
    })
}
