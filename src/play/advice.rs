//! The way to a win from where a player stands, by way of undoing moves if need be.

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::position::{Position, Solvability};
use crate::puzzles::game::{Game, Hint};
use crate::search::Instant;

/// For the search from the player's position. A hint is due within 3 s, even where a slow browser must first start
/// its worker.
const TIME: Duration = Duration::from_secs(2);

/// For all the searches from earlier positions together.
const TIME_TO_LOOK_BACK: Duration = Duration::from_secs(4);

#[derive(Debug, Default, Serialize)]
pub(super) struct Advice {
    /// After this many of the player's moves, it is proven that there is no win.
    lost_after: Option<usize>,
    win: Option<Win>,
    hint: Option<Hint>,
}

#[derive(Debug, Serialize)]
struct Win {
    /// The moves to take back first.
    undo: usize,
    moves: Vec<String>,
    /// Whether it is proven that no fewer moves win from there.
    shortest: bool,
}

pub(super) fn advise<G: Game>(start: &Position<G>, played: &[String], near: Option<&str>) -> Result<Advice> {
    let now = start.after(played)?;
    match now.search("shortest", TIME)? {
        Solvability::Win { solution, is_shortest } => {
            let near = near.filter(|_| !solution.is_empty());
            let hint = near.map_or(Ok(None), |near| now.game.hint(&now.instance, &solution, near))?;
            let win = Win { undo: 0, moves: now.game.moves(&now.instance, &solution), shortest: is_shortest };
            Ok(Advice { lost_after: None, win: Some(win), hint })
        }
        Solvability::Loss => {
            look_back(start, played, Advice { lost_after: Some(played.len()), ..Advice::default() })
        }
        Solvability::Unknown => look_back(start, played, Advice::default()),
    }
}

/// Every position before one that can be won can be won too, so bisection finds the latest. A position
/// that its share of the time does not settle is passed over, which can only undo more than was needed.
fn look_back<G: Game>(start: &Position<G>, played: &[String], mut advice: Advice) -> Result<Advice> {
    let began = Instant::now();
    let mut untried = 0..played.len();
    while !untried.is_empty() {
        let kept = untried.start.midpoint(untried.end);
        let share = TIME_TO_LOOK_BACK.saturating_sub(began.elapsed()) / (untried.len().ilog2() + 1);
        let earlier = start.after(&played[..kept])?;
        match earlier.search("first", share)? {
            Solvability::Win { solution, is_shortest } => {
                let moves = earlier.game.moves(&earlier.instance, &solution);
                advice.win = Some(Win { undo: played.len() - kept, moves, shortest: is_shortest });
                untried.start = kept + 1;
            }
            Solvability::Loss => (advice.lost_after, untried.end) = (Some(kept), kept),
            Solvability::Unknown => untried.end = kept,
        }
    }
    Ok(advice)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Registry;
    use crate::puzzles::tic_tac_go::TicTacGo;

    /// When the game was lost and how far to undo, after checking that the advice does win.
    fn advised(board: &str, keys: &str) -> (Option<usize>, Option<usize>) {
        let (registry, game) = (Registry::default(), TicTacGo::default());
        let start = Position::of_game(&registry, &game, board).unwrap();
        let played: Vec<_> = keys.chars().map(String::from).collect();
        let Advice { lost_after, win, .. } = advise(&start, &played, None).unwrap();
        if let Some(win) = &win {
            let line = keys[..keys.len() - win.undo].to_owned() + &win.moves.concat();
            assert!(crate::Puzzle::replay(&game, &start.instance, &line).is_ok(), "{line}");
        }
        (lost_after, win.map(|win| win.undo))
    }

    #[test]
    fn the_advice_undoes_just_back_to_the_fatal_move() {
        // Pushing the O to the top leaves it there, with the other stuck at the bottom and a column apart.
        let board = "----/-O--/-P--/---O";
        assert_eq!(advised(board, "LR"), (None, Some(0)));
        for (wandering, undo) in [("", 1), ("L", 2), ("LDDRR", 6)] {
            assert_eq!(advised(board, &format!("LRU{wandering}")), (Some(3), Some(undo)));
        }
        // Three Xs in a line end the game at once.
        assert_eq!(advised("X-X/-X-/-P-/O-O", "U"), (Some(1), Some(1)));
    }

    #[test]
    fn a_puzzle_that_never_had_a_solution_is_not_the_players_fault() {
        for keys in ["", "R", "RLR"] {
            assert_eq!(advised("P-WO/WWWW/O---", keys), (Some(0), None));
        }
    }
}
