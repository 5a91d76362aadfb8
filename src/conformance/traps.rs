//! Small graphs that punish a search for trusting its estimate more than it says, or for taking costs to be small and whole.
//!
//! The puzzles' samples are so short that even a greedy search is seldom twice as long as the shortest,
//! so they cannot refute a factor. These graphs are made to.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::puzzles::{AnyPuzzle, Problem, ProblemPuzzle, Steps};
use crate::search::{Cost, Guarantees, Scale};

pub(super) fn puzzle() -> AnyPuzzle {
    let (name, summary) = ("a graph with a trap".into(), "Walk from the first node to the last".into());
    AnyPuzzle::new(ProblemPuzzle { name, summary, read: |line: &str| serde_json::from_str::<Graph>(line) })
}

/// Each graph's text, and its least cost in units.
pub(super) fn samples() -> Vec<(String, Option<Cost>)> {
    let longer = |&long: &Cost| (long < 5000).then_some(long + long / 8);
    let mut graphs: Vec<_> = std::iter::successors(Some(41), longer).map(Graph::fork).collect();
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    graphs.extend((0..80).map(|number| Graph::tangle(random, number % 2 == 0)));
    graphs.extend((0..64).map(|number| Graph::web(random, number / 2 % 4, number % 2 == 0)));
    graphs.iter().map(|graph| (serde_json::json!(graph).to_string(), graph.distances()[0])).collect()
}

/// A directed graph. A solution is the nodes after the first.
#[derive(Default, Serialize, Deserialize)]
struct Graph {
    /// From, to and the cost in units.
    edges: Vec<(usize, usize, Cost)>,
    decimals: u32,
    /// By node, in units: admissible estimates of the cost to the last node, and from the first.
    h: [Vec<Cost>; 2],
    #[serde(skip)]
    is_reversed: bool,
}

impl Graph {
    /// A choice between a way of cost 40 whose estimate is exact, and one of cost `long` that spends all
    /// but 1 of it on its first edge. Weighted A* takes the long one if its weight is a little over their ratio.
    fn fork(long: Cost) -> Self {
        let edges = vec![(0, 1, 1), (0, 2, long - 1), (1, 3, 39), (2, 3, 1)];
        Self { edges, h: [vec![40, 39, 1, 0], vec![0; 4]], ..Self::default() }
    }

    /// Many ways of unequal cost to each node, so that cheaper paths turn up late.
    fn tangle(random: &mut ChaCha8Rng, is_even: bool) -> Self {
        const NODES: usize = 24;
        let pairs = (0..NODES).flat_map(|from| (from + 1..NODES.min(from + 5)).map(move |to| (from, to)));
        let edges =
            pairs.map(|(from, to)| (from, to, random.random_range(1..=6 * (to - from) as Cost))).collect();
        Self { edges, ..Self::default() }.estimated(NODES, random, is_even)
    }

    /// Random edges, with cycles, loops and several between two nodes. Some webs have no solution. By `kind`, costs are
    /// mostly 0, fractions, so large that a weight takes them past 32 bits, or of all sizes.
    fn web(random: &mut ChaCha8Rng, kind: u32, is_even: bool) -> Self {
        const NODES: usize = 12;
        let edge = |_| {
            let from = random.random_range(0..NODES - 1);
            let to = random.random_range(from.saturating_sub(3)..NODES.min(from + 5));
            let most = [2, 9999, 80_000_000, Cost::pow(10, random.random_range(0..8))][kind as usize];
            (from, to, random.random_range(0..=most).saturating_sub((kind == 0 && from % 2 == 0).into()))
        };
        let edges = (0..4 * NODES).map(edge).collect();
        Self { edges, decimals: kind % 2 * 3, ..Self::default() }.estimated(NODES, random, is_even)
    }

    /// With shares of the true costs as estimates: one share for all nodes, which is consistent, or one for each.
    fn estimated(mut self, nodes: usize, random: &mut ChaCha8Rng, is_even: bool) -> Self {
        self.h = [vec![0; nodes], vec![0; nodes]];
        let share = random.random_range(5..=10);
        self.h = [self.distances(), self.reversed().distances()].map(|distances| {
            let most = distances.iter().flatten().max().copied().unwrap_or(0);
            let part = |cost: Option<Cost>| {
                let tenths = if is_even { share } else { random.random_range(0..=10) };
                (u64::from(cost.unwrap_or(most)) * tenths / 10) as Cost
            };
            distances.into_iter().map(part).collect()
        });
        self
    }

    fn reversed(&self) -> Self {
        let edges = self.edges.iter().map(|&(from, to, cost)| (to, from, cost)).collect();
        Self { edges, h: [1, 0].map(|side| self.h[side].clone()), is_reversed: true, ..*self }
    }

    fn goal(&self) -> usize {
        if self.is_reversed { 0 } else { self.h[0].len() - 1 }
    }

    /// By node, the least cost to the goal, from Dijkstra's algorithm.
    fn distances(&self) -> Vec<Option<Cost>> {
        let (mut settled, mut open) = (vec![None; self.h[0].len()], vec![(0, self.goal())]);
        while let Some((distance, node)) =
            open.iter().copied().filter(|&(_, node)| settled[node].is_none()).min()
        {
            settled[node] = Some(distance);
            let into = self.edges.iter().filter(|&&(_, to, _)| to == node);
            open.extend(into.map(|&(from, _, cost)| (distance + cost, from)));
        }
        settled
    }
}

impl Problem for Graph {
    type State = usize;

    const REVERSED: Option<fn(&Self) -> Self> = Some(Self::reversed);

    fn start(&self) -> usize {
        self.h[0].len() - 1 - self.goal()
    }

    fn is_goal(&self, &node: &usize) -> bool {
        node == self.goal()
    }

    fn successors(&self, &node: &usize, moves: &mut Steps<usize>) {
        for &(_, to, cost) in self.edges.iter().filter(|edge| edge.0 == node) {
            moves.add(to, to, self.scale().real(cost));
        }
    }

    fn estimate(&self, &node: &usize) -> Option<f64> {
        Some(self.scale().real(self.h[0][node]))
    }

    fn guarantees(&self) -> Guarantees {
        let h = &self.h[0];
        Guarantees::NONE
            .admissible(true)
            .consistent(self.edges.iter().all(|&(from, to, cost)| h[from] <= cost + h[to]))
    }

    fn scale(&self) -> Scale {
        Scale::decimals(self.decimals)
    }
}
