//! From the log of a finished run to its steps.

use std::collections::HashMap;
use std::io;

use super::graphs::Graphs;
use super::log::{Entry, Log};
use super::pages::Scratch;
use super::scenes::{Arrival, Scene, Tree};
use super::states::{States, Way};
use super::step::{Closest, Step};
use crate::search::runs::subject::Recipe;
use crate::search::{Cost, Meter, Path, Space, Subject, Successor, Word};

/// What is set aside of a memory limit for the program itself, and for the scenes.
const PROGRAM_BYTES: u64 = 32 << 20;
/// The table of states always gets this much.
const LEAST_BYTES: u64 = 256 << 10;

/// What a [`Tracer`](super::Tracer) has taken down.
pub(crate) struct Recording {
    /// The expansions in the log.
    pub steps: usize,
    /// All of them, also past the cap.
    pub expansions: u64,
    pub members: Vec<String>,
    /// By member: the factor of the shortest that it searches within.
    pub factors: HashMap<Option<usize>, f64>,
    /// Each lower bound, with the steps made before it.
    pub(super) bounds: Vec<(u64, Cost)>,
    /// The states of every solution, and whether each is one of the best solution.
    pub(super) solution_states: HashMap<Vec<Word>, bool>,
    /// By the number of a graph. The run's own is the first.
    pub(super) recipes: Vec<Recipe>,
    /// If the run has held it to the end. Keys that are numbers in a domain's own table mean nothing in a new one.
    pub(super) own_graph: Option<Space>,
    /// Whether that graph's states have places. If not, no graph is built again only to be asked.
    pub(super) has_places: bool,
    pub(super) lead: Option<Lead>,
    /// A log that could not be written must not cost the run its result, so its error waits here.
    pub(super) log: io::Result<Log>,
}

/// The most promising state so far.
pub(super) struct Lead {
    /// Only a goal has its moves yet.
    pub closest: Closest,
    /// Ends with that state, and begins at the start once the way is known.
    pub path: Path,
    pub graph: usize,
}

impl Recording {
    pub(super) fn new(log: io::Result<Log>) -> Self {
        Self {
            steps: 0,
            expansions: 0,
            members: Vec::new(),
            factors: HashMap::new(),
            bounds: Vec::new(),
            solution_states: HashMap::new(),
            recipes: vec![Recipe::default()],
            own_graph: None,
            has_places: false,
            lead: None,
            log,
        }
    }

    pub(super) fn number_of(&mut self, recipe: Recipe) -> usize {
        self.recipes.iter().position(|&known| known == recipe).unwrap_or_else(|| {
            self.recipes.push(recipe);
            self.recipes.len() - 1
        })
    }

    /// Gives `take` each step, the first `scenes` of them with a scene, and returns the most promising state. What
    /// does not fit within the memory limit goes to `overflow`.
    pub fn replay(
        self,
        subject: &dyn Subject,
        meter: &Meter,
        overflow: Box<dyn Scratch>,
        scenes: usize,
        mut take: impl FnMut(Step, Option<Scene>) -> io::Result<()>,
    ) -> io::Result<Option<Closest>> {
        let (mut log, mut lead) = (self.log?, self.lead);
        let mut graphs =
            Graphs { recipes: self.recipes, own: self.own_graph, subject, meter, built: HashMap::new() };
        // The allocator may keep some of what the search has freed.
        let memory = meter
            .limits()
            .memory
            .map_or(u64::MAX, |limit| limit.saturating_sub(PROGRAM_BYTES) / 2)
            .max(LEAST_BYTES);
        let memory = memory.try_into().unwrap_or(usize::MAX);
        let mut states = States::new(log.entries, log.longest_key, memory, overflow)?;
        // Most successors are never expanded, and with these in the table, the others can be passed over.
        let mut entries = 0;
        log.read(|entry, _| {
            entries += 1;
            states.insert(entry.owner, &entry.key, entries - 1)
        })?;
        let (mut steps, mut tree) = (0, Tree::default());
        log.read(|entry, successors| {
            let (arrival, h) = follow(&mut states, &entry, successors)?;
            let place = self.has_places.then(|| graphs.get(entry.owner.graph).place(&entry.key)).flatten();
            let mut graph = (steps < scenes as u64).then(|| graphs.get(entry.owner.graph));
            if let Some(graph) = &graph {
                tree.add(
                    &mut states,
                    graph,
                    &entry,
                    arrival,
                    entry.is_expansion.then_some(steps as u32 + 1),
                )?;
            }
            if !entry.is_expansion {
                return Ok(());
            }
            steps += 1;
            if let Some(lead) = lead.as_mut().filter(|lead| lead.closest.step == steps && !lead.closest.goal)
            {
                lead.path.splice(..0, states.path(arrival.slot, entry.key.len())?);
            }
            let is_best = self.solution_states.get(&entry.key).copied();
            let proven = &self.bounds[..self.bounds.partition_point(|&(after, _)| after < steps)];
            let step = Step {
                parent: arrival.parent.map(|parent| states.number(parent)).transpose()?,
                node: states.number(arrival.slot)?,
                g: arrival.g,
                h,
                priority: entry.announced.as_ref().map(|said| said.priority),
                member: entry.owner.member,
                bound: proven.last().map(|&(_, bound)| bound),
                on_path: is_best == Some(true),
                place,
            };
            let scene = graph
                .as_mut()
                .map(|graph| tree.scene(&mut states, graph, &entry, successors, is_best.is_some()));
            take(step, scene.transpose()?)
        })?;
        Ok(lead.map(|Lead { closest, path, graph }| {
            let has_way = !closest.goal && (closest.step == 0 || path.len() > 1);
            if has_way { Closest { moves: graphs.get(graph).moves(&path), ..closest } } else { closest }
        }))
    }
}

/// Returns how an entry's state was reached and its estimate, and lets its successors be reached from there.
fn follow(states: &mut States, entry: &Entry, successors: &[Successor<'_>]) -> io::Result<(Arrival, Cost)> {
    let slot = states.find(entry.owner, &entry.key)?.expect("every entry's state is in the table");
    // A state that nobody has listed is one that a search starts from.
    let way = states.way(slot)?.unwrap_or(Way { parent: None, g: 0, h: entry.estimate });
    states.reach(slot, way)?;
    for next in successors {
        if let Some(child) = states.find(entry.owner, next.key)? {
            states.reach(child, Way { parent: Some(slot), g: way.g + next.cost, h: next.h })?;
        }
    }
    let (parent, g) = match &entry.announced {
        Some(said) => (said.parent.as_ref().map_or(Ok(None), |key| states.find(entry.owner, key))?, said.g),
        None => (way.parent, way.g),
    };
    Ok((Arrival { slot, parent, g }, if entry.is_lazy { entry.estimate } else { way.h }))
}
