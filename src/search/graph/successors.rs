//! The buffer that carries one expansion from a domain to a strategy.

use crate::search::{Cost, Limit, Word};

/// A move, numbered as its domain sees fit. It should have one number wherever it is played: the shortener
/// looks for a better solution among the actions of the one that it has.
pub type Action = u32;

/// A state one edge away from the expanded one.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Successor<'a> {
    /// The packed state.
    pub key: &'a [Word],
    /// The move that leads here.
    pub action: Action,
    /// The cost of the edge.
    pub cost: Cost,
    /// The estimated cost from here to a goal.
    pub h: Cost,
    /// Whether this state is a goal.
    pub goal: bool,
    /// Whether the [heuristic](crate::Heuristic::batched) prefers this action in the expanded state.
    pub preferred: bool,
}

/// The successors of one state, less those proven dead. Reuse it, and expanding allocates nothing.
#[derive(Default)]
pub struct Successors {
    key_words: usize,
    /// Only ever grows, so that keys are packed in place without being cleared first.
    keys: Vec<Word>,
    edges: Vec<Edge>,
    /// What kept the domain from listing them all.
    pub(crate) limit: Option<Limit>,
}

struct Edge {
    /// Where its key begins.
    at: u32,
    action: Action,
    cost: Cost,
    h: Cost,
    goal: bool,
    preferred: bool,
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
        let Edge { at, action, cost, h, goal, preferred } = self.edges[index];
        Successor { key: &self.keys[at as usize..][..self.key_words], action, cost, h, goal, preferred }
    }

    /// The cheapest edge to a state.
    pub fn cheapest_to(&self, key: &[Word]) -> Option<Successor<'_>> {
        self.iter().filter(|next| next.key == key).min_by_key(|next| next.cost)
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
        (self.key_words, self.limit) = (key_words, None);
        self.edges.clear();
    }

    #[inline(always)]
    pub(crate) fn push(
        &mut self,
        action: Action,
        cost: Cost,
        h: Cost,
        goal: bool,
        pack: impl FnOnce(&mut [Word]),
    ) {
        let end = (self.edges.len() + 1) * self.key_words;
        if self.keys.len() < end {
            self.keys.resize(2 * end, 0);
        }
        pack(&mut self.keys[end - self.key_words..end]);
        self.edges.push(Edge { at: (end - self.key_words) as u32, action, cost, h, goal, preferred: false });
    }

    /// Gives each successor but the goals a new estimate. It drops those that get none, or that reach the cutoff.
    pub(super) fn reestimate(
        &mut self,
        cutoff: Cost,
        mut estimate: impl FnMut(Successor<'_>) -> Option<Cost>,
    ) {
        self.edges.retain_mut(|edge| {
            let Edge { at, action, cost, h, goal, preferred } = *edge;
            let key = &self.keys[at as usize..][..self.key_words];
            let h =
                if goal { Some(0) } else { estimate(Successor { key, action, cost, h, goal, preferred }) };
            h.filter(|h| cost + h < cutoff).map(|h| edge.h = h).is_some()
        });
    }

    pub(super) fn prefer(&mut self, actions: &[Action]) {
        self.edges.iter_mut().for_each(|edge| edge.preferred = actions.contains(&edge.action));
    }
}

/// A state to expand together with others, and the buffer for its successors.
#[derive(Default)]
pub(crate) struct Listing {
    pub key: Vec<Word>,
    /// Only the successors whose edge cost plus estimate is below this are wanted.
    pub cutoff: Cost,
    pub successors: Successors,
}
