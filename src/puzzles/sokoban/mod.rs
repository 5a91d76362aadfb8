//! Sokoban: push every box onto a goal, in the fewest moves or the fewest pushes.

mod draw;
mod generate;
mod graph;
mod heuristics;
mod learning;
mod parse;
mod rules;
mod samples;
mod settings;
#[cfg(test)]
mod tests;

pub use rules::level::Level;
pub use rules::position::Position;

use super::{Capabilities, Puzzle, Rejection};
use crate::input::{self, InputError, Record, Source};
use crate::options::OptionError;
use crate::search::{Cost, Limit, Meter, Options, Space};
use graph::{Graph, sized};
use learning::{features, planes};
use rules::{Measure, replay};
use settings::Settings;

/// The puzzle under one measure of length.
pub(crate) struct Sokoban(Measure);

impl Sokoban {
    pub(crate) const MOVES: Self = Self(Measure::Moves);
    pub(crate) const PUSHES: Self = Self(Measure::Pushes);
}

impl Puzzle for Sokoban {
    type Instance = Level;
    type Settings = Settings;

    fn name(&self) -> &str {
        match self.0 {
            Measure::Moves => "sokoban",
            Measure::Pushes => "sokoban-pushes",
        }
    }

    fn summary(&self) -> &str {
        match self.0 {
            Measure::Moves => "Push every box onto a goal; each step counts",
            Measure::Pushes => "Push every box onto a goal; only pushes count",
        }
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Level>>, InputError> {
        input::collect(source, parse::read_each)
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Settings::read(options)
    }

    fn space(&self, level: &Level, settings: &Settings, meter: &Meter) -> Result<Space, Limit> {
        sized!(level, |floor, W| Graph::<W>::new(level, floor, self.0, *settings, meter)
            .map(Graph::into_space))
    }

    fn replay(&self, level: &Level, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(level, self.0, solution)
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples(self.0)
    }

    fn capabilities(&self) -> Capabilities<Level, Settings> {
        let measure = self.0;
        Capabilities::<Level, Settings>::default()
            // Files do not say which measure they are for. Moves are the usual one, and are registered first.
            .recognition(parse::recognises)
            .resemblance(parse::resemblance, "5#|#@$.#|5#")
            .streaming(parse::read_each)
            .packing(Level::pack, Level::unpack)
            .export(|level, id| vec![("instance", level.with_title(id))])
            .generator(generate::generate)
            .irreversible("it has no single goal, since the player may end anywhere")
            .drawing(Level::to_string)
            .solution_drawing(draw::draw_solution)
            .first_moves(move |_, solution, count| replay::first_moves(measure, solution, count))
            .attributes(|level| {
                vec![("size", level.inside().len() as f64), ("pieces", level.boxes().count() as f64)]
            })
            .features(features::NAMES.into(), move |level, &settings, _, meter| {
                sized!(level, |floor, W| Graph::<W>::new(level, floor, measure, settings, meter)
                    .map(features::prepare))
            })
            .planes(planes::LEGEND, move |level, &settings, meter| {
                sized!(level, |floor, W| Ok(
                    Box::new(Graph::<W>::new(level, floor, measure, settings, meter)?) as _
                ))
            })
            .built_in_model(match measure {
                Measure::Moves => include_str!("moves.json"),
                Measure::Pushes => include_str!("pushes.json"),
            })
            .curriculum(&[
                "boxes=2, difficulty=medium",
                "difficulty=medium",
                "difficulty=hard",
                "boxes=5, difficulty=hard",
                "side=12, boxes=7, difficulty=hard",
            ])
            // Corrals leave out pushes that are as good as those that they keep.
            .labelling_options("corrals=false")
            .canonical(Level::canonical)
    }
}
