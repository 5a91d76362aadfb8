//! Manhattan distance: each tile's steps from home. A move changes one tile's by exactly 1.
//!
//! For heavy tiles each step counts as what it costs, so a move changes that sum by exactly its cost.

use super::estimator::Estimator;
use super::position::{CELLS, Tiles};
use super::tray::{Tray, steps};
use crate::search::Cost;

#[derive(Clone)]
pub(super) struct Manhattan<const SIDE: usize> {
    /// By tile and cell. The blank's are 0.
    steps: [[u8; CELLS]; CELLS],
}

impl<const SIDE: usize> Manhattan<SIDE> {
    pub fn new(tray: &Tray) -> Self {
        let mut table = [[0; CELLS]; CELLS];
        for (row, home) in table.iter_mut().zip(tray.homes()).skip(1) {
            *row = std::array::from_fn(|cell| steps(SIDE, cell, home) as u8);
        }
        Self { steps: table }
    }
}

impl<const SIDE: usize> Estimator for Manhattan<SIDE> {
    /// At most 8 steps for each of 24 tiles.
    type Memo = u8;

    #[inline(always)]
    fn of(&self, tiles: &Tiles) -> u8 {
        (0..SIDE * SIDE).map(|cell| self.steps[usize::from(tiles[cell]) % CELLS][cell]).sum()
    }

    #[inline(always)]
    fn after(&self, sum: &u8, tiles: &Tiles, from: usize, to: usize) -> u8 {
        let steps = &self.steps[usize::from(tiles[from]) % CELLS];
        sum + steps[to] - steps[from]
    }

    #[inline(always)]
    fn estimate(&sum: &u8) -> Cost {
        sum.into()
    }
}

#[derive(Clone)]
pub(super) struct WeightedManhattan<const SIDE: usize>(pub Manhattan<SIDE>);

impl<const SIDE: usize> WeightedManhattan<SIDE> {
    #[inline(always)]
    fn cost_home(&self, tile: u8, cell: usize) -> Cost {
        Cost::from(tile) * Cost::from(self.0.steps[usize::from(tile) % CELLS][cell])
    }
}

impl<const SIDE: usize> Estimator for WeightedManhattan<SIDE> {
    type Memo = Cost;

    #[inline(always)]
    fn of(&self, tiles: &Tiles) -> Cost {
        (0..SIDE * SIDE).map(|cell| self.cost_home(tiles[cell], cell)).sum()
    }

    #[inline(always)]
    fn after(&self, sum: &Cost, tiles: &Tiles, from: usize, to: usize) -> Cost {
        sum + self.cost_home(tiles[from], to) - self.cost_home(tiles[from], from)
    }

    #[inline(always)]
    fn estimate(&sum: &Cost) -> Cost {
        sum
    }
}
