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

use super::packing::Packing;
use super::puzzle::{Generated, Puzzle};
use super::rejection::Rejection;
use crate::input::{self, InputError, Record, Sink, Source};
use crate::options::{OptionError, Options};
use crate::search::{Cost, Legend, Limit, Meter, Space};
use graph::domain;
use learning::{features, planes};
use rules::level::Measure;
use rules::replay;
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

    fn name(&self) -> &'static str {
        match self.0 {
            Measure::Moves => "sokoban",
            Measure::Pushes => "sokoban-pushes",
        }
    }

    fn summary(&self) -> &'static str {
        match self.0 {
            Measure::Moves => "Push every box onto a goal; each step counts",
            Measure::Pushes => "Push every box onto a goal; only pushes count",
        }
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Level>>, InputError> {
        input::collect(source, parse::read_each)
    }

    fn read_each(&self, source: &Source, sink: Sink<Level>) -> Result<(), InputError> {
        parse::read_each(source, sink)
    }

    fn packing(&self) -> Option<Packing<Level>> {
        Some(Packing { pack: Level::pack, unpack: Level::unpack })
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Settings::read(options)
    }

    fn space(&self, level: &Level, settings: &Settings, meter: &Meter) -> Result<Space, Limit> {
        domain::space(level, self.0, *settings, meter)
    }

    fn replay(&self, level: &Level, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(level, self.0, solution)
    }

    /// Files do not say which measure they are for, and moves are the usual one.
    fn recognises(&self, source: &Source) -> bool {
        parse::recognises(source)
    }

    fn resemblance(&self, source: &Source) -> f32 {
        parse::resemblance(source)
    }

    fn example(&self) -> Option<&'static str> {
        Some("5#|#@$.#|5#")
    }

    fn reversibility(&self) -> Result<(), &'static str> {
        Err("it has no single goal, since the player may end anywhere")
    }

    fn attributes(&self, level: &Level) -> Vec<(&'static str, f64)> {
        vec![("size", level.inside().len() as f64), ("pieces", level.boxes().count() as f64)]
    }

    fn draw(&self, level: &Level) -> String {
        level.to_string()
    }

    fn draw_solution(&self, level: &Level, solution: &str) -> String {
        draw::draw_solution(level, solution)
    }

    fn first_moves(&self, _level: &Level, solution: &str, count: usize) -> String {
        replay::first_moves(self.0, solution, count)
    }

    fn export(&self, id: &str, level: &Level) -> Vec<(&'static str, String)> {
        vec![("instance", level.with_title(id))]
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples(self.0)
    }

    fn generate(&self, options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
        generate::generate(options, count, seed)
    }

    fn feature_names(&self) -> Vec<&'static str> {
        features::NAMES.into()
    }

    fn built_in_model(&self) -> Option<&'static str> {
        Some(match self.0 {
            Measure::Moves => include_str!("moves.json"),
            Measure::Pushes => include_str!("pushes.json"),
        })
    }

    fn legend(&self) -> Option<Legend> {
        Some(planes::LEGEND)
    }

    fn curriculum(&self) -> Vec<&'static str> {
        vec![
            "boxes=2, difficulty=medium",
            "difficulty=medium",
            "difficulty=hard",
            "boxes=5, difficulty=hard",
            "side=12, boxes=7, difficulty=hard",
        ]
    }

    /// Corrals leave out pushes that are as good as those that they keep.
    fn labelling_options(&self) -> &'static str {
        "corrals=false"
    }

    fn canonical(&self, level: &Level) -> Option<String> {
        Some(level.canonical())
    }
}
