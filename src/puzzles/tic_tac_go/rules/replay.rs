//! The rules, played out on a plain grid. Nothing here is shared with the move generator.

use super::board::{Board, Cell};
use crate::puzzles::Rejection;
use crate::puzzles::keys::keys;

/// A row and a column, counted from 0.
type Place = (usize, usize);

/// Plays a solution and returns its number of keys.
pub(crate) fn replay(board: &Board, solution: &str) -> Result<u32, Rejection> {
    let mut game = Game::new(board);
    let mut length = 0;
    for key in keys(solution) {
        length += 1;
        game.press(key).map_err(|cause| Rejection::at_move(length as usize, format!("{key:?} {cause}")))?;
    }
    if game.is_won() && !game.is_lost() {
        Ok(length)
    } else {
        Err(Rejection::new("every move is legal, but the solution ends without three Os in a line"))
    }
}

/// A game under way.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Game {
    rows: Vec<Vec<Cell>>,
    player: Place,
}

impl Game {
    pub(crate) fn new(board: &Board) -> Self {
        let player = usize::from(board.player);
        Self { rows: board.rows(), player: (player / 8, player % 8) }
    }

    pub(crate) fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    /// Plays one key and says whether it pushed a piece, or else what is wrong with it.
    pub(crate) fn press(&mut self, key: char) -> Result<bool, &'static str> {
        let (down, right) = match key {
            'U' => (-1, 0),
            'D' => (1, 0),
            'L' => (0, -1),
            'R' => (0, 1),
            _ => return Err("is not a key; use U, D, L and R"),
        };
        if self.is_won() {
            return Err("comes after the win");
        }
        // A step off the top or the left wraps to a huge index, which is wall like all else beyond the edge.
        let step = |(row, column): Place| (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        let (ahead, behind) = (step(self.player), step(step(self.player)));
        let pushes = match (self.at(ahead), self.at(behind)) {
            (Cell::Wall, _) => return Err("walks into a wall"),
            (Cell::Floor, _) => false,
            (_, Cell::Floor) => true,
            (_, Cell::Wall) => return Err("pushes a piece into a wall"),
            _ => return Err("pushes a piece into another piece"),
        };
        if pushes {
            self.put(behind, self.at(ahead));
        }
        self.put(self.player, Cell::Floor);
        self.put(ahead, Cell::Player);
        self.player = ahead;
        if self.is_lost() { Err("puts three Xs in a line, which loses") } else { Ok(pushes) }
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.line_of(&[Cell::X]).is_some()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.winning_line().is_some()
    }

    pub(crate) fn winning_line(&self) -> Option<[Place; 2]> {
        self.line_of(&[Cell::O, Cell::Player])
    }

    /// The ends of a line of three.
    fn line_of<const N: usize>(&self, kinds: &[Cell; N]) -> Option<[Place; 2]> {
        let holds = |row, column| kinds.contains(&self.at((row, column)));
        self.rows.iter().enumerate().find_map(|(row, cells)| {
            (0..cells.len()).filter(|&column| kinds.contains(&cells[column])).find_map(|column| {
                let across = (1..3).all(|step| holds(row, column + step)).then_some((row, column + 2));
                let down = (1..3).all(|step| holds(row + step, column)).then_some((row + 2, column));
                across.or(down).map(|end| [(row, column), end])
            })
        })
    }

    fn at(&self, (row, column): Place) -> Cell {
        self.rows.get(row).and_then(|cells| cells.get(column)).copied().unwrap_or(Cell::Wall)
    }

    fn put(&mut self, (row, column): Place, cell: Cell) {
        self.rows[row][column] = cell;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: &str = "P-O-O
                         XX---
                         -W---";

    fn play(grid: &str, solution: &str) -> Result<u32, String> {
        replay(&Board::from_grid(grid), solution).map_err(|rejection| rejection.to_string())
    }

    #[test]
    fn a_solution_may_have_any_case_spaces_and_commas() {
        assert_eq!(play(BOARD, "RR"), Ok(2));
        assert_eq!(play(BOARD, " r, R\n"), Ok(2));
    }

    #[test]
    fn a_plain_walk_can_win_but_not_on_a_diagonal() {
        assert_eq!(play("O-- O-- -P-", "L"), Ok(1));
        assert!(play("O-- -O- -P-", "R").unwrap_err().contains("ends without"));
    }

    #[test]
    fn three_os_win_without_the_player() {
        assert_eq!(play("OO- --O --P", "U"), Ok(1));
    }

    #[test]
    fn a_line_does_not_wrap_round_the_edge() {
        assert!(play("------OO P------- --------", "").is_err());
    }

    #[test]
    fn win_and_three_xs_on_one_move_is_a_loss() {
        assert_eq!(play("X-X OXO -P-", "U").unwrap_err(), "move 1: 'U' puts three Xs in a line, which loses");
    }

    #[test]
    fn the_first_bad_move_is_named() {
        for (solution, expected) in [
            ("UU", "move 1: 'U' walks into a wall"),
            ("RD", "move 2: 'D' pushes a piece into a wall"),
            ("RRD", "move 3: 'D' comes after the win"),
            ("Rq", "move 2: 'Q' is not a key; use U, D, L and R"),
        ] {
            assert_eq!(play(BOARD, solution).unwrap_err(), expected);
        }
        assert_eq!(play("PXO- ---- ---O", "R").unwrap_err(), "move 1: 'R' pushes a piece into another piece");
    }
}
