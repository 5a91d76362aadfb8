//! Sudoku: a tree of guesses, with no path to shorten.

mod animate;
mod board;
mod branch;
mod carve;
mod cells;
mod domain;
mod draw;
mod generate;
mod grid;
mod order;
mod parse;
mod play;
mod propagate;
mod queries;
mod replay;
mod samples;
mod settings;
mod solutions;
#[cfg(test)]
mod tests;

use self::domain::Filling;
use self::grid::Grid;
use self::settings::Settings;
use super::{Animation, Generated, Puzzle, Query, Rejection};
use crate::input::{InputError, Record, Source};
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
