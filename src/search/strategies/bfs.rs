//! Breadth-first search.

use crate::options::{OptionError, Options};
use crate::search::{About, Bound, Ending, Limit, Node, Run, StateTable, Strategy, Successors};

pub(crate) struct BreadthFirst;

impl Strategy for BreadthFirst {
    fn about() -> About {
        About::new(
            "bfs",
            "Breadth-first search: the fewest edges, which is shortest where an edge is one move",
        )
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self)
    }

    /// The table keeps states in order of arrival, so it is the queue as well.
    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let mut table = StateTable::new(run)?;
        let mut successors = Successors::default();
        let (mut layer, mut depth) = (0..1, 0);
        while !layer.is_empty() {
            depth += 1;
            run.raise_bound(Bound::Edges(depth));
            for node in layer.clone().map(Node) {
                run.expand(table.key(node), &mut successors)?;
                table.prefetch(&successors);
                for next in successors.iter() {
                    if next.goal {
                        run.found(table.path(node, next.key));
                        return Ok(Ending::Stopped);
                    }
                    table.insert(next.key, node, depth)?;
                }
            }
            layer = layer.end..table.len() as u32;
        }
        Ok(Ending::Exhausted)
    }
}
