//! A grid under search: the cells that each digit may still take.

use std::array::from_fn;

use super::lanes::TwoSets;
use crate::puzzles::sudoku::rules::{Cell, Cells, Digit, Grid};

/// The places of 1 and 2, of 3 and 4, and so on. The tenth digit has none.
pub(crate) type Candidates = [TwoSets; 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Board {
    /// A filled cell keeps its own digit as its one candidate.
    pub candidates: Candidates,
    pub filled: Cells,
}

impl Board {
    pub const KEY_WORDS: usize = 30;

    /// The clues, with nothing deduced but that their peers have other digits.
    pub fn new(grid: &Grid) -> Self {
        let (mut own, mut seen, mut filled) = ([Cells::NONE; 10], [Cells::NONE; 10], Cells::NONE);
        for cell in grid.clues().iter() {
            let digit = usize::from(grid[cell]);
            own[digit] = own[digit] | Cells::of(cell);
            seen[digit] = seen[digit] | cell.peers();
            filled = filled | Cells::of(cell);
        }
        Self::of(filled, |digit| ((Cells::ALL - filled) | own[digit]) - seen[digit])
    }

    #[inline(always)]
    fn of(filled: Cells, places: impl Fn(usize) -> Cells) -> Self {
        let second = |pair| if pair < 4 { places(2 * pair + 2) } else { Cells::NONE };
        let pair = |pair| bytemuck::cast([places(2 * pair + 1).lanes(), second(pair).lanes()]);
        Self { candidates: from_fn(pair), filled }
    }

    #[inline(always)]
    pub fn blanks(&self) -> Cells {
        Cells::ALL - self.filled
    }

    /// The cells that have or may take a digit.
    #[inline(always)]
    pub fn places(&self, digit: Digit) -> Cells {
        Cells::from_lanes(self.candidates.as_flattened().as_chunks().0[usize::from(digit - 1)])
    }

    /// A cell's candidates, lowest first.
    #[inline(always)]
    pub fn digits(&self, cell: Cell) -> impl Iterator<Item = Digit> + use<> {
        let (band, bit) = (cell.index() / 27 % 4, cell.index() % 27);
        let has = |digit: usize| self.candidates.as_flattened()[4 * digit + band] >> bit & 1;
        let mut digits = (0..9).fold(0, |digits, digit| digits | has(digit) << digit);
        std::iter::from_fn(move || {
            let digit = (digits != 0).then(|| digits.trailing_zeros() as Digit + 1)?;
            digits &= digits - 1;
            Some(digit)
        })
    }

    /// This board with one more cell filled.
    #[inline(always)]
    pub fn with(&self, cell: Cell, digit: Digit) -> Self {
        let mut next = Self { filled: self.filled | Cells::of(cell), ..*self };
        for (other, places) in (1..).zip(next.candidates.as_flattened_mut().as_chunks_mut::<4>().0) {
            let lost = if other == digit { cell.peers() } else { Cells::of(cell) };
            places.iter_mut().zip(lost.lanes()).for_each(|(band, lost)| *band &= !lost);
        }
        next
    }

    /// Rules out one candidate.
    pub fn forbid(&mut self, cell: Cell, digit: Digit) {
        let lane = 4 * usize::from(digit - 1) + cell.index() / 27;
        self.candidates.as_flattened_mut()[lane] &= !(1 << (cell.index() % 27));
    }

    /// The digits of the filled cells.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for digit in 1..=9 {
            (self.places(digit) & self.filled).iter().for_each(|cell| grid[cell] = digit);
        }
        grid
    }

    #[inline(always)]
    pub fn pack(&self, key: &mut [u32]) {
        let sets = &mut key.as_chunks_mut().0[..10];
        sets[0] = self.filled.bands();
        (1..=9).for_each(|digit| sets[usize::from(digit)] = self.places(digit).bands());
    }

    #[inline(always)]
    pub fn unpack(key: &[u32]) -> Self {
        let sets = &key.as_chunks().0[..10];
        Self::of(Cells::from_bands(sets[0]), |digit| Cells::from_bands(sets[digit]))
    }
}
