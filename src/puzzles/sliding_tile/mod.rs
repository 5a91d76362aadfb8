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

pub(crate) struct SlidingTile;

impl Puzzle for SlidingTile {
    type Instance = Tray;
    type Settings = Settings;

    fn name(&self) -> &str {
        "sliding-tile"
    }

    fn summary(&self) -> &str {
        "Slide the tiles of a square tray into order: the 8-, 15- and 24-puzzles"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Tray>>, InputError> {
        input::collect(source, parse::read_each)
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Settings::read(options)
    }

    fn space(&self, tray: &Tray, settings: &Settings, _meter: &Meter) -> Result<Space, Limit> {
        domain::space(tray, *settings)
    }

    fn replay(&self, tray: &Tray, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(tray, solution)
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples()
    }

    fn capabilities(&self) -> Capabilities<Tray, Settings> {
        Capabilities::<Tray, Settings>::default()
            .recognition(parse::recognises)
            .resemblance(parse::resemblance, "1 4 2 3 0 5 6 7 8")
            .switches(&[parse::BLANK_FIRST, parse::BLANK_LAST])
            .streaming(parse::read_each)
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
