//! Sets of a level's cells. The search is compiled for a few sizes, so small levels pay nothing for large ones.

use std::array::from_fn;

use crate::puzzles::sets::set_operator;

/// One of the squares that the player could reach without the boxes, as [`Floor`](super::floor::Floor) numbers them.
pub(crate) type Cell = u16;

/// A bit for each of 64 × `W` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cells<const W: usize>(pub [u64; W]);

impl<const W: usize> Cells<W> {
    pub const NONE: Self = Self([0; W]);

    #[inline(always)]
    pub fn has(&self, cell: Cell) -> bool {
        self.0[usize::from(cell / 64) % W] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell / 64) % W] |= 1 << (cell % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell / 64) % W] &= !(1 << (cell % 64));
    }

    #[inline(always)]
    pub fn any(&self) -> bool {
        self.0.iter().any(|&word| word != 0)
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Lowest first.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros();
            word &= word - 1;
            Some(64 * index as Cell + bit as Cell)
        })
    }

    /// The lowest, or 0 if there is none.
    #[inline(always)]
    pub fn first(self) -> Cell {
        self.iter().next().unwrap_or(0)
    }
}

impl<const W: usize> FromIterator<Cell> for Cells<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

set_operator!(Cells<W>, BitAnd::bitand, |a, b| from_fn(|word| a[word] & b[word]));
set_operator!(Cells<W>, BitOr::bitor, |a, b| from_fn(|word| a[word] | b[word]));
set_operator!(Cells<W>, Sub::sub, |a, b| from_fn(|word| a[word] & !b[word]));
