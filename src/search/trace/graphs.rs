//! The graphs that a finished run has searched, for putting its states into the puzzle's own words.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::search::runs::subject::Recipe;
use crate::search::{Cost, GraphId, Meter, Path, Place, Space, Subject, Successors, Word};

/// Each is built when it is first asked for.
pub(super) struct Graphs<'a> {
    pub recipes: Vec<Recipe>,
    pub own: Option<Space>,
    pub subject: &'a dyn Subject,
    pub meter: &'a Meter,
    pub built: HashMap<usize, Graph>,
}

/// A domain that fails to draw a state, or to write down a path, is not asked to again.
pub(super) struct Graph {
    space: Option<Space>,
    start: Vec<Word>,
    can_draw: bool,
    can_write: bool,
}

impl Graphs<'_> {
    pub fn get(&mut self, number: usize) -> &mut Graph {
        let recipe = self.recipes[number];
        let build = || {
            let own = self.own.clone().filter(|_| recipe.graph == GraphId::default());
            let space = recipe.build(own, self.subject, self.meter)?;
            Some((space.start(), space))
        };
        self.built.entry(number).or_insert_with(|| {
            let (start, space) = described(build).unzip();
            Graph { space, start: start.unwrap_or_default(), can_draw: true, can_write: true }
        })
    }
}

impl Graph {
    pub fn draw(&mut self, key: &[Word]) -> Option<String> {
        let space = self.space.as_ref().filter(|_| self.can_draw)?;
        let drawing = catch_unwind(AssertUnwindSafe(|| space.draw(key)));
        self.can_draw = drawing.is_ok();
        drawing.ok()?
    }

    pub fn place(&self, key: &[Word]) -> Option<Place> {
        let place = self.space.as_ref()?.can.place.as_ref()?;
        described(|| Some(place(key)))
    }

    /// The moves along a path, if it begins at the start.
    pub fn moves(&mut self, path: &Path) -> Option<String> {
        let space = self.space.as_ref().filter(|_| self.can_write && path[0] == self.start)?;
        let moves = described(|| Some(space.solution(path)));
        self.can_write = moves.is_some();
        moves
    }

    /// Of the cheapest edge between two states.
    pub fn cost(&self, from: &[Word], to: &[Word]) -> Option<Cost> {
        let (space, mut successors) = (self.space.as_ref()?, Successors::default());
        described(|| Some(space.expand_freely(from, &mut successors)))?;
        successors.cheapest_to(to).map(|next| next.cost)
    }
}

/// A domain need not be able to draw every state, or to write down a path that ends short of a goal.
pub(super) fn described<T>(describe: impl FnOnce() -> Option<T>) -> Option<T> {
    catch_unwind(AssertUnwindSafe(describe)).ok().flatten()
}
