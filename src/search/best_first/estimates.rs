//! A costly heuristic's values, kept beside the states of a search that is alone in its run, or shared among threads.
//!
//! Each successor is entered in the search's table before it is estimated. That one look-up tells whether the heuristic must be
//! asked, and finds the node to queue. A state that is then left out stays there, so that it is never asked about again.

use std::collections::VecDeque;

use crate::search::graph::added::{Added, List};
use crate::search::{Cost, Lease, Limit, MAX_COST, Meter, Node, NodeMap, Space, StateTable, Word};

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
        let parents = Vec::from_iter(parents.map(|parent| (parent, table.cost(parent))));
        let listed = parents.iter().zip(&*lists).flat_map(|(&(parent, g), (.., out))| {
            out.iter().filter(|next| !next.goal).map(move |next| (next.key, parent, g + next.cost))
        });
        if let Err(limit) = self.enter(space, table, listed) {
            return lists.iter_mut().for_each(|(.., out)| out.limit = Some(limit));
        }
        for (_, cutoff, out) in lists {
            out.reestimate(*cutoff, |next| {
                let (node, h) = self.next_below(space, next.h, cutoff.saturating_sub(next.cost))?;
                self.nodes.push_back(node);
                Some(h)
            });
        }
    }

    /// Enters states in the table, each with a parent and a cost, and estimates the new ones with one call.
    pub fn enter<'k>(
        &mut self,
        space: &Space,
        table: &mut StateTable,
        states: impl Iterator<Item = (&'k [Word], Node, Cost)>,
    ) -> Result<(), Limit> {
        let (first, mut new) = (table.len(), Vec::with_capacity(self.nodes.capacity()));
        self.nodes.clear();
        for (key, parent, g) in states {
            let (node, is_new) = table.insert(key, parent, g)?;
            self.nodes.push_back(node);
            new.extend(is_new.then_some(key));
        }
        let mut memo = space.added.as_ref().and_then(Added::memo).expect("the heuristic is a costly one");
        let mut judged = (first as u32..).zip(memo.estimates(&new)?);
        judged.try_for_each(|(number, h)| self.values.set(Node(number), h.unwrap_or(DEAD)))
    }

    /// The node and estimate of the next state that was entered, given the domain's `own`, unless it is dead or reaches the cutoff.
    #[inline]
    pub fn next_below(&mut self, space: &Space, own: Cost, cutoff: Cost) -> Option<(Node, Cost)> {
        let node = self.nodes.pop_front()?;
        let h = Some(self.get(node)).filter(|&h| h != DEAD)?;
        Some((node, space.added.as_ref()?.higher(h, own))).filter(|&(_, h)| h < cutoff)
    }

    /// What [`StateTable::insert`] would do with the next successor that was given an estimate.
    #[inline]
    pub fn take(
        &mut self,
        table: &mut StateTable,
        parent: Node,
        g: Cost,
        h: Cost,
    ) -> Result<(Node, bool), Limit> {
        let node = self.nodes.pop_front().expect("it was given an estimate");
        Ok((node, self.reach(table, node, parent, g, h)?))
    }

    /// Takes a state up, unless the search has already, and says whether it did.
    #[inline]
    pub fn reach(
        &mut self,
        table: &mut StateTable,
        node: Node,
        parent: Node,
        g: Cost,
        h: Cost,
    ) -> Result<bool, Limit> {
        let is_new = self.values.get(node) & REACHED == 0;
        if is_new {
            table.reroute(node, parent, g);
            self.values.set(node, h | REACHED)?;
            self.reached += 1;
            self.lease.hold_states(self.reached);
        }
        Ok(is_new)
    }
}
