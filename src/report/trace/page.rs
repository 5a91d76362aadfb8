//! The page of a trace. It needs no other file.

use anyhow::Result;
use minijinja::Value;
use minijinja::value::Serde;
use serde_json::json;

use super::map::Map;
use super::panels::Panels;
use super::stepper::drawing;
use super::traced_run::TracedRun;
use super::waste::{self, Visit};
use crate::report::templating;
use crate::results::{Length, Row};
use crate::search::Closest;
use crate::text::{bytes, grouped, plural, printable, time};

/// How the page starts, which tells it from any other index.html.
pub(super) const MARK: &str = "<!DOCTYPE html>\n<!-- searchlab trace -->\n";
/// Where the stepper's data goes. It is too long to pass through the template.
pub(super) const STEPS: &str = "<!-- steps -->";

pub(super) fn render(
    run: &TracedRun,
    panels: Panels,
    map: Option<Map>,
    visits: &[Visit],
    closest: Option<&Closest>,
) -> Result<String> {
    let (row, recorded, scale) = (run.row, run.recorded, run.scale);
    let extent = match recorded {
        _ if recorded as u64 >= run.total => "whole",
        _ if recorded >= run.limit => "cut",
        // The strategy made expansions in a way that leaves no record.
        _ => "partial",
    };
    let page = json!({
        "strategy": printable(&row.strategy),
        "instance": printable(&row.instance),
        "domain": printable(&row.domain),
        "scale": scale,
        "verdict": run.verdict,
        "is_answered": row.outcome.is_answered(),
        "is_fault": row.outcome.is_fault(),
        "recorded": recorded,
        "total": plural(run.total as usize, "expansion"),
        "extent": extent,
        "shown": visits.len(),
        "members": Vec::from_iter(run.members.iter().map(|name| printable(name))),
        "waste": waste::of(visits),
        "panels": panels.draw()?,
        "map": map.map(|map| map.draw()).transpose()?,
        "start": drawing(&run.start),
        "closest": closest.map(promising),
        "facts": facts(row),
    });
    let mut environment = templating::environment()?;
    environment.add_template("style.css", include_str!("../templates/style.css"))?;
    environment.add_template("trace.css", include_str!("../templates/trace.css"))?;
    environment.add_global("script", Value::from_safe_string(include_str!("../templates/trace.js").into()));
    environment.add_filter("grouped", grouped);
    environment.add_filter("cost", move |units| Length::of(units, scale).to_string());
    let body =
        environment.render_named_str("trace.html", include_str!("../templates/trace.html"), Serde(&page))?;
    Ok(MARK.to_owned() + &body)
}

fn promising(state: &Closest) -> serde_json::Value {
    json!({
        "step": state.step,
        "h": state.h,
        "is_goal": state.goal,
        "drawing": state.drawing.as_deref().map(drawing),
        "moves": state.moves.as_deref().map(printable),
    })
}

/// The cells of the run's row that have a value.
fn facts(row: &Row) -> Vec<(&'static str, String)> {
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
    facts.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
