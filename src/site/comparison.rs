//! The table of strategies on one instance.

use serde::Serialize;

use crate::input::printable;
use crate::report::text::{grouped, time};
use crate::results::{Outcome, Row};

#[derive(Serialize)]
pub(super) struct Line {
    strategy: String,
    cells: [Cell; 3],
}

#[derive(Serialize)]
struct Cell {
    text: String,
    note: String,
    best: bool,
}

pub(super) fn compare(runs: &[Row]) -> Vec<Line> {
    let answered = || runs.iter().filter(|run| run.outcome.is_answered());
    let spaces_differ = runs.iter().any(|run| run.option("space") != runs[0].option("space"));
    // Nodes of different spaces are different things, and a run without its options may be of any.
    let are_nodes_alike = !spaces_differ && runs.iter().all(|run| !run.options.is_empty());
    let line = |run: &Row| {
        let is_best = |value: fn(&Row) -> f64| {
            run.outcome.is_answered()
                && answered().all(|other| value(other) >= value(run))
                && answered().any(|other| value(other) > value(run))
        };
        let moves = Cell {
            text: run.length.map_or_else(|| "–".into(), |length| grouped(length.into())),
            note: match run.outcome {
                Outcome::Solved => if run.optimal { "proven" } else { "" }.into(),
                outcome => outcome.name().replace('_', " "),
            },
            best: is_best(|run| run.length.map_or(f64::INFINITY, f64::from)),
        };
        let expanded = Cell {
            text: grouped(run.expanded),
            note: printable(run.option("space").filter(|_| spaces_differ).unwrap_or_default()),
            best: are_nodes_alike && is_best(|run| run.expanded as f64),
        };
        let time = Cell { text: time(run.time_ms), note: String::new(), best: is_best(|run| run.time_ms) };
        Line { strategy: printable(&run.strategy), cells: [moves, expanded, time] }
    };
    runs.iter().map(line).collect()
}
