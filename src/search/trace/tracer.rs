//! Takes down a run while it goes on. It holds no more memory the longer that is, and none of the run's own.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Closest;
use super::log::{Announcement, Entry, Log};
use super::pages::Scratch;
use super::recording::Recording;
use crate::search::key::{Path, Word};
use crate::search::meter::Meter;
use crate::search::run::MakeSpace;
use crate::search::space::Space;
use crate::search::successors::{Cost, Successor, Successors};

/// States and their places in a table have numbers of 32 bits.
const MOST_STEPS: usize = 1 << 31;

pub(crate) struct Tracer {
    recording: Recording,
    max_steps: usize,
    member: Option<usize>,
    /// Of the next expansion.
    announced: Option<Announcement>,
    /// Of the graph that is being searched.
    recipe: Recipe,
    /// Whether the search is expanding backwards, where a low estimate is near the start and not a goal.
    is_backward: bool,
}

/// How to build a graph again. Keeping the graph itself would keep its tables charged to the run after the
/// search has let go of them.
#[derive(Clone, Default)]
pub(in crate::search) struct Recipe {
    /// None for the run's own.
    pub make: Option<MakeSpace>,
    pub is_coarse: bool,
}

/// The most promising state so far.
pub(crate) struct Lead {
    /// Only a goal has its moves yet.
    pub(super) closest: Closest,
    /// Ends with that state, and begins at the start once the way is known.
    pub(super) path: Path,
    pub(super) recipe: Recipe,
}

impl Tracer {
    pub fn new(max_steps: usize, log: Box<dyn Scratch>) -> Self {
        Self {
            recording: Recording::new(Ok(Log::new(log))),
            max_steps: max_steps.min(MOST_STEPS),
            member: None,
            announced: None,
            recipe: Recipe::default(),
            is_backward: false,
        }
    }

    /// Hands over what it has. A strategy may have kept an expander, so the tracer itself has to stay.
    pub fn finish(&mut self) -> Recording {
        std::mem::replace(&mut self.recording, Recording::new(Err(io::ErrorKind::BrokenPipe.into())))
    }

    pub(in crate::search) fn begin(&mut self, space: &Space, h: Option<Cost>) {
        self.take_lead(space, &space.start(), h.unwrap_or(0), None);
    }

    /// Whether the next expansion becomes a step.
    pub(in crate::search) fn has_room(&self) -> bool {
        self.recording.steps < self.max_steps
    }

    /// Gives a member its number in the trace.
    pub(in crate::search) fn add_member(&mut self, label: &str) -> usize {
        self.recording.members.push(label.to_owned());
        self.recording.members.len() - 1
    }

    /// Says who expands from now on, and returns who did before.
    pub(in crate::search) fn hand_to(&mut self, member: Option<usize>) -> Option<usize> {
        std::mem::replace(&mut self.member, member)
    }

    /// As [`hand_to`](Self::hand_to), for the backward side of a search.
    pub(in crate::search) fn turn_back(&mut self, member: Option<usize>) -> Option<usize> {
        self.is_backward = true;
        self.hand_to(member)
    }

    pub(in crate::search) fn turn_forward(&mut self, member: Option<usize>) {
        (self.is_backward, self.member) = (false, member);
    }

    /// Says which graph is searched from now on.
    pub(in crate::search) fn enter(&mut self, recipe: Recipe) {
        self.recipe = recipe;
    }

    pub(in crate::search) fn announce(&mut self, parent: Option<&[Word]>, g: Cost, priority: f64) {
        if self.has_room() {
            self.announced = Some(Announcement { parent: parent.map(<[Word]>::to_vec), g, priority });
        }
    }

    pub(in crate::search) fn expanded(
        &mut self,
        space: &Space,
        meter: &Meter,
        key: &[Word],
        successors: &Successors,
    ) {
        self.recording.expansions += 1;
        if self.has_room() {
            self.recording.steps += 1;
            meter.off_the_clock(|| self.log(space, key, true, successors.iter()));
        }
        let lead = self.recording.lead.as_ref().map(|lead| &lead.closest);
        let Some(least) = lead.filter(|lead| !lead.goal && !self.is_backward).map(|lead| lead.h) else {
            return;
        };
        if let Some(next) =
            successors.iter().filter(|next| !next.goal && next.h < least).min_by_key(|next| next.h)
        {
            self.take_lead(space, next.key, next.h, None);
        }
    }

    /// Counts expansions past the cap, which were made where it could not see them.
    pub(in crate::search) fn missed(&mut self, expansions: u64) {
        self.recording.expansions += expansions;
    }

    /// Takes in a better solution, from whose states a shortener may go on to search.
    pub(in crate::search) fn solved(&mut self, space: &Space, path: &Path, moves: &str) {
        if self.has_room() {
            let (member, mut successors) = (self.hand_to(None), Successors::default());
            for [from, to] in path.array_windows() {
                space.expand_freely(from, &mut successors);
                self.log(space, from, false, successors.iter().filter(|next| next.key == to));
            }
            self.hand_to(member);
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
        let entry = Entry { member: self.member, key: key.to_vec(), estimate, is_expansion, announced };
        if let Err(error) = log.append(entry, successors) {
            self.recording.log = Err(error);
        }
    }

    /// `solution` is given for a goal.
    fn take_lead(&mut self, space: &Space, key: &[Word], h: Cost, solution: Option<String>) {
        let (step, drawing) = (self.recording.expansions, described(|| space.0.draw(key)));
        let closest = Closest { step, h, goal: solution.is_some(), drawing, moves: solution };
        self.recording.lead = Some(Lead { closest, path: vec![key.to_vec()], recipe: self.recipe.clone() });
    }
}

/// A domain need not be able to draw every state, or to write down a path that ends short of a goal.
pub(super) fn described(describe: impl FnOnce() -> Option<String>) -> Option<String> {
    catch_unwind(AssertUnwindSafe(describe)).ok().flatten()
}
