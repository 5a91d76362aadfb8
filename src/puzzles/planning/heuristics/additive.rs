//! hadd (Bonet and Geffner, 2001), by which several facts cost their sum, and the FF heuristic (Hoffmann and Nebel, 2001)
//! as the relaxed plan of the actions that hadd finds cheapest (Keyder and Geffner, 2008).

use super::frontier::Frontier;
use super::relaxed::Relaxed;
use crate::search::{Action, MAX_COST};

/// The supporter of a fact that holds already.
const NONE: u32 = u32::MAX;

pub(super) struct Additive {
    task: Relaxed,
    frontier: Frontier,
    /// By action, at first and as it stands: how many of its facts have not been reached, and its cost with that of the others.
    fresh: Vec<(u32, u32)>,
    actions: Vec<(u32, u32)>,
    /// By fact, the cheapest action that adds it.
    supporters: Vec<u32>,
    wanted: Vec<u32>,
    plan: Vec<(Action, u32)>,
}

impl Additive {
    pub fn new(task: Relaxed) -> Self {
        let fresh: Vec<_> = task
            .needs
            .iter()
            .zip(&task.costs)
            .map(|(facts, &cost)| (facts.len() as u32, cost.min(MAX_COST)))
            .collect();
        let (frontier, supporters) = (Frontier::new(task.facts), vec![NONE; task.facts]);
        Self {
            task,
            frontier,
            actions: fresh.clone(),
            fresh,
            supporters,
            wanted: Vec::new(),
            plan: Vec::new(),
        }
    }

    pub fn estimate(&mut self, values: &[u32]) -> Option<u64> {
        let Self { task, frontier, actions, supporters, .. } = self;
        actions.copy_from_slice(&self.fresh);
        frontier.begin(task.holding(values));
        task.holding(values).for_each(|fact| supporters[fact as usize] = NONE);
        while let Some((fact, cost)) = frontier.pop() {
            if fact == Relaxed::GOAL {
                return Some(cost);
            }
            for &action in &task.needed_by[fact] {
                let (missing, sum) = &mut actions[action as usize];
                // Sums can double at every step.
                (*missing, *sum) = (*missing - 1, (*sum + cost as u32).min(MAX_COST));
                if *missing == 0 {
                    for &added in &task.adds[action] {
                        if frontier.offer(added, (*sum).into()) {
                            supporters[added as usize] = action;
                        }
                    }
                }
            }
        }
        None
    }

    /// The cost of the relaxed plan, with each operator counted once. Those of its operators that apply now are `preferred`.
    pub fn relaxed_plan(&mut self, values: &[u32], preferred: &mut Vec<Action>) -> Option<u64> {
        self.estimate(values)?;
        /// The supporter of a fact that the plan has seen to.
        const PLANNED: u32 = NONE - 1;
        let Self { task, supporters, wanted, plan, .. } = self;
        wanted.push(Relaxed::GOAL);
        plan.clear();
        while let Some(fact) = wanted.pop() {
            let action = supporters[fact as usize];
            if action == NONE || action == PLANNED {
                continue;
            }
            supporters[fact as usize] = PLANNED;
            let (before, operator) = (wanted.len(), task.operators[action as usize]);
            wanted.extend(task.needs[action].iter().filter(|&&fact| supporters[fact as usize] != NONE));
            plan.push((operator, task.costs[action as usize]));
            if wanted.len() == before && operator != Relaxed::NO_OPERATOR && !preferred.contains(&operator) {
                preferred.push(operator);
            }
        }
        plan.sort_unstable();
        plan.dedup();
        Some(plan.iter().map(|&(_, cost)| u64::from(cost)).sum())
    }
}
