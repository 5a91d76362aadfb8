//! The tiles of a tray under search.

use crate::search::{Action, Word};

/// Room for the cells of any tray. An index that is masked with `CELLS - 1` needs no check.
pub(super) const CELLS: usize = 32;

/// The tile on each cell.
pub(super) type Tiles = [u8; CELLS];

/// A position of a tray, as [another crate's heuristic](crate::Heuristic) sees it.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub(super) tiles: Tiles,
    pub(super) cells: usize,
}

impl Position {
    /// The tile on each cell, row by row, with 0 for the blank.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.cells]
    }

    /// The action of sliding the tile on this cell into the blank.
    pub fn slide_action(&self, cell: usize) -> Action {
        slide_action(self.tiles[cell], cell, super::tray::blank(&self.tiles))
    }
}

/// A move is known by the tile and its way.
#[inline(always)]
pub(super) fn slide_action(tile: u8, from: usize, to: usize) -> Action {
    u32::from_le_bytes([tile, from.wrapping_sub(to) as u8, 0, 0])
}

/// The tiles in four bits each, or five on the largest tray.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Packed<const SIDE: usize>(u128);

impl<const SIDE: usize> Packed<SIDE> {
    const BITS: usize = if SIDE <= 4 { 4 } else { 5 };
    pub const KEY_WORDS: usize = if SIDE <= 4 { 2 } else { 4 };

    pub fn new(tiles: &[u8]) -> Self {
        Self(tiles[..SIDE * SIDE].iter().rev().fold(0, |bits, &tile| bits << Self::BITS | u128::from(tile)))
    }

    #[inline(always)]
    pub fn tiles(self) -> Tiles {
        let tile = |cell: usize| (self.0 >> (cell * Self::BITS)) as u8 & ((1 << Self::BITS) - 1);
        std::array::from_fn(|cell| if cell < SIDE * SIDE { tile(cell) } else { u8::MAX })
    }

    pub fn position(self) -> Position {
        Position { tiles: self.tiles(), cells: SIDE * SIDE }
    }

    /// After `tile` has slid from one cell to the blank.
    #[inline(always)]
    pub fn slid(self, tile: u8, from: usize, to: usize) -> Self {
        let (from, to) = (from * Self::BITS, to * Self::BITS);
        // Half the width is a single instruction.
        let change = if SIDE <= 4 {
            (u64::from(tile) << from | u64::from(tile) << to).into()
        } else {
            u128::from(tile) << from | u128::from(tile) << to
        };
        Self(self.0 ^ change)
    }

    #[inline(always)]
    pub fn write(self, key: &mut [Word]) {
        (0..Self::KEY_WORDS).for_each(|word| key[word] = (self.0 >> (32 * word)) as Word);
    }

    #[inline(always)]
    pub fn read(key: &[Word]) -> Self {
        Self((0..Self::KEY_WORDS).fold(0, |bits, word| bits | u128::from(key[word]) << (32 * word)))
    }
}

/// Up to four cells in one word, each as its number plus one, so that a list is iterated in a register.
#[derive(Clone, Copy, Default)]
pub(super) struct CellList(u32);

impl CellList {
    /// The cells beside one but for `except`, in the order up, left, right, down. Korf's counts depend on that order.
    pub const fn beside(side: usize, cell: usize, except: usize) -> Self {
        let (mut list, mut other) = (0, side * side);
        while other > 0 {
            other -= 1;
            if super::tray::steps(side, cell, other) == 1 && other != except {
                list = list << 8 | (other as u32 + 1);
            }
        }
        Self(list)
    }

    /// By the blank's cell and the one that it came from: where it may go. From its own cell, it may go anywhere.
    pub const fn table(side: usize) -> [[Self; CELLS]; CELLS] {
        let (mut table, mut pair) = ([[Self(0); CELLS]; CELLS], 0);
        while pair < side.pow(4) {
            let (cell, previous) = (pair / (side * side), pair % (side * side));
            table[cell][previous] = Self::beside(side, cell, previous);
            pair += 1;
        }
        table
    }
}

impl Iterator for CellList {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let list = self.0;
        self.0 >>= 8;
        (list != 0).then(|| list.wrapping_sub(1) as usize % CELLS)
    }
}
