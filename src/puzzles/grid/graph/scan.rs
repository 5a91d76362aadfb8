//! Jump point search (Harabor and Grastien, 2011), with their scans by blocks and without stops on diagonals (2014).
//!
//! Of the shortest paths, take the one that is straight the latest: compared from the goal back, it has a straight step
//! where another first has a diagonal. After a straight step it turns only at a *jump point*, a cell with a free cell
//! beside it and a wall behind that one, and only to that side:
//!
//! ```text
//!   # ↑ ↗
//!   → * →
//! ```
//!
//! Any other turn could be cut short, or its diagonal be taken a step sooner. That holds after every cheapest path to the
//! cell, so it does not matter which of them a search keeps. Nor does the path turn from one diagonal to another.
//! So from a jump point it goes diagonally, then straight, to the next jump point or the goal.

use super::direction::{Direction, Directions};
use super::steps::{Steps, cells};
use crate::puzzles::grid::map::{Cell, Map};

/// For each straight direction, the cells at which a scan that way stops: jump points and blocked cells.
pub(super) struct Stops {
    /// Lines of bits that run in the direction. Each ends with a stop beyond the map.
    lines: [Vec<u64>; 4],
    /// Where a cell's bit lies, as a sum of a base and multiples of x and y.
    places: [[i32; 3]; 4],
}

impl Stops {
    pub fn new(map: &Map, steps: &Steps) -> Self {
        let (width, height) = (map.width(), map.height());
        let (row, column) = (width + 1, height + 1);
        let places = [[0, 1, row], [0, column, 1], [width - 1, -1, row], [height - 1, column, -1]];
        let lines = std::array::from_fn(|_| vec![u64::MAX; (row * column) as usize / 64 + 1]);
        let mut stops = Self { lines, places };
        for cell in cells(map) {
            for ahead in Direction::STRAIGHT {
                let is_entered = steps.from(cell).has(ahead.turned(4));
                if is_entered && turns(steps, cell, ahead) == Directions::default() {
                    let place = stops.place(cell, ahead);
                    stops.lines[ahead.number() / 2][place / 64] ^= 1 << (place % 64);
                }
            }
        }
        stops
    }

    pub fn bytes(&self) -> usize {
        self.lines.iter().map(|bits| size_of_val(&bits[..])).sum()
    }

    /// Calls `found` with each jump point that lies ahead of a cell in these directions.
    #[inline]
    pub fn jump(&self, steps: &Steps, from: Cell, directions: Directions, mut found: impl FnMut(Cell)) {
        let mut look = |from, ahead: Direction| {
            let last = ahead.advance(from, self.run(from, ahead));
            if steps.from(last).has(ahead) {
                found(ahead.advance(last, 1));
            }
        };
        for ahead in directions {
            if !ahead.is_diagonal() {
                look(from, ahead);
                continue;
            }
            let mut cell = from;
            while steps.from(cell).has(ahead) {
                cell = ahead.advance(cell, 1);
                look(cell, ahead.turned(-1));
                look(cell, ahead.turned(1));
            }
        }
    }

    /// The steps that can be taken from a cell in a straight direction.
    pub fn clearance(&self, steps: &Steps, from: Cell, ahead: Direction) -> i32 {
        let mut count = self.run(from, ahead);
        while steps.from(ahead.advance(from, count)).has(ahead) {
            count += 1 + self.run(ahead.advance(from, count + 1), ahead);
        }
        count
    }

    /// The cells between this one and the next stop. It reads 64 at a time.
    #[inline(always)]
    fn run(&self, from: Cell, ahead: Direction) -> i32 {
        let (bits, first) = (&self.lines[ahead.number() / 2], self.place(from, ahead) + 1);
        let (mut word, mut stops) = (first / 64, bits[first / 64] & u64::MAX << (first % 64));
        while stops == 0 {
            word += 1;
            stops = bits[word];
        }
        (64 * word + stops.trailing_zeros() as usize - first) as i32
    }

    #[inline(always)]
    fn place(&self, cell: Cell, ahead: Direction) -> usize {
        let [base, per_column, per_row] = self.places[ahead.number() / 2];
        (base + per_column * cell.x + per_row * cell.y) as usize
    }
}

/// The turns that a path may take at a cell that it has entered by a straight step. Only a jump point has any.
#[inline]
pub(super) fn turns(steps: &Steps, cell: Cell, ahead: Direction) -> Directions {
    let legal = steps.from(cell);
    [-1, 1].into_iter().fold(Directions::default(), |turns, side| {
        // The cells behind and beside are free, so only a wall between them can bar that diagonal.
        let is_forced = legal.has(ahead.turned(2 * side)) && !legal.has(ahead.turned(3 * side));
        turns.with(ahead.turned(side), is_forced).with(ahead.turned(2 * side), is_forced)
    })
}
