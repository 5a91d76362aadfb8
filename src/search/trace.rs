//! The record of a run's expansions. It is taken where states are expanded, so it works for any strategy.

use std::collections::HashMap;

use super::key::{Path, Word};
use super::space::Space;
use super::successors::{Cost, Successors};

/// What a run did, step by step, from [`Solver::run_traced`](crate::Solver::run_traced).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Trace {
    /// The first expansions, up to the cap.
    pub steps: Vec<Step>,
    /// The members of a portfolio that took part.
    pub members: Vec<String>,
    /// All expansions, also past the cap.
    pub expansions: u64,
    /// The most promising state reached, unless the run ended during its setup.
    pub closest: Option<Closest>,
}

/// One expansion.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The state. Each member numbers its own, and no two share a number.
    pub node: u32,
    /// The state that it was reached from.
    pub parent: Option<u32>,
    /// Its cost from the start.
    pub g: Cost,
    /// Its estimate.
    pub h: Cost,
    /// Its place in the strategy's order, if the strategy [says](super::Run::announce).
    pub priority: Option<f64>,
    /// The member that expanded it, as an index into [`Trace::members`].
    pub member: Option<usize>,
}

/// The goal of the best solution, or else the first state with the least estimate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Closest {
    /// The expansion that listed it, from 1. The start has 0.
    pub step: u64,
    /// Its estimate.
    pub h: Cost,
    /// Whether it is a goal.
    pub goal: bool,
    /// From [`Domain::draw`](super::Domain::draw).
    pub drawing: Option<String>,
    /// The moves that lead there, if it is a goal or was reached within the cap.
    pub moves: Option<String>,
}

/// Builds a [`Trace`]. It keeps the cheapest way seen to each state, for strategies that announce none.
#[derive(Default)]
pub(crate) struct Tracer {
    trace: Trace,
    max_steps: usize,
    member: Option<usize>,
    numbers: HashMap<(Option<usize>, Vec<Word>), u32>,
    states: Vec<Traced>,
    /// What the strategy has said of the next expansion: its parent, g and priority.
    announced: Option<(Option<u32>, Cost, f64)>,
    lead: Option<Lead>,
    /// Whether the search is expanding backwards, where a low estimate is near the start and not a goal.
    is_backward: bool,
}

struct Traced {
    key: Vec<Word>,
    parent: Option<u32>,
    g: Cost,
    h: Cost,
}

/// The most promising state so far.
struct Lead {
    space: Space,
    step: u64,
    h: Cost,
    goal: bool,
    /// Ends with that state, and begins at the start if the way is known.
    path: Path,
}

impl Tracer {
    pub fn new(max_steps: usize) -> Self {
        Self { max_steps, ..Self::default() }
    }

    /// Describes the most promising state with `describe`, which may give up if the domain fails at it.
    pub fn finish(self, describe: impl Fn(&dyn Fn() -> Option<String>) -> Option<String>) -> Trace {
        let closest = self.lead.map(|Lead { space, step, h, goal, path }| Closest {
            step,
            h,
            goal,
            drawing: describe(&|| space.0.draw(path.last()?)),
            moves: describe(&|| (path[0] == space.start()).then(|| space.solution(&path))),
        });
        Trace { closest, ..self.trace }
    }

    pub(super) fn begin(&mut self, space: &Space, h: Option<Cost>) {
        let (h, path) = (h.unwrap_or(0), vec![space.start()]);
        self.lead = Some(Lead { space: space.clone(), step: 0, h, goal: false, path });
    }

    /// Gives a member its number in the trace.
    pub(super) fn add_member(&mut self, label: &str) -> usize {
        self.trace.members.push(label.to_owned());
        self.trace.members.len() - 1
    }

    /// Says who expands from now on, and returns who did before.
    pub(super) fn hand_to(&mut self, member: Option<usize>) -> Option<usize> {
        std::mem::replace(&mut self.member, member)
    }

    /// As [`hand_to`](Self::hand_to), for the backward side of a search.
    pub(super) fn turn_back(&mut self, member: Option<usize>) -> Option<usize> {
        self.is_backward = true;
        self.hand_to(member)
    }

    pub(super) fn turn_forward(&mut self, member: Option<usize>) {
        (self.is_backward, self.member) = (false, member);
    }

    pub(super) fn announce(&mut self, parent: Option<&[Word]>, g: Cost, priority: f64) {
        let parent = parent.and_then(|key| self.numbers.get(&(self.member, key.to_vec())).copied());
        self.announced = Some((parent, g, priority));
    }

    pub(super) fn expanded(&mut self, space: &Space, key: &[Word], successors: &Successors) {
        self.trace.expansions += 1;
        let node = (self.trace.steps.len() < self.max_steps).then(|| self.record(space, key, successors));
        let Some(next) = successors.iter().filter(|next| !next.goal).min_by_key(|next| next.h) else {
            return;
        };
        if self.lead.as_ref().is_some_and(|lead| !lead.goal && !self.is_backward && next.h < lead.h) {
            let back = std::iter::successors(node, |&node| self.states[node as usize].parent);
            let mut path: Path = back.map(|node| self.states[node as usize].key.clone()).collect();
            path.reverse();
            path.push(next.key.to_vec());
            self.lead = Some(Lead {
                space: space.clone(),
                step: self.trace.expansions,
                h: next.h,
                goal: false,
                path,
            });
        }
    }

    /// Takes in a better solution, from whose states a shortener may go on to search.
    pub(super) fn solved(&mut self, space: &Space, path: &Path) {
        let (member, mut successors) = (self.hand_to(None), Successors::default());
        for [from, to] in path.array_windows() {
            space.expand_freely(from, &mut successors);
            let parent = self.number(space, from);
            for next in successors.iter().filter(|next| next.key == to) {
                self.reach(next.key, Some(parent), self.states[parent as usize].g + next.cost, next.h);
            }
        }
        self.hand_to(member);
        let (step, path) = (self.trace.expansions, path.clone());
        self.lead = Some(Lead { space: space.clone(), step, h: 0, goal: true, path });
    }

    fn record(&mut self, space: &Space, key: &[Word], successors: &Successors) -> u32 {
        let node = self.number(space, key);
        let Traced { parent, g, h, .. } = self.states[node as usize];
        let mut step = Step { node, parent, g, h, priority: None, member: self.member };
        if let Some((parent, g, priority)) = self.announced.take() {
            (step.parent, step.g, step.priority) = (parent, g, Some(priority));
        }
        self.trace.steps.push(step);
        for next in successors.iter() {
            self.reach(next.key, Some(node), g + next.cost, next.h);
        }
        node
    }

    /// A state that nobody has listed is one that a search starts from.
    fn number(&mut self, space: &Space, key: &[Word]) -> u32 {
        let known = self.numbers.get(&(self.member, key.to_vec())).copied();
        known.unwrap_or_else(|| self.reach(key, None, 0, space.estimate(key).unwrap_or(0)))
    }

    fn reach(&mut self, key: &[Word], parent: Option<u32>, g: Cost, h: Cost) -> u32 {
        let node = *self.numbers.entry((self.member, key.to_vec())).or_insert(self.states.len() as u32);
        match self.states.get_mut(node as usize) {
            None => self.states.push(Traced { key: key.to_vec(), parent, g, h }),
            Some(state) if g < state.g => (state.parent, state.g, state.h) = (parent, g, h),
            Some(state) => state.h = h,
        }
        node
    }
}
