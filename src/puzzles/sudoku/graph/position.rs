//! A grid in the middle of a search, as another crate's heuristic sees it.

use super::board::Board;
use crate::puzzles::sudoku::rules::{Cell, Cells};

/// The digits placed so far, the clues among them, and what each blank may still take.
///
/// A digit that a cell's row, column or box has is never its candidate. Propagation may have ruled out
/// more, but none that leads to a solution. A blank can be left with one candidate, or with none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(pub(crate) Board);

impl Position {
    /// A cell's digit, or `None` for a blank. Rows and columns count from 0.
    ///
    /// # Panics
    ///
    /// If `row` or `column` is over 8.
    pub fn digit(&self, row: usize, column: usize) -> Option<u8> {
        let cell = Cell::at(row, column);
        self.0.digits(cell).next().filter(|_| !(self.0.filled & Cells::of(cell)).is_empty())
    }

    /// The digits that a cell may take, lowest first. A filled cell has just its own.
    ///
    /// # Panics
    ///
    /// If `row` or `column` is over 8.
    pub fn candidates(&self, row: usize, column: usize) -> impl Iterator<Item = u8> + use<> {
        self.0.digits(Cell::at(row, column))
    }

    /// The number of blanks, which is the cost of any solution from here.
    pub fn blanks(&self) -> u32 {
        self.0.blanks().len()
    }
}
