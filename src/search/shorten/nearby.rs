//! A short best-first search that favours the moves of the solution in hand.
//!
//! Playing one of those moves counts as progress, even where the estimate sees none, and any other
//! move as a detour. So it tries other orders of the same moves first, then small changes to them.

use super::actions_played;
use crate::search::open::OpenList;
use crate::search::{Cost, Limit, Run, StateTable, Successors};

const EXPANSIONS_PER_MOVE: usize = 100;
const REWARD: Cost = 3;
const PENALTY: Cost = 4;

/// Reports every better solution that it meets.
pub(super) fn search_nearby(run: &mut Run<'_>) -> Result<(), Limit> {
    let mut actions = actions_played(run);
    actions.sort_unstable();
    let (mut table, mut open) = (StateTable::new(run)?, OpenList::new(run.meter()));
    // What each node's moves add to its priority. The root's leaves room for rewards.
    let (mut biases, mut lease) = (Vec::new(), run.meter().empty_lease());
    lease.push(&mut biases, 2 * REWARD * actions.len() as Cost)?;
    open.push(0, 0, StateTable::ROOT)?;
    let (mut best, mut successors) = (run.cost_to_beat(), Successors::default());
    for _ in 0..EXPANSIONS_PER_MOVE * actions.len() {
        let mut queued = std::iter::from_fn(|| open.pop());
        let Some((_, node)) = queued.find(|&(_, node)| table.close(node)) else { break };
        let (g, bias) = (table.cost(node), biases[node.0 as usize]);
        run.expand_below(table.key(node), best.saturating_sub(g), &mut successors)?;
        for next in successors.iter() {
            let g = g + next.cost;
            if next.goal {
                best = best.min(g);
                run.found(table.path(node, next.key));
                continue;
            }
            let (child, added) = table.insert(next.key, node, g)?;
            if added {
                lease.push(&mut biases, 0)?;
            } else if g < table.cost(child) {
                table.reroute(child, node, g);
            } else {
                continue;
            }
            let played = actions.binary_search(&run.domain().action(table.key(node), next.key)).is_ok();
            let bias = if played { bias.saturating_sub(REWARD) } else { bias + PENALTY };
            biases[child.0 as usize] = bias;
            open.push(g + next.h + bias, next.h, child)?;
        }
    }
    Ok(())
}
