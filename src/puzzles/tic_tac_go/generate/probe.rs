//! The generator's own search, which shows that a board can be won and measures how hard that is.
//!
//! What a seed means depends on every step that it takes. So it shares with the solvers only what
//! has one right answer, the rules and the `no-xs` distances, and none of their pruning or ordering.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::puzzles::tic_tac_go::heuristics::no_xs::NoXs;
use crate::puzzles::tic_tac_go::rules::{Cell, Cells, Direction, Position};
use crate::search::{Limits, Meter};

/// Which positions a search expands.
#[derive(Clone, Copy)]
pub(super) enum Breadth {
    /// Each one once: plain A*.
    Every,
    /// Only one that shows some cell with an X, or without, for the first time with these Os and
    /// this player's cell. Idle Xs then add to the work instead of multiplying it, so this wins many
    /// boards that are far beyond A*. It may miss the shortest win, or all of them.
    Novel,
}

/// A* over walks and pushes, on one floor.
pub(super) struct Probe {
    pub floor: Cells,
    /// The positions expanded by all searches so far.
    pub spent: usize,
    distances: NoXs,
    /// By priority; the newest of a bucket goes first.
    open: Vec<Vec<Node>>,
    /// No bucket before this one holds a node.
    front: usize,
    closed: FxHashSet<Position>,
    /// By Os and player's cell: the cells that have ever held an X, and those that always have.
    shown: FxHashMap<(Cells, Cell), (Cells, Cells)>,
}

/// What a search that won found out.
#[derive(Clone, Copy)]
pub(super) struct Win {
    pub keys: usize,
    pub expanded: usize,
    /// The cells where the solution pushed from or to.
    pub trail: Cells,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    keys: usize,
    trail: Cells,
}

impl Probe {
    pub fn new(floor: Cells) -> Self {
        let distances = NoXs::new(floor, &Meter::new(Limits::default())).expect("there is no limit");
        let (open, closed, shown) = Default::default();
        Self { floor, spent: 0, distances, open, front: 0, closed, shown }
    }

    /// The keys that the best two Os would need on a bare floor.
    pub fn distance(&self, position: &Position) -> Option<usize> {
        let of_two = |os| self.distances.distance(os, position.player);
        let keys = match position.os.len() {
            2 => of_two(position.os),
            _ => position.os.pairs().filter_map(|(a, b)| of_two(Cells::only(a) | Cells::only(b))).min(),
        };
        keys.map(|keys| keys as usize)
    }

    /// A win from `start`, if `patience` expansions find one.
    pub fn search(&mut self, start: Position, breadth: Breadth, patience: usize) -> Option<Win> {
        self.open.iter_mut().for_each(Vec::clear);
        self.closed.clear();
        self.shown.clear();
        let mut expanded = 0;
        self.add(Node { position: start, keys: 0, trail: Cells::NONE });
        while let Some(node) = self.pop().filter(|_| expanded <= patience) {
            if node.position.is_won() {
                return Some(Win { keys: node.keys, expanded, trail: node.trail });
            }
            if self.admit(node.position, breadth) {
                expanded += 1;
                self.spent += 1;
                self.expand(node);
            }
        }
        None
    }

    fn admit(&mut self, position: Position, breadth: Breadth) -> bool {
        let Breadth::Novel = breadth else { return self.closed.insert(position) };
        let shown = self.shown.entry((position.os, position.player)).or_insert((Cells::NONE, self.floor));
        let now = (shown.0 | position.xs, shown.1 & position.xs);
        std::mem::replace(shown, now) != now
    }

    fn expand(&mut self, Node { position, keys, trail }: Node) {
        let stands = Direction::ALL.map(|direction| (direction, position.stands(self.floor, direction)));
        let winning = position.os.completions();
        for (keys, ring) in (keys..).zip(Cells::only(position.player).rings(self.floor - position.pieces())) {
            if (ring & winning).any() {
                return self.add(Node {
                    position: position.walked_to((ring & winning).first()),
                    keys,
                    trail,
                });
            }
            for (direction, stands) in stands {
                for stand in (stands & ring).iter() {
                    let next = position.pushed(stand, direction);
                    let trail = trail | Cells::only(stand) | (next.pieces() ^ position.pieces());
                    self.add(Node { position: next, keys: keys + 1, trail });
                }
            }
        }
    }

    fn add(&mut self, node: Node) {
        let distance = if node.position.is_won() { Some(0) } else { self.distance(&node.position) };
        let Some(priority) = distance.map(|distance| node.keys + distance) else { return };
        if self.open.len() <= priority {
            self.open.resize(priority + 1, Vec::new());
        }
        self.open[priority].push(node);
        self.front = self.front.min(priority);
    }

    fn pop(&mut self) -> Option<Node> {
        self.front += self.open[self.front..].iter().position(|bucket| !bucket.is_empty())?;
        self.open[self.front].pop()
    }
}
