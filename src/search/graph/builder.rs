//! A graph's capabilities: what serves particular strategies. Every strategy works without them.

use std::sync::Arc;

use super::atoms::Atoms;
use super::domain::{Domain, key_of};
use super::in_place::{Cursor, InPlace};
use super::space::{Capabilities, Effort, Plan, Space, StateHook};
use super::successors::Action;
use crate::search::{Cost, Limit, Place};

/// A domain with the capabilities declared so far, from [`Space::of`]. Each function is given the domain.
#[must_use = "`build` gives the space"]
pub struct SpaceBuilder<D> {
    domain: Arc<D>,
    can: Capabilities,
}

impl Space {
    /// Begins to wrap a domain that has capabilities, as in `Space::of(graph).atoms(Graph::atoms).build()`.
    pub fn of<D: Domain>(domain: D) -> SpaceBuilder<D> {
        SpaceBuilder { domain: Arc::new(domain), can: Capabilities::default() }
    }
}

/// What a function must be for a run's threads to share it.
pub trait Shareable: Send + Sync + 'static {}

impl<T: Send + Sync + 'static> Shareable for T {}

impl<D: Domain> SpaceBuilder<D> {
    /// The space.
    pub fn build(self) -> Space {
        Space {
            guarantees: self.domain.guarantees(),
            graph: self.domain,
            can: Arc::new(self.can),
            added: None,
        }
    }

    /// Says that a key is one word, and a small number, as a cell's is. A state table then needs no hashing. Each
    /// thread keeps four bytes a number from run to run, up to 2²⁵ numbers, and a run pays only for those that it reaches.
    pub fn numbered(mut self) -> Self {
        self.can.is_numbered = self.domain.key_words() == 1;
        self
    }

    /// The instance's own first position, for a graph whose [`start`](Domain::start) only stands for it.
    /// `h_initial` is the estimate of this state, so that it bounds the length of a whole solution.
    pub fn exact_start(mut self, state: &D::State) -> Self {
        self.can.exact_start = Some(key_of(&*self.domain, state));
        self
    }

    /// Why the start is proven dead, for the row's `note`. It is asked only if that is so.
    pub fn why_dead(mut self, cause: impl Fn(&D) -> String + Shareable) -> Self {
        let domain = self.domain.clone();
        self.can.why_dead = Some(Box::new(move || cause(&domain)));
        self
    }

    /// A state as plain text, with no colour codes, for the trace of a search.
    pub fn drawing(mut self, draw: impl Fn(&D, &D::State) -> String + Shareable) -> Self {
        self.can.drawing = self.on_keys(draw);
        self
    }

    /// Where a state lies on its instance's [`terrain`](crate::Capabilities::terrain), for the map in a trace.
    pub fn place(mut self, place: impl Fn(&D, &D::State) -> Place + Shareable) -> Self {
        self.can.place = self.on_keys(place);
        self
    }

    /// The estimated number of edges to a goal. It only orders states, so it need not be a bound. Where
    /// there is none, searches take the estimated cost.
    pub fn distance_to_go(mut self, edges: impl Fn(&D, &D::State) -> Option<Cost> + Shareable) -> Self {
        self.can.distance_to_go = self.on_keys(edges);
        self
    }

    /// The facts by which novelty is judged. Without them, it is judged on the bytes of the key.
    pub fn atoms(mut self, atoms: impl Fn(&D, &D::State) -> Atoms + Shareable) -> Self {
        self.can.atoms = self.on_keys(atoms);
        self
    }

    /// How many pieces can never move again. States with more of them have fewer moves, and fewer states
    /// ahead, so `diving` tries them early.
    pub fn fixed_pieces(mut self, count: impl Fn(&D, &D::State) -> u32 + Shareable) -> Self {
        self.can.fixed_pieces = self.on_keys(count);
        self
    }

    /// The `subgoals` that a search might commit to in a state, most promising first, and the `work` left in one: 0 once
    /// it is reached, and `None` if it no longer can be. Searches that follow one add that to the estimate.
    pub fn subgoals(
        mut self,
        subgoals: impl Fn(&D, &D::State) -> Vec<Plan> + Shareable,
        work: impl Fn(&D, &D::State, Plan) -> Option<Cost> + Shareable,
    ) -> Self {
        let domain = self.domain.clone();
        self.can.plans = self.on_keys(subgoals);
        self.can.plan_distance = Some(Box::new(move |key, plan| work(&domain, &domain.unpack(key), plan)));
        self
    }

    /// The graph as a [`Cursor`] at its start, for `idastar(table=0)`. `shortest` then uses that search too, so
    /// offer it only where few paths meet.
    pub fn in_place<C: Cursor>(mut self, cursor: impl Fn(&D) -> C + Shareable) -> Self {
        let domain = self.domain.clone();
        self.can.in_place = Some(Box::new(move || InPlace::new(cursor(&domain), domain.key_words())));
        self
    }

    /// A smaller graph of the same instance, with keys packed alike, in which some solution is found sooner.
    /// `refine` turns a solution there into one of this graph.
    pub fn abstraction(
        mut self,
        smaller: impl Fn(&D) -> Space + Shareable,
        refine: impl Fn(&D, Vec<D::State>) -> Vec<D::State> + Shareable,
    ) -> Self {
        let [first, domain] = [(); 2].map(|()| self.domain.clone());
        self.can.abstraction = Some(Box::new(move || smaller(&first)));
        self.can.refine = Some(Box::new(move |path| {
            let refined = refine(&domain, path.iter().map(|key| domain.unpack(key)).collect());
            refined.iter().map(|state| key_of(&*domain, state)).collect()
        }));
        self
    }

    /// The same graph under a stronger and costlier estimate, if one is likely to pay for this effort. It is
    /// asked often, so it should decline quickly.
    pub fn stronger_heuristic(
        mut self,
        stronger: impl Fn(&D, Effort) -> Result<Option<Space>, Limit> + Shareable,
    ) -> Self {
        let domain = self.domain.clone();
        self.can.stronger = Some(Box::new(move |effort| stronger(&domain, effort)));
        self
    }

    /// A step's action from its two states, which the shortener then takes in place of the edge's. It is for a graph that may not
    /// list every step of a solution, since that was refined from an abstraction or a stronger heuristic has ruled it out, or
    /// where naming every edge would slow other searches.
    pub fn actions_between(
        mut self,
        action: impl Fn(&D, &D::State, &D::State) -> Action + Shareable,
    ) -> Self {
        let domain = self.domain.clone();
        self.can.action_between =
            Some(Box::new(move |from, to| action(&domain, &domain.unpack(from), &domain.unpack(to))));
        self
    }

    fn on_keys<T>(&self, ask: impl Fn(&D, &D::State) -> T + Shareable) -> StateHook<T> {
        let domain = self.domain.clone();
        Some(Box::new(move |key| ask(&domain, &domain.unpack(key))))
    }
}
