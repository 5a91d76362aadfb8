//! What a puzzle must tell a search: states, moves, a goal test and an estimate.

use super::{Atoms, Features, Limit, Meter, Moves};

/// A number of the player's moves. Open lists keep a bucket for each cost, so costs should be small.
pub type Cost = u32;

/// States are stored as keys: slices of words, all of one length within a run.
pub type Word = u32;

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

/// What lies ahead of a search, for [`Domain::sharper`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Effort {
    /// The expansions that the search expects still to need under the present estimate.
    pub foreseen: u64,
    /// A solution of this cost is in hand, or it is `Cost::MAX`. The new estimate need only be
    /// admissible along cheaper solutions, and may call any other state dead.
    pub cost_to_beat: Cost,
    /// The most memory that the new estimate should take.
    pub spare_bytes: u64,
    /// The threads that the run may use.
    pub threads: usize,
}

/// A subgoal, numbered as its domain sees fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan(pub u64);

/// What a domain preserves of its puzzle. The harness drops every claim that these do not support.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guarantees {
    pub(crate) solvability: bool,
    pub(crate) shortest: bool,
    pub(crate) unit_costs: bool,
    pub(crate) admissible: bool,
    pub(crate) level_tree: bool,
}

impl Guarantees {
    /// No promises: solutions still count, but no bound or proof does.
    pub const NONE: Self =
        Self { solvability: false, shortest: false, unit_costs: false, admissible: false, level_tree: false };

    /// Whether the graph has a path to a goal whenever the instance has a solution.
    pub const fn solvability(self, solvability: bool) -> Self {
        Self { solvability, ..self }
    }

    /// Whether costs are the player's moves, and some shortest solution is a path of the graph.
    pub const fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// Whether every edge costs 1.
    pub const fn unit_costs(self, unit_costs: bool) -> Self {
        Self { unit_costs, ..self }
    }

    /// Whether the estimate never exceeds the true cost to a goal.
    pub const fn admissible(self, admissible: bool) -> Self {
        Self { admissible, ..self }
    }

    /// Whether the graph is a finite tree in which every path to a goal costs the same. Backtracking is then
    /// the best search, and with [`shortest`](Self::shortest), any solution is proven shortest.
    pub const fn level_tree(self, level_tree: bool) -> Self {
        Self { level_tree, ..self }
    }
}
