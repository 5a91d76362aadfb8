//! The table of strategies on one instance.

use serde::Serialize;

use crate::harness::Outcome;
use crate::input::printable;
use crate::results::{Length, Row};
use crate::text::{grouped, grouped_cost, time};

#[derive(Serialize)]
pub(super) struct Cell {
    text: String,
    note: String,
    best: bool,
}

/// `best` is the length of the shortest solution that was replayed, which every claim is held to.
pub(super) fn compare(runs: &[Row], best: Option<Length>) -> Vec<(String, [Cell; 3])> {
    let answered = || runs.iter().filter(|run| run.outcome.is_answered());
    let spaces_differ = runs.iter().any(|run| run.options.get("space") != runs[0].options.get("space"));
    let line = |run: &Row| {
        let is_best = |value: fn(&Row) -> f64| {
            run.outcome.is_answered()
                && answered().all(|other| value(other) >= value(run))
                && answered().any(|other| value(other) > value(run))
        };
        let length = Cell {
            text: run.length.map_or_else(|| "–".into(), |length| grouped_cost(length.into())),
            note: match run.outcome {
                _ if best.is_some_and(|best| run.claim_refuted_by(best).is_some()) => "claim refuted".into(),
                Outcome::Solved if run.optimal => "proven".into(),
                Outcome::Solved => {
                    run.suboptimality.map(|factor| format!("within {factor}×")).unwrap_or_default()
                }
                outcome => outcome.name().replace('_', " "),
            },
            best: is_best(|run| run.length.map_or(f64::INFINITY, f64::from)),
        };
        let expanded = Cell {
            text: run.nodes()[0].map_or_else(|| "–".into(), grouped),
            note: printable(run.options.get("space").filter(|_| spaces_differ).unwrap_or_default()),
            best: is_best(|run| run.nodes()[0].map_or(f64::INFINITY, |nodes| nodes as f64)),
        };
        let time = Cell { text: time(run.time_ms), note: String::new(), best: is_best(|run| run.time_ms) };
        (printable(&run.strategy), [length, expanded, time])
    };
    runs.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_is_shown_unless_the_best_solution_refutes_it() {
        let solved = |length: u32, suboptimality| Row {
            outcome: Outcome::Solved,
            length: Some(length.into()),
            suboptimality,
            ..Row::default()
        };
        let proven = |length| Row { optimal: true, ..solved(length, Some(1.0)) };
        let runs = [proven(10), proven(11), solved(11, Some(1.1)), solved(12, Some(1.1)), solved(12, None)];
        let notes: Vec<_> =
            compare(&runs, Some(10.into())).iter().map(|(_, cells)| cells[0].note.clone()).collect();
        assert_eq!(notes, ["proven", "claim refuted", "within 1.1×", "claim refuted", ""]);
    }
}
