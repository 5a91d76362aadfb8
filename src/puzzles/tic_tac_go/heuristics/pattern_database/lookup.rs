//! Finds a plane's least byte among all the subsets of a position's Xs.
//!
//! Subsets that differ only in their lowest cell lie side by side, in a row of at most one line. So rows
//! are read whole, and the bytes that do not count are masked. That needs no branch on the table's
//! contents, which lets the reads from memory overlap.

use std::array::from_fn;

use super::subsets::{LINE, Subsets};
use crate::puzzles::tic_tac_go::rules::Cells;

/// A byte of a mask that hides what is under it, since nothing is greater.
const HIDDEN: u8 = u8::MAX;

/// A byte for each cell of the floor, by rank.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line([u8; LINE]);

impl Line {
    #[inline(always)]
    fn flipped(self, Self(flips): &Self) -> Self {
        Self(from_fn(|rank| self.0[rank] ^ flips[rank]))
    }
}

/// The Xs of a position that are on the floor, with the mask that hides every other cell of a row.
#[derive(Clone, Copy)]
pub(crate) struct Xs {
    cells: Cells,
    mask: Line,
}

/// It serves every table of one floor.
pub(crate) struct Lookup {
    floor: Cells,
    /// By cell: what shows or hides it in a mask.
    flips: Box<[Line; 64]>,
}

impl Lookup {
    pub(super) fn new(floor: Cells) -> Self {
        let mut flips = Box::new([Line([0; LINE]); 64]);
        floor.iter().enumerate().for_each(|(rank, cell)| flips[usize::from(cell)].0[rank] = HIDDEN);
        Self { floor, flips }
    }

    #[inline(always)]
    pub fn xs(&self, xs: Cells) -> Xs {
        let (cells, mut mask) = (xs & self.floor, Line([HIDDEN; LINE]));
        for x in cells.iter() {
            mask = mask.flipped(&self.flips[usize::from(x)]);
        }
        Xs { cells, mask }
    }

    /// The Xs after one push, which has moved one of them or none.
    #[inline(always)]
    pub fn after_push(&self, before: &Xs, xs: Cells) -> Xs {
        let cells = xs & self.floor;
        // Where none has moved, the same cell is flipped twice.
        let [from, to] = [before.cells - cells, cells - before.cells].map(|cell| usize::from(cell.first()));
        Xs { cells, mask: before.mask.flipped(&self.flips[from]).flipped(&self.flips[to]) }
    }
}

impl Xs {
    /// The least byte for any subset of them. With no subset it is the greatest byte, which stands for no keys and so is
    /// still a bound. A line of other bytes must follow the plane.
    #[inline(always)]
    pub(super) fn least(&self, subsets: &Subsets, plane: &[u8]) -> u8 {
        let row = |start: usize| *plane[start..].first_chunk::<LINE>().expect("a line follows the plane");
        let mut merged = if subsets.kept == 1 { row(0) } else { [HIDDEN; LINE] };
        let mut above = self.cells.without_first();
        while subsets.kept > 1 && above.any() {
            let (second, mut least) = (above.first(), [HIDDEN; LINE]);
            above = above.without_first();
            if subsets.kept == 2 {
                least = row(subsets.term(1, second));
            } else {
                for third in above.iter() {
                    let row = row(subsets.term(1, second) + subsets.term(2, third));
                    least = from_fn(|i| least[i].min(row[i]));
                }
            }
            // A row has a byte for each cell of lower rank than the second, and other rows follow it.
            let mask = hiding_from(subsets.term(0, second) % LINE);
            merged = from_fn(|i| merged[i].min(least[i] | mask[i]));
        }
        merged.iter().zip(self.mask.0).fold(HIDDEN, |least, (byte, mask)| least.min(byte | mask))
    }
}

/// The mask that hides all of a line but its first `shown` bytes.
#[inline(always)]
fn hiding_from(shown: usize) -> &'static [u8] {
    static HALVES: [[u8; LINE]; 2] = [[0; LINE], [HIDDEN; LINE]];
    &HALVES.as_flattened()[LINE - shown..][..LINE]
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::puzzles::tic_tac_go::heuristics::pattern_database::subsets::{MOST_KEPT, subsets_of};

    #[test]
    fn it_finds_what_reading_each_subset_finds() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for case in 0..300 {
            let [a, b, c, d] = from_fn(|_| random.random::<u64>());
            let floor = Cells([u64::MAX, a | b, a & b][case % 3]);
            let (xs, kept) = (floor & Cells(c & d), 1 + case / 3 % MOST_KEPT);
            let subsets = Subsets::new(floor, kept);
            // Any byte that should have been hidden is lower than the answer.
            let mut plane = vec![0; subsets.stride + LINE];
            let mut expected = HIDDEN;
            for subset in subsets_of(xs, kept) {
                let byte = random.random_range(1..=255).max(random.random());
                plane[usize::from(subsets.number(subset))] = byte;
                expected = expected.min(byte);
            }
            assert_eq!(Lookup::new(floor).xs(xs).least(&subsets, &plane), expected, "case {case}");
        }
    }
}
