//! Cells, and sets of them as bitboards.

use std::fmt;
use std::str::FromStr;

use crate::puzzles::sets::set_operator;

/// One of the 81 cells, numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(pub u8);

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub fn at(row: usize, column: usize) -> Self {
        assert!(row < 9 && column < 9, "row {row}, column {column} is off the grid; both run from 0 to 8");
        Self((9 * row + column) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / 9
    }

    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// Its box of 3 × 3.
    pub const fn block(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// The 20 other cells of its row, column and box.
    #[inline(always)]
    pub fn peers(self) -> Cells {
        static PEERS: [Cells; 81] = {
            let (mut peers, mut pair) = ([Cells::NONE; 81], 0);
            while pair < 81 * 81 {
                let (a, b) = (Cell((pair / 81) as u8), Cell((pair % 81) as u8));
                if a.0 != b.0 && (a.row() == b.row() || a.column() == b.column() || a.block() == b.block()) {
                    peers[a.index()].0 |= Cells::of(b).0;
                }
                pair += 1;
            }
            peers
        };
        PEERS[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl FromStr for Cell {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.trim().to_ascii_lowercase().as_bytes() {
            [b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] => {
                Ok(Self((row - b'1') * 9 + column - b'1'))
            }
            _ => Err("a cell from r1c1 to r9c9"),
        }
    }
}

/// Three rows, as 27 bits. In octal, a digit is the three cells that a row shares with a box.
pub(crate) type Band = u32;

pub(crate) const FULL_BAND: Band = 0o777_777_777;

/// A set of cells: three bands, 32 bits apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::from_bands([FULL_BAND; 3]);

    #[inline(always)]
    pub const fn of(cell: Cell) -> Self {
        Self(1 << (cell.0 + cell.0 / 27 * 5))
    }

    #[inline(always)]
    pub const fn from_bands([top, middle, bottom]: [Band; 3]) -> Self {
        Self(top as u128 | (middle as u128) << 32 | (bottom as u128) << 64)
    }

    #[inline(always)]
    pub fn bands(self) -> [Band; 3] {
        [self.0 as Band, (self.0 >> 32) as Band, (self.0 >> 64) as Band]
    }

    /// Its bands, and a fourth that is empty.
    #[inline(always)]
    pub fn lanes(self) -> [Band; 4] {
        let [top, middle, bottom] = self.bands();
        [top, middle, bottom, 0]
    }

    #[inline(always)]
    pub fn from_lanes([top, middle, bottom, _]: [Band; 4]) -> Self {
        Self::from_bands([top, middle, bottom])
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Row by row.
    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let bit = (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(Cell(bit - bit / 32 * 5))
        })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |cells, cell| cells | Self::of(cell))
    }
}

set_operator!(Cells, BitAnd::bitand, |a, b| a & b);
set_operator!(Cells, BitOr::bitor, |a, b| a | b);
set_operator!(Cells, Sub::sub, |a, b| a & !b);
