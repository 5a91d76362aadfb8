//! A grid under search: the cells that each digit may still take.

use super::cells::{Band, Cell, Cells};
use super::grid::{Digit, Grid};

/// A band for each digit. The lanes after the ninth stay empty; they round it up to whole vector registers.
pub(super) type Lanes = [Band; 16];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Board {
    /// A filled cell keeps its own digit as its one candidate.
    pub candidates: [Lanes; 3],
    pub filled: Cells,
}

impl Board {
    pub const KEY_WORDS: usize = 30;

    /// The clues, with nothing deduced but that their peers have other digits.
    pub fn new(grid: &Grid) -> Self {
        // Blanks are gathered like a tenth digit, which spares a branch that cannot be predicted.
        let (mut own, mut seen) = ([Cells::NONE; 10], [Cells::NONE; 10]);
        for cell in Cell::all() {
            let digit = usize::from(grid[cell]);
            own[digit] = own[digit] | Cells::of(cell);
            seen[digit] = seen[digit] | cell.peers();
        }
        let mut candidates = [Lanes::default(); 3];
        for digit in 1..=9 {
            for (lanes, band) in candidates.iter_mut().zip(((own[0] | own[digit]) - seen[digit]).bands()) {
                lanes[digit - 1] = band;
            }
        }
        Self { candidates, filled: Cells::ALL - own[0] }
    }

    #[inline(always)]
    pub fn blanks(&self) -> Cells {
        Cells::ALL - self.filled
    }

    /// The cells that have or may take a digit.
    #[inline(always)]
    pub fn places(&self, digit: Digit) -> Cells {
        let [top, middle, bottom] = &self.candidates;
        let lane = usize::from(digit - 1);
        Cells::from_bands([top[lane], middle[lane], bottom[lane]])
    }

    /// A cell's candidates, lowest first.
    #[inline(always)]
    pub fn digits(&self, cell: Cell) -> impl Iterator<Item = Digit> + use<> {
        let (lanes, bit) = (&self.candidates[cell.index() / 27], cell.index() % 27);
        let mut digits = (0..9).fold(0, |digits, lane| digits | (lanes[lane] >> bit & 1) << lane);
        std::iter::from_fn(move || {
            let digit = (digits != 0).then(|| digits.trailing_zeros() as Digit + 1)?;
            digits &= digits - 1;
            Some(digit)
        })
    }

    /// This board with one more cell filled.
    #[inline(always)]
    pub fn with(&self, cell: Cell, digit: Digit) -> Self {
        let (own, peers) = (Cells::of(cell).bands(), cell.peers().bands());
        let mut next = Self { filled: self.filled | Cells::of(cell), ..*self };
        for (band, lanes) in next.candidates.iter_mut().enumerate() {
            for (lane, places) in (1..).zip(lanes) {
                *places &= !if lane == u32::from(digit) { peers[band] } else { own[band] };
            }
        }
        next
    }

    /// Rules out one candidate.
    pub fn forbid(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell.index() / 27][usize::from(digit - 1)] &= !(1 << (cell.index() % 27));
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
        for (band, lanes) in self.candidates.iter().enumerate() {
            key[9 * band..][..9].copy_from_slice(&lanes[..9]);
        }
        key[27..].copy_from_slice(&self.filled.bands());
    }

    #[inline(always)]
    pub fn unpack(key: &[u32]) -> Self {
        let mut candidates = [Lanes::default(); 3];
        for (band, lanes) in candidates.iter_mut().enumerate() {
            lanes[..9].copy_from_slice(&key[9 * band..][..9]);
        }
        Self { candidates, filled: Cells::from_bands([key[27], key[28], key[29]]) }
    }
}
