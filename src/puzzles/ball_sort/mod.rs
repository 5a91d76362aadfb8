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
use super::{Capabilities, Puzzle, Rejection};
use crate::input::{self, InputError, Record, Source};
use crate::options::OptionError;
use crate::search::{Cost, Limit, Meter, Options, Space};

/// The puzzle under one of its rules.
pub(crate) struct BallSort(Rule);

impl BallSort {
    pub(crate) const POUR: Self = Self(Rule::Pour);
    pub(crate) const SINGLE: Self = Self(Rule::Single);
}

impl Puzzle for BallSort {
    type Instance = Level;
    type Settings = Settings;

    fn name(&self) -> &str {
        match self.0 {
            Rule::Pour => "ball-sort",
            Rule::Single => "ball-sort-single",
        }
    }

    fn summary(&self) -> &str {
        match self.0 {
            Rule::Pour => "Sort balls into tubes by colour; a move pours as much of the top run as fits",
            Rule::Single => "Sort balls into tubes by colour; a move carries one ball",
        }
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Level>>, InputError> {
        input::collect(source, parse::read_each)
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Settings::read(options)
    }

    fn space(&self, level: &Level, settings: &Settings, _meter: &Meter) -> Result<Space, Limit> {
        Ok(Sorting::new(level, self.0, *settings).into_space())
    }

    fn replay(&self, level: &Level, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(level, self.0, solution)
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples(self.0)
    }

    fn capabilities(&self) -> Capabilities<Level, Settings> {
        let rule = self.0;
        Capabilities::<Level, Settings>::default()
            // Files do not say which rule they are for. Pouring is the usual one, and is registered first.
            .recognition(parse::recognises)
            .resemblance(
                parse::resemblance,
                r#"{"capacity": 2, "tubes": [["red", "blue"], ["blue", "red"], []]}"#,
            )
            .switches(&[parse::TOP_FIRST, parse::PARTIAL_COLOURS])
            .streaming(parse::read_each)
            .packing(packed::pack, packed::unpack)
            .export(|level, id| vec![("instance", level.to_json(id) + "\n")])
            .identity(|level| level.record("", false) + "\n")
            .generator(generate::generate)
            .irreversible("a move cannot always be taken back, and the tubes may end in any order")
            .drawing(draw::draw)
            .narrow_drawing(draw::draw_narrow)
            .solution_drawing(move |level, solution| draw::draw_solution(level, rule, solution))
            .animation(move |level, solution| animate::animate(level, rule, solution))
            .first_moves(|_, solution, count| replay::first_moves(solution, count))
            .attributes(attributes)
            .features(features::names(), move |level, _, wanted, _| {
                Ok(features::prepare(level, rule, wanted))
            })
            .built_in_model(features::model(rule))
            // A good move with a bad guess would be labelled wrong.
            .labelling_options("homes=never")
            .canonical(features::canonical)
    }
}

fn attributes(level: &Level) -> Vec<(&'static str, f64)> {
    let balls = level.tubes().map(<[u8]>::len).sum();
    let counts = [
        ("size", level.tubes().len()),
        ("pieces", balls),
        ("colours", level.colours().len()),
        ("capacity", level.capacity()),
    ];
    counts.map(|(name, count)| (name, count as f64)).into()
}
