//! What a run has established. Nothing enters without a replay or a guarantee behind it.

use std::time::Duration;

use crate::search::{Cost, MAX_COST, Scale};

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

    /// Whether the bound has risen enough since the last event to be one. Where costs have fractions, it may rise at
    /// every expansion, so there the search must also have grown by half.
    #[inline]
    pub fn is_news(&self, scale: Scale, expanded: u64) -> bool {
        const FEWEST_EXPANSIONS: u64 = 100;
        let Some(&Event { lower_bound: Some(known), expanded: before, .. }) = self.events.last() else {
            return true;
        };
        let has_grown = scale == Scale::WHOLE || expanded >= before + before / 2 + FEWEST_EXPANSIONS;
        self.optimal() || has_grown && self.lower_bound >= Some(known + known / 256)
    }

    /// Takes a solution beyond the range for the strategy's failure and not the scale's, since a cheaper one is known.
    pub fn give_up_beyond(&mut self, scale: Scale) {
        (self.is_out_of_range, self.unsolvable) = (false, false);
        if self.solution.is_none() {
            self.note = format!(
                "its solution costs over {:.0}, which is too much to count",
                scale.real(MAX_COST).floor()
            );
        }
    }

    pub fn optimal(&self) -> bool {
        self.length().is_some() && self.length() == self.lower_bound
    }

    /// Keeps only the solutions, and says why.
    pub fn drop_claims(&mut self, cause: String) {
        (self.lower_bound, self.factor, self.unsolvable, self.note) = (None, None, false, cause);
        self.events.iter_mut().for_each(|event| event.lower_bound = None);
        self.events.retain(|event| event.length.is_some());
        self.events.dedup_by_key(|event| event.length);
    }

    /// The `suboptimality` column.
    pub fn suboptimality(&self) -> Option<f64> {
        self.length().and(self.factor.or(self.optimal().then_some(1.0)))
    }
}
