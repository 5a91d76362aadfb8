//! Frames for the replay pages.

use serde_json::json;

use super::order::{Step, fill_order};
use crate::puzzles::Animation;
use crate::puzzles::sudoku::rules::Grid;
use crate::puzzles::sudoku::rules::replay::{read_solution, replay};

/// A solution is right or wrong as a whole, so a wrong one has no frame but the start.
pub(crate) fn animate(puzzle: &Grid, solution: &str) -> Animation {
    let solved = replay(puzzle, solution).and_then(|_| read_solution(solution)).ok();
    let steps = solved.map_or_else(Vec::new, |solved| fill_order(puzzle, &solved));
    let (solved, mut grid) = (solved.unwrap_or(*puzzle), *puzzle);
    let frame = |Step { cell, guessed }| {
        grid[cell] = solved[cell];
        let text = format!("{cell}={}{}", grid[cell], if guessed { "?" } else { "" });
        (text, json!({"cells": grid.line(), "latest": cell.0}))
    };
    Animation::new("sudoku", json!({"cells": puzzle.line()}), steps.into_iter().map(frame))
}
