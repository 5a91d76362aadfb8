//! Breadth-first search.

use searchlab::search::{
    About, Bound, Ending, Limit, Pausable, Run, Search, Started, StateTable, Successors,
};
use searchlab::{OptionError, Options};

/// `bfs`
pub struct BreadthFirst;

impl Pausable for BreadthFirst {
    fn about() -> About {
        About::new(
            "bfs",
            "Breadth-first search: the fewest edges, which is shortest where an edge is one move",
        )
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        Ok(Box::new(Queue { table: StateTable::new(run)?, next: 0, layer_end: 0 }))
    }
}

/// The table keeps states in order of arrival, so it is the queue as well. Its costs are depths.
struct Queue {
    table: StateTable,
    next: usize,
    layer_end: usize,
}

impl Search for Queue {
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        let (table, mut successors) = (&mut self.table, Successors::default());
        for _ in 0..expansions {
            let Some(node) = table.node(self.next) else { return Ok(Some(Ending::Exhausted)) };
            let depth = table.cost(node) + 1;
            if self.next == self.layer_end {
                self.layer_end = table.len();
                run.raise_bound(Bound::Edges(depth));
            }
            self.next += 1;
            run.expand(table.key(node), &mut successors)?;
            table.prefetch(&successors);
            for next in successors.iter() {
                if next.goal {
                    run.found(table.path(node, next.key));
                    return Ok(Some(Ending::Stopped));
                }
                table.insert(next.key, node, depth)?;
            }
        }
        Ok(None)
    }
}
