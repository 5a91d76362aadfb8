//! The sliding-tile puzzle: bring the numbered tiles of a square tray into order.

mod cursor;
mod domain;
mod draw;
mod estimator;
mod generate;
mod linear_conflict;
mod manhattan;
mod parse;
mod pattern_database;
mod position;
mod replay;
mod samples;
mod settings;
#[cfg(test)]
mod tests;
mod tray;

pub use position::Position;
pub use tray::Tray;

use super::{Capabilities, Puzzle, Rejection};
use crate::input::{self, InputError, Record, Source};
use crate::options::OptionError;
use crate::puzzles::keys::keys;
use crate::search::{Cost, Limit, Meter, Options, SharedTable, Space};
use settings::{Heuristic, Settings};
use tray::Costs;

/// The puzzle under one rule for what a move costs.
pub(crate) struct SlidingTile(Costs);

impl SlidingTile {
    pub(crate) const UNIT: Self = Self(Costs::Unit);
    pub(crate) const HEAVY: Self = Self(Costs::Heavy);
}

impl Puzzle for SlidingTile {
    type Instance = Tray;
    type Settings = Settings;

    fn name(&self) -> &str {
        match self.0 {
            Costs::Unit => "sliding-tile",
            Costs::Heavy => "sliding-tile-heavy",
        }
    }

    fn summary(&self) -> &str {
        match self.0 {
            Costs::Unit => "Slide the tiles of a square tray into order: the 8-, 15- and 24-puzzles",
            Costs::Heavy => "Slide the tiles of a square tray into order; a move costs its tile's number",
        }
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Tray>>, InputError> {
        input::collect(source, parse::reader(self.0))
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Settings::read(options, self.0)
    }

    fn space(&self, tray: &Tray, settings: &Settings, _meter: &Meter) -> Result<Space, Limit> {
        domain::space(tray, *settings)
    }

    fn replay(&self, tray: &Tray, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(tray, self.0, solution)
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples(self.0)
    }

    fn capabilities(&self) -> Capabilities<Tray, Settings> {
        // The weighted distance hardly sees the light tiles, so a search that counts moves gets home far sooner.
        let presets: &[_] = match self.0 {
            Costs::Unit => &[],
            Costs::Heavy => &[
                "first(members=[ees(weight=5)], improve=false)",
                "shortest(members=[ees(weight=5)], improve=false)",
            ],
        };
        presets
            .iter()
            .fold(Capabilities::<Tray, Settings>::default(), |can, spec| can.preset(spec))
            // Files seldom say which costs they are for. Unit costs are the usual ones, and are registered first.
            .recognition(parse::recognises)
            .resemblance(parse::resemblance, "1 4 2 3 0 5 6 7 8")
            .switches(&[parse::BLANK_FIRST, parse::BLANK_LAST])
            .streaming(parse::reader(self.0))
            .packing(Tray::pack, Tray::unpack)
            .export(|tray, id| vec![("instance", tray.to_json(id) + "\n")])
            .identity(|tray| tray.record("", false) + "\n")
            .convention(|tray| format!("goal: {}", tray.goal_name()))
            .generator(generate::generate)
            .shared_tables(shared_tables)
            .reversal(|tray, settings, _| domain::space(&tray.reversed(), settings.backward()))
            .drawing(draw::draw)
            .solution_drawing(draw::draw_solution)
            .first_moves(|_, solution, count| keys(solution).take(count).collect())
            .attributes(|tray| {
                vec![("size", tray.tiles().len() as f64), ("pieces", tray.tiles().len() as f64 - 1.0)]
            })
    }
}

fn shared_tables(tray: &Tray, settings: &Settings) -> Vec<SharedTable> {
    let is_needed = settings.heuristic == Heuristic::PatternDatabase && tray.is_solvable();
    if is_needed { pattern_database::tables(tray, settings.tables) } else { Vec::new() }
}
