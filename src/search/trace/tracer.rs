//! Takes down a run while it goes on. It holds its solutions and bounds in memory, and nothing for each step.

use std::io;

use super::graphs::described;
use super::log::{Announcement, Entry, Log, Owner};
use super::pages::Scratch;
use super::recording::{Lead, Recording};
use super::step::Closest;
use crate::search::runs::subject::Recipe;
use crate::search::{Cost, Meter, Path, Space, Successor, Successors, Word};

/// States and their places in a table have numbers of 32 bits.
const MOST_STEPS: usize = 1 << 31;

pub(crate) struct Tracer {
    recording: Recording,
    max_steps: usize,
    owner: Owner,
    /// Of the next expansion.
    announced: Option<Announcement>,
    /// Its estimate, if its successors have none of their own.
    pub lazy_estimate: Option<Cost>,
}

impl Tracer {
    pub fn new(max_steps: usize, log: Box<dyn Scratch>) -> Self {
        Self {
            recording: Recording::new(Ok(Log::new(log))),
            max_steps: max_steps.min(MOST_STEPS),
            owner: Owner::default(),
            announced: None,
            lazy_estimate: None,
        }
    }

    /// Hands over what it has. A strategy may have kept an expander, so the tracer itself has to stay.
    pub fn finish(&mut self) -> Recording {
        std::mem::replace(&mut self.recording, Recording::new(Err(io::ErrorKind::BrokenPipe.into())))
    }

    pub(crate) fn begin(&mut self, space: &Space, h: Option<Cost>) {
        self.recording.own_graph = Some(space.clone());
        self.recording.has_places = space.can.place.is_some();
        self.take_lead(space, &space.start(), h.unwrap_or(0), None);
    }

    /// Whether the next expansion becomes a step.
    pub(crate) fn has_room(&self) -> bool {
        self.recording.steps < self.max_steps
    }

    /// Gives a member its number in the trace.
    pub(crate) fn add_member(&mut self, label: &str) -> usize {
        self.recording.members.push(label.to_owned());
        self.recording.members.len() - 1
    }

    /// Says who expands from now on, and returns who did before.
    pub(crate) fn hand_to(&mut self, member: Option<usize>) -> Option<usize> {
        std::mem::replace(&mut self.owner.member, member)
    }

    /// Says which graph is searched from now on.
    pub(crate) fn enter(&mut self, recipe: Recipe) {
        self.owner.graph = self.recording.number_of(recipe);
    }

    /// Says that the run is done with a graph, so that its tables can go.
    pub(crate) fn let_go(&mut self, space: &Space) {
        self.recording.own_graph.take_if(|own| own.is(space));
    }

    /// Says within what factor of the shortest the present member searches.
    pub(crate) fn allow(&mut self, factor: Option<f64>) {
        self.recording.factors.extend(factor.map(|factor| (self.owner.member, factor)));
    }

    /// Takes in the lower bound that holds from the next step on.
    pub(crate) fn bounded(&mut self, bound: Option<Cost>) {
        if self.has_room() {
            self.recording.bounds.extend(bound.map(|bound| (self.recording.steps as u64, bound)));
        }
    }

    pub(crate) fn announce(&mut self, parent: Option<&[Word]>, g: Cost, priority: f64) {
        if self.has_room() {
            self.announced = Some(Announcement { parent: parent.map(<[Word]>::to_vec), g, priority });
        }
    }

    pub(crate) fn expanded(&mut self, space: &Space, meter: &Meter, key: &[Word], successors: &Successors) {
        self.recording.expansions += 1;
        if self.has_room() {
            self.recording.steps += 1;
            meter.off_the_clock(|| self.log(space, key, true, successors.iter()));
        }
        let lazy_estimate = self.lazy_estimate.take();
        let lead = self.recording.lead.as_ref().map(|lead| &lead.closest);
        // Backwards, a low estimate is near the start and not a goal.
        let is_backward = self.recording.recipes[self.owner.graph].is_reversed;
        let Some(least) = lead.filter(|lead| !lead.goal && !is_backward).map(|lead| lead.h) else {
            return;
        };
        if let Some(h) = lazy_estimate.filter(|&h| h < least) {
            self.take_lead(space, key, h, None);
            // The way to the expanded state is all of its path.
            self.recording.lead.iter_mut().for_each(|lead| lead.path.clear());
        } else if let Some(next) =
            successors.iter().filter(|next| !next.goal && next.h < least).min_by_key(|next| next.h)
        {
            self.take_lead(space, next.key, next.h, None);
        }
    }

    /// Counts expansions past the cap, which were made where it could not see them.
    pub(crate) fn missed(&mut self, expansions: u64) {
        self.recording.expansions += expansions;
    }

    /// Takes in a better solution, from whose states a shortener may go on to search.
    pub(crate) fn solved(
        &mut self,
        space: &Space,
        recipe: Recipe,
        path: &Path,
        coarse_path: &Path,
        moves: &str,
    ) {
        let solutions = &mut self.recording.solution_states;
        solutions.values_mut().for_each(|is_best| *is_best = false);
        solutions.extend(path.iter().chain(coarse_path).map(|key| (key.clone(), true)));
        if self.has_room() {
            let shortener = Owner { member: None, graph: self.recording.number_of(recipe) };
            let (finder, mut successors) =
                (std::mem::replace(&mut self.owner, shortener), Successors::default());
            for [from, to] in path.array_windows() {
                space.expand_freely(from, &mut successors);
                self.log(space, from, false, successors.iter().filter(|next| next.key == to));
            }
            self.owner = finder;
        }
        path.last().inspect(|goal| self.take_lead(space, goal, 0, Some(moves.into())));
    }

    fn log<'a>(
        &mut self,
        space: &Space,
        key: &[Word],
        is_expansion: bool,
        successors: impl Iterator<Item = Successor<'a>>,
    ) {
        let Ok(log) = &mut self.recording.log else { return };
        let (estimate, announced) =
            (space.estimate(key).unwrap_or(0), self.announced.take_if(|_| is_expansion));
        let is_lazy = self.lazy_estimate.is_some();
        let entry =
            Entry { owner: self.owner, key: key.to_vec(), estimate, is_lazy, is_expansion, announced };
        if let Err(error) = log.append(entry, successors) {
            self.recording.log = Err(error);
        }
    }

    /// `solution` is given for a goal.
    fn take_lead(&mut self, space: &Space, key: &[Word], h: Cost, solution: Option<String>) {
        let (step, drawing) = (self.recording.expansions, described(|| space.draw(key)));
        let closest = Closest { step, h, goal: solution.is_some(), drawing, moves: solution };
        self.recording.lead = Some(Lead { closest, path: vec![key.to_vec()], graph: self.owner.graph });
    }
}
