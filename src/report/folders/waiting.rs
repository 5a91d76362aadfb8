//! Runs whose wall time is far above their CPU time, and so says little of their strategy.

use crate::harness::Outcome;
use crate::results::Row;
use crate::text::{distinct, plural, printable, time};

const FACTOR: f64 = 2.0;
/// Any short run may lose its turn for a moment. That matters only if it has cost the run its result.
const LEAST_WAIT_MS: f64 = 1000.0;

pub(crate) fn warning(rows: &[Row]) -> Option<String> {
    let wait = |row: &Row| row.time_ms - row.cpu_ms;
    let has_waited = |row: &&Row| {
        // A CPU time of zero was not measured.
        let is_far_above = row.cpu_ms > 0.0 && row.time_ms > FACTOR * row.cpu_ms;
        is_far_above && (wait(row) >= LEAST_WAIT_MS || row.outcome == Outcome::TimeLimit)
    };
    let rows: Vec<_> = rows.iter().filter(has_waited).collect();
    let worst = rows.iter().max_by(|a, b| wait(a).total_cmp(&wait(b)))?;
    let strategies = distinct(rows.iter().map(|row| printable(&row.strategy)));
    let strategies =
        if strategies.len() > 3 { format!("{} strategies", strategies.len()) } else { strategies.join(", ") };
    Some(format!(
        "Wall time is far above CPU time in {} of {}, most in {}: {} against {}. \
         They were suspended, waited, or shared a core; --rerun SPEC redoes a strategy.",
        plural(rows.len(), "run"),
        strategies,
        worst.key(),
        time(worst.time_ms),
        time(worst.cpu_ms),
    ))
}
