//! `searchlab sudoku count` and `searchlab sudoku hint`.

use super::graph::board::Board;
use super::graph::branch::tightest;
use super::graph::solutions::solutions;
use super::rules::{Cell, Grid};
use crate::puzzles::Query;

pub(super) fn queries() -> Vec<Query<Grid>> {
    vec![
        Query::new("count", "Count each puzzle's solutions, up to a limit", |options| {
            let limit = options.number("limit", 2, 1..=1_000_000_000_000_u64, "Where to stop counting")?;
            Ok(move |grid: &Grid| count(grid, limit).to_string())
        }),
        Query::new("hint", "Name the blank with the fewest candidates, and its digit", |options| {
            let near = options.parsed("near", "On a tie, take the blank nearest this cell, such as r4c5")?;
            Ok(move |grid: &Grid| hint(grid, near))
        }),
    ]
}

pub(super) fn count(grid: &Grid, limit: u64) -> u64 {
    (1..=limit).zip(solutions(Board::new(grid))).last().map_or(0, |(count, _)| count)
}

/// The blank with the fewest candidates, and of those the one that takes the fewest steps from `near`.
pub(super) fn easiest(board: &Board, near: Option<Cell>) -> Option<Cell> {
    let distance = |cell: &Cell| {
        near.map(|near| near.row().abs_diff(cell.row()) + near.column().abs_diff(cell.column()))
    };
    tightest(board).iter().min_by_key(distance)
}

/// The candidates are those that a player sees: the digits that no clue rules out.
pub(super) fn hint(grid: &Grid, near: Option<Cell>) -> String {
    let board = Board::new(grid);
    let Some(cell) = easiest(&board, near) else {
        return "no hint: the grid is full".to_owned();
    };
    let fits = |&digit: &u8| solutions(board.with(cell, digit)).next().is_some();
    let candidates = spaced(board.digits(cell));
    match board.digits(cell).filter(fits).collect::<Vec<_>>()[..] {
        [] => "no hint: the grid has no solution".to_owned(),
        [digit] => format!("{cell}: candidates {candidates}; digit {digit}"),
        ref digits => {
            let digits = spaced(digits.iter().copied());
            format!("{cell}: candidates {candidates}; any of {digits}, as the grid has several solutions")
        }
    }
}

fn spaced(digits: impl Iterator<Item = u8>) -> String {
    digits.map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ")
}
