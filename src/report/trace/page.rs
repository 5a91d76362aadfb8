//! The page of a trace. It needs no other file, and no script.

use anyhow::Result;
use minijinja::value::Serde;
use serde::Serialize;

use super::panels::{Panel, Panels};
use super::scale::{Scale, Tick};
use super::{ClosestState, TracedRun};
use crate::report::templating;
use crate::results::Row;
use crate::text::{bytes, grouped, plural, printable, time};

/// How the page starts, which tells it from any other index.html.
pub(super) const MARK: &str = "<!DOCTYPE html>\n<!-- searchlab trace -->\n";

#[derive(Serialize)]
struct Page {
    strategy: String,
    instance: String,
    domain: String,
    verdict: String,
    is_answered: bool,
    is_fault: bool,
    recorded: String,
    total: String,
    extent: Extent,
    /// The steps in a column of a plot.
    pooled: usize,
    step_ticks: Vec<Tick>,
    panels: Vec<Panel>,
    start: String,
    closest: Option<Closest>,
    facts: Vec<(String, String)>,
}

/// How much of the run the trace holds.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Extent {
    Whole,
    /// At the limit.
    Cut,
    /// The strategy made expansions in a way that leaves no record.
    Partial,
}

#[derive(Serialize)]
struct Closest {
    step: Option<String>,
    /// Its place on the axis of steps, unless it came after the cut.
    percent: Option<String>,
    h: u32,
    is_goal: bool,
    drawing: Option<String>,
    moves: Option<String>,
}

pub(super) fn render(run: &TracedRun, panels: &Panels, state: Option<&ClosestState>) -> Result<String> {
    let (row, recorded, steps) = (run.row, run.recorded, Scale::of_steps(run.recorded));
    let page = Page {
        strategy: printable(&row.strategy),
        instance: printable(&row.instance),
        domain: printable(&row.domain),
        verdict: run.verdict.clone(),
        is_answered: row.outcome.is_answered(),
        is_fault: row.outcome.is_fault(),
        recorded: grouped(recorded as u64),
        total: plural(run.total as usize, "expansion"),
        extent: match recorded {
            _ if recorded as u64 >= run.total => Extent::Whole,
            _ if recorded >= run.limit => Extent::Cut,
            _ => Extent::Partial,
        },
        pooled: panels.columns.width,
        step_ticks: steps.ticks(),
        panels: panels.draw(),
        start: drawing(&run.start),
        closest: state.map(|state| closest(state, recorded, &steps)),
        facts: facts(row),
    };
    let mut environment = templating::environment()?;
    environment.add_template("style.css", include_str!("../templates/style.css"))?;
    environment.add_template("trace.css", include_str!("../templates/trace.css"))?;
    let body =
        environment.render_named_str("trace.html", include_str!("../templates/trace.html"), Serde(&page))?;
    Ok(MARK.to_owned() + &body)
}

fn closest(state: &ClosestState, recorded: usize, steps: &Scale) -> Closest {
    Closest {
        step: (state.step > 0).then(|| grouped(state.step)),
        percent: (state.step <= recorded as u64).then(|| steps.percent(state.step as f64)),
        h: state.h,
        is_goal: state.is_goal,
        drawing: state.drawing.as_deref().map(drawing),
        moves: state.moves.as_deref().map(printable),
    }
}

fn drawing(text: &str) -> String {
    text.trim_end().lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// The cells of the run's row that have a value.
fn facts(row: &Row) -> Vec<(String, String)> {
    let text = |text: &str| (!text.is_empty()).then(|| printable(text));
    let facts = [
        ("Solution", text(&row.solution)),
        ("Expanded", Some(grouped(row.expanded))),
        ("Until the first solution", row.first_expanded.map(grouped)),
        ("Generated", Some(grouped(row.generated))),
        ("Evaluated", row.evaluated.map(grouped)),
        ("Reopened", row.reopened.map(grouped)),
        ("Counters", text(&row.counters.to_string())),
        ("Time", Some(time(row.time_ms))),
        ("Memory", Some(bytes(row.peak_bytes as f64))),
        ("Note", text(&row.note)),
        ("Options", text(&row.options.to_string())),
    ];
    facts.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
}
