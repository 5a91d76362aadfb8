//! From the log of a finished run to its steps.

use std::io;

use super::log::{Entry, Log};
use super::pages::Scratch;
use super::states::{Slot, States, Way};
use super::tracer::{Lead, Recipe, described};
use super::{Closest, Step};
use crate::search::run::MakeSpace;
use crate::search::space::Space;
use crate::search::successors::Successor;

/// What is set aside of a memory limit for the program itself.
const PROGRAM_BYTES: u64 = 24 << 20;
/// The table of states always gets this much.
const LEAST_BYTES: u64 = 256 << 10;

/// What a [`Tracer`](super::Tracer) has taken down.
pub(crate) struct Recording {
    /// The expansions in the log.
    pub steps: usize,
    /// All of them, also past the cap.
    pub expansions: u64,
    pub members: Vec<String>,
    pub(super) lead: Option<Lead>,
    /// A log that could not be written must not cost the run its result, so its error waits here.
    pub(super) log: io::Result<Log>,
}

impl Recording {
    pub(super) fn new(log: io::Result<Log>) -> Self {
        Self { steps: 0, expansions: 0, members: Vec::new(), lead: None, log }
    }

    /// Gives `take` each step, and returns the most promising state. What does not fit within the run's `memory`
    /// limit goes to `overflow`.
    pub fn replay(
        self,
        memory: Option<u64>,
        overflow: Box<dyn Scratch>,
        mut take: impl FnMut(Step) -> io::Result<()>,
    ) -> io::Result<Option<Lead>> {
        let (mut log, mut lead) = (self.log?, self.lead);
        // The allocator may keep some of what the search has freed.
        let memory =
            memory.map_or(u64::MAX, |limit| limit.saturating_sub(PROGRAM_BYTES) / 2).max(LEAST_BYTES);
        let memory = memory.try_into().unwrap_or(usize::MAX);
        let mut states = States::new(log.entries, log.longest_key, memory, overflow)?;
        // Most successors are never expanded, and with these in the table, the others can be passed over.
        log.read(|entry, _| states.insert(entry.member, &entry.key).map(drop))?;
        let mut steps = 0;
        log.read(|entry, successors| {
            let (slot, way) = follow(&mut states, &entry, successors)?;
            if !entry.is_expansion {
                return Ok(());
            }
            steps += 1;
            if let Some(lead) = lead.as_mut().filter(|lead| lead.closest.step == steps && !lead.closest.goal)
            {
                lead.path.splice(..0, states.path(slot, entry.key.len())?);
            }
            take(step(&mut states, entry, slot, way)?)
        })?;
        Ok(lead)
    }
}

/// Returns an entry's state and the way to it, and lets its successors be reached from there.
fn follow(
    states: &mut States,
    entry: &Entry,
    successors: &mut dyn Iterator<Item = Successor<'_>>,
) -> io::Result<(Slot, Way)> {
    let slot = states.insert(entry.member, &entry.key)?;
    // A state that nobody has listed is one that a search starts from.
    let way = states.way(slot)?.unwrap_or(Way { parent: None, g: 0, h: entry.estimate });
    states.reach(slot, way)?;
    for next in successors {
        if let Some(child) = states.find(entry.member, next.key)? {
            states.reach(child, Way { parent: Some(slot), g: way.g + next.cost, h: next.h })?;
        }
    }
    Ok((slot, way))
}

fn step(states: &mut States, entry: Entry, slot: Slot, way: Way) -> io::Result<Step> {
    let (parent, g, priority) = match entry.announced {
        Some(said) => {
            let parent = said.parent.map(|key| states.find(entry.member, &key)).transpose()?;
            (parent.flatten(), said.g, Some(said.priority))
        }
        None => (way.parent, way.g, None),
    };
    let parent = parent.map(|parent| states.number(parent)).transpose()?;
    Ok(Step { node: states.number(slot)?, parent, g, h: way.h, priority, member: entry.member })
}

impl Lead {
    /// Writes down the moves that lead there. That takes its graph, which `build` makes again: a member's, or else the run's own.
    pub fn into_closest(self, build: impl Fn(Option<&MakeSpace>) -> Option<Space>) -> Closest {
        let Self { closest, path, recipe: Recipe { make, is_coarse } } = self;
        let moves = || {
            let space = build(make.as_ref())?;
            let space = if is_coarse { space.0.coarser()? } else { space };
            (path[0] == space.start()).then(|| space.solution(&path))
        };
        let has_way = !closest.goal && (closest.step == 0 || path.len() > 1);
        if has_way { Closest { moves: described(moves), ..closest } } else { closest }
    }
}
