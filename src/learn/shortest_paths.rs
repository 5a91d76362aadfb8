//! Every state that lies on a shortest solution, found in one bounded sweep.

use crate::search::{
    Buckets, Cost, Limit, MeteredVec, Node, OpenList, Run, StateTable, Successor, Successors,
};

/// Expansions between two offers to sharpen the estimate.
const SHARPEN_EVERY: u64 = 256;

pub(super) struct ShortestPaths {
    length: Cost,
    table: StateTable,
    /// By node: whether it lies on a shortest solution.
    on_one: Vec<bool>,
}

impl ShortestPaths {
    /// `length` is the proven cost of a shortest solution, `effort` the expansions that the proof
    /// took, and the run's estimate must be admissible.
    ///
    /// A state of a shortest solution has g + h ≤ `length`, and so have all before it. The sweep
    /// expands every such state in order of g, so each has its true g, and going over the edges in
    /// reverse meets all that leave a state before any that enters it.
    pub fn find(run: &mut Run<'_>, length: Cost, effort: u64) -> Result<Self, Limit> {
        let (mut table, mut open) = (StateTable::new(run)?, Buckets::new(run.meter()));
        // Each edge that was a best way to its end when it was listed. A goal has no node.
        let mut edges: MeteredVec<(Node, Option<Node>, Cost)> = MeteredVec::new(run.meter());
        let mut successors = Successors::default();
        open.push((0, 0), StateTable::ROOT)?;
        while let Some((_, node)) = open.pop()? {
            if !table.close(node) {
                continue;
            }
            if run.expanded().is_multiple_of(SHARPEN_EVERY) {
                while run.sharpen_below(length + 1, effort + run.expanded(), 1)? {}
            }
            let g = table.cost(node);
            run.expand_below(table.key(node), length + 1 - g, &mut successors)?;
            for next in successors.iter() {
                let g = g + next.cost;
                if next.goal {
                    edges.push((node, None, g))?;
                    continue;
                }
                let (end, added) = table.insert(next.key, node, g)?;
                if added || g < table.cost(end) {
                    table.reroute(end, node, g);
                    open.push((g, 0), end)?;
                }
                if g == table.cost(end) {
                    edges.push((node, Some(end), g))?;
                }
            }
        }
        let mut on_one = vec![false; table.len()];
        for &(from, to, g) in edges.iter().rev() {
            on_one[from.index()] |= to.is_none_or(|to| on_one[to.index()] && table.cost(to) == g);
        }
        Ok(Self { length, table, on_one })
    }

    /// Whether a move continues a shortest solution, from a state of one that cost `g` to reach.
    pub fn continues(&self, g: Cost, next: Successor<'_>) -> bool {
        let g = g + next.cost;
        let is_on_one = |node: Node| self.on_one[node.index()] && self.table.cost(node) == g;
        if next.goal { g == self.length } else { self.table.find(next.key).is_some_and(is_on_one) }
    }
}
