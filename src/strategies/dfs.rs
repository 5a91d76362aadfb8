//! Depth-first search with a visited set, best-looking move first. A tree needs no such set.

use searchlab::search::{
    About, Ending, Limit, MeteredVec, Node, Pausable, Run, Search, Started, StateTable, Successors,
};
use searchlab::{OptionError, Options};

use super::backtrack::backtrack;

/// `dfs`
pub struct DepthFirst;

impl Pausable for DepthFirst {
    fn about() -> About {
        About::new("dfs", "Depth-first search with a visited set, lowest estimate first")
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        if run.guarantees().is_level_tree() {
            return backtrack(run);
        }
        let mut stack = MeteredVec::new(run.meter());
        stack.push(StateTable::ROOT)?;
        Ok(Box::new(Descent { table: StateTable::new(run)?, stack }))
    }
}

/// A state is visited when it is expanded. Until then, each newer way to it goes on top of the stack.
struct Descent {
    table: StateTable,
    stack: MeteredVec<Node>,
}

impl Search for Descent {
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        let (Self { table, stack }, mut successors) = (self, Successors::default());
        for _ in 0..expansions {
            let unvisited = std::iter::from_fn(|| stack.pop()).find(|&node| table.close(node));
            let Some(node) = unvisited else { return Ok(Some(Ending::Exhausted)) };
            table.announce(run, node, stack.len() as f64 * f64::from(run.scale().one()));
            run.expand(table.key(node), &mut successors)?;
            if let Some(goal) = successors.iter().find(|next| next.goal) {
                run.found(table.path(node, goal.key));
                return Ok(Some(Ending::Stopped));
            }
            table.prefetch(&successors);
            successors.sort_by_estimate();
            for next in successors.iter().rev() {
                let g = table.cost(node) + next.cost;
                let (child, _) = table.insert(next.key, node, g)?;
                if !table.is_closed(child) {
                    table.reroute(child, node, g);
                    stack.push(child)?;
                }
            }
        }
        Ok(None)
    }
}
