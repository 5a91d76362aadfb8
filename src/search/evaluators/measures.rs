//! Evaluators that only ask the domain, or count.

use super::evaluator::{Batch, Evaluator, Reached};
use crate::search::{Cost, Limit, Meter, NodeMap, Plan, Run, Space};

/// The search's own estimate, h.
pub struct Estimate;

impl Evaluator for Estimate {
    fn evaluate(&mut self, _: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit> {
        Ok(state.h as f32)
    }
}

/// The estimate of the same graph under another value of the puzzle's `h` option.
pub(super) struct OtherEstimate(pub Space);

impl Evaluator for OtherEstimate {
    /// An inadmissible heuristic's dead ends come last, since dropping them would cost the search its proofs.
    fn evaluate(&mut self, _: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit> {
        let dead = || if self.is_admissible() { f32::INFINITY } else { f32::MAX };
        // Rounded up, a large estimate would no longer be admissible.
        let at_most = |h| if h as f32 as Cost > h { (h as f32).next_down() } else { h as f32 };
        Ok(self.0.estimate(state.key).map_or_else(dead, at_most))
    }

    fn evaluate_batch(&mut self, run: &Run<'_>, states: Batch<'_>, values: &mut [f32]) -> Result<(), Limit> {
        self.0.ready(states.iter().map(|state| state.key))?;
        states.evaluate_each(self, run, values)
    }

    fn is_admissible(&self) -> bool {
        self.0.guarantees().admissible
    }

    fn counts_itself(&self) -> bool {
        self.0.has_costly_heuristic()
    }
}

/// The estimated edges to a goal, d: [the domain's](Run::distance_to_go), or else h.
pub struct DistanceToGo;

impl Evaluator for DistanceToGo {
    fn evaluate(&mut self, run: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit> {
        Ok(run.distance_to_go(state.key).map_or(run.scale().real(state.h), f64::from) as f32)
    }
}

/// 0 for a state that was reached by a [preferred](crate::Successors::preferred) action, and 1 for any other.
pub struct Preferred;

impl Evaluator for Preferred {
    fn evaluate(&mut self, _: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit> {
        Ok(state
            .by
            .is_none_or(|by| !by.siblings.preferred().contains(&by.siblings.get(by.place).action))
            .into())
    }

    fn judges_moves(&self) -> bool {
        true
    }
}

/// The work left in a plan, or 0 without one. It drops the states from which the plan cannot be carried out.
pub struct PlanDistance(pub Option<Plan>);

impl Evaluator for PlanDistance {
    fn evaluate(&mut self, run: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit> {
        let work = self.0.map_or(Some(0), |plan| run.plan_distance(state.key, plan));
        Ok(work.map_or(f32::INFINITY, |work| work as f32))
    }

    fn is_zero(&self) -> bool {
        self.0.is_none()
    }
}

/// The edges from the start.
pub struct Depth(NodeMap<f32>);

impl Depth {
    /// For a search that has reached nothing yet.
    pub fn new(meter: &Meter) -> Self {
        Self(NodeMap::new(meter))
    }
}

impl Evaluator for Depth {
    fn evaluate(&mut self, _: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit> {
        let depth = state.by.map_or(0.0, |by| self.0.get(by.parent) + 1.0);
        self.0.set(state.node, depth).map(|()| depth)
    }

    fn judges_moves(&self) -> bool {
        true
    }
}
