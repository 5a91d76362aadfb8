//! The guesses of a board, one at a time, so that a search follows up only those that it reaches.

use super::board::Board;
use super::branch::fewest_candidates;
use super::propagate::{propagate, propagate_guess};
use crate::puzzles::sudoku::rules::{Cell, Digit};
use crate::puzzles::sudoku::settings::{Branching, Settings};
use crate::search::{Cost, Cursor, Word};

/// Each candidate of the cell to branch on.
#[inline]
pub(crate) fn guesses(settings: Settings, board: &Board) -> impl Iterator<Item = (Cell, Digit)> + use<> {
    let cell = match settings.branching {
        Branching::Rows => board.blanks().iter().next(),
        Branching::Fewest => fewest_candidates(board),
    };
    cell.map(|cell| board.digits(cell).map(move |digit| (cell, digit))).into_iter().flatten()
}

/// The board after a guess and all that follows from it, unless that is a contradiction.
#[inline]
pub(crate) fn follow(settings: Settings, board: &Board, (cell, digit): (Cell, Digit)) -> Option<Board> {
    if settings.propagates { propagate_guess(board, cell, digit) } else { Some(board.with(cell, digit)) }
}

/// A board is quicker to copy than its deductions are to undo, so each depth has its own.
pub(crate) struct Guessing {
    settings: Settings,
    start: Board,
    /// The start with all that the clues force, unless that is a contradiction.
    forced: Option<Board>,
}

impl Guessing {
    pub fn new(start: Board, settings: Settings) -> Self {
        let mut forced = start;
        Self { settings, start, forced: (!settings.propagates || propagate(&mut forced)).then_some(forced) }
    }
}

impl Cursor for Guessing {
    type Frame = Board;
    /// A guess, or the edge from the start that fills in what the clues force.
    type Move = Option<(Cell, Digit)>;

    /// Where the clues force no digit, the guesses begin at once, on the candidates that they leave.
    fn start(&self) -> Board {
        self.forced.filter(|forced| forced.filled == self.start.filled).unwrap_or(self.start)
    }

    #[inline]
    fn moves(&self, board: &Board) -> impl Iterator<Item = Self::Move> + use<> {
        let is_forced = board.filled == self.start.filled
            && self.forced.is_none_or(|forced| forced.filled != board.filled);
        let guesses = (!is_forced).then(|| guesses(self.settings, board));
        is_forced.then_some(None).into_iter().chain(guesses.into_iter().flatten().map(Some))
    }

    #[inline]
    fn look(&self, board: &Board, guess: Self::Move) -> Option<(Board, Cost, Cost)> {
        let next = guess.map_or_else(|| self.forced, |guess| follow(self.settings, board, guess))?;
        Some((next, (next.filled - board.filled).len(), next.blanks().len()))
    }

    fn is_goal(&self, board: &Board) -> bool {
        board.blanks().is_empty()
    }

    fn pack(&self, board: &Board, key: &mut [Word]) {
        board.pack(key);
    }
}
