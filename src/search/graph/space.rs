//! A domain over packed keys. Strategies are compiled once against it, and pay one virtual call an expansion.

use std::sync::Arc;

use super::added::{Added, List};
use super::atoms::Atoms;
use super::domain::{Domain, Moves, key_of};
use super::guarantees::Guarantees;
use super::in_place::InPlace;
use super::successors::{Action, Successors};
use crate::search::{Cost, Limit, MAX_COST, Meter, Path, Place, Word};

/// A [`Domain`] and its capabilities, with their types erased, ready for any strategy.
#[derive(Clone)]
pub struct Space {
    pub(super) graph: Arc<dyn Graph>,
    /// The domain's.
    pub(super) guarantees: Guarantees,
    pub(crate) can: Arc<Capabilities>,
    /// A heuristic from the registry.
    pub(crate) added: Option<Added>,
}

pub(super) type Hook<T> = Option<Box<dyn Fn() -> T + Send + Sync>>;
pub(super) type StateHook<T> = Option<Box<dyn Fn(&[Word]) -> T + Send + Sync>>;

/// What the methods of [`SpaceBuilder`](crate::search::SpaceBuilder) have declared, over keys.
#[derive(Default)]
#[expect(clippy::type_complexity, reason = "each is the signature of one capability")]
pub(crate) struct Capabilities {
    pub is_numbered: bool,
    pub exact_start: Option<Vec<Word>>,
    pub why_dead: Hook<String>,
    pub drawing: StateHook<String>,
    pub place: StateHook<Place>,
    pub distance_to_go: StateHook<Option<Cost>>,
    pub atoms: StateHook<Atoms>,
    pub fixed_pieces: StateHook<u32>,
    pub plans: StateHook<Vec<Plan>>,
    pub plan_distance: Option<Box<dyn Fn(&[Word], Plan) -> Option<Cost> + Send + Sync>>,
    pub action_between: Option<Box<dyn Fn(&[Word], &[Word]) -> Action + Send + Sync>>,
    pub in_place: Hook<InPlace>,
    pub abstraction: Hook<Space>,
    pub refine: Option<Box<dyn Fn(&Path) -> Path + Send + Sync>>,
    pub stronger: Option<Box<dyn Fn(Effort) -> Result<Option<Space>, Limit> + Send + Sync>>,
}

/// A subgoal, numbered as its domain sees fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan(pub u64);

/// What lies ahead of a search that asks for a [stronger heuristic](crate::search::SpaceBuilder::stronger_heuristic).
/// [`Meter::can_spare`](crate::Meter::can_spare) says what there is room for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Effort<'a> {
    /// The expansions that the search expects still to need under the present estimate.
    pub foreseen: u64,
    /// A solution of this cost is in hand, or it is `Cost::MAX`. The new estimate need only be
    /// admissible along cheaper solutions, and may call any other state dead.
    pub cost_to_beat: Cost,
    /// The keys of up to a thousand states, spread evenly over the expansions since the estimate last changed.
    pub sample: &'a [Vec<Word>],
    /// The threads that the run may use.
    pub threads: usize,
    /// Whether the search has a [`Heuristic`](crate::Heuristic) from the registry. Then the domain is blind only to
    /// make way for that, and the higher of the two estimates will count.
    pub has_added_heuristic: bool,
}

impl Space {
    /// Wraps a domain that has no capabilities.
    pub fn new(domain: impl Domain) -> Self {
        Self { guarantees: domain.guarantees(), graph: Arc::new(domain), can: Arc::default(), added: None }
    }

    /// The same graph under another heuristic.
    pub(crate) fn under(self, added: Added) -> Self {
        Self { added: Some(added), ..self }
    }

