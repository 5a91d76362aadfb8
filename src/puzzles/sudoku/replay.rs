//! The rules, plainly, with nothing in common with the solver.

use super::cells::Cell;
use super::grid::{BLANK, Grid};
use crate::puzzles::Rejection;
use crate::search::Cost;

/// Checks a solution, and returns the number of blanks that it fills.
pub(super) fn replay(puzzle: &Grid, solution: &str) -> Result<Cost, Rejection> {
    let solved = read_solution(solution)?;
    if let Some(cell) = Cell::all().find(|&cell| puzzle[cell] != BLANK && puzzle[cell] != solved[cell]) {
        return Err(Rejection::new(format!("{cell} is {}, but its clue is {}", solved[cell], puzzle[cell])));
    }
    match clash(&solved) {
        Some(clash) => Err(Rejection::new(clash)),
        None => Ok(puzzle.blanks().count() as Cost),
    }
}

/// Reads 81 digits, which may be laid out as a grid.
pub(super) fn read_solution(solution: &str) -> Result<Grid, Rejection> {
    let refuse = |cause| Rejection::new(format!("{cause}; a solution is 81 digits from 1 to 9"));
    let (mut grid, mut count) = (Grid::EMPTY, 0);
    for symbol in solution.chars() {
        if let '1'..='9' = symbol {
            grid.0[count.min(80)] = symbol as u8 - b'0';
            count += 1;
        } else if !symbol.is_whitespace() && !",|-+/".contains(symbol) {
            return Err(refuse(format!("found {symbol:?} after {count} digits")));
        }
    }
    if count == 81 { Ok(grid) } else { Err(refuse(format!("found {count} digits"))) }
}

/// Names the first two cells of one row, column or box that have the same digit.
pub(super) fn clash(grid: &Grid) -> Option<String> {
    let mut seen = [[0_u16; 9]; 3];
    let units = |cell: Cell| [cell.row(), cell.column(), cell.block()];
    for cell in Cell::all().filter(|&cell| grid[cell] != BLANK) {
        let digit = grid[cell];
        for (kind, unit) in units(cell).into_iter().enumerate() {
            if seen[kind][unit] & 1 << digit != 0 {
                let twin = Cell::all().find(|&twin| grid[twin] == digit && units(twin)[kind] == unit)?;
                return Some(format!(
                    "{twin} and {cell} are both {digit}, in one {}",
                    ["row", "column", "box"][kind]
                ));
            }
            seen[kind][unit] |= 1 << digit;
        }
    }
    None
}
