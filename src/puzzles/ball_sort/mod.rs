//! Ball Sort, under the pouring rule and one ball at a time.
//!
//! A heuristic for `ball-sort` or `ball-sort-single` is prepared from a [`Level`], and estimates the
//! player's moves left from a [`Position`]. One edge of a search may be several moves, so a heuristic
//! does not see every position along a solution. A colour may fill several tubes, or less than one.

mod features;
mod generate;
mod graph;
mod packed;
mod parse;
mod rules;
mod samples;
mod settings;
mod show;
#[cfg(test)]
mod tests;

pub use self::graph::position::Position;
pub use self::rules::level::Level;

use self::graph::domain::Sorting;
use self::rules::level::Rule;
use self::rules::replay;
use self::settings::Settings;
use self::show::{animate, draw};
use super::{Animation, Generated, Packing, Puzzle, Rejection};
use crate::input::{InputError, Record, Sink, Source, Switch};
use crate::options::{OptionError, Options};
use crate::search::{Cost, Limit, Meter, Space};

/// The puzzle under one of its rules.
pub(crate) struct BallSort(Rule);

impl BallSort {
    pub(crate) const POUR: Self = Self(Rule::Pour);
    pub(crate) const SINGLE: Self = Self(Rule::Single);
}

impl Puzzle for BallSort {
    type Instance = Level;
    type Settings = Settings;

    fn name(&self) -> &'static str {
        match self.0 {
            Rule::Pour => "ball-sort",
            Rule::Single => "ball-sort-single",
        }
    }

    fn summary(&self) -> &'static str {
        match self.0 {
            Rule::Pour => "Sort balls into tubes by colour; a move pours as much of the top run as fits",
            Rule::Single => "Sort balls into tubes by colour; a move carries one ball",
        }
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Level>>, InputError> {
        parse::parse(source)
    }

    fn read_each(&self, source: &Source, sink: Sink<Level>) -> Result<(), InputError> {
        parse::read_each(source, sink)
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Settings::read(options)
    }

    fn space(&self, level: &Level, settings: &Settings, _meter: &Meter) -> Result<Space, Limit> {
        Ok(Space::new(Sorting::new(level, self.0, *settings)))
    }

    fn replay(&self, level: &Level, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(level, self.0, solution)
    }

    /// Files do not say which rule they are for, and pouring is the usual one.
    fn switches(&self) -> Vec<Switch> {
        vec![parse::TOP_FIRST, parse::PARTIAL_COLOURS]
    }

    fn recognises(&self, source: &Source) -> bool {
        parse::recognises(source)
    }

    fn resemblance(&self, source: &Source) -> f32 {
        parse::resemblance(source)
    }

    fn example(&self) -> Option<&'static str> {
        Some(r#"{"capacity": 2, "tubes": [["red", "blue"], ["blue", "red"], []]}"#)
    }

    fn attributes(&self, level: &Level) -> Vec<(&'static str, f64)> {
        let balls = level.tubes().map(<[u8]>::len).sum();
        let counts = [
            ("size", level.tubes().len()),
            ("pieces", balls),
            ("colours", level.colours().len()),
            ("capacity", level.capacity()),
        ];
        counts.map(|(name, count)| (name, count as f64)).into()
    }

    fn draw(&self, level: &Level) -> String {
        draw::draw(level)
    }

    fn draw_narrow(&self, level: &Level) -> String {
        draw::draw_narrow(level)
    }

    fn draw_solution(&self, level: &Level, solution: &str) -> String {
        draw::draw_solution(level, self.0, solution)
    }

    fn animate(&self, level: &Level, solution: &str) -> Option<Animation> {
        Some(animate::animate(level, self.0, solution))
    }

    fn export(&self, id: &str, level: &Level) -> Vec<(&'static str, String)> {
        vec![("instance", level.to_json(id) + "\n")]
    }

    fn identity(&self, level: &Level) -> Option<String> {
        Some(level.record("", false) + "\n")
    }

    fn reversibility(&self) -> Result<(), &'static str> {
        Err("a move cannot always be taken back, and the tubes may end in any order")
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples(self.0)
    }

    fn first_moves(&self, _level: &Level, solution: &str, count: usize) -> String {
        replay::first_moves(solution, count)
    }

    fn generate(&self, options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
        generate::generate(options, count, seed)
    }

    fn feature_names(&self) -> Vec<&'static str> {
        features::names()
    }

    fn built_in_model(&self) -> Option<&'static str> {
        Some(features::model(self.0))
    }

    /// A good move with a bad guess would be labelled wrong.
    fn labelling_options(&self) -> &'static str {
        "homes=never"
    }

    fn packing(&self) -> Option<Packing<Level>> {
        Some(Packing { pack: packed::pack, unpack: packed::unpack })
    }

    fn canonical(&self, level: &Level) -> Option<String> {
        Some(features::canonical(level))
    }
}
