//! Shortens a solution before it is learned from, by a short best-first search that favours its own moves. It is not the
//! shortener of `first`, which is tuned freely: a seed or a checkpoint must always lead to the same network.
//!
//! Playing one of those moves counts as progress, even where the estimate sees none, and any other
//! move as a detour. So it tries other orders of the same moves first, then small changes to them.
//! A novelty penalty keeps it from spending all its time on the orders of a few.

use crate::search::{Buckets, Cost, Limit, NodeMap, Novelty, OpenList, Run, StateTable, Successors};
use crate::strategies::{actions_played, omit_moves};

const EXPANSIONS_PER_MOVE: usize = 70;
const REWARD: Cost = 3;
const PENALTY: Cost = 4;
const FAMILIARITY: Cost = 2;

/// Goes on until a round finds nothing better.
pub(super) fn shorten(run: &mut Run<'_>) -> Result<(), Limit> {
    let mut before = Cost::MAX;
    while run.upper_bound() < before && !run.is_optimal() {
        omit_moves(run, u64::MAX)?;
        before = run.upper_bound();
        search_nearby(run)?;
    }
    Ok(())
}

fn search_nearby(run: &mut Run<'_>) -> Result<(), Limit> {
    let mut actions = actions_played(run);
    actions.sort_unstable();
    let (mut table, mut open) = (StateTable::new(run)?, Buckets::wide(run.meter()));
    // What each node's moves add to its priority, in moves. The root's leaves room for rewards.
    let mut biases = NodeMap::new(run.meter());
    biases.set(StateTable::ROOT, 2 * REWARD * actions.len() as Cost)?;
    open.push((0, 0), StateTable::ROOT)?;
    let (mut best, mut successors) = (run.upper_bound(), Successors::default());
    let mut expansions = EXPANSIONS_PER_MOVE * actions.len();
    let mut novelty = Novelty::new(run.meter());
    while expansions > 0
        && let Some((_, node)) = open.pop()?
    {
        if !table.close(node) {
            continue;
        }
        expansions -= 1;
        let (g, bias) = (table.cost(node), biases.get(node));
        run.expand_below(table.key(node), best.saturating_sub(g), &mut successors)?;
        for next in successors.iter() {
            let g = g + next.cost;
            if next.goal {
                best = best.min(g);
                run.found(table.path(node, next.key));
                continue;
            }
            let (child, added) = table.insert(next.key, node, g)?;
            if g < table.cost(child) {
                table.reroute(child, node, g);
            } else if !added {
                continue;
            }
            let played = actions.binary_search(&run.action_of(table.key(node), next)).is_ok();
            let bias = if played { bias.saturating_sub(REWARD) } else { bias + PENALTY };
            biases.set(child, bias)?;
            let familiarity = FAMILIARITY * Novelty::doublings(novelty.visit(run.atoms(next.key))?);
            let penalty = u64::from(bias + familiarity) * u64::from(run.scale().one());
            open.push((u64::from(g + next.h) + penalty, next.h), child)?;
        }
    }
    Ok(())
}
