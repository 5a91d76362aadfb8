//! What there is to see at a step: the state, the moves that led to it, and its successors.
//!
//! A domain writes moves only for a whole path from the start, so the log's entries are joined into a tree. It is
//! a tree of entries and not of states, since a state may be expanded again along another path.

use std::io;

use super::graphs::Graph;
use super::log::Entry;
use super::states::{Slot, States};
use crate::search::{Cost, Path, Successor};

/// The moves to a state are always written if it is at most this many edges deep.
const SHALLOW: usize = 200;
/// The paths of deeper states get this many edges in all, and so do those of successors. Without a limit, a deep
/// search would take time and room by the square of its length.
const SPARE_EDGES: usize = 5_000_000;

pub(crate) struct Scene {
    /// The same number at each expansion of one state.
    pub state: u32,
    /// The step that generated it, from 1.
    pub parent: Option<u32>,
    /// Whether any solution of the run passes through it.
    pub is_on_a_solution: bool,
    /// Or the packed state in hexadecimal, from a domain that does not draw.
    pub drawing: Result<String, String>,
    /// From the start.
    pub moves: Option<String>,
    pub successors: Vec<Generated>,
}

pub(crate) struct Generated {
    pub cost: Cost,
    pub h: Cost,
    pub goal: bool,
    /// As [`Scene::state`]. A state without one was never expanded.
    pub state: Option<u32>,
    /// From the start.
    pub moves: Option<String>,
}

/// An entry of the log. Nodes are numbered as the entries are.
#[derive(Clone, Copy)]
struct Node {
    slot: Slot,
    parent: Option<u32>,
    depth: u32,
    g: Cost,
    /// Its own step, or for a state of a solution, that of the state's last expansion.
    step: Option<u32>,
    /// The state's latest earlier node with a lower g.
    cheaper: Option<u32>,
    /// In a state's first node: its latest.
    latest: u32,
}

/// How an entry's state was reached.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub slot: Slot,
    pub parent: Option<Slot>,
    pub g: Cost,
}

#[derive(Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    /// The last path that was asked for, and its nodes. The next one mostly begins alike.
    path: Path,
    path_nodes: Vec<u32>,
    deep_edges: usize,
    successor_edges: usize,
}

impl Tree {
    /// Takes the log's next entry. `step` is given for an expansion.
    pub fn add(
        &mut self,
        states: &mut States,
        graph: &Graph,
        entry: &Entry,
        Arrival { slot, parent, g }: Arrival,
        step: Option<u32>,
    ) -> io::Result<()> {
        let parent = parent.map_or(Ok(None), |parent| self.parent(states, graph, entry, parent, g))?;
        let (own, first) = (self.nodes.len() as u32, states.first_entry(slot)?);
        let before = self.nodes.get(first as usize).map(|first| first.latest);
        self.nodes.push(Node {
            slot,
            parent,
            depth: parent.map_or(0, |parent| self.node(parent).depth + 1),
            g,
            step: step.or_else(|| self.node(before?).step),
            cheaper: self.cheaper_than(g, before),
            latest: own,
        });
        if step.is_some() || before.is_some_and(|before| g < self.node(before).g) {
            self.nodes[first as usize].latest = own;
        }
        Ok(())
    }

    /// Of the entry that was added last.
    pub fn scene(
        &mut self,
        states: &mut States,
        graph: &mut Graph,
        entry: &Entry,
        successors: &[Successor<'_>],
        is_on_a_solution: bool,
    ) -> io::Result<Scene> {
        let node = self.nodes[self.nodes.len() - 1];
        let depth = node.depth as usize;
        let has_moves = depth <= SHALLOW || spend(&mut self.deep_edges, depth);
        if has_moves {
            self.follow_path(states, entry.key.len())?;
        }
        let moves = has_moves.then(|| graph.moves(&self.path)).flatten();
        let names_successors =
            moves.is_some() && spend(&mut self.successor_edges, successors.len() * (depth + 1));
        let generated = |&Successor { key, cost, h, goal, .. }: &Successor<'_>| {
            let state = states.find(entry.owner, key)?.map(|slot| states.first_entry(slot)).transpose()?;
            let mut moves = None;
            if names_successors {
                self.path.push(key.to_vec());
                moves = graph.moves(&self.path);
                self.path.pop();
            }
            Ok(Generated { cost, h, goal, state, moves })
        };
        let successors = successors.iter().map(generated).collect::<io::Result<_>>()?;
        let packed = || entry.key.iter().map(|word| format!("{word:08x}")).collect::<Vec<_>>().join(" ");
        Ok(Scene {
            state: states.first_entry(node.slot)?,
            parent: node.parent.and_then(|parent| self.node(parent).step),
            is_on_a_solution,
            drawing: graph.draw(&entry.key).ok_or_else(packed),
            moves,
            successors,
        })
    }

    fn node(&self, number: u32) -> Node {
        self.nodes[number as usize]
    }

    /// The latest node of a state, from `node` back, whose g is below this.
    fn cheaper_than(&self, g: Cost, node: Option<u32>) -> Option<u32> {
        std::iter::successors(node, |&node| self.node(node).cheaper).find(|&node| self.node(node).g < g)
    }

    /// The node of the state `parent` from which an entry was reached at a cost of `g`. That is its latest, unless a
    /// depth-first search has come round to the state again, further down, and has since backed up.
    fn parent(
        &self,
        states: &mut States,
        graph: &Graph,
        entry: &Entry,
        parent: Slot,
        g: Cost,
    ) -> io::Result<Option<u32>> {
        let Some(first) = self.nodes.get(states.first_entry(parent)? as usize) else { return Ok(None) };
        let latest = Some(first.latest);
        if self.node(first.latest).cheaper.is_none() {
            return Ok(latest);
        }
        let cost = graph.cost(states.key(parent, entry.key.len())?, &entry.key);
        Ok(self.cheaper_than(g.saturating_sub(cost.unwrap_or(1)) + 1, latest).or(latest))
    }

    /// Makes `path` that of the last node.
    fn follow_path(&mut self, states: &mut States, key_words: usize) -> io::Result<()> {
        let mut next = Some(self.nodes.len() as u32 - 1);
        let length = self.nodes[self.nodes.len() - 1].depth as usize + 1;
        self.path.resize(length, Vec::new());
        self.path_nodes.resize(length, u32::MAX);
        while let Some(number) = next {
            let Node { slot, parent, depth, .. } = self.node(number);
            if std::mem::replace(&mut self.path_nodes[depth as usize], number) == number {
                break;
            }
            states.key(slot, key_words)?.clone_into(&mut self.path[depth as usize]);
            next = parent;
        }
        Ok(())
    }
}

fn spend(spent: &mut usize, edges: usize) -> bool {
    *spent = spent.saturating_add(edges);
    *spent <= SPARE_EDGES
}
