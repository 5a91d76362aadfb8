//! What a problem must tell.

use std::fmt::Display;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::puzzles::Rejection;
use crate::search::{Atoms, Cost, Guarantees, MAX_COST, Scale};

/// One instance of a domain, for [`Registry::problem`](crate::Registry::problem). A solution is the names of its moves,
/// with spaces between.
///
/// A run keeps every state that it generates, so no search of a problem is linear in space.
pub trait Problem: Sized + Send + Sync + 'static {
    /// A position. Equal states are one state to a search.
    type State: Clone + Eq + Hash + Send + 'static;

    /// For bidirectional search: the problem with every move turned round, which starts at this one's only goal,
    /// and whose estimate is of the cost from this one's start.
    const REVERSED: Option<fn(&Self) -> Self> = None;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// Whether the problem is solved in this state.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Lists the moves from a state, the same ones in the same order every time.
    fn successors(&self, state: &Self::State, moves: &mut Steps<Self::State>);

    /// The estimated cost to a goal, or infinity where it is proven that none can be reached. Return `None` for
    /// every state or for none. No bound rests on it unless [`guarantees`](Self::guarantees) says so.
    fn estimate(&self, _state: &Self::State) -> Option<f64> {
        None
    }

    /// Whether the estimate is `admissible` or `consistent`, and whether the moves have `unit_costs`.
    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE
    }

    /// The precision of costs that are not whole, such as `Scale::decimals(3)`. They are rounded up to it.
    fn scale(&self) -> Scale {
        Scale::WHOLE
    }

    /// Plays a solution by rules that share no code with [`successors`](Self::successors), and returns its cost. Without
    /// this, a solution is checked against `successors` alone, which guards against a faulty search but not faulty rules.
    fn replay(&self, _solution: &str) -> Option<Result<f64, Rejection>> {
        None
    }

    /// A state as plain text, for `solve` and for traces.
    fn draw(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// Surrounds all the calls of one expansion, for a problem that would otherwise take a lock in each.
    #[inline]
    fn expanding(&self, expansion: impl FnOnce()) {
        expansion();
    }

    /// The facts by which a state's novelty is judged. By default, they are the bytes that it hashes.
    fn atoms(&self, state: &Self::State) -> Atoms {
        let mut atoms = Atoms::new(0);
        for_each_byte(state, |place, byte| atoms.insert_byte(place, byte));
        atoms
    }

    /// What a state holds outside itself, for the memory limit. By default, the bytes that it hashes stand for that.
    #[inline]
    fn owned_bytes(&self, state: &Self::State) -> usize {
        let mut bytes = 0;
        if std::mem::needs_drop::<Self::State>() {
            for_each_byte(state, |_, _| bytes += 1);
            bytes += 2 * size_of::<usize>();
        }
        bytes
    }
}

/// Where a [`Problem`] lists the moves from a state. A move's [`Action`](crate::search::Action) is its place in the list.
pub struct Steps<S> {
    pub(super) edges: Vec<(S, f64)>,
    /// A search has no use for them.
    pub(super) names: Option<Vec<String>>,
}

impl<S> Steps<S> {
    /// Lists a move by its name, which is one word, with the state after it and a cost of at least 0. The name is written out only
    /// for a solution, so `format_args!("take-{item}")` costs a search nothing.
    #[inline]
    pub fn add(&mut self, name: impl Display, state: S, cost: impl Into<f64>) {
        self.edges.push((state, cost.into()));
        if let Some(names) = &mut self.names {
            names.push(name.to_string());
        }
    }
}

/// A problem with the line that it was read from.
pub(crate) struct Line<P> {
    pub problem: Arc<P>,
    pub text: String,
}

/// The moves from a state, each with its name, the state after it and its cost.
pub(super) fn named_moves<P: Problem>(
    problem: &P,
    state: &P::State,
) -> impl Iterator<Item = (String, (P::State, f64))> + use<P> {
    let mut steps = Steps { edges: Vec::new(), names: Some(Vec::new()) };
    problem.successors(state, &mut steps);
    steps.names.into_iter().flatten().zip(steps.edges)
}

/// A move's cost in units, or why it has none.
#[inline(always)]
pub(super) fn units(cost: f64, scale: Scale, has_unit_costs: bool) -> Result<Cost, &'static str> {
    let whole = cost as Cost;
    if has_unit_costs && cost != 1.0 {
        Err("the problem promises `unit_costs`")
    } else if !(0.0..f64::INFINITY).contains(&cost) {
        Err("a cost is a finite number of at least 0")
    } else if scale != Scale::WHOLE {
        Ok(scale.edge(cost))
    } else if f64::from(whole) == cost || whole >= MAX_COST {
        Ok(whole.min(MAX_COST))
    } else {
        Err("its costs are whole; have `Problem::scale` return a precision, such as `Scale::decimals(3)`")
    }
}

/// Visits the bytes that a state feeds to a hasher, each with its place.
#[inline]
fn for_each_byte(state: &impl Hash, visit: impl FnMut(usize, u8)) {
    struct Bytes<V>(usize, V);

    impl<V: FnMut(usize, u8)> Hasher for Bytes<V> {
        fn write(&mut self, bytes: &[u8]) {
            (self.0..).zip(bytes).for_each(|(place, &byte)| self.1(place, byte));
            self.0 += bytes.len();
        }

        fn finish(&self) -> u64 {
            self.0 as u64
        }
    }

    state.hash(&mut Bytes(0, visit));
}
