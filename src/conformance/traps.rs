//! Small graphs that punish a search for trusting its estimate more than it says.
//!
//! The puzzles' samples are so short that even a greedy search is seldom twice as long as the shortest,
//! so they cannot refute a factor. These graphs are made to.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::input::{InputError, Record, Source};
use crate::options::{OptionError, Options};
use crate::puzzles::{Puzzle, Rejection};
use crate::search::{Cost, Domain, Guarantees, Limit, Meter, Moves, Space, Word};

pub(super) struct Traps;

/// A directed graph from node 0 to its last node. A solution is the nodes after the first.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Graph {
    /// From, to and cost. Each leads to a higher node, and no two join the same nodes.
    edges: Vec<(usize, usize, Cost)>,
    /// By node. It is admissible.
    h: Vec<Cost>,
}

impl Graph {
    /// A choice between a way of cost 40 whose estimate is exact, and one of cost `long` that spends all
    /// but 1 of it on its first edge. Weighted A* takes the long one if its weight is a little over their ratio.
    fn fork(long: Cost) -> Self {
        Self { edges: vec![(0, 1, 1), (0, 2, long - 1), (1, 3, 39), (2, 3, 1)], h: vec![40, 39, 1, 0] }
    }

    /// Many ways of unequal cost to each node, so that cheaper paths turn up late. The estimate is a
    /// share of the true cost: one share for all nodes, which is consistent, or one for each.
    fn tangle(random: &mut ChaCha8Rng, is_even: bool) -> Self {
        const NODES: usize = 24;
        let pairs = (0..NODES).flat_map(|from| (from + 1..NODES.min(from + 5)).map(move |to| (from, to)));
        let edges =
            pairs.map(|(from, to)| (from, to, random.random_range(1..=6 * (to - from) as Cost))).collect();
        let mut graph = Self { edges, h: vec![0; NODES] };
        let share = random.random_range(5..=10);
        let mut part = |cost| cost * if is_even { share } else { random.random_range(0..=10) } / 10;
        graph.h = graph.distances().into_iter().map(&mut part).collect();
        graph
    }

    /// By node, the least cost to the goal.
    fn distances(&self) -> Vec<Cost> {
        let mut distances = vec![Cost::MAX / 2; self.h.len()];
        distances[self.h.len() - 1] = 0;
        for &(from, to, cost) in self.edges.iter().rev() {
            distances[from] = distances[from].min(cost + distances[to]);
        }
        distances
    }
}

impl Puzzle for Traps {
    type Instance = Graph;
    type Settings = ();

    fn name(&self) -> &'static str {
        "a graph with a trap"
    }

    fn summary(&self) -> &'static str {
        "Walk from the first node to the last"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Graph>>, InputError> {
        let graph = serde_json::from_str(source.text()).map_err(|error| source.error(1, error))?;
        Ok(vec![Record::new(1, graph)])
    }

    fn configure(&self, _: &mut Options) -> Result<(), OptionError> {
        Ok(())
    }

    fn space(&self, graph: &Graph, _: &(), _: &Meter) -> Result<Space, Limit> {
        Ok(Space::new(graph.clone()))
    }

    fn replay(&self, graph: &Graph, solution: &str) -> Result<Cost, Rejection> {
        let (mut here, mut length) = (0, 0);
        for node in solution.split_whitespace() {
            let edge = graph.edges.iter().find(|edge| edge.0 == here && node.parse() == Ok(edge.1));
            let &(_, to, cost) =
                edge.ok_or_else(|| Rejection::new(format!("no edge leads from {here} to {node}")))?;
            (here, length) = (to, length + cost);
        }
        if here + 1 == graph.h.len() {
            Ok(length)
        } else {
            Err(Rejection::new("it ends before the last node"))
        }
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        let longer = |&long: &Cost| (long < 5000).then_some(long + long / 8);
        let forks = std::iter::successors(Some(41), longer).map(Graph::fork);
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let tangles = (0..80).map(|number| Graph::tangle(&mut random, number % 2 == 0));
        let sample = |graph: Graph| (serde_json::json!(graph).to_string(), Some(graph.distances()[0]));
        forks.chain(tangles).map(sample).collect()
    }
}

impl Domain for Graph {
    type State = usize;

    fn guarantees(&self) -> Guarantees {
        let consistent = self.edges.iter().all(|&(from, to, cost)| self.h[from] <= cost + self.h[to]);
        Guarantees::NONE.solvability(true).shortest(true).admissible(true).consistent(consistent)
    }

    fn key_words(&self) -> usize {
        1
    }

    fn pack(&self, &node: &usize, key: &mut [Word]) {
        key[0] = node as Word;
    }

    fn unpack(&self, key: &[Word]) -> usize {
        key[0] as usize
    }

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, node: &usize) -> bool {
        node + 1 == self.h.len()
    }

    fn successors(&self, node: &usize, moves: &mut Moves<'_, Self>) {
        self.edges.iter().filter(|edge| edge.0 == *node).for_each(|(_, to, cost)| moves.add(to, *cost));
    }

    fn estimate(&self, &node: &usize) -> Option<Cost> {
        Some(self.h[node])
    }

    fn solution(&self, path: &[usize]) -> String {
        path[1..].iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
    }
}
