//! hmax (Bonet and Geffner, 2001): several facts cost as much as the costliest of them.

use super::frontier::Frontier;
use super::relaxed::Relaxed;

pub(super) struct Max {
    pub task: Relaxed,
    pub frontier: Frontier,
    /// By action: how many facts it needs, and how many of those have not been reached.
    needed: Vec<u32>,
    missing: Vec<u32>,
}

impl Max {
    pub fn new(task: Relaxed) -> Self {
        let needed: Vec<_> = task.needs.iter().map(|facts| facts.len() as u32).collect();
        Self { frontier: Frontier::new(task.facts), missing: needed.clone(), needed, task }
    }

    pub fn estimate(&mut self, values: &[u32]) -> Option<u64> {
        self.explore(values, true, |_, _| {})
    }

    /// Works out the costs of facts, and returns the goal's. `enabled` is told each action that comes to apply, with the
    /// costliest fact that it needs.
    #[inline(always)]
    pub fn explore(
        &mut self,
        values: &[u32],
        stops_at_goal: bool,
        mut enabled: impl FnMut(u32, u32),
    ) -> Option<u64> {
        let Self { task, frontier, missing, .. } = self;
        missing.copy_from_slice(&self.needed);
        frontier.begin(task.holding(values));
        let mut goal = None;
        while let Some((fact, cost)) = frontier.pop() {
            if fact == Relaxed::GOAL {
                goal = Some(cost);
                if stops_at_goal {
                    break;
                }
            }
            for &action in &task.needed_by[fact] {
                missing[action as usize] -= 1;
                if missing[action as usize] == 0 {
                    enabled(action, fact);
                    let cost = cost + u64::from(task.costs[action as usize]);
                    task.adds[action].iter().for_each(|&added| _ = frontier.offer(added, cost));
                }
            }
        }
        goal
    }
}
