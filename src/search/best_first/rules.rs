//! A best-first search's order, what it does with duplicates and goals, and what it may then claim.

use crate::search::{Bound, Cost, Factor, OpenList};

/// Any function from g, h and the evaluators' values to a priority in the open list `L`.
pub trait Order<L: OpenList>: FnMut(Cost, Cost, &[f32]) -> L::Priority {}

impl<L: OpenList, F: FnMut(Cost, Cost, &[f32]) -> L::Priority> Order<L> for F {}

/// What becomes of a cheaper path to a state that is in the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CheaperPath {
    Reopens,
    UpdatesOpenStates,
    IsIgnored,
}

/// When the search is done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    AnyGoal,
    GoalIsNext,
    Proven,
}

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub cheaper_path: CheaperPath,
    pub until: Until,
    /// Whether states whose g + h reaches the incumbent's cost are dropped.
    pub prunes_by_estimate: bool,
    pub factor: Option<f64>,
    /// The front is at most this many times the shortest cost.
    pub front_scale: Option<f64>,
    /// The expansions whose successors are evaluated together.
    pub batch: usize,
    /// Whether successors far beyond the front are left for a later expansion. The order must be g + h.
    pub is_partial: bool,
    /// Whether a large search may take states of equal priority together, whatever their tie-breakers.
    pub may_take_rounds: bool,
    /// Whether it is the run's only search.
    pub is_alone: bool,
    /// Whether a crew shares it.
    pub is_shared: bool,
}

impl Rules {
    pub const TEXTBOOK: Self = Self {
        cheaper_path: CheaperPath::Reopens,
        until: Until::GoalIsNext,
        prunes_by_estimate: true,
        factor: None,
        front_scale: None,
        batch: 1,
        is_partial: false,
        may_take_rounds: false,
        is_alone: false,
        is_shared: false,
    };

    /// Every claim argues from a state of a shortest path that is in the open list with a good g. There need be none if
    /// cheaper paths are ignored. A batch or a round expands states before their turn, which only reopening makes up for.
    pub fn supports_claims(self) -> bool {
        self.cheaper_path == CheaperPath::Reopens
            || self.cheaper_path == CheaperPath::UpdatesOpenStates && self.batch == 1 && !self.is_shared
    }

    /// A bound, by the reasoning that these rules allow.
    pub fn bound(self, cost: Cost) -> Bound {
        self.by_reasoning([Bound::Cost, Bound::Estimated, Bound::Consistent])(cost)
    }

    pub fn promise(self, factor: f64) -> Factor {
        self.by_reasoning([Factor::Cost, Factor::Estimated, Factor::Consistent])(factor)
    }

    fn by_reasoning<T>(self, [blind, admissible, consistent]: [T; 3]) -> T {
        match self.cheaper_path {
            _ if !self.prunes_by_estimate => blind,
            CheaperPath::Reopens => admissible,
            _ => consistent,
        }
    }
}
