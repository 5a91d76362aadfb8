//! Frames for the replay pages.

use serde_json::{Value, json};

use crate::puzzles::Animation;
use crate::puzzles::keys::keys;
use crate::puzzles::tic_tac_go::rules::board::{Board, Cell};
use crate::puzzles::tic_tac_go::rules::replay::Game;

pub(crate) fn animate(board: &Board, solution: &str) -> Animation {
    let mut game = Game::new(board);
    let start = frame(&game);
    let steps = keys(solution).map_while(|key| game.press(key).ok().map(|_| (key.into(), frame(&game))));
    Animation::new("tic-tac-go", start, steps)
}

fn frame(game: &Game) -> Value {
    let rows: Vec<String> =
        game.rows().iter().map(|row| row.iter().copied().map(Cell::symbol).collect()).collect();
    json!({"rows": rows, "line": game.winning_line().filter(|_| !game.is_lost())})
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_frame_has_a_winning_line() {
        let animation = animate(&Board::from_grid("P-W --- -OO"), "d, d");
        assert_eq!(animation.moves, ["D", "D"]);
        assert_eq!(animation.frames[1], json!({"rows": ["--W", "P--", "-OO"], "line": null}));
        assert_eq!(animation.frames[2], json!({"rows": ["--W", "---", "POO"], "line": [[2, 0], [2, 2]]}));
    }
}
