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
use super::{Capabilities, Puzzle, Rejection};
use crate::input::{self, InputError, Record, Source};
use crate::options::OptionError;
use crate::search::{Cost, Limit, Meter, Options, Space};

pub(crate) struct Sudoku;

impl Puzzle for Sudoku {
    type Instance = Grid;
    type Settings = Settings;

    fn name(&self) -> &str {
        "sudoku"
    }

    fn summary(&self) -> &str {
        "Fill a 9 × 9 grid so that each row, column and box has every digit"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Grid>>, InputError> {
        input::collect(source, parse::read_each)
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Settings::read(options)
    }

    fn space(&self, grid: &Grid, settings: &Settings, _meter: &Meter) -> Result<Space, Limit> {
        Ok(Filling::new(grid, *settings).into_space())
    }

    fn replay(&self, grid: &Grid, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(grid, solution)
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples()
    }

    fn capabilities(&self) -> Capabilities<Grid, Settings> {
        let example = "..3..8.4.5.41.6798.89542...41..8.92...89.54.1.524..3.7..1....5.....1.6.3637..92..";
        Capabilities::<Grid, Settings>::default()
            .recognition(parse::recognises)
            .resemblance(parse::resemblance, example)
            .streaming(parse::read_each)
            .export(|grid, _| vec![("instance", grid.line() + "\n")])
            .generator(generate::generate)
            .queries(queries::queries())
            .irreversible("its goal is not known until it is solved")
            .drawing(draw::draw)
            .solution_drawing(draw::draw_solution)
            .animation(animate::animate)
            .first_moves(first_moves)
            .attributes(|grid| vec![("size", 81.0), ("pieces", grid.clues().len().into())])
    }
}

fn first_moves(grid: &Grid, solution: &str, count: usize) -> String {
    let Ok(solved) = replay::read_solution(solution) else { return String::new() };
    let cells = order::fill_order(grid, &solved).into_iter().map(|step| step.cell).take(count);
    cells.map(|cell| format!("{cell}={}", solved[cell])).collect::<Vec<_>>().join(" ")
}
