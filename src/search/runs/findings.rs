//! What a run has established. Nothing enters without a replay or a guarantee behind it.

use std::time::Duration;

use crate::search::Cost;

/// The state of knowledge just after a better solution or bound.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Event {
    pub time: Duration,
    pub expanded: u64,
    pub generated: u64,
    pub length: Option<Cost>,
    pub lower_bound: Option<Cost>,
}

/// Kept apart from the run, so that it outlives a strategy that panics.
#[derive(Default)]
pub(crate) struct Findings {
    /// The shortest solution that the replay accepted, and its length.
    pub solution: Option<(String, Cost)>,
    /// The first solution that the replay refused, and why.
    pub refused: Option<(String, String)>,
    pub lower_bound: Option<Cost>,
    /// The least factor that was promised and that the domain supports.
    pub factor: Option<f64>,
    pub h_initial: Option<Cost>,
    pub unsolvable: bool,
    /// Whether it has met a solution that costs too much to be counted.
    pub is_out_of_range: bool,
    pub note: String,
    pub events: Vec<Event>,
    /// Calls of evaluators, without the domain's own estimate of each successor.
    pub evaluated: u64,
    pub reopened: u64,
    pub counters: Vec<(String, u64)>,
}

impl Findings {
    pub fn length(&self) -> Option<Cost> {
        self.solution.as_ref().map(|&(_, length)| length)
    }

    /// Whether the bound has risen enough since the last event to be one. Where costs are fine, it may rise at
    /// every expansion.
    pub fn is_news(&self) -> bool {
        let known = self.events.last().and_then(|event| event.lower_bound);
        self.optimal() || known.zip(self.lower_bound).is_none_or(|(known, now)| now - known >= known / 256)
    }

    pub fn optimal(&self) -> bool {
        self.length().is_some() && self.length() == self.lower_bound
    }

    /// The `suboptimality` column.
    pub fn suboptimality(&self) -> Option<f64> {
        self.length().and(self.factor.or(self.optimal().then_some(1.0)))
    }
}
