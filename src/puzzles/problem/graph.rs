//! A problem as a domain, whose states are the numbers of the problem's own.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::rules::{Problem, Steps, named_moves, units};
use super::states::{GOAL, States};
use crate::puzzles::{KeyReader, Positions};
use crate::search::{Atoms, Cost, Domain, Guarantees, Limit, Meter, Moves, Scale, Space, Word, fail};

/// What all the graphs of one run share, so that their keys mean the same.
struct Shared<P: Problem> {
    /// The one that is searched forwards.
    problem: Arc<P>,
    states: Mutex<Held<P::State>>,
}

/// The states, and buffers for one state's moves and their hashes.
type Held<S> = (States<S>, Steps<S>, Vec<Word>);

impl<P: Problem> Shared<P> {
    fn of(problem: &Arc<P>, meter: &Meter) -> Result<Arc<Self>, Limit> {
        let build = || {
            let held = (States::new(meter)?, Steps { edges: Vec::new(), names: None }, Vec::new());
            Ok(Self { problem: problem.clone(), states: Mutex::new(held) })
        };
        meter.table(|_| true, build)
    }

    fn key(&self, state: P::State) -> Result<Word, Limit> {
        let states = &mut self.lock().0;
        states.intern(state.clone(), states.hash(&state), &*self.problem)
    }

    fn lock(&self) -> MutexGuard<'_, Held<P::State>> {
        self.states.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn state(&self, key: Word) -> P::State {
        self.lock().0.get(key).state.clone()
    }
}

/// Marks the [`Positions`] that every [`Problem`] has.
pub struct ViaProblem;

impl<P: Problem> Positions<ViaProblem> for P {
    type Position = P::State;

    fn reader(&self, meter: &Meter) -> KeyReader<P::State> {
        let shared =
            meter.table(|_: &Shared<P>| true, || Err(())).expect("the run has a graph of the problem");
        Box::new(move |key| shared.state(key[0]))
    }
}

pub(super) struct Graph<P: Problem> {
    shared: Arc<Shared<P>>,
    /// The shared one, or its reversal.
    problem: Arc<P>,
    /// For the reversal: the start of the other.
    only_goal: Option<Word>,
    start: Word,
    is_blind: bool,
    scale: Scale,
    promises: Guarantees,
}

impl<P: Problem> Graph<P> {
    pub fn space(
        problem: &Arc<P>,
        reversed: Option<P>,
        is_blind: bool,
        meter: &Meter,
    ) -> Result<Space, Limit> {
        let (shared, scale) = (Shared::of(problem, meter)?, problem.scale());
        let only_goal = reversed.as_ref().map(|_| shared.key(problem.start())).transpose()?;
        let problem = reversed.map_or_else(|| problem.clone(), Arc::new);
        let first = problem.start();
        let (is_blind, is_drawn) =
            (is_blind || problem.estimate(&first).is_none(), problem.draw(&first).is_some());
        let start = shared.key(first)?;
        let graph =
            Self { shared, promises: problem.guarantees(), problem, only_goal, start, is_blind, scale };
        let space = Space::of(graph).numbered().atoms(Self::atoms);
        let draw =
            |graph: &Self, &key: &Word| graph.problem.draw(&graph.shared.state(key)).unwrap_or_default();
        Ok(if is_drawn { space.drawing(draw) } else { space }.build())
    }

    fn atoms(&self, &key: &Word) -> Atoms {
        self.problem.atoms(&self.shared.lock().0.get(key).state)
    }

    /// The forward estimate is computed once a state.
    #[inline(always)]
    fn estimate_in(&self, states: &mut States<P::State>, key: Word) -> Option<Cost> {
        if self.is_blind || self.is_goal(&key) {
            return Some(0);
        }
        let entry = states.get(key);
        let estimate = || {
            let missing = || {
                fail(
                    "the problem estimates its start but not every state; a dead end is `Some(f64::INFINITY)`",
                )
            };
            self.scale.estimate(self.problem.estimate(&entry.state).unwrap_or_else(missing))
        };
        if self.only_goal.is_some() { estimate() } else { *entry.estimate.get_or_insert_with(estimate) }
    }
}

impl<P: Problem> Domain for Graph<P> {
    type State = Word;

    /// The graph is the problem itself, so it loses no solution. No estimate is a consistent one.
    fn guarantees(&self) -> Guarantees {
        let consistent = self.is_blind || self.promises.is_consistent();
        let exact =
            Guarantees::NONE.solvability(true).shortest(true).unit_costs(self.promises.has_unit_costs());
        exact.admissible(consistent || self.promises.is_admissible()).consistent(consistent)
    }

    fn key_words(&self) -> usize {
        1
    }

    fn pack(&self, &state: &Word, key: &mut [Word]) {
        key[0] = state;
    }

    fn unpack(&self, key: &[Word]) -> Word {
        key[0]
    }

    fn start(&self) -> Word {
        self.start
    }

    fn is_goal(&self, &key: &Word) -> bool {
        self.only_goal.map_or(key & GOAL != 0, |goal| key == goal)
    }

    fn successors(&self, &key: &Word, moves: &mut Moves<'_, Self>) {
        let (states, steps, hashes) = &mut *self.shared.lock();
        self.problem.expanding(|| {
            steps.edges.clear();
            self.problem.successors(&states.get(key).state, steps);
            hashes.clear();
            hashes.extend(steps.edges.iter().map(|(state, _)| states.hash(state)));
            for ((action, &hash), (state, cost)) in (0..).zip(&*hashes).zip(steps.edges.drain(..)) {
                let cost = units(cost, self.scale, self.promises.has_unit_costs())
                    .unwrap_or_else(|cause| fail(format!("a move costs {cost}, but {cause}")));
                let next = match states.intern(state, hash, &*self.shared.problem) {
                    Ok(next) => next,
                    Err(limit) => return moves.stop_at(limit),
                };
                if let Some(h) = self.estimate_in(states, next) {
                    moves.by(action).add_estimated(&next, cost, h);
                }
            }
        });
    }

    fn estimate(&self, &key: &Word) -> Option<Cost> {
        self.estimate_in(&mut self.shared.lock().0, key)
    }

    fn solution(&self, path: &[Word]) -> String {
        let name = |&[from, to]: &[Word; 2]| {
            let to = self.shared.state(to);
            let edges =
                named_moves(&*self.problem, &self.shared.state(from)).filter(|(_, (next, _))| *next == to);
            match edges.min_by(|(_, (_, a)), (_, (_, b))| a.total_cmp(b)) {
                Some((name, _)) if name.split_whitespace().eq([&*name]) => name,
                Some((name, _)) => fail(format_args!("a move is named {name:?}, but a name is one word")),
                None => fail("a step of the path is none of the problem's moves"),
            }
        };
        path.array_windows().map(name).collect::<Vec<_>>().join(" ")
    }
}
