//! The buffer that carries one expansion from a domain to a strategy.

use crate::search::cost::Cost;
use crate::search::key::Word;

/// A higher estimate counts as this. It stays admissible and consistent if it was, no sum or weight
/// makes it overflow, and it is never mistaken for the mark of a dead end or of no limit.
pub const MAX_ESTIMATE: Cost = 1 << 24;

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

    /// The successor at this place.
    #[inline]
    pub fn get(&self, index: usize) -> Successor<'_> {
        let Edge { at, cost, h, goal } = self.edges[index];
        Successor { key: &self.keys[at as usize..][..self.key_words], cost, h, goal }
    }

    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.edges.len()
    }

    /// Whether the state is a dead end.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.edges.is_empty()
    }

    /// Puts the lowest estimate first, and keeps the domain's order among equals.
    pub fn sort_by_estimate(&mut self) {
        self.edges.sort_unstable_by_key(|edge| (edge.h, edge.at));
    }

    /// The memory that the buffer holds, for a strategy that keeps many.
    pub fn bytes(&self) -> usize {
        self.keys.capacity() * size_of::<Word>() + self.edges.capacity() * size_of::<Edge>()
    }

    #[inline]
    pub(crate) fn reset(&mut self, key_words: usize) {
        self.key_words = key_words;
        self.edges.clear();
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, cost: Cost, h: Cost, goal: bool, pack: impl FnOnce(&mut [Word])) {
        let end = (self.edges.len() + 1) * self.key_words;
        if self.keys.len() < end {
            self.keys.resize(2 * end, 0);
        }
        pack(&mut self.keys[end - self.key_words..end]);
        self.edges.push(Edge { at: (end - self.key_words) as u32, cost, h, goal });
    }

    /// Gives each successor a new estimate, and drops those that get none.
    pub(crate) fn reestimate(&mut self, estimate: impl Fn(Successor<'_>) -> Option<Cost>) {
        self.edges.retain_mut(|Edge { at, cost, h, goal }| {
            let key = &self.keys[*at as usize..][..self.key_words];
            estimate(Successor { key, cost: *cost, h: *h, goal: *goal }).map(|new| *h = new).is_some()
        });
    }
}
