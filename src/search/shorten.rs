//! The shortener: looks for a better solution among the moves of the one in hand.
//!
//! A hasty solution is long because of moves that it did not need and moves in a poor order. Both
//! are mended by A* over just the moves that it plays, which is a tiny graph. Letting in a few
//! foreign moves also finds the shortcuts nearby.

use super::open::OpenList;
use super::{Cost, Limit, Run, StateTable, Successors};

/// Shortens the run's best solution until a pass finds nothing better.
pub(crate) fn shorten(run: &mut Run<'_>) -> Result<(), Limit> {
    while !run.findings().optimal() && run.cost_to_beat() != Cost::MAX && improve(run)? {}
    Ok(())
}

fn improve(run: &mut Run<'_>) -> Result<bool, Limit> {
    let mut actions: Vec<u32> =
        run.best_path().array_windows().map(|[from, to]| run.domain().action(from, to)).collect();
    actions.sort_unstable();
    let (mut table, mut open) = (StateTable::new(run)?, OpenList::new(run.meter()));
    let mut successors = Successors::default();
    let mut budget = 200 * actions.len();
    let best = run.cost_to_beat();
    open.push(0, 0, StateTable::ROOT)?;
    while let Some((_, node)) = open.pop().filter(|_| budget > 0) {
        if !table.close(node) {
            continue;
        }
        budget -= 1;
        let g = table.cost(node);
        run.expand_below(table.key(node), best - g, &mut successors)?;
        for next in successors.iter() {
            if next.goal {
                run.found(table.path(node, next.key));
                return Ok(run.cost_to_beat() < best);
            } else if actions.binary_search(&run.domain().action(table.key(node), next.key)).is_ok() {
                let g = g + next.cost;
                let (child, added) = table.insert(next.key, node, g)?;
                if added || g < table.cost(child) {
                    table.reroute(child, node, g);
                    open.push(g + next.h, next.h, child)?;
                }
            }
        }
    }
    Ok(false)
}
