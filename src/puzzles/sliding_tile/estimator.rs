//! What a tray's heuristics have in common: each is worked out once, and then follows the moves.

use super::position::{CellList, Tiles};
use crate::search::Cost;

/// Every estimator here is admissible and consistent.
pub(super) trait Estimator: Clone + Send + Sync + 'static {
    /// What it keeps of a position.
    type Memo: Copy;

    fn of(&self, tiles: &Tiles) -> Self::Memo;

    /// After the tile on `from` slides to the blank on `to`. `tiles` is the position before.
    fn after(&self, memo: &Self::Memo, tiles: &Tiles, from: usize, to: usize) -> Self::Memo;

    /// Starts loading what [`after`](Self::after) will read, so that the waits of several moves overlap.
    #[inline(always)]
    fn prefetch(&self, _memo: &Self::Memo, _tiles: &Tiles, _from: CellList, _to: usize) {}

    fn estimate(memo: &Self::Memo) -> Cost;
}

#[derive(Clone)]
pub(super) struct Blind;

impl Estimator for Blind {
    type Memo = ();

    fn of(&self, _: &Tiles) {}

    fn after(&self, (): &(), _: &Tiles, _: usize, _: usize) {}

    fn estimate((): &()) -> Cost {
        0
    }
}
