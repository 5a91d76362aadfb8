//! The steps that each cell of a map allows, and the numbers that cells have as keys.

use super::direction::{Direction, Directions};
use crate::puzzles::grid::map::{Cell, Map};
use crate::search::Word;

/// Cells are numbered row by row.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    /// An odd number of cache lines of a table. Otherwise the cells of a column would crowd into a few of the cache's sets.
    row: u32,
}

impl Numbering {
    pub fn of(map: &Map) -> Self {
        Self { row: 16 * ((map.width() as u32).div_ceil(16) | 1) }
    }

    #[inline(always)]
    pub fn number(self, cell: Cell) -> Word {
        cell.y as u32 * self.row + cell.x as u32
    }

    #[inline(always)]
    pub fn cell(self, number: Word) -> Cell {
        Cell { x: (number % self.row) as i32, y: (number / self.row) as i32 }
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

    /// The steps from a cell that lead neither back to its neighbour `parent` nor to a cell that this can step to. The
    /// one step costs at most √2 and the two at least 2, so no shortest path takes the others.
    #[inline(always)]
    pub fn after(&self, parent: Cell, cell: Cell) -> Directions {
        let (ahead, beside) = (Direction::leaving(parent, cell), self.from(parent));
        // Each pair is a step from the cell and the parent's step to the same place, as turns from the way ahead.
        let twins: [(i8, i8); 4] = if ahead.is_diagonal() {
            [(3, 1), (-3, -1), (3, 1), (-3, -1)]
        } else {
            [(2, 1), (-2, -1), (3, 2), (-3, -2)]
        };
        let back = Directions::default().with(ahead.turned(4), true);
        self.from(cell).without(twins.into_iter().fold(back, |needless, (own, parents)| {
            needless.with(ahead.turned(own), beside.has(ahead.turned(parents)))
        }))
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
