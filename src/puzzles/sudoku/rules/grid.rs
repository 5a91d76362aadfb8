//! A puzzle or a solution, as people write it.

use std::ops::{Index, IndexMut};

use super::cells::{Cell, Cells};

/// From 1 to 9.
pub(crate) type Digit = u8;

pub(crate) const BLANK: Digit = 0;

/// A digit or a blank for each cell, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid(pub(crate) [Digit; 81]);

impl Grid {
    pub(crate) const EMPTY: Self = Self([BLANK; 81]);

    /// A cell's digit, or `None` for a blank. Rows and columns count from 0.
    ///
    /// # Panics
    ///
    /// If `row` or `column` is over 8.
    pub fn digit(&self, row: usize, column: usize) -> Option<u8> {
        Some(self[Cell::at(row, column)]).filter(|&digit| digit != BLANK)
    }

    pub(crate) fn blanks(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self[cell] == BLANK)
    }

    /// The cells that have a digit.
    pub(crate) fn clues(&self) -> Cells {
        let bit = |band: u32, &digit: &Digit| band << 1 | u32::from(digit != BLANK);
        Cells::from_bands(std::array::from_fn(|band| self.0[27 * band..][..27].iter().rfold(0, bit)))
    }

    /// This grid with all other cells blank.
    pub(crate) fn only(&self, cells: Cells) -> Self {
        let mut grid = Self::EMPTY;
        cells.iter().for_each(|cell| grid[cell] = self[cell]);
        grid
    }

    /// Its 81 characters.
    pub(crate) fn line(&self) -> String {
        let symbols = self.0.map(|digit| if digit == BLANK { b'.' } else { b'0' + digit });
        String::from_utf8(symbols.into()).expect("digits are ASCII")
    }
}

impl Index<Cell> for Grid {
    type Output = Digit;

    fn index(&self, cell: Cell) -> &Digit {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Digit {
        &mut self.0[cell.index()]
    }
}
