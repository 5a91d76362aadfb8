//! Which cell to guess next.

use fearless_simd::prelude::*;

use super::board::Board;
use super::lanes::{Lanes, first_set, swapped};
use crate::puzzles::sudoku::rules::{Cell, Cells};
use crate::search::vectorised;

/// The blank with the fewest candidates, or `None` if the board is full.
///
/// A tie goes to the one that sees the most blanks, with tied ones counted twice, since a guess there forces the
/// most. On hard puzzles that halves the guesses.
pub(crate) fn fewest_candidates(board: &Board) -> Option<Cell> {
    vectorised!(simd => {
        let (tied, blanks, mut best) = (tightest_with(simd, board), board.blanks(), 0);
        for cell in tied.iter() {
            let score = (cell.peers() & blanks).len() + (cell.peers() & tied).len();
            best = best.max(score << 8 | u32::from(cell.0));
        }
        (!tied.is_empty()).then_some(Cell(best as u8))
    })
}

/// All the blanks with the fewest candidates.
pub(crate) fn tightest(board: &Board) -> Cells {
    vectorised!(simd => tightest_with(simd, board))
}

#[inline(always)]
fn tightest_with<S: Simd>(simd: S, board: &Board) -> Cells {
    // The count of each cell's candidates, in binary: a set for each bit.
    let mut counts = [Lanes::splat(simd, 0); 4];
    for places in &board.candidates {
        let places = Lanes::load_array_ref(simd, places);
        for mut carry in [places, swapped(places)] {
            for bit in &mut counts {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
        }
    }
    let mut tied = board.blanks();
    for &bit in counts.iter().rev() {
        let lower = tied - first_set(bit);
        tied = if lower.is_empty() { tied } else { lower };
    }
    tied
}
