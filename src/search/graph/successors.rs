//! The buffer that carries one expansion from a domain to a strategy.

use crate::search::{Cost, Limit, Word};

/// A move, numbered as its domain sees fit. It should have one number wherever it is played: the shortener
/// looks for a better solution among the actions of the one that it has.
///
/// - In a `Problem`, it is the move's place in its list, from 0.
/// - In Tic Tac Go and Sokoban, it is what `Position::push_action` gives, and for sliding tiles
///   `Position::slide_action`.
/// - In planning, it is the operator's place in the task.
/// - On a grid's cells, it is the direction, from 0 for east, clockwise.
/// - In pancakes, it is the number that are flipped, and in Sudoku the digit that is guessed.
/// - In Ball Sort, it is the edge's place among the successors, which a heuristic cannot tell.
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
}

/// The successors of one state, less those proven dead. Reuse it, and expanding allocates nothing.
#[derive(Default)]
pub struct Successors {
    key_words: usize,
    /// Only ever grows, so that keys are packed in place without being cleared first.
    keys: Vec<Word>,
    edges: Vec<Edge>,
    pub(super) preferred: Vec<Action>,
    /// What kept the domain from listing them all.
    pub(crate) limit: Option<Limit>,
}

struct Edge {
    /// Where its key begins.
    at: u32,
    action: Action,
    cost: Cost,
    /// Or else [`GOAL`].
    h: Cost,
}

/// No estimate is this high. Its other bits are those of an estimate of 0.
const GOAL: Cost = 1 << 31;

impl Edge {
    #[inline(always)]
    fn successor<'a>(&self, keys: &'a [Word], words: usize) -> Successor<'a> {
        let &Self { at, action, cost, h } = self;
        Successor { key: &keys[at as usize..][..words], action, cost, h: h & !GOAL, goal: h == GOAL }
    }
}

impl Successors {
    /// The successors, in the domain's order of preference.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Successor<'_>> + ExactSizeIterator {
        let (keys, words) = (&self.keys[..], self.key_words);
        self.edges.iter().map(move |edge| edge.successor(keys, words))
    }

    /// The successor at this place.
    #[inline]
    pub fn get(&self, index: usize) -> Successor<'_> {
        self.edges[index].successor(&self.keys, self.key_words)
    }

    /// The actions that the [heuristic](crate::Heuristic::batched) prefers in the expanded state.
    pub fn preferred(&self) -> &[Action] {
        &self.preferred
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
        self.edges.sort_unstable_by_key(|edge| (edge.h & !GOAL, edge.at));
    }

    /// The memory that the buffer holds, for a strategy that keeps many.
    pub fn bytes(&self) -> usize {
        self.keys.capacity() * size_of::<Word>() + self.edges.capacity() * size_of::<Edge>()
    }

    #[inline]
    pub(crate) fn reset(&mut self, key_words: usize) {
        (self.key_words, self.limit) = (key_words, None);
        self.edges.clear();
        self.preferred.clear();
    }

    /// Adds an edge, and returns the room for its key. `words` is the length of every key, which the domain may know as a constant.
    #[inline(always)]
    pub(crate) fn push(
        &mut self,
        action: Action,
        cost: Cost,
        h: Cost,
        goal: bool,
        words: usize,
    ) -> &mut [Word] {
        let at = self.edges.len() * words;
        self.edges.push(Edge { at: at as u32, action, cost, h: if goal { GOAL } else { h } });
        if self.keys.len() < at + words {
            self.widen(at + words);
        }
        &mut self.keys[at..at + words]
    }

    #[cold]
    fn widen(&mut self, words: usize) {
        self.keys.resize(2 * words, 0);
    }

    /// Gives each successor but the goals a new estimate. It drops those that get none, or that reach the cutoff.
    pub(crate) fn reestimate(
        &mut self,
        cutoff: Cost,
        mut estimate: impl FnMut(Successor<'_>) -> Option<Cost>,
    ) {
        self.edges.retain_mut(|edge| {
            let next = edge.successor(&self.keys, self.key_words);
            if next.goal {
                return next.cost < cutoff;
            }
            estimate(next).filter(|h| edge.cost + h < cutoff).map(|h| edge.h = h).is_some()
        });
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
