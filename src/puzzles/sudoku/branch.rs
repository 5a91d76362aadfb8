//! Which cell to guess next.

use multiversion::multiversion;

use super::board::Board;
use super::cells::{Cell, Cells};

/// The blank with the fewest candidates, or `None` if the board is full.
///
/// A tie goes to the one that sees the most blanks, with tied ones counted twice, since a guess there forces the
/// most. On hard puzzles that halves the guesses.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn fewest_candidates(board: &Board) -> Option<Cell> {
    let (tied, blanks) = (tightest(board), board.blanks());
    let score = |cell: Cell| (cell.peers() & blanks).len() + (cell.peers() & tied).len();
    tied.iter().map(|cell| score(cell) << 8 | u32::from(cell.0)).max().map(|best| Cell(best as u8))
}

/// All the blanks with the fewest candidates.
#[inline(always)]
pub(super) fn tightest(board: &Board) -> Cells {
    // The count of each cell's candidates, in binary: a set for each bit.
    let mut counts = [[0; 3]; 4];
    for (band, lanes) in board.candidates.iter().enumerate() {
        for &places in &lanes[..9] {
            let mut carry = places;
            for bit in &mut counts {
                (bit[band], carry) = (bit[band] ^ carry, bit[band] & carry);
            }
        }
    }
    counts.iter().rev().fold(board.blanks(), |tied, &bit| {
        let lower = tied - Cells::from_bands(bit);
        if lower.is_empty() { tied } else { lower }
    })
}
