//! Playing a problem's solution, with no part of the search.

use std::collections::HashMap;

use super::rules::{Problem, named_moves, units};
use crate::puzzles::Rejection;
use crate::search::{Cost, MAX_COST, Scale};

/// The solution's cost by the problem's moves, if the problem's own replay agrees.
pub(super) fn replay<P: Problem>(problem: &P, solution: &str) -> Result<Cost, Rejection> {
    let (own, scale) = (problem.replay(solution).transpose()?, problem.scale());
    let cost = follow_moves(problem, solution)?;
    // Each move's cost may have been rounded up by a unit.
    let rounded = if scale == Scale::WHOLE { 0 } else { solution.split_whitespace().count() as Cost };
    let agrees = |own: f64| (cost.saturating_sub(rounded)..=cost).contains(&scale.edge(own)) && own >= 0.0;
    match own.filter(|&own| !agrees(own)) {
        Some(own) => {
            Err(Rejection::new(format!("its replay costs {own}, but its moves {}", scale.real(cost))))
        }
        None => Ok(cost),
    }
}

/// Several moves from a state may have one name, so this keeps every state that the names can lead to.
fn follow_moves<P: Problem>(problem: &P, solution: &str) -> Result<Cost, Rejection> {
    let mut costs = HashMap::from([(problem.start(), 0)]);
    for (number, word) in (1..).zip(solution.split_whitespace()) {
        for (state, before) in std::mem::take(&mut costs) {
            for (_, (next, cost)) in named_moves(problem, &state).filter(|(name, _)| name == word) {
                let cost = units(cost, problem.scale(), false)
                    .map_err(|cause| Rejection::at_move(number, format!("it costs {cost}, but {cause}")))?;
                let least = costs.entry(next).or_insert(MAX_COST);
                *least = Cost::min(*least, before + cost);
            }
        }
        if costs.is_empty() {
            return Err(Rejection::at_move(number, format!("there is no move {word:?} there")));
        }
    }
    let ends = costs.iter().filter(|(state, _)| problem.is_goal(state));
    ends.map(|(_, &cost)| cost).min().ok_or_else(|| Rejection::new("it ends short of a goal"))
}
