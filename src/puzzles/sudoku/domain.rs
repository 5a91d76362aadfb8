//! Sudoku as a tree: an edge is a guess, and all that follows from it.

use super::board::Board;
use super::branch::fewest_candidates;
use super::grid::Grid;
use super::propagate::propagate;
use super::settings::{Branching, Settings};
use crate::search::{Cost, Domain, Guarantees, Moves, Word};

pub(super) struct Filling {
    start: Board,
    settings: Settings,
}

impl Filling {
    pub fn new(grid: &Grid, settings: Settings) -> Self {
        Self { start: Board::new(grid), settings }
    }

    fn guess(&self, board: &Board, moves: &mut Moves<'_, Self>) {
        let cell = match self.settings.branching {
            Branching::Rows => board.blanks().iter().next(),
            Branching::Fewest => fewest_candidates(board),
        };
        let Some(cell) = cell else { return };
        for digit in board.digits(cell) {
            let mut next = board.with(cell, digit);
            if !self.settings.propagates || propagate(&mut next) {
                moves.add(&next, (next.filled - board.filled).len());
            }
        }
    }
}

impl Domain for Filling {
    type State = Board;

    /// Siblings differ in the guessed cell, so no two paths meet, and every solution fills the same blanks.
    fn guarantees(&self) -> Guarantees {
        let exact = Guarantees::NONE.solvability(true).shortest(true).admissible(true);
        exact.unit_costs(!self.settings.propagates).level_tree(true)
    }

    fn key_words(&self) -> usize {
        Board::KEY_WORDS
    }

    fn pack(&self, board: &Board, key: &mut [Word]) {
        board.pack(key);
    }

    fn unpack(&self, key: &[Word]) -> Board {
        Board::unpack(key)
    }

    fn start(&self) -> Board {
        self.start
    }

    fn is_goal(&self, board: &Board) -> bool {
        board.blanks().is_empty()
    }

    fn successors(&self, board: &Board, moves: &mut Moves<'_, Self>) {
        if !self.settings.propagates || board.filled != self.start.filled {
            return self.guess(board, moves);
        }
        // What the clues force is an edge of its own, so that a path costs all the blanks.
        let mut forced = *board;
        if propagate(&mut forced) {
            match (forced.filled - board.filled).len() {
                0 => self.guess(&forced, moves),
                cost => moves.add(&forced, cost),
            }
        }
    }

    fn solution(&self, path: &[Board]) -> String {
        path.last().unwrap_or(&self.start).grid().line()
    }

    fn estimate(&self, board: &Board) -> Option<Cost> {
        Some(board.blanks().len())
    }
}
