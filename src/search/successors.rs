//! The buffer that carries one expansion from a domain to a strategy.

use super::{Cost, Domain, Word};

/// A state one edge away from the expanded one.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Successor<'a> {
    /// The packed state.
    pub key: &'a [Word],
    /// The cost of the edge.
    pub cost: Cost,
    /// The estimated cost from here to a goal.
    pub h: Cost,
    /// Whether this state is a goal.
    pub goal: bool,
}

/// The successors of one state, less those proven dead. Reuse it, and expanding allocates nothing.
#[derive(Default)]
pub struct Successors {
    key_words: usize,
    /// Only ever grows, so that keys are packed in place without being cleared first.
    keys: Vec<Word>,
    edges: Vec<Edge>,
}

struct Edge {
    /// Where its key begins.
    at: u32,
    cost: Cost,
    h: Cost,
    goal: bool,
}

impl Successors {
    /// The successors, in the domain's order of preference.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Successor<'_>> + ExactSizeIterator {
        (0..self.edges.len()).map(|index| self.get(index))
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> Successor<'_> {
        let Edge { at, cost, h, goal } = self.edges[index];
        Successor { key: &self.keys[at as usize..][..self.key_words], cost, h, goal }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.edges.len()
    }

    /// Puts the lowest estimate first, and keeps the domain's order among equals.
    pub(crate) fn sort_by_estimate(&mut self) {
        self.edges.sort_unstable_by_key(|edge| (edge.h, edge.at));
    }

    pub(crate) fn bytes(&self) -> usize {
        self.keys.capacity() * size_of::<Word>() + self.edges.capacity() * size_of::<Edge>()
    }
}

/// Where a domain lists the successors of a state.
pub struct Moves<'a, D> {
    domain: &'a D,
    cutoff: Cost,
    out: &'a mut Successors,
}

impl<'a, D: Domain> Moves<'a, D> {
    pub(super) fn new(domain: &'a D, cutoff: Cost, out: &'a mut Successors) -> Self {
        out.key_words = domain.key_words();
        out.edges.clear();
        Self { domain, cutoff, out }
    }

    /// Lists a successor, unless its estimate proves it dead.
    #[inline(always)]
    pub fn add(&mut self, state: &D::State, cost: Cost) {
        if self.domain.is_goal(state) {
            self.add_estimated(state, cost, 0);
        } else if let Some(h) = self.domain.estimate(state) {
            self.add_estimated(state, cost, h);
        }
    }

    /// Lists a successor whose estimate is already known, as when it follows from its parent's.
    /// The estimate of a goal must be 0.
    #[inline(always)]
    pub fn add_estimated(&mut self, state: &D::State, cost: Cost, h: Cost) {
        if cost.saturating_add(h) >= self.cutoff {
            return;
        }
        let Successors { key_words, keys, edges } = self.out;
        let end = (edges.len() + 1) * *key_words;
        if keys.len() < end {
            keys.resize(2 * end, 0);
        }
        self.domain.pack(state, &mut keys[end - *key_words..end]);
        edges.push(Edge {
            at: (end - *key_words) as u32,
            cost,
            h,
            goal: h == 0 && self.domain.is_goal(state),
        });
    }

    /// The search wants no successor whose cost plus estimate reaches this, so a domain may skip them.
    #[inline]
    pub fn cutoff(&self) -> Cost {
        self.cutoff
    }
}
