//! What a puzzle must tell a search: states, moves, a goal test and an estimate.

use super::guarantees::Guarantees;
use super::successors::{Action, Successors};
use crate::search::{Cost, Limit, MAX_COST, Word};

/// One instance of a puzzle, as a graph whose states pack into keys. [`Problem`](crate::Problem) is a
/// shorter way in, and [`Space::of`](crate::Space::of) adds what serves particular strategies.
pub trait Domain: Sized + Send + Sync + 'static {
    /// A position, in whatever form is quickest to make moves on.
    type State;

    /// What may be concluded about the puzzle from a search of this graph.
    fn guarantees(&self) -> Guarantees;

    /// The length of every key.
    fn key_words(&self) -> usize;

    /// Overwrites all of `key`. States with equal keys are one state to a search.
    fn pack(&self, state: &Self::State, key: &mut [Word]);

    /// The inverse of [`pack`](Self::pack).
    fn unpack(&self, key: &[Word]) -> Self::State;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// Whether the puzzle is solved in this state.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Lists the states one edge away. Where estimates tie, earlier ones are tried first.
    fn successors(&self, state: &Self::State, moves: &mut Moves<'_, Self>);

    /// The estimated cost to a goal, or `None` where it is proven that none can be reached.
    fn estimate(&self, _state: &Self::State) -> Option<Cost> {
        Some(0)
    }

    /// The player's moves along a path from the start, in the puzzle's notation. Traces and the ranker
    /// also give it paths that end short of a goal. [`action_between`] tells each step's action.
    fn solution(&self, path: &[Self::State]) -> String;
}

/// The action of the cheapest edge from one state to another, if the domain lists one.
pub fn action_between<D: Domain>(domain: &D, from: &D::State, to: &D::State) -> Option<Action> {
    let mut successors = Successors::default();
    domain.successors(from, &mut Moves::new(domain, None, Cost::MAX, &mut successors));
    successors.cheapest_to(&key_of(domain, to)).map(|edge| edge.action)
}

pub(super) fn key_of<D: Domain>(domain: &D, state: &D::State) -> Vec<Word> {
    let mut key = vec![0; domain.key_words()];
    domain.pack(state, &mut key);
    key
}

/// Where a domain lists the successors of a state.
pub struct Moves<'a, D> {
    domain: &'a D,
    parent: Option<&'a [Word]>,
    cutoff: Cost,
    /// Of the next edge.
    action: Action,
    out: &'a mut Successors,
}

impl<'a, D: Domain> Moves<'a, D> {
    pub(super) fn new(
        domain: &'a D,
        parent: Option<&'a [Word]>,
        cutoff: Cost,
        out: &'a mut Successors,
    ) -> Self {
        out.reset(domain.key_words());
        Self { domain, parent, cutoff, action: 0, out }
    }

    /// Names the action of the edge that is added next, as in `moves.by(action).add(&next, cost)`.
    /// Without it, edges are numbered from 0 in the order that they are added.
    #[inline(always)]
    pub fn by(&mut self, action: Action) -> &mut Self {
        self.action = action;
        self
    }

    /// Lists a successor, unless its estimate proves it dead.
    #[inline(always)]
    pub fn add(&mut self, state: &D::State, cost: Cost) {
        match if self.domain.is_goal(state) { Some(0) } else { self.domain.estimate(state) } {
            Some(h) => self.add_estimated(state, cost, h),
            None => self.action = self.action.wrapping_add(1),
        }
    }

    /// Lists a successor whose estimate is already known, as when it follows from its parent's.
    /// The estimate of a goal must be 0.
    #[inline(always)]
    pub fn add_estimated(&mut self, state: &D::State, cost: Cost, h: Cost) {
        let (cost, h) = (cost.min(MAX_COST), h.min(MAX_COST));
        if cost + h < self.cutoff {
            let goal = h == 0 && self.domain.is_goal(state);
            self.domain.pack(state, self.out.push(self.action, cost, h, goal, self.domain.key_words()));
        }
        self.action = self.action.wrapping_add(1);
    }

    /// The search wants no successor whose cost plus estimate reaches this, so a domain may skip them.
    #[inline]
    pub fn cutoff(&self) -> Cost {
        self.cutoff
    }

    /// The state before this one on the search's cheapest path to it. Only a search that expands a state again on
    /// a cheaper path tells it.
    ///
    /// A domain may then leave successors out. Some shortest solution must keep each of its edges, whichever
    /// cheapest path leads to that edge.
    #[inline(always)]
    pub fn parent(&self) -> Option<D::State> {
        self.parent.map(|key| self.domain.unpack(key))
    }

    /// Makes this expansion fail, for a domain that has reached a limit in work of its own.
    pub fn stop_at(&mut self, limit: Limit) {
        self.out.limit = Some(limit);
    }
}
