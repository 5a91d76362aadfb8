//! What a puzzle must tell a search: states, moves, a goal test and an estimate.

use std::any::Any;

use super::atoms::Atoms;
use super::guarantees::Guarantees;
use super::in_place::InPlace;
use super::planes::Planes;
use super::successors::{MAX_ESTIMATE, Successors};
use crate::search::budget::meter::{Limit, Meter};
use crate::search::cost::Cost;
use crate::search::key::Word;

/// Describes the move from one state to another at a cost, by writing one finite number for each of
/// [`Puzzle::feature_names`](crate::Puzzle::feature_names). It must not search: nothing here is counted.
pub type Features<S> = Box<dyn Fn(&S, &S, Cost, &mut [f32]) + Send + Sync>;

/// One instance of a puzzle, as a graph to search.
///
/// The methods with defaults serve particular strategies, and every strategy works without them.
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

    /// The instance's own first position, for a graph whose [`start`](Self::start) only stands for it.
    /// `h_initial` is the estimate of this state, so that it bounds the length of a whole solution.
    fn exact_start(&self) -> Self::State {
        self.start()
    }

    /// Whether the puzzle is solved in this state.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Lists the states one edge away. Where estimates tie, earlier ones are tried first.
    fn successors(&self, state: &Self::State, moves: &mut Moves<'_, Self>);

    /// The player's moves along a path from the start to a goal, in the puzzle's notation.
    fn solution(&self, path: &[Self::State]) -> String;

    /// The estimated cost to a goal, or `None` where it is proven that none can be reached.
    fn estimate(&self, _state: &Self::State) -> Option<Cost> {
        Some(0)
    }

    /// The estimated number of edges to a goal, which the field calls distance to go. It only orders
    /// states, so it need not be a bound. Without it, searches take the estimated cost.
    fn distance_to_go(&self, _state: &Self::State) -> Option<Cost> {
        None
    }

    /// Shows a state to another crate's heuristic, as a type that the puzzle makes public.
    /// By default that is the state itself.
    fn show(&self, state: &Self::State, heuristic: &mut dyn FnMut(&dyn Any)) {
        heuristic(state);
    }

    /// The state as plain text, with no colour codes, for the trace of a search.
    fn draw(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// The ways to go on from a state that a search might commit to, most promising first.
    fn plans(&self, _state: &Self::State) -> Vec<Plan> {
        Vec::new()
    }

    /// The work left in a plan: 0 once it is carried out, `None` if it no longer can be.
    /// Searches that follow a plan add this to the [`estimate`](Self::estimate).
    fn plan_distance(&self, _state: &Self::State, _plan: Plan) -> Option<Cost> {
        Some(0)
    }

    /// The facts by which novelty is judged. Without them, it is judged on the bytes of the key.
    fn atoms(&self, _state: &Self::State) -> Option<Atoms> {
        None
    }

    /// How many pieces can never move again. States with more of them have fewer moves, and fewer states
    /// ahead, so `diving` tries them early.
    fn fixed_pieces(&self, _state: &Self::State) -> u32 {
        0
    }

    /// A name for the move along an edge, the same wherever that move is played.
    /// The shortener looks for a better solution among the moves of the one that it has.
    fn action(&self, _from: &Self::State, _to: &Self::State) -> u32 {
        0
    }

    /// How to describe a move to the ranker. It is asked for once, as part of the setup of a run that
    /// uses a model. The ranker also calls [`solution`](Self::solution) on paths that end short of a goal.
    fn features(&self, _meter: &Meter) -> Result<Option<Features<Self::State>>, Limit> {
        Ok(None)
    }

    /// As [`features`](Self::features), for a model that reads only those marked in `wanted`. The
    /// others may be given any finite value, so that their work and their tables can be spared.
    fn wanted_features(
        &self,
        _wanted: &[bool],
        meter: &Meter,
    ) -> Result<Option<Features<Self::State>>, Limit> {
        self.features(meter)
    }

    /// How to draw a state for a convolutional network, as [`Puzzle::legend`](crate::Puzzle::legend)
    /// names its parts. It is asked for once, as part of the setup of a run that uses such a model.
    fn planes(&self, _meter: &Meter) -> Result<Option<Box<dyn Planes<Self::State>>>, Limit> {
        Ok(None)
    }

    /// The graph as a [`Cursor`](crate::search::Cursor) at its start, for `idastar(table=0)`. `shortest` then uses that
    /// search too, so offer it only where few paths meet.
    fn in_place(&self) -> Option<InPlace> {
        None
    }

    /// The graph with every edge turned round and keys packed alike. It starts at this graph's only goal,
    /// and its goal is this one's start. Say so in [`Puzzle::reversibility`](crate::Puzzle::reversibility).
    fn reversed(&self) -> Option<impl Domain + use<Self>> {
        None::<Self>
    }

    /// Why the start is proven dead, for the row's `note`.
    fn why_dead(&self) -> Option<String> {
        None
    }

    /// A smaller graph of the same instance, with keys packed alike, in which some solution is
    /// found sooner.
    fn coarser(&self) -> Option<Self> {
        None
    }

    /// Turns a solution of the [`coarser`](Self::coarser) graph into one of this graph.
    fn refine(&self, coarse_path: Vec<Self::State>) -> Vec<Self::State> {
        coarse_path
    }

    /// The same graph under a stronger and costlier estimate, if one is likely to pay for
    /// this effort. It is asked often, so it should decline quickly.
    fn sharper(&self, _effort: Effort) -> Result<Option<Self>, Limit> {
        Ok(None)
    }
}

/// What lies ahead of a search, for [`Domain::sharper`]. [`Meter::can_spare`](crate::search::Meter::can_spare) says what
/// there is room for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Effort {
    /// The expansions that the search expects still to need under the present estimate.
    pub foreseen: u64,
    /// A solution of this cost is in hand, or it is `Cost::MAX`. The new estimate need only be
    /// admissible along cheaper solutions, and may call any other state dead.
    pub cost_to_beat: Cost,
    /// The threads that the run may use.
    pub threads: usize,
}

/// A subgoal, numbered as its domain sees fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan(pub u64);

/// Where a domain lists the successors of a state.
pub struct Moves<'a, D> {
    domain: &'a D,
    cutoff: Cost,
    out: &'a mut Successors,
}

impl<'a, D: Domain> Moves<'a, D> {
    pub(crate) fn new(domain: &'a D, cutoff: Cost, out: &'a mut Successors) -> Self {
        out.reset(domain.key_words());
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
        let h = h.min(MAX_ESTIMATE);
        if cost.saturating_add(h) < self.cutoff {
            self.out.push(cost, h, h == 0 && self.domain.is_goal(state), |key| self.domain.pack(state, key));
        }
    }

    /// The search wants no successor whose cost plus estimate reaches this, so a domain may skip them.
    #[inline]
    pub fn cutoff(&self) -> Cost {
        self.cutoff
    }
}
