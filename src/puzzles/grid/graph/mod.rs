//! The search side of a grid: its graphs, their options, and the tables that a map's queries share.

mod direction;
mod domain;
mod jumps;
mod scan;
mod steps;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use self::direction::Direction;
use self::domain::Graph;
use self::jumps::Jumps;
use self::steps::{Numbering, Steps};
use super::draw;
use super::map::Cell;
use super::query::Query;
use super::units::Units;
use crate::options::OptionError;
use crate::puzzles::{Capabilities, KeyReader, Positions};
use crate::search::{Meter, Options, Scale, Space};

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    has_jumps: bool,
    is_blind: bool,
}

impl Settings {
    pub(super) fn read(options: &mut Options) -> Result<Self, OptionError> {
        let spaces = [
            ("cells", "A step to a neighbouring cell", false),
            ("jumps", "Jump point search: from one corner of a wall to the next", true),
        ];
        let heuristics =
            [("octile", "The distance if nothing were in the way", false), ("blind", "Always 0", true)];
        Ok(Self {
            has_jumps: options.choice("space", "cells", &spaces, "What an edge is")?,
            is_blind: options.choice("h", "octile", &heuristics, "The heuristic")?,
        })
    }
}

/// Each is built when a search first needs it.
#[derive(Default)]
struct Tables {
    steps: OnceLock<Arc<Steps>>,
    jumps: OnceLock<Arc<Jumps>>,
}

fn tables<'a>(query: &'a Query, settings: &Settings) -> (&'a Arc<Steps>, Option<&'a Arc<Jumps>>) {
    let (map, tables) = (&query.map, query.map.tables::<Tables>());
    let steps = tables.steps.get_or_init(|| Arc::new(Steps::new(map)));
    (steps, settings.has_jumps.then(|| tables.jumps.get_or_init(|| Arc::new(Jumps::new(map, steps)))))
}

pub(super) fn space(query: &Query, settings: &Settings) -> Space {
    let ((steps, jumps), units) = (tables(query, settings), query.units());
    let approaches =
        |jumps: &Jumps| Direction::STRAIGHT.map(|ahead| jumps.stops.clearance(query.goal, ahead.turned(4)));
    let graph = Graph {
        steps: steps.clone(),
        jumps: jumps.map(|jumps| (jumps.clone(), approaches(jumps))),
        start: query.start,
        goal: query.goal,
        units,
        estimated: if settings.is_blind { Units::FREE } else { units },
    };
    let drawn = query.clone();
    Space::of(graph)
        .numbered()
        .distance_to_go(Graph::steps_to_go)
        .drawing(move |_, &cell| draw::draw_state(&drawn, cell))
        .place(|_, &cell| draw::place(cell))
        .build()
}

/// Adds what a search needs.
pub(super) fn offer(capabilities: Capabilities<Query, Settings>) -> Capabilities<Query, Settings> {
    capabilities
        .scale(|query| Scale::new(query.units().straight))
        .preparation(|query, settings| {
            let (steps, jumps) = tables(query, settings);
            (steps.numbers() + jumps.map_or(0, |jumps| jumps.bytes())) as u64
        })
        .reversal(|query, settings, _| {
            let mut reversed = query.clone();
            (reversed.start, reversed.goal) = (query.goal, query.start);
            Ok(space(&reversed, settings))
        })
        .irreversible_under(|settings| {
            settings.has_jumps.then_some("its jumps back are other edges; use space=cells")
        })
        .preset("first(space=jumps, members=[wastar(weight=2)], improve=false)")
        .preset("shortest(space=jumps, anytime=false)")
}

impl Positions for Query {
    type Position = Cell;

    fn reader(&self, _: &Meter) -> KeyReader<Cell> {
        let numbering = Numbering::of(&self.map);
        Box::new(move |key| numbering.cell(key[0]))
    }
}
