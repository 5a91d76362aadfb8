//! A puzzle or a solution, as people write it.

use std::ops::{Index, IndexMut};

use super::cells::{Cell, Cells};

/// From 1 to 9.
pub(super) type Digit = u8;

pub(super) const BLANK: Digit = 0;

/// A digit or a blank for each cell, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid(pub(super) [Digit; 81]);

impl Grid {
    pub(super) const EMPTY: Self = Self([BLANK; 81]);

    pub(super) fn blanks(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self[cell] == BLANK)
    }

    /// This grid with all other cells blank.
    pub(super) fn only(&self, cells: Cells) -> Self {
        let mut grid = Self::EMPTY;
        cells.iter().for_each(|cell| grid[cell] = self[cell]);
        grid
    }

    /// Its 81 characters.
    pub(super) fn line(&self) -> String {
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
