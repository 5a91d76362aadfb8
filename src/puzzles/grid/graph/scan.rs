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

/// The cells at which a scan in one straight direction stops: jump points and blocked cells.
struct Lines {
    /// For 64 cells at a time, which are stops, and which of those are jump points. The lines of the map run in the
    /// direction, and each ends with a stop beyond the map.
    words: Vec<[u64; 2]>,
    /// Where a cell's bit lies: at a base, plus multiples of x and y.
    place: [i32; 3],
}

impl Lines {
    #[inline(always)]
    fn place(&self, cell: Cell) -> usize {
        let [base, per_column, per_row] = self.place;
        (base + per_column * cell.x + per_row * cell.y) as usize
    }

    /// The steps to the next stop, and whether that is a jump point.
    #[inline(always)]
    fn scan(&self, from: Cell) -> (i32, bool) {
        let place = self.place(from);
        let mut word = place / 64;
        let mut stops = self.words[word][0] & !1 << (place % 64);
        while stops == 0 {
            word += 1;
            stops = self.words[word][0];
        }
        let bit = stops.trailing_zeros() as usize;
        ((64 * word + bit - place) as i32, self.words[word][1] >> bit & 1 == 1)
    }
}

/// By straight direction.
pub(super) struct Stops([Lines; 4]);

impl Stops {
    pub fn new(map: &Map, steps: &Steps) -> Self {
        let (width, height) = (map.width(), map.height());
        let (row, column) = (width + 1, height + 1);
        let places = [[0, 1, row], [0, column, 1], [width - 1, -1, row], [height - 1, column, -1]];
        let words = || vec![[u64::MAX, 0]; (row * column) as usize / 64 + 1];
        let mut all = places.map(|place| Lines { words: words(), place });
        for cell in cells(map) {
            for (lines, ahead) in all.iter_mut().zip(Direction::STRAIGHT) {
                if steps.from(cell).has(ahead.turned(4)) {
                    let (place, is_jump_point) =
                        (lines.place(cell), turns(steps, cell, ahead) != Directions::default());
                    // It is no stop after all, or else a stop of the second kind.
                    lines.words[place / 64][usize::from(is_jump_point)] ^= 1 << (place % 64);
                }
            }
        }
        Self(all)
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|lines| size_of_val(&lines.words[..])).sum()
    }

    /// Calls `found` with each jump point that lies ahead of a cell in these directions. Returns the diagonal steps that it took.
    #[inline]
    pub fn jump(
        &self,
        steps: &Steps,
        from: Cell,
        directions: Directions,
        mut found: impl FnMut(Cell),
    ) -> usize {
        let mut taken = 0;
        for ahead in directions {
            if !ahead.is_diagonal() {
                self.look(from, ahead).into_iter().for_each(&mut found);
                continue;
            }
            let mut cell = from;
            while steps.from(cell).has(ahead) {
                (cell, taken) = (ahead.advance(cell, 1), taken + 1);
                self.look(cell, ahead.turned(-1)).into_iter().for_each(&mut found);
                self.look(cell, ahead.turned(1)).into_iter().for_each(&mut found);
            }
        }
        taken
    }

    /// The steps that can be taken from a cell in a straight direction.
    pub fn clearance(&self, from: Cell, ahead: Direction) -> i32 {
        let mut count = 0;
        loop {
            match self.0[ahead.number() / 2].scan(ahead.advance(from, count)) {
                (steps, true) => count += steps,
                (steps, false) => return count + steps - 1,
            }
        }
    }

    /// The next jump point in a straight direction, unless a wall comes first.
    #[inline(always)]
    fn look(&self, from: Cell, ahead: Direction) -> Option<Cell> {
        let (steps, is_jump_point) = self.0[ahead.number() / 2].scan(from);
        is_jump_point.then(|| ahead.advance(from, steps))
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
