//! Sudoku as a tree: an edge is a guess, and all that follows from it.

use super::board::Board;
use super::cursor::{Guessing, follow, guesses};
use super::position::Position;
use super::propagate::propagate;
use crate::puzzles::sudoku::rules::Grid;
use crate::puzzles::sudoku::settings::Settings;
use crate::puzzles::sudoku::show::draw::draw;
use crate::puzzles::{KeyReader, Positions};
use crate::search::{Cost, Domain, Guarantees, Meter, Moves, Space, Word};

pub(crate) struct Filling {
    start: Board,
    settings: Settings,
}

impl Filling {
    pub fn new(grid: &Grid, settings: Settings) -> Self {
        Self { start: Board::new(grid), settings }
    }

    pub fn into_space(self) -> Space {
        Space::of(self)
            .drawing(|_, board| draw(&board.grid()))
            .in_place(|graph| Guessing::new(graph.start, graph.settings))
            .build()
    }

    /// The guesses of a state are all of one cell, so an edge's action is the digit.
    fn guess(&self, board: &Board, moves: &mut Moves<'_, Self>) {
        for guess @ (_, digit) in guesses(self.settings, board) {
            if let Some(next) = follow(self.settings, board, guess) {
                moves.by(digit.into()).add(&next, (next.filled - board.filled).len());
            }
        }
    }
}

impl Domain for Filling {
    type State = Board;

    /// Siblings differ in the guessed cell, so no two paths meet, and every solution fills the same blanks.
    /// The estimate is the blanks, so it falls by exactly what an edge costs.
    fn guarantees(&self) -> Guarantees {
        let exact = Guarantees::NONE.solvability(true).shortest(true).admissible(true).consistent(true);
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

impl Positions for Grid {
    type Position = Position;

    fn reader(&self, _: &Meter) -> KeyReader<Position> {
        Box::new(|key| Position(Board::unpack(key)))
    }
}
