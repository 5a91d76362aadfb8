//! The steps that each cell of a map allows, and the numbers that cells have as keys.

use super::direction::{Direction, Directions};
use crate::puzzles::grid::map::{Cell, Map};
use crate::search::Word;

/// Cells are numbered row by row.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    /// An odd number of cache lines of a table. Otherwise the cells of a column would crowd into a few of the cache's sets.
    row: u32,
    /// 2⁴⁰ over that, rounded up. It divides every number of a map exactly.
    reciprocal: u64,
}

impl Numbering {
    pub fn of(map: &Map) -> Self {
        let row = 16 * ((map.width() as u32).div_ceil(16) | 1);
        Self { row, reciprocal: (1_u64 << 40).div_ceil(row.into()) }
    }

    #[inline(always)]
    pub fn number(self, cell: Cell) -> Word {
        cell.y as u32 * self.row + cell.x as u32
    }

    #[inline(always)]
    pub fn cell(self, number: Word) -> Cell {
        let y = ((u64::from(number) * self.reciprocal) >> 40) as u32;
        Cell { x: (number - y * self.row) as i32, y: y as i32 }
    }
}

pub(super) struct Steps {
    pub numbering: Numbering,
    /// By number. A blocked cell has none.
    legal: Vec<Directions>,
}

impl Steps {
    pub fn new(map: &Map) -> Self {
        let numbering = Numbering::of(map);
        let mut legal = vec![Directions::default(); numbering.row as usize * map.height() as usize];
        for cell in cells(map).filter(|&cell| map.is_free(cell)) {
            let is_free = |direction: Direction| map.is_free(direction.advance(cell, 1));
            let free =
                Directions::ALL.fold(Directions::default(), |free, way| free.with(way, is_free(way))).0;
            const STRAIGHT: u8 = 0b0101_0101;
            legal[numbering.number(cell) as usize] =
                Directions(free & (STRAIGHT | free.rotate_left(1) & free.rotate_right(1)));
        }
        Self { numbering, legal }
    }

    #[inline(always)]
    pub fn from(&self, cell: Cell) -> Directions {
        self.legal[self.numbering.number(cell) as usize]
    }

    /// The steps from a cell, less those to which its neighbour `parent` has a cheaper way. No shortest path takes them.
    #[inline(always)]
    pub fn after(&self, parent: Cell, cell: Cell) -> Directions {
        let ahead = Direction::leaving(parent, cell);
        // The bits are turns from the way ahead. After a diagonal step, any of 90° or more is a detour. After a straight
        // one it is so if the parent can step to the same cell, which is by a turn of 45° less.
        let parents = self.from(parent).0.rotate_right(ahead.number() as u32);
        let behind_straight = 0b0001_0000 | (parents & 0b0000_0110) << 1 | (parents & 0b1100_0000) >> 1;
        let needless: u8 = if ahead.is_diagonal() { 0b0111_1100 } else { behind_straight };
        self.from(cell).without(Directions(needless.rotate_left(ahead.number() as u32)))
    }

    /// One more than the highest number.
    pub fn numbers(&self) -> usize {
        self.legal.len()
    }
}

pub(super) fn cells(map: &Map) -> impl Iterator<Item = Cell> + use<> {
    let width = map.width();
    (0..map.height()).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
}
