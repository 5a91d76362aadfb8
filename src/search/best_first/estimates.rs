//! A costly heuristic's values, kept beside the states of a search that is alone in its run.
//!
//! Each successor is entered in the search's table before it is estimated. That one look-up tells whether the heuristic must be
//! asked, and finds the node to queue. A state that is then left out stays there, so that it is never asked about again.

use std::collections::VecDeque;

use crate::search::graph::added::{Added, List};
use crate::search::{Cost, Lease, Limit, MAX_COST, Meter, Node, NodeMap, Space, StateTable};

/// The estimate of a state that is proven dead.
const DEAD: Cost = MAX_COST + 1;
/// Marks a state that the search has taken up.
const REACHED: Cost = 1 << 31;

pub(super) struct Estimates {
    values: NodeMap<Cost>,
    /// Those of the successors that were last [given](Self::give) estimates and are still to be taken, goals aside.
    nodes: VecDeque<Node>,
    /// How many states the table would have under any other heuristic of these values. They are the `stored` column.
    pub reached: usize,
    lease: Lease,
}

impl Estimates {
    /// With the estimate of the root.
    pub fn new(h: Cost, meter: &Meter) -> Result<Self, Limit> {
        let (mut values, mut lease) = (NodeMap::new(meter), meter.empty_lease());
        values.set(StateTable::ROOT, h | REACHED)?;
        lease.hold_states(1);
        Ok(Self { values, nodes: VecDeque::new(), reached: 1, lease })
    }

    #[inline]
    pub fn get(&self, node: Node) -> Cost {
        self.values.get(node) & !REACHED
    }

    #[inline]
    pub fn prefetch(&self, node: Node) {
        self.values.prefetch(node);
    }

    /// Estimates the successors of `parents` with one call, and drops those that are dead or reach their cutoff.
    pub fn give(
        &mut self,
        space: &Space,
        table: &mut StateTable,
        parents: impl Iterator<Item = Node>,
        lists: &mut [List<'_>],
    ) {
        if let Err(limit) = self.enter(space, table, parents, lists) {
            return lists.iter_mut().for_each(|(.., out)| out.limit = Some(limit));
        }
        let added = space.added.as_ref().expect("the heuristic is a costly one");
        let Self { values, nodes, .. } = self;
        for (_, cutoff, out) in lists {
            out.reestimate(*cutoff, |next| {
                let node = nodes.pop_front()?;
                let h = Some(values.get(node) & !REACHED).filter(|&h| h != DEAD)?;
                let h = Some(added.higher(h, next.h)).filter(|h| next.cost + h < *cutoff)?;
                nodes.push_back(node);
                Some(h)
            });
        }
    }

    fn enter(
        &mut self,
        space: &Space,
        table: &mut StateTable,
        parents: impl Iterator<Item = Node>,
        lists: &[List<'_>],
    ) -> Result<(), Limit> {
        let (first, mut new) =
            (table.len(), Vec::with_capacity(lists.iter().map(|(.., out)| out.len()).sum()));
        self.nodes.clear();
        for (parent, (.., out)) in parents.zip(lists) {
            let g = table.cost(parent);
            for next in out.iter().filter(|next| !next.goal) {
                let (node, is_new) = table.insert(next.key, parent, g + next.cost)?;
                self.nodes.push_back(node);
                new.extend(is_new.then_some(next.key));
            }
        }
        let mut memo = space.added.as_ref().and_then(Added::memo).expect("the heuristic is a costly one");
        let mut judged = (first as u32..).zip(memo.estimates(&new)?);
        judged.try_for_each(|(number, h)| self.values.set(Node(number), h.unwrap_or(DEAD)))
    }

    /// What [`StateTable::insert`] would do with the next successor that is no goal, whose estimate is `h`.
    #[inline]
    pub fn take(
        &mut self,
        table: &mut StateTable,
        parent: Node,
        g: Cost,
        h: Cost,
    ) -> Result<(Node, bool), Limit> {
        let node = self.nodes.pop_front().expect("it was given an estimate");
        let is_new = self.values.get(node) & REACHED == 0;
        if is_new {
            table.reroute(node, parent, g);
            self.values.set(node, h | REACHED)?;
            self.reached += 1;
            self.lease.hold_states(self.reached);
        }
        Ok((node, is_new))
    }
}
