//! `searchlab solve`

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::Registry;
use crate::cli::argument::{Budget, Input, Period};
use crate::cli::plan_file::PlanFile;
use crate::cli::rows::stream_rows;
use crate::cli::trace::Tracing;
use crate::cli::{Status, output, solutions, tables};
use crate::experiment::{Dataset, Lineup, Plan, build, execute_in_order, execute_traced};
use crate::input::guard_json;
use crate::results::{Row, csv_header, write_csv};
use crate::search::Tracer;

/// Solve instances, or compare strategies on them
#[derive(Args)]
#[command(after_help = include_str!("../help/solve.txt"))]
pub(crate) struct Arguments {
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

    /// Write one task's best plan to FILE, as planners do
    #[arg(long, value_name = "FILE", conflicts_with = "hint")]
    plan_file: Option<PathBuf>,

    /// `csv` and `json` have the columns of runs.csv
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    tracing: Tracing,

    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
    #[value(skip)]
    Kept,
}

impl Arguments {
    pub(crate) fn dataset(&self, registry: &Registry) -> Result<Dataset> {
        let mut dataset = self.input.read(registry, &self.ids)?;
        dataset.restrict(self.period.range()?)?;
        Ok(dataset)
    }
}

/// The rows are printed, unless there is a place to `keep` them.
pub(crate) fn solve(
    registry: &Registry,
    arguments: Arguments,
    keep: Option<&mut Vec<Row>>,
) -> Result<Status> {
    let datasets = vec![arguments.dataset(registry)?];
    let Arguments { strategies, budget, hint, plan_file, format, tracing, .. } = arguments;
    let format = if keep.is_some() { Format::Kept } else { format };
    let plan_file = plan_file.map(|path| PlanFile::new(path, &datasets[0])).transpose()?;
    let mut lineup = Lineup::new(registry, &datasets);
    strategies.iter().try_for_each(|spec| lineup.add(spec))?;
    let solvers = lineup.solvers;
    let plan = Plan::new(datasets, solvers, budget.limits(), budget.jobs);
    plan.check_room()?;
    output::warn(plan.warnings());
    plan.tables.ready(tables::announcer())?;

    let (mut rows, mut traced, mut has_fault) = (Vec::new(), None, false);
    let build = if format == Format::Text { "" } else { build() };
    if let Some(folder) = tracing.prepare(&plan)? {
        let tracer = Tracer::new(tracing.limit(), Box::new(folder.scratch()?));
        let (row, trace) = execute_traced(&plan, build, tracer)?;
        if format == Format::Csv {
            output::until_closed(output::written(write_csv(std::io::stdout(), std::slice::from_ref(&row))))?;
        }
        has_fault = row.outcome.is_fault();
        rows.push(row);
        traced = Some((folder, trace));
    } else {
        output::until_closed(make_runs(&plan, build, hint, format, |row| {
            has_fault |= row.outcome.is_fault();
            rows.extend((format != Format::Csv || plan_file.is_some()).then_some(row));
        }))?;
    }
    match format {
        Format::Text => output::print(&solutions::describe(&plan.datasets[0].instances, &rows, hint))?,
        Format::Json => output::print(&(guard_json(&serde_json::to_string_pretty(&rows)?) + "\n"))?,
        Format::Csv | Format::Kept => {}
    }
    // Last, so that a full disk does not cost the result.
    if let Some(file) = plan_file {
        file.write(&plan.datasets[0].instances[0], &rows)?;
    }
    if let Some((folder, trace)) = traced {
        tracing.write(&folder, &plan.datasets[0].instances[0], &rows[0], trace)?;
    }
    if let Some(kept) = keep {
        *kept = rows;
    }
    Ok(if has_fault { Status::CheckFailed } else { Status::Done })
}

/// CSV is printed as it comes, so that an interruption keeps what was found and no row need be held.
fn make_runs(
    plan: &Plan,
    build: &str,
    hint: Option<usize>,
    format: Format,
    mut take: impl FnMut(Row) + Send,
) -> Result<()> {
    if format == Format::Csv {
        output::stream(csv_header::<Row>().as_bytes())?;
    }
    stream_rows(&output::progress_bar(plan.runs()), |rows| {
        execute_in_order(plan, build, |task, mut row| {
            // The text is worded from the whole solution, and makes its own hint.
            if let Some(count) = hint.filter(|_| format != Format::Text) {
                row.solution = task.instance.first_moves(&row.solution, count);
            }
            rows.finished((format == Format::Csv).then_some(&row))?;
            take(row);
            Ok(())
        })
    })
}
