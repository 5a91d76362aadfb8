//! Seeded small puzzles and their answers, for the conformance checks.

use super::generate::carve::full_grid;
use super::rules::replay::clash;
use super::rules::{BLANK, Cell, Digit, Grid};
use crate::puzzles::dice::Dice;
use crate::search::Cost;

pub(super) fn samples() -> Vec<(String, Option<Cost>)> {
    let mut dice = Dice::new(1);
    let sample = |(blanks, spoiled)| {
        let grid = random_grid(blanks, spoiled, &mut dice);
        (grid.line(), (plain_count(grid, 1) > 0).then_some(blanks as Cost))
    };
    let sound = [0, 1, 5, 20, 30, 38, 42, 44, 46, 47, 48, 49].map(|blanks| (blanks, false));
    sound.into_iter().chain([25, 40, 46, 48].map(|blanks| (blanks, true))).map(sample).collect()
}

/// A full grid with random blanks, so it may have many solutions. Spoiling changes one clue without a clash,
/// which tends to leave none.
pub(super) fn random_grid(blanks: usize, spoiled: bool, dice: &mut Dice) -> Grid {
    let (mut grid, cells) = (full_grid(dice), dice.shuffled(Cell::all()));
    cells[..blanks].iter().for_each(|&cell| grid[cell] = BLANK);
    let changes = cells[blanks..].iter().flat_map(|&cell| (1..=9).map(move |digit| with(grid, cell, digit)));
    changes.take_while(|_| spoiled).find(|other| *other != grid && clash(other).is_none()).unwrap_or(grid)
}

/// Counts solutions up to `limit` by textbook backtracking, with no code in common with the solver.
pub(super) fn plain_count(grid: Grid, limit: u64) -> u64 {
    let (mut rows, mut columns, mut blocks) = ([0_u16; 9], [0_u16; 9], [0_u16; 9]);
    for cell in Cell::all() {
        rows[cell.row()] |= 1 << grid[cell];
        columns[cell.column()] |= 1 << grid[cell];
        blocks[cell.block()] |= 1 << grid[cell];
    }
    let free =
        |cell: Cell| !(rows[cell.row()] | columns[cell.column()] | blocks[cell.block()]) & 0b11_1111_1110;
    let Some(cell) = grid.blanks().min_by_key(|&cell| free(cell).count_ones()) else { return 1 };
    let mut count = 0;
    for digit in (1..=9).filter(|digit| free(cell) >> digit & 1 == 1) {
        if count < limit {
            count += plain_count(with(grid, cell, digit), limit - count);
        }
    }
    count
}

fn with(mut grid: Grid, cell: Cell, digit: Digit) -> Grid {
    grid[cell] = digit;
    grid
}
