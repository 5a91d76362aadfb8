//! For tests: a walk through any puzzle's graph, as a search sees it.

use std::collections::{BTreeSet, HashSet};

use crate::search::{Cost, Domain, Space, Successors, Word};

/// An edge between two states that are not proven dead, with the estimates at its ends.
pub(super) struct Edge {
    pub keys: [Vec<Word>; 2],
    pub estimates: [Cost; 2],
    pub cost: Cost,
}

/// The edges out of so many states. The lowest estimate goes first, which reaches deep into a large graph.
pub(super) fn walk(domain: impl Domain, states: usize) -> Vec<Edge> {
    let start = domain.start();
    let h = domain.estimate(&start).filter(|_| !domain.is_goal(&start));
    let space = Space::new(domain);
    let mut open: BTreeSet<_> = h.map(|h| (h, space.start())).into_iter().collect();
    let (mut seen, mut successors, mut edges) = (HashSet::new(), Successors::default(), Vec::new());
    for _ in 0..states {
        let Some((h, key)) = open.pop_first() else { break };
        space.expand_freely(&key, &mut successors);
        for next in successors.iter() {
            edges.push(Edge {
                keys: [key.clone(), next.key.to_vec()],
                estimates: [h, next.h],
                cost: next.cost,
            });
            if !next.goal && seen.insert(next.key.to_vec()) {
                open.insert((next.h, next.key.to_vec()));
            }
        }
    }
    edges
}

/// Whether the estimate falls by no more than the cost along every edge of a [`walk`].
pub(super) fn is_consistent(domain: impl Domain, states: usize) -> bool {
    walk(domain, states).iter().all(|edge| edge.estimates[0] <= edge.cost + edge.estimates[1])
}
