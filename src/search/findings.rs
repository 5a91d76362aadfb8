//! What a run has established. Nothing enters without a replay or a guarantee behind it.

use std::time::Duration;

use super::{Cost, Guarantees};

/// A strategy's claim that no path to a goal is shorter, by the reasoning that it rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bound {
    /// Every path of fewer edges has been ruled out. It counts where edges are single moves.
    Edges(Cost),
    /// Every cheaper path has been ruled out.
    Cost(Cost),
    /// Every cheaper path has been ruled out, provided that the estimate is admissible.
    Estimated(Cost),
}

impl Bound {
    /// The bound in the player's moves, if the domain supports the reasoning.
    pub(super) fn supported_by(self, domain: Guarantees) -> Option<Cost> {
        let (moves, supported) = match self {
            Self::Edges(edges) => (edges, domain.unit_costs),
            Self::Cost(cost) => (cost, true),
            Self::Estimated(cost) => (cost, domain.admissible),
        };
        (supported && domain.shortest).then_some(moves)
    }
}

/// The state of knowledge just after a better solution or bound.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Event {
    pub time: Duration,
    pub expanded: u64,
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
    pub h_initial: Option<Cost>,
    pub unsolvable: bool,
    pub note: String,
    pub events: Vec<Event>,
}

impl Findings {
    pub fn length(&self) -> Option<Cost> {
        self.solution.as_ref().map(|&(_, length)| length)
    }

    pub fn optimal(&self) -> bool {
        self.length().is_some() && self.length() == self.lower_bound
    }
}
