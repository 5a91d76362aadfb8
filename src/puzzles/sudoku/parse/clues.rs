//! From the cells that any form of file gives to a puzzle whose clues agree.

use crate::input::Record;
use crate::puzzles::sudoku::rules::grid::{Digit, Grid};
use crate::puzzles::sudoku::rules::replay::clash;

pub(super) fn record(line: usize, cells: &[Digit]) -> Result<Record<Grid>, String> {
    let grid = Grid(cells.try_into().map_err(|_| format!("found {} cells; a puzzle has 81", cells.len()))?);
    match clash(&grid) {
        Some(clash) => Err(format!("the clues {clash}; correct one of them")),
        None => Ok(Record::new(line, grid)),
    }
}
