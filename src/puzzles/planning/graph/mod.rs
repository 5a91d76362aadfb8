//! The search side of a task.

mod applicable;
mod domain;
mod packing;
#[cfg(test)]
mod tests;

use self::domain::Graph;
use self::packing::{Layout, Packed};
use super::task::Task;
use crate::options::OptionError;
use crate::puzzles::{Capabilities, KeyReader, Positions};
use crate::search::{Atoms, Limit, Meter, Options, Space, Word};

/// A state of a task.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) Vec<u32>);

impl Position {
    /// The value of each variable.
    pub fn values(&self) -> &[u32] {
        &self.0
    }
}

impl Positions for Task {
    type Position = Position;

    fn reader(&self, _: &Meter) -> KeyReader<Position> {
        let layout = Layout::of(self);
        Box::new(move |key| Position(layout.values(key)))
    }
}

/// The other values of `h` are added to the registry, as anyone's would be.
pub(super) fn configure(options: &mut Options) -> Result<(), OptionError> {
    options.choice(
        "h",
        "blind",
        &[("blind", "The cost of the cheapest action, and 0 at a goal", ())],
        "The heuristic",
    )
}

/// Draws a state from its values.
type Draw = fn(&Task, &[u32]) -> String;

pub(super) fn space(task: &Task, draw: Draw, meter: &Meter) -> Result<Space, Limit> {
    let layout = Layout::of(task);
    let packed = match layout.words {
        1 => packed::<[Word; 1]>,
        2 => packed::<[Word; 2]>,
        3 => packed::<[Word; 3]>,
        4 => packed::<[Word; 4]>,
        _ => packed::<Vec<Word>>,
    };
    packed(task, layout, draw, meter)
}

fn packed<S: Packed>(task: &Task, layout: Layout, draw: Draw, meter: &Meter) -> Result<Space, Limit> {
    let space = Space::of(Graph::<S>::new(task, layout, meter)?)
        .drawing(move |graph, state| draw(&graph.task, &graph.layout.values(state.as_ref())))
        .atoms(|graph, state| atoms(&graph.task, &graph.layout, state.as_ref()));
    Ok(space.build())
}

/// Beyond 256 facts, several share an atom.
fn atoms(task: &Task, layout: &Layout, words: &[Word]) -> Atoms {
    let (mut atoms, mut first) = (Atoms::new(0), 0);
    for (variable, field) in task.variables.iter().zip(&layout.fields) {
        atoms.insert((first + field.read(words) as usize) as u8);
        first += variable.values.len();
    }
    atoms
}

/// Adds what a search needs.
pub(super) fn offer(capabilities: Capabilities<Task, ()>) -> Capabilities<Task, ()> {
    capabilities
        .irreversible("a goal names only some of the variables")
        .preset("first(h=ff, members=[lazy], improve=false)")
        .preset("shortest(members=[lazy(h=ff)], improve=false)")
        .preset("lazy(h=ff)")
        .preset("bfs(h=blind)")
        .preset("uniform-cost(h=blind)")
}