    /// The same graph, for a thread that must not wait for others' calls of a costly heuristic.
    pub(crate) fn for_another_thread(&self, meter: &Meter) -> Self {
        Self { added: self.added.as_ref().map(|added| added.for_another_thread(meter)), ..self.clone() }
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.graph, &other.graph)
    }

    #[inline]
    pub(crate) fn guarantees(&self) -> Guarantees {
        self.added.as_ref().map_or(self.guarantees, |added| added.guarantees(self.guarantees))
    }

    pub(crate) fn start(&self) -> Vec<Word> {
        self.graph.start()
    }

    pub(crate) fn is_goal(&self, key: &[Word]) -> bool {
        self.graph.is_goal(key)
    }

    pub(crate) fn solution(&self, path: &Path) -> String {
        self.graph.solution(path)
    }

    pub(crate) fn estimate(&self, key: &[Word]) -> Option<Cost> {
        let own = self.graph.estimate(key)?;
        self.added.as_ref().filter(|_| !self.is_goal(key)).map_or(Some(own), |added| added.estimate(key, own))
    }

    #[inline]
    pub(crate) fn expand(&self, key: &[Word], parent: Option<&[Word]>, cutoff: Cost, out: &mut Successors) {
        self.list(key, parent, cutoff, out);
        if let Some(added) = &self.added {
            added.apply(&mut [(key, cutoff, out)]);
        }
    }

    pub(crate) fn has_costly_heuristic(&self) -> bool {
        self.added.as_ref().is_some_and(Added::is_costly)
    }

    /// The successors as the domain has them, before an added heuristic is asked.
    #[inline]
    pub(crate) fn list(&self, key: &[Word], parent: Option<&[Word]>, cutoff: Cost, out: &mut Successors) {
        self.graph.expand(
            key,
            parent,
            self.added.as_ref().map_or(cutoff, |added| added.own_cutoff(cutoff)),
            out,
        );
    }

    /// Lists a state's successors and its preferred actions, and asks an added heuristic about none of the successors.
    pub(crate) fn expand_unestimated(&self, key: &[Word], out: &mut Successors) {
        self.list(key, None, Cost::MAX, out);
        self.added.iter().flat_map(Added::memo).for_each(|memo| out.preferred.extend(memo.preferred(key)));
    }

    /// Finishes what [`list`](Self::list) began, with one call of a heuristic that takes batches.
    pub(crate) fn estimate_all(&self, lists: &mut [List<'_>]) {
        self.added.iter().for_each(|added| added.apply(lists));
    }

    /// Lets a costly heuristic judge these states in one call, before each is asked about.
    pub(crate) fn ready<'a>(&self, keys: impl Iterator<Item = &'a [Word]>) -> Result<(), Limit> {
        self.added.as_ref().and_then(Added::memo).map_or(Ok(()), |mut memo| memo.learn(keys))
    }

    /// What so many estimated states add to the `evaluated` column. A costly heuristic counts its calls itself.
    #[inline]
    pub(crate) fn evaluations(&self, states: u64) -> u64 {
        if self.has_costly_heuristic() { 0 } else { states }
    }

    /// Lists a state's successors outside any run's budget, and returns their number.
    pub(crate) fn expand_freely(&self, key: &[Word], out: &mut Successors) -> usize {
        self.expand(key, None, Cost::MAX, out);
        out.len()
    }

    /// The action of a step of a path.
    pub(crate) fn action(&self, from: &[Word], to: &[Word]) -> Action {
        if let Some(action) = &self.can.action_between {
            return action(from, to);
        }
        let mut successors = Successors::default();
        self.graph.expand(from, None, Cost::MAX, &mut successors);
        successors.cheapest_to(to).map_or(Action::MAX, |edge| edge.action)
    }

    /// Of the start, unless only an added heuristic calls it dead.
    pub(crate) fn why_dead(&self, start: &[Word]) -> Option<String> {
        self.can.why_dead.as_ref().filter(|_| self.graph.estimate(start).is_none()).map(|cause| cause())
    }

    pub(crate) fn draw(&self, key: &[Word]) -> Option<String> {
        self.can.drawing.as_ref().map(|draw| draw(key))
    }

    pub(crate) fn in_place(&self) -> Option<InPlace> {
        let in_place = self.can.in_place.as_ref()?();
        Some(match self.added.clone() {
            Some(added) => in_place.under(Box::new(move |key, own| added.estimate(key, own))),
            None => in_place,
        })
    }

    pub(crate) fn abstraction(&self) -> Option<Self> {
        Some(Self { added: self.added.clone(), ..self.can.abstraction.as_ref()?() })
    }

    pub(crate) fn stronger(&self, effort: Effort) -> Result<Option<Self>, Limit> {
        let Some(stronger) = &self.can.stronger else { return Ok(None) };
        let space = stronger(Effort { has_added_heuristic: self.added.is_some(), ..effort })?;
        Ok(space.map(|space| Self { added: self.added.clone().map(Added::beside_own), ..space }))
    }
}

/// The methods of [`Domain`], with keys for states.
pub(super) trait Graph: Send + Sync {
    fn start(&self) -> Vec<Word>;
    fn is_goal(&self, key: &[Word]) -> bool;
    fn estimate(&self, key: &[Word]) -> Option<Cost>;
    fn expand(&self, key: &[Word], parent: Option<&[Word]>, cutoff: Cost, out: &mut Successors);
    fn solution(&self, path: &Path) -> String;
}

impl<D: Domain> Graph for D {
    fn start(&self) -> Vec<Word> {
        key_of(self, &Domain::start(self))
    }

    fn is_goal(&self, key: &[Word]) -> bool {
        Domain::is_goal(self, &self.unpack(key))
    }

    fn estimate(&self, key: &[Word]) -> Option<Cost> {
        let state = self.unpack(key);
        if Domain::is_goal(self, &state) {
            Some(0)
        } else {
            Domain::estimate(self, &state).map(|h| h.min(MAX_COST))
        }
    }

    fn expand(&self, key: &[Word], parent: Option<&[Word]>, cutoff: Cost, out: &mut Successors) {
        self.successors(&self.unpack(key), &mut Moves::new(self, parent, cutoff, out));
    }

    fn solution(&self, path: &Path) -> String {
        Domain::solution(self, &path.iter().map(|key| self.unpack(key)).collect::<Vec<_>>())
    }
}
