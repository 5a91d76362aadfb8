//! Sudoku: a tree of guesses, with no path to shorten.
//!
//! A heuristic for `sudoku` is prepared from a [`Grid`] of clues, and estimates a [`Position`]. A move
//! fills one cell, so a heuristic can add only two things: an order of guesses, and dead ends.

mod generate;
mod graph;
mod parse;
mod queries;
mod rules;
mod samples;
mod settings;
mod show;
#[cfg(test)]
mod tests;

pub use self::graph::position::Position;
pub use self::rules::grid::Grid;

use self::graph::domain::Filling;
use self::rules::replay;
use self::settings::Settings;
use self::show::{animate, draw, order};
use super::{Animation, Generated, Puzzle, Query, Rejection};
use crate::input::{InputError, Record, Sink, Source};
use crate::options::{OptionError, Options};
use crate::search::{Cost, Limit, Meter, Space};

pub(crate) struct Sudoku;

impl Puzzle for Sudoku {
    type Instance = Grid;
    type Settings = Settings;

    fn name(&self) -> &'static str {
        "sudoku"
    }

    fn summary(&self) -> &'static str {
        "Fill a 9 × 9 grid so that each row, column and box has every digit"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Grid>>, InputError> {
        parse::parse(source)
    }

    fn read_each(&self, source: &Source, sink: Sink<Grid>) -> Result<(), InputError> {
        parse::read_each(source, sink)
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Settings::read(options)
    }

    fn space(&self, grid: &Grid, settings: &Settings, _meter: &Meter) -> Result<Space, Limit> {
        Ok(Space::new(Filling::new(grid, *settings)))
    }

    fn replay(&self, grid: &Grid, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(grid, solution)
    }

    fn recognises(&self, source: &Source) -> bool {
        parse::recognises(source)
    }

    fn resemblance(&self, source: &Source) -> f32 {
        parse::resemblance(source)
    }

    fn example(&self) -> Option<&'static str> {
        Some("..3..8.4.5.41.6798.89542...41..8.92...89.54.1.524..3.7..1....5.....1.6.3637..92..")
    }

    fn attributes(&self, grid: &Grid) -> Vec<(&'static str, f64)> {
        vec![("size", 81.0), ("pieces", grid.clues().len().into())]
    }

    fn draw(&self, grid: &Grid) -> String {
        draw::draw(grid)
    }

    fn draw_solution(&self, grid: &Grid, solution: &str) -> String {
        replay::read_solution(solution).map(|solved| draw::draw_solution(grid, &solved)).unwrap_or_default()
    }

    fn animate(&self, grid: &Grid, solution: &str) -> Option<Animation> {
        Some(animate::animate(grid, solution))
    }

    fn first_moves(&self, grid: &Grid, solution: &str, count: usize) -> String {
        let Ok(solved) = replay::read_solution(solution) else { return String::new() };
        let cells = order::fill_order(grid, &solved).into_iter().map(|step| step.cell).take(count);
        cells.map(|cell| format!("{cell}={}", solved[cell])).collect::<Vec<_>>().join(" ")
    }

    fn export(&self, _id: &str, grid: &Grid) -> Vec<(&'static str, String)> {
        vec![("instance", grid.line() + "\n")]
    }

    fn reversibility(&self) -> Result<(), &'static str> {
        Err("its goal is not known until it is solved")
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples()
    }

    fn generate(&self, options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
        generate::generate(options, count, seed)
    }

    fn queries(&self) -> Vec<Query<Grid>> {
        queries::queries()
    }
}
