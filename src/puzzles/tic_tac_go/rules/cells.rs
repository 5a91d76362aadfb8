//! Sets of cells as bitboards. The bit tricks live here, so that the rest reads as rules.

use std::ops::BitOrAssign;

use crate::puzzles::sets::set_operator;

/// A cell's number: `8 × row + column`.
pub(crate) type Cell = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

use Direction::{Down, Left, Right, Up};

impl Direction {
    pub const ALL: [Self; 4] = [Up, Down, Left, Right];

    #[inline(always)]
    pub fn opposite(self) -> Self {
        [Down, Up, Right, Left][self as usize]
    }

    /// One of the two directions at a right angle.
    #[inline(always)]
    pub fn across(self) -> Self {
        [Left, Left, Up, Up][self as usize]
    }

    /// The next cell this way, which the caller knows to be on the board.
    #[inline(always)]
    pub fn of(self, cell: Cell) -> Cell {
        cell.wrapping_add_signed([-8, 8, -1, 1][self as usize])
    }

    pub fn key(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }
}

/// A set of cells of the 8 × 8 grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells(pub u64);

impl Cells {
    pub const NONE: Self = Self(0);
    const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;

    #[inline(always)]
    pub fn only(cell: Cell) -> Self {
        Self(1 << (cell & 63))
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub fn has(self, cell: Cell) -> bool {
        self.0 >> (cell & 63) & 1 != 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The lowest cell of a set that has one.
    #[inline(always)]
    pub fn first(self) -> Cell {
        self.0.trailing_zeros() as Cell & 63
    }

    /// The highest cell of a set that has one.
    #[inline(always)]
    pub fn last(self) -> Cell {
        (63 - self.0.leading_zeros()) as Cell
    }

    #[inline(always)]
    pub fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// Those of these cells that are lower than `cell`.
    #[inline(always)]
    pub fn below(self, cell: Cell) -> Self {
        Self(self.0 & ((1 << (cell & 63)) - 1))
    }

    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.any().then(|| self.first())?;
            self = self.without_first();
            Some(cell)
        })
    }

    /// Every cell of the set, as a set of its own.
    #[inline(always)]
    pub fn singles(self) -> impl Iterator<Item = Self> {
        self.iter().map(Self::only)
    }

    /// Every subset of two cells.
    #[inline(always)]
    pub fn twos(self) -> impl Iterator<Item = Self> {
        self.pairs().map(|(low, high)| Self::only(low) | Self::only(high))
    }

    /// Every two cells of the set, the lower one first.
    #[inline(always)]
    pub fn pairs(self) -> impl Iterator<Item = (Cell, Cell)> {
        self.iter().flat_map(move |high| self.below(high).iter().map(move |low| (low, high)))
    }

    /// Every cell moved one step; those that leave the grid are lost.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Self {
        Self(match direction {
            Up => self.0 >> 8,
            Down => self.0 << 8,
            Left => (self.0 & !Self::LEFT_EDGE) >> 1,
            Right => (self.0 << 1) & !Self::LEFT_EDGE,
        })
    }

    #[inline(always)]
    pub fn neighbours(self) -> Self {
        self.step(Up) | self.step(Down) | self.step(Left) | self.step(Right)
    }

    /// The cells with one of these on either side, along the axis of `direction`.
    #[inline(always)]
    fn between(self, direction: Direction) -> Self {
        self.step(direction) & self.step(direction.opposite())
    }

    /// The cells with one of these on either side, in a row or in a column.
    #[inline(always)]
    pub fn flanked(self) -> Self {
        self.between(Up) | self.between(Left)
    }

    /// The cells that follow two of these, going in `direction`.
    #[inline(always)]
    pub fn after_two(self, direction: Direction) -> Self {
        (self & self.step(direction)).step(direction)
    }

    /// The cells that would make a line with two of these, along the axis of `direction`.
    #[inline(always)]
    pub fn completions_along(self, direction: Direction) -> Self {
        self.between(direction) | self.after_two(direction) | self.after_two(direction.opposite())
    }

    /// The cells that would make a line with two of these.
    #[inline(always)]
    pub fn completions(self) -> Self {
        self.completions_along(Up) | self.completions_along(Left)
    }

    /// Whether three of these are consecutive in a row or column.
    #[inline(always)]
    pub fn has_line(self) -> bool {
        (self & self.flanked()).any()
    }

    /// These cells and all that can be walked to from them over `free`.
    #[inline(always)]
    pub fn flood(mut self, free: Self) -> Self {
        loop {
            // Two steps a test halve the chances to mispredict the loop's end.
            let once = self | (self.neighbours() & free);
            self = once | (once.neighbours() & free);
            if self == once {
                return self;
            }
        }
    }

    /// These cells, and then those 1, 2, … steps away over `free`.
    #[inline(always)]
    pub fn rings(self, mut free: Self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |&ring| {
            free = free - ring;
            Some(ring.neighbours() & free).filter(|next| next.any())
        })
    }
}

set_operator!(Cells, BitAnd::bitand, |a, b| a & b);
set_operator!(Cells, BitOr::bitor, |a, b| a | b);
set_operator!(Cells, Sub::sub, |a, b| a & !b);
set_operator!(Cells, BitXor::bitxor, |a, b| a ^ b);

impl BitOrAssign for Cells {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// The number of unordered pairs of cells.
pub(crate) const PAIRS: usize = 64 * 63 / 2;

/// Numbers the unordered pairs of cells from 0.
#[inline(always)]
pub(crate) fn pair_index(low: Cell, high: Cell) -> usize {
    usize::from(high) * usize::from(high).wrapping_sub(1) / 2 + usize::from(low)
}

/// The [`pair_index`] of the two lowest of these cells.
#[inline(always)]
pub(crate) fn first_pair(cells: Cells) -> usize {
    pair_index(cells.first(), cells.without_first().first())
}
