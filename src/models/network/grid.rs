//! Which cells lie around which. A convolution reads only floor, so walls cost it nothing.

use rustc_hash::FxHashMap;

/// By tap, the cell that it reads. The number after the last cell is a wall.
pub(crate) type Neighbours = [u16; 9];

/// The rows and columns from a cell to its taps. A layer without corners has the first five.
pub(super) const TAPS: [[i32; 2]; 9] =
    [[0, 0], [-1, 0], [0, -1], [0, 1], [1, 0], [-1, -1], [-1, 1], [1, -1], [1, 1]];

/// The turns and mirror images of a grid.
pub(crate) const SYMMETRIES: usize = 8;

#[derive(Debug, Default)]
pub(crate) struct Grid {
    /// Row and column.
    pub cells: Vec<[u16; 2]>,
    pub neighbours: Vec<Neighbours>,
}

impl Grid {
    pub fn new(cells: Vec<[u16; 2]>) -> Self {
        let places: FxHashMap<_, u16> = cells.iter().map(|cell| cell.map(i32::from)).zip(0..).collect();
        let around = |cell: &[u16; 2]| {
            let [row, column] = cell.map(i32::from);
            TAPS.map(|[down, right]| {
                places.get(&[row + down, column + right]).map_or(cells.len() as u16, |&at| at)
            })
        };
        Self { neighbours: cells.iter().map(around).collect(), cells }
    }

    /// The neighbours in one of the [`SYMMETRIES`], of which 0 is the grid as it is.
    pub fn turned(&self, symmetry: usize) -> Vec<Neighbours> {
        let sign = |bit: usize| if symmetry & bit == 0 { 1 } else { -1 };
        let taps = TAPS.map(|[down, right]| {
            let (down, right) = (down * sign(1), right * sign(2));
            tap_at(if symmetry & 4 == 0 { [down, right] } else { [right, down] })
        });
        self.neighbours.iter().map(|around| taps.map(|tap| around[tap])).collect()
    }
}

/// The tap that leads back.
pub(super) fn opposite(tap: usize) -> usize {
    tap_at(TAPS[tap].map(|step| -step))
}

fn tap_at(offset: [i32; 2]) -> usize {
    TAPS.iter().position(|&tap| tap == offset).unwrap_or(0)
}
