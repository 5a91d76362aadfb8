//! Depth-first search with a visited set, best-looking move first. A tree needs no such set.

use crate::options::{OptionError, Options};
use crate::search::backtrack::backtrack;
use crate::search::memory::Arena;
use crate::search::{About, Ending, Limit, Node, Run, StateTable, Strategy, Successors};

pub(crate) struct DepthFirst;

impl Strategy for DepthFirst {
    fn about() -> About {
        About::new("dfs", "Depth-first search with a visited set, lowest estimate first")
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        if run.is_level_tree() {
            return backtrack(run);
        }
        let mut visited = StateTable::new(run)?;
        let mut stack = Arena::new(1, run.meter());
        let mut successors = Successors::default();
        let mut node = StateTable::ROOT;
        loop {
            run.expand(visited.key(node), &mut successors)?;
            if let Some(goal) = successors.iter().find(|next| next.goal) {
                run.found(visited.path(node, goal.key));
                return Ok(Ending::Stopped);
            }
            visited.prefetch(&successors);
            successors.sort_by_estimate();
            for next in successors.iter().rev() {
                if let (child, true) = visited.insert(next.key, node, 0)? {
                    let top = stack.push()?;
                    stack.get_mut(top)[0] = child.0;
                }
            }
            let Some(top) = stack.pop() else { return Ok(Ending::Exhausted) };
            node = Node(top[0]);
        }
    }
}
