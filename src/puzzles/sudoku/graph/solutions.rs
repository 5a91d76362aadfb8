//! Every solution of a board, for counting, hints and the generator.

use std::iter;

use super::board::Board;
use super::branch::fewest_candidates;
use super::propagate::propagate;

/// Each solution once, found as it is asked for.
pub(crate) fn solutions(board: Board) -> impl Iterator<Item = Board> {
    let mut stack = vec![board];
    iter::from_fn(move || {
        loop {
            let mut board = stack.pop()?;
            if propagate(&mut board) {
                let Some(cell) = fewest_candidates(&board) else { return Some(board) };
                stack.extend(board.digits(cell).map(|digit| board.with(cell, digit)));
            }
        }
    })
}
