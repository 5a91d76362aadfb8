//! A tray whose tiles slide in place.

use super::estimator::Estimator;
use super::position::{CELLS, CellList, Packed, Tiles};
use super::tray::blank;
use crate::search::{Cost, Cursor, Word};

pub(super) struct Sliding<E, const SIDE: usize> {
    pub tiles: Tiles,
    pub goal: Tiles,
    pub estimator: E,
}

#[derive(Clone, Copy)]
pub(super) struct Frame<Memo> {
    blank: u8,
    /// Where the blank may go: not back where it came from.
    moves: CellList,
    memo: Memo,
}

impl<E: Estimator, const SIDE: usize> Sliding<E, SIDE> {
    const MOVES: &[[CellList; CELLS]; CELLS] = &CellList::table(SIDE);

    /// Where a blank on this cell may go.
    #[inline(always)]
    pub fn beside(cell: usize) -> CellList {
        Self::MOVES[cell % CELLS][cell % CELLS]
    }
}

impl<E: Estimator, const SIDE: usize> Cursor for Sliding<E, SIDE> {
    type Frame = Frame<E::Memo>;
    /// The cell that the blank goes to.
    type Move = usize;

    fn start(&self) -> Self::Frame {
        let blank = blank(&self.tiles);
        Frame { blank: blank as u8, moves: Self::beside(blank), memo: self.estimator.of(&self.tiles) }
    }

    #[inline(always)]
    fn moves(&self, here: &Self::Frame) -> impl Iterator<Item = usize> + use<E, SIDE> {
        self.estimator.prefetch(&here.memo, &self.tiles, here.moves, usize::from(here.blank) % CELLS);
        here.moves
    }

    #[inline(always)]
    fn look(&self, here: &Self::Frame, cell: usize) -> Option<(Self::Frame, Cost, Cost)> {
        let blank = usize::from(here.blank) % CELLS;
        let memo = self.estimator.after(&here.memo, &self.tiles, cell, blank);
        Some((Frame { blank: cell as u8, moves: Self::MOVES[cell][blank], memo }, 1, E::estimate(&memo)))
    }

    #[inline(always)]
    fn make(&mut self, from: &Self::Frame, cell: usize) {
        self.tiles[usize::from(from.blank) % CELLS] = std::mem::take(&mut self.tiles[cell]);
    }

    #[inline(always)]
    fn unmake(&mut self, from: &Self::Frame, cell: usize) {
        self.tiles[cell] = std::mem::take(&mut self.tiles[usize::from(from.blank) % CELLS]);
    }

    fn is_goal(&self, _: &Self::Frame) -> bool {
        self.tiles == self.goal
    }

    fn pack(&self, _: &Self::Frame, key: &mut [Word]) {
        Packed::<SIDE>::new(&self.tiles).write(key);
    }
}
