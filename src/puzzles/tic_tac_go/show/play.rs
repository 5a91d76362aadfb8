//! A key at a time, for a person to play.

use crate::puzzles::game::{Difficulty, Game, Standing};
use crate::puzzles::keys::keys;
use crate::puzzles::tic_tac_go::TicTacGo;
use crate::puzzles::tic_tac_go::rules::{Board, replay};

impl Game for TicTacGo {
    /// An `expert` board takes too long to make.
    const DIFFICULTIES: &'static [Difficulty] =
        &[Difficulty::named("easy"), Difficulty::named("medium"), Difficulty::named("hard")];

    fn play(&self, board: &mut Board, text: &str) -> Result<(), String> {
        let mut game = replay::Game::new(board);
        let pressed = game.press(text.parse().map_err(|_| "is not one key")?);
        // A solution may not line up three Xs, but a player can.
        if !game.is_lost() {
            pressed?;
        }
        *board = Board::from_rows(game.rows())?;
        Ok(())
    }

    fn standing(&self, board: &Board) -> Standing {
        match replay::Game::new(board) {
            game if game.is_lost() => Standing::Lost,
            game if game.is_won() => Standing::Won,
            _ => Standing::Open,
        }
    }

    fn moves(&self, _board: &Board, solution: &str) -> Vec<String> {
        keys(solution).map(String::from).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_may_line_up_three_xs_and_then_loses_even_with_three_os() {
        let (game, mut board) = (TicTacGo::default(), Board::from_grid("X-X OXO -P-"));
        assert_eq!(game.play(&mut board, "D").unwrap_err(), "walks into a wall");
        assert_eq!(game.standing(&board), Standing::Open);
        game.play(&mut board, "U").unwrap();
        assert_eq!((game.standing(&board), board), (Standing::Lost, Board::from_grid("XXX OPO ---")));
    }
}
