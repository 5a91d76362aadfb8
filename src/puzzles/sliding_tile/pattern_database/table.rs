//! The layout of one pattern's table, and a lookup in it.
//!
//! A *zone* is a set of cells for the tiles, with one of the regions of free cells that they leave. The
//! table has three parts: for each set, its zones; for each zone, the fewest moves over all orders; and for
//! each zone and order, four bits for how many pairs of moves it takes beyond those.
//!
//! Pairs, since every move takes a tile to the other colour of a chessboard, so the set fixes the parity. More
//! than 15 pairs count as 15. That keeps the table consistent, as the least of two consistent counts is.

use std::sync::Arc;

use super::patterns::Pattern;
use super::placing::{BINOMIALS, FACTORIALS, set_rank};
use crate::search::{Block, prefetch};

/// Of the layout and the content.
pub(super) const VERSION: u32 = 1;

pub(super) const MOST_PAIRS: u8 = 15;

/// The zones of one set: the number of its first, and in three bits for each cell, which one that cell is in.
#[derive(Clone, Copy, Default)]
pub(super) struct Zones(u128);

impl Zones {
    const FIRST: usize = 96;
    const BYTES: usize = size_of::<Self>();

    /// `regions` are sets of cells, 8 at most, and `first` is the number of the first.
    pub fn new(first: usize, regions: &[u32]) -> Self {
        let cells = |(index, region): (u128, &u32)| {
            (0..32).filter(|cell| region >> cell & 1 == 1).map(|cell| index << (3 * cell)).sum::<u128>()
        };
        Self((first as u128) << Self::FIRST | (0..).zip(regions).map(cells).sum::<u128>())
    }

    #[inline(always)]
    pub fn of(self, blank: usize) -> usize {
        (self.0 >> Self::FIRST) as usize + ((self.0 >> (3 * blank)) as usize & 7)
    }
}

/// Where the parts of a table begin, in bytes.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub least_moves: usize,
    pub pairs: usize,
    /// Of one zone's pairs.
    pub stride: usize,
}

impl Layout {
    /// The zones are not known without listing them, so the second part has room for the most that there can be.
    pub fn new(pattern: &Pattern) -> Self {
        let sets = BINOMIALS[pattern.tiles()][pattern.side.pow(2)] as usize;
        let least_moves = sets * Zones::BYTES;
        Self {
            least_moves,
            pairs: least_moves + 8 * sets,
            stride: usize::from(FACTORIALS[pattern.tiles()]).div_ceil(2),
        }
    }

    pub fn write_zones(zones: &[Zones], bytes: &mut [u8]) {
        bytes
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(zones)
            .for_each(|(bytes, zones)| *bytes = zones.0.to_ne_bytes());
    }
}

#[derive(Clone)]
pub(super) struct Table {
    words: Arc<Block>,
    layout: Layout,
}

impl Table {
    pub fn new(pattern: &Pattern, words: Arc<Block>) -> Self {
        Self { words, layout: Layout::new(pattern) }
    }

    /// The fewest moves of tiles that are on these cells in the order of this rank.
    #[inline(always)]
    pub fn moves(&self, cells: u32, blank: usize, order: u16) -> u8 {
        let bytes: &[u8] = bytemuck::cast_slice(&self.words);
        let (zone, place) = self.locate(bytes, cells, blank, order);
        bytes[self.layout.least_moves + zone] + 2 * (bytes[place] >> (order % 2 * 4) & MOST_PAIRS)
    }

    #[inline(always)]
    pub fn prefetch(&self, cells: u32, blank: usize, order: u16) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.words);
        prefetch(&bytes[self.locate(bytes, cells, blank, order).1]);
    }

    /// The zone, and the byte that has the order's pairs.
    #[inline(always)]
    fn locate(&self, bytes: &[u8], cells: u32, blank: usize, order: u16) -> (usize, usize) {
        let zone = Zones(u128::from_ne_bytes(bytes.as_chunks().0[set_rank(cells)])).of(blank);
        (zone, self.layout.pairs + zone * self.layout.stride + usize::from(order / 2))
    }
}
