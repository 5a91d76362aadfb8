//! Which tiles go together, and the ways to turn a tray so that its goal fits the tables.

use crate::puzzles::sliding_tile::position::CELLS;
use crate::puzzles::sliding_tile::settings::Tables;
use crate::puzzles::sliding_tile::tray::Tray;

/// Some of a tray's tiles, numbered in the order of their homes.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub side: usize,
    /// Their homes, a bit for each cell.
    pub homes: u32,
    /// The blank's home.
    pub blank: usize,
}

impl Pattern {
    /// Patterns that have each tile once, on the turned tray.
    pub fn all(tray: &Tray, size: Tables) -> Vec<Self> {
        let (side, home) = (tray.side(), tray.homes()[0]);
        // Each cell's pattern, for a blank whose home is the corner.
        let drawing = match (side, size) {
            (3, Tables::Small) => ".aa baa bbb",
            (3, _) => ".aa aaa aaa",
            (4, Tables::Small) => ".aaa bbaa bbcc bccc",
            (4, Tables::Medium) => ".aaa aaaa cbbb bbbb",
            (4, Tables::Large) => ".aaa aaaa bbbb bbbb",
            (_, Tables::Small) => ".aabb aadbb ccddd ccfff eeeef",
            _ => ".aabb aaabb ccabb ccddd ccddd",
        };
        let (mut letters, blank): (Vec<_>, _) =
            (drawing.replace(' ', "").into_bytes(), turnings(side, home)[0][home].into());
        letters.swap(0, blank);
        let homes =
            |letter| letters.iter().rev().fold(0, |homes, &own| homes << 1 | u32::from(own == letter));
        (b'a'..).map(homes).take_while(|&homes| homes != 0).map(|homes| Self { side, homes, blank }).collect()
    }

    pub fn tiles(&self) -> usize {
        self.homes.count_ones() as usize
    }

    /// The number of the tile whose home is this cell, if it is one of the pattern's.
    pub fn number_of(&self, home: usize) -> Option<u8> {
        (self.homes >> home & 1 == 1).then(|| (self.homes & ((1 << home) - 1)).count_ones() as u8)
    }

    pub fn name(&self) -> String {
        let homes: Vec<_> =
            (0..CELLS).filter(|&home| self.number_of(home).is_some()).map(|home| home.to_string()).collect();
        format!("sliding-tile-{0}x{0}-blank-{1}-tiles-{2}", self.side, self.blank, homes.join("."))
    }
}

/// The first and the last of the square's symmetries that take `blank` to the lowest cell, each as a map of cells.
pub(super) fn turnings(side: usize, blank: usize) -> [[u8; CELLS]; 2] {
    let turn = |symmetry: usize, cell: usize| {
        let flip = |bit: usize, place: usize| if symmetry >> bit & 1 == 1 { side - 1 - place } else { place };
        let (row, column) = (flip(0, cell / side), flip(1, cell % side));
        (if symmetry < 4 { row * side + column } else { column * side + row }) as u8
    };
    let lowest = (0..8).map(|symmetry| turn(symmetry, blank)).min();
    let fitting: Vec<_> = (0..8).filter(|&symmetry| Some(turn(symmetry, blank)) == lowest).collect();
    [fitting[0], fitting[fitting.len() - 1]]
        .map(|symmetry| std::array::from_fn(|cell| turn(symmetry, cell % (side * side))))
}
