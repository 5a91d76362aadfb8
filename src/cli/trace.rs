//! `searchlab solve --trace`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use console::strip_ansi_codes;

use super::{output, solutions};
use crate::experiment::{Plan, quantity};
use crate::harness::Traced;
use crate::puzzles::Instance;
use crate::report::trace::{PAGE_STEPS, TraceFolder, TracedRun};
use crate::results::Row;
use crate::text::{grouped, plural, printable};

#[derive(Args)]
pub(super) struct Tracing {
    /// Write one run's expansions to DIR/trace.csv, and plot them in DIR/index.html
    #[arg(long, value_name = "DIR", conflicts_with = "hint")]
    trace: Option<PathBuf>,

    /// The most expansions that the trace keeps
    #[arg(long, value_name = "N", default_value = "100k", requires = "trace", value_parser = quantity::expansions)]
    trace_limit: u64,
}

impl Tracing {
    /// Checks all that can be checked before the run.
    pub fn prepare(&self, plan: &Plan) -> Result<Option<TraceFolder>> {
        let Some(path) = &self.trace else { return Ok(None) };
        let (instances, strategies) = (&plan.datasets[0].instances, plan.labels());
        ensure!(
            instances.len() == 1,
            "--trace follows one run, but there are {}; choose one with --id, such as --id {}",
            plural(instances.len(), "instance"),
            instances.first().map_or("1", Instance::id),
        );
        ensure!(
            strategies.len() == 1,
            "--trace follows one run, but there are {} strategies ({}); give one --strategy, with no list of values",
            strategies.len(),
            strategies.join("; "),
        );
        TraceFolder::claim(path).map(Some)
    }

    pub fn limit(&self) -> usize {
        self.trace_limit.try_into().unwrap_or(usize::MAX)
    }

    pub fn write(&self, folder: &TraceFolder, instance: &Instance, row: &Row, traced: Traced) -> Result<()> {
        let run = TracedRun {
            row,
            scale: instance.scale(),
            verdict: solutions::verdict(instance, row),
            start: strip_ansi_codes(&instance.draw_narrow()).into_owned(),
            terrain: instance.terrain(row.length.map_or("", |_| &row.solution)),
            recorded: traced.recording.steps,
            total: traced.recording.expansions,
            limit: self.limit(),
            members: traced.recording.members.clone(),
            factors: traced.recording.factors.clone(),
        };
        let overflow = Box::new(folder.scratch()?);
        let page = folder.write(&run, |take| traced.replay(overflow, PAGE_STEPS, take))?;
        let (kept, total) = (grouped(run.recorded as u64), plural(run.total as usize, "expansion"));
        output::note(&printable(&format!("Traced {kept} of {total}: {}", page.display())));
        Ok(())
    }
}
