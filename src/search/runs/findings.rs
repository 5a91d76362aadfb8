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

    /// Where costs are fine, the bound may rise at every expansion. So an event that only moved the bound by
    /// a small part gives way to the next.
    pub fn record(&mut self, event: Event) {
        const PARTS: Cost = 256;
        if let [.., before, last] = self.events[..]
            && before.length == last.length
            && before.lower_bound.zip(last.lower_bound).is_some_and(|(low, high)| high - low < low / PARTS)
        {
            self.events.pop();
        }
        self.events.push(event);
    }

    pub fn optimal(&self) -> bool {
        self.length().is_some() && self.length() == self.lower_bound
    }

    /// The `suboptimality` column.
    pub fn suboptimality(&self) -> Option<f64> {
        self.length().and(self.factor.or(self.optimal().then_some(1.0)))
    }
}
