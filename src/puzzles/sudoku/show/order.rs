//! The order in which the solver fills the cells, for replays and `solve --hint`.
//!
//! The search is a tree, so a solution fixes the one path to it. The order is therefore kept in the 81 digits,
//! and is read back by following that path. That works for the solutions of outside programs too.

use crate::puzzles::sudoku::graph::board::Board;
use crate::puzzles::sudoku::graph::branch::fewest_candidates;
use crate::puzzles::sudoku::graph::propagate::propagate_watched;
use crate::puzzles::sudoku::rules::{Cell, Cells, Grid};

/// The filling of one blank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub cell: Cell,
    /// Whether the solver had to branch there.
    pub guessed: bool,
}

/// Each blank once, as the default options fill them on the way to a valid solution.
pub(crate) fn fill_order(puzzle: &Grid, solution: &Grid) -> Vec<Step> {
    let mut board = Board::new(puzzle);
    let (mut steps, mut known) = (Vec::new(), board.filled);
    loop {
        let alive = propagate_watched(&mut board, |filled| {
            steps.extend((filled - known).iter().map(|cell| Step { cell, guessed: false }));
            known = known | filled;
        });
        let Some(cell) = fewest_candidates(&board).filter(|_| alive) else { return steps };
        steps.push(Step { cell, guessed: true });
        (board, known) = (board.with(cell, solution[cell]), known | Cells::of(cell));
    }
}
