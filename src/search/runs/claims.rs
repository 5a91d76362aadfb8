//! What a strategy may claim beside a path, each by the reasoning that it rests on.

use crate::search::{Cost, Guarantees, Scale};

/// A strategy's claim that no path to a goal is shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bound {
    /// Every path of fewer edges has been ruled out. It counts where edges are single moves.
    Edges(Cost),
    /// Every cheaper path has been ruled out.
    Cost(Cost),
    /// Every cheaper path has been ruled out, provided that the estimate is admissible.
    Estimated(Cost),
    /// Every cheaper path has been ruled out, provided that the estimate is admissible and consistent.
    Consistent(Cost),
}

impl Bound {
    /// The bound, if the domain supports the reasoning.
    pub(crate) fn supported_by(self, domain: Guarantees, scale: Scale) -> Option<Cost> {
        let (moves, supported) = match self {
            Self::Edges(edges) => (edges.saturating_mul(scale.one()), domain.unit_costs),
            Self::Cost(cost) => (cost, true),
            Self::Estimated(cost) => (cost, domain.admissible),
            Self::Consistent(cost) => (cost, domain.admissible && domain.consistent),
        };
        (supported && domain.shortest).then_some(moves)
    }
}

/// A strategy's claim that its solution is at most so many times as long as the shortest.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Factor {
    /// Whatever the estimate.
    Cost(f64),
    /// Provided that the estimate is admissible.
    Estimated(f64),
    /// Provided that the estimate is admissible and consistent, as a search that does not reopen needs.
    Consistent(f64),
}

impl Factor {
    /// The factor, if the domain supports the reasoning.
    pub(crate) fn supported_by(self, domain: Guarantees) -> Option<f64> {
        let (factor, reasoning) = match self {
            Self::Cost(factor) => (factor, Bound::Cost(0)),
            Self::Estimated(factor) => (factor, Bound::Estimated(0)),
            Self::Consistent(factor) => (factor, Bound::Consistent(0)),
        };
        reasoning.supported_by(domain, Scale::WHOLE).map(|_| factor)
    }
}
