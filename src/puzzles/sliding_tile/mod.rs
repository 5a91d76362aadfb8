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

use super::packing::Packing;
use super::puzzle::{Generated, Puzzle};
use super::rejection::Rejection;
use crate::input::{self, InputError, Record, Sink, Source, Switch};
use crate::options::{OptionError, Options};
use crate::puzzles::keys::keys;
use crate::search::{Cost, Limit, Meter, SharedTable, Space};
use settings::{Heuristic, Settings};

pub(crate) struct SlidingTile;

impl Puzzle for SlidingTile {
    type Instance = Tray;
    type Settings = Settings;

    fn name(&self) -> &'static str {
        "sliding-tile"
    }

    fn summary(&self) -> &'static str {
        "Slide the tiles of a square tray into order: the 8-, 15- and 24-puzzles"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Tray>>, InputError> {
        input::collect(source, parse::read_each)
    }

    fn read_each(&self, source: &Source, sink: Sink<Tray>) -> Result<(), InputError> {
        parse::read_each(source, sink)
    }

    fn packing(&self) -> Option<Packing<Tray>> {
        Some(Packing { pack: Tray::pack, unpack: Tray::unpack })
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

    fn switches(&self) -> Vec<Switch> {
        vec![parse::BLANK_FIRST, parse::BLANK_LAST]
    }

    fn recognises(&self, source: &Source) -> bool {
        parse::recognises(source)
    }

    fn resemblance(&self, source: &Source) -> f32 {
        parse::resemblance(source)
    }

    fn example(&self) -> Option<&'static str> {
        Some("1 4 2 3 0 5 6 7 8")
    }

    fn shared_tables(&self, tray: &Tray, settings: &Settings) -> Vec<SharedTable> {
        let is_needed = settings.heuristic == Heuristic::PatternDatabase && tray.is_solvable();
        if is_needed { pattern_database::tables(tray, settings.tables) } else { Vec::new() }
    }

    fn reversibility(&self) -> Result<(), &'static str> {
        Ok(())
    }

    fn attributes(&self, tray: &Tray) -> Vec<(&'static str, f64)> {
        let cells = tray.tiles().len() as f64;
        vec![("size", cells), ("pieces", cells - 1.0)]
    }

    fn draw(&self, tray: &Tray) -> String {
        draw::draw(tray)
    }

    fn draw_solution(&self, tray: &Tray, solution: &str) -> String {
        draw::draw_solution(tray, solution)
    }

    fn first_moves(&self, _tray: &Tray, solution: &str, count: usize) -> String {
        keys(solution).take(count).collect()
    }

    fn export(&self, id: &str, tray: &Tray) -> Vec<(&'static str, String)> {
        vec![("instance", tray.to_json(id) + "\n")]
    }

    fn identity(&self, tray: &Tray) -> Option<String> {
        Some(tray.record("", false) + "\n")
    }

    fn convention(&self, tray: &Tray) -> Option<String> {
        Some(format!("goal: {}", tray.goal_name()))
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples()
    }

    fn generate(&self, options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
        generate::generate(options, count, seed)
    }
}
