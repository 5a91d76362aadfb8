//! The rules, plainly, with nothing in common with the solver.

use super::cells::Cell;
use super::grid::{BLANK, Grid};
use crate::puzzles::Rejection;
use crate::search::Cost;

/// Checks a solution, and returns the number of blanks that it fills.
pub(crate) fn replay(puzzle: &Grid, solution: &str) -> Result<Cost, Rejection> {
    let solved = read_solution(solution)?;
    if let Some(cell) = changed_clue(puzzle, &solved) {
        return Err(Rejection::new(format!("{cell} is {}, but its clue is {}", solved[cell], puzzle[cell])));
    }
    match clash(&solved) {
        Some(clash) => Err(Rejection::new(clash)),
        None => Ok(puzzle.0.iter().map(|&digit| Cost::from(digit == BLANK)).sum()),
    }
}

fn changed_clue(puzzle: &Grid, solved: &Grid) -> Option<Cell> {
    let is_changed = |cell: Cell| (puzzle[cell] != BLANK) & (puzzle[cell] != solved[cell]);
    // Counting has no branch to mispredict, and is several times as fast as searching.
    let count: u8 = (0..81).map(|cell| u8::from(is_changed(Cell(cell)))).sum();
    if count == 0 { None } else { Cell::all().find(|&cell| is_changed(cell)) }
}

/// Reads 81 digits, which may be laid out as a grid.
pub(crate) fn read_solution(solution: &str) -> Result<Grid, Rejection> {
    if let Ok(symbols) = <[u8; 81]>::try_from(solution.as_bytes())
        && symbols.iter().map(|symbol| symbol.wrapping_sub(b'1')).max() < Some(9)
    {
        return Ok(Grid(symbols.map(|symbol| symbol - b'0')));
    }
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
pub(crate) fn clash(grid: &Grid) -> Option<String> {
    if !has_twins(grid) {
        return None;
    }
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

/// Whether there is a clash. With a bit for each digit, a unit's sum is its union unless a digit comes twice.
/// A sum is never less than the union, so the totals over all the units tell.
fn has_twins(grid: &Grid) -> bool {
    let bits = grid.0.map(|digit| (1_u32 << (digit % 16)) >> 1);
    let (mut rows, mut columns, mut boxes) = ([0; 9], [0; 9], [0; 9]);
    for (row, cells) in bits.as_chunks::<9>().0.iter().enumerate() {
        for (column, &bit) in cells.iter().enumerate() {
            rows[row] |= bit;
            columns[column] |= bit;
            boxes[row / 3 * 3 + column / 3] |= bit;
        }
    }
    [rows, columns, boxes].as_flattened().iter().sum::<u32>() != 3 * bits.iter().sum::<u32>()
}
