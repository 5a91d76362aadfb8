//! A digit at a time, for a person to play.

use anyhow::{Result, anyhow};

use crate::puzzles::game::{Difficulty, Game, Hint, Standing};
use crate::puzzles::sudoku::graph::board::Board;
use crate::puzzles::sudoku::rules::{BLANK, Cell, Grid, replay};
use crate::puzzles::sudoku::{Sudoku, queries};

impl Game for Sudoku {
    const DIFFICULTIES: &'static [Difficulty] = &[
        Difficulty { name: "normal", strikes: Some(3) },
        Difficulty { name: "challenging", strikes: Some(3) },
        Difficulty { name: "expert", strikes: Some(2) },
        Difficulty { name: "diabolical", strikes: Some(1) },
    ];
    const IS_STRICT: bool = true;

    fn play(&self, grid: &mut Grid, text: &str) -> Result<(), String> {
        let read = |(cell, digit): (&str, &str)| Some((cell.parse::<Cell>().ok()?, digit.parse().ok()?));
        match text.split_once('=').and_then(read) {
            Some((cell, _)) if grid[cell] != BLANK => return Err("goes into a filled cell".into()),
            Some((cell, digit @ 1..=9)) => grid[cell] = digit,
            _ => return Err("is not a move; write a cell and a digit, as in r4c5=7".into()),
        }
        Ok(())
    }

    fn standing(&self, grid: &Grid) -> Standing {
        match (replay::clash(grid), grid.blanks().next()) {
            (Some(_), _) => Standing::Lost,
            (None, Some(_)) => Standing::Open,
            (None, None) => Standing::Won,
        }
    }

    fn hint(&self, grid: &Grid, solution: &str, near: &str) -> Result<Option<Hint>> {
        let near = near.parse().map_err(|expected| anyhow!("`near` must be {expected}"))?;
        let (board, solved) = (Board::new(grid), replay::read_solution(solution)?);
        Ok(queries::easiest(&board, Some(near)).map(|cell| Hint {
            r#move: format!("{cell}={}", solved[cell]),
            candidates: board.digits(cell).map(|digit| digit.to_string()).collect(),
        }))
    }
}
