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

pub(super) struct Lookup {
    /// By byte of a set of cells and its value: a bit for the rank on the floor of each of those cells.
    ranks: [[u64; 256]; 8],
    /// By set of eight ranks: the mask that hides the others.
    masks: [[u8; 8]; 256],
}

impl Lookup {
    pub fn new(floor: Cells) -> Self {
        let ranks = |cells: Cells| (cells & floor).iter().map(|cell| 1 << floor.below(cell).len()).sum();
        Self {
            ranks: from_fn(|byte| from_fn(|cells| ranks(Cells((cells as u64) << (8 * byte))))),
            masks: from_fn(|set| from_fn(|rank| if set >> rank & 1 == 1 { 0 } else { HIDDEN })),
        }
    }

    /// The least byte for any subset of `xs`, which are on the floor. It may stop at one that is
    /// `low_enough`. With no subset it is the greatest byte, which stands for no keys and so is still a
    /// bound. A line of other bytes must follow the plane.
    #[inline(always)]
    pub fn least(&self, subsets: &Subsets, plane: &[u8], xs: Cells, low_enough: u8) -> u8 {
        match subsets.kept {
            1 => self.least_in_row(plane, xs),
            2 => self.least_of_pairs(subsets, plane, xs),
            _ => {
                let mut least = HIDDEN;
                for highest in xs.iter() {
                    let rows = &plane[subsets.term(2, highest)..];
                    least = least.min(self.least_of_pairs(subsets, rows, xs.below(highest)));
                    if least <= low_enough {
                        break;
                    }
                }
                least
            }
        }
    }

    #[inline(always)]
    fn least_of_pairs(&self, subsets: &Subsets, rows: &[u8], xs: Cells) -> u8 {
        let mut merged = [HIDDEN; LINE];
        for higher in xs.without_first().iter() {
            let row = &rows[subsets.term(1, higher)..][..LINE];
            // The row has a byte for each cell of lower rank, and other rows follow it.
            let mask = hiding_from(subsets.term(0, higher));
            merged = from_fn(|i| merged[i].min(row[i] | mask[i]));
        }
        self.least_in_row(&merged, xs)
    }

    #[inline(always)]
    fn least_in_row(&self, row: &[u8], xs: Cells) -> u8 {
        let by_byte = xs.0.to_le_bytes().into_iter().zip(&self.ranks);
        let ranks = by_byte.fold(0, |all, (cells, ranks)| all | ranks[usize::from(cells)]);
        let mask: [u8; LINE] = bytemuck::cast(ranks.to_le_bytes().map(|set| self.masks[usize::from(set)]));
        row[..LINE].iter().zip(mask).fold(HIDDEN, |least, (byte, mask)| least.min(byte | mask))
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
            assert_eq!(Lookup::new(floor).least(&subsets, &plane, xs, 0), expected, "case {case}");
        }
    }
}
