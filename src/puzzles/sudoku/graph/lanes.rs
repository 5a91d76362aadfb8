//! Two sets of cells side by side in one vector register. An operation on it acts on every band alike.

use fearless_simd::prelude::*;
use fearless_simd::{u32x4, u32x8};

use crate::puzzles::sudoku::rules::{Band, Cells};

/// The three bands of one set and an empty lane, then those of the other.
pub(crate) type Lanes<S> = u32x8<S>;

/// [`Lanes`] in memory.
pub(crate) type TwoSets = [Band; 8];

#[inline(always)]
pub(crate) fn both<S: Simd>(simd: S, cells: Cells) -> Lanes<S> {
    Lanes::block_splat(u32x4::load_array(simd, cells.lanes()))
}

#[inline(always)]
pub(crate) fn first_set<S: Simd>(lanes: Lanes<S>) -> Cells {
    Cells::from_lanes(lanes.split().0.to_array())
}

/// The two sets, changed round.
#[inline(always)]
pub(crate) fn swapped<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    let (first, second) = lanes.split();
    second.combine(first)
}

/// In the place of each band, the one below it, and the top one for the bottom one.
#[inline(always)]
pub(crate) fn next_band<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    const BYTES: [u8; 16] = [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15];
    lanes.swizzle_dyn_within_blocks(bytemuck::cast::<_, [u8; 32]>([BYTES; 2]))
}

#[inline(always)]
pub(crate) fn any<S: Simd>(lanes: Lanes<S>) -> bool {
    lanes.simd_eq(0).any_false()
}
