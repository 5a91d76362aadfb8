//! Makes a puzzle with one solution and a given number of blanks.
//!
//! A seed must give the same puzzle for ever. So the solver is only ever asked whether a solution is unique,
//! which no tuning can change, and effort is counted in swaps rather than in search.

use crate::puzzles::dice::Dice;
use crate::puzzles::sudoku::graph::board::Board;
use crate::puzzles::sudoku::graph::solutions::solutions;
use crate::puzzles::sudoku::rules::{BLANK, Cell, Cells, Grid};

/// The swaps to try on one full grid before starting again with another.
const SWAPS: usize = 300;

/// The full grids to try.
const RESTARTS: usize = 50;

/// A puzzle with this many blanks or, if the effort runs out, the one that came nearest.
pub(crate) fn puzzle(blanks: u32, dice: &mut Dice) -> Grid {
    let mut best = (0, Grid::EMPTY);
    for _ in 0..RESTARTS {
        let mut carving = Carving::new(full_grid(dice), 81 - blanks);
        carving.carve(dice);
        for _ in 0..SWAPS {
            if !carving.is_done() && carving.swap(dice) {
                carving.carve(dice);
            }
        }
        if 81 - carving.clues.len() > best.0 {
            best = (81 - carving.clues.len(), carving.solution.only(carving.clues));
        }
        if carving.is_done() {
            break;
        }
    }
    best.1
}

/// Backtracking, row by row, with the digits shuffled at each cell.
pub(crate) fn full_grid(dice: &mut Dice) -> Grid {
    fn fill(grid: &mut Grid, cell: Cell, dice: &mut Dice) -> bool {
        let is_free = |digit: &u8| cell.peers().iter().all(|peer| grid[peer] != *digit);
        for digit in dice.shuffled((1..=9).filter(is_free)) {
            grid[cell] = digit;
            if cell.0 == 80 || fill(grid, Cell(cell.0 + 1), dice) {
                return true;
            }
        }
        grid[cell] = BLANK;
        false
    }
    let mut grid = Grid::EMPTY;
    fill(&mut grid, Cell(0), dice);
    grid
}

/// Clues that have one solution.
struct Carving {
    solution: Grid,
    clues: Cells,
    wanted: u32,
    /// For each other solution met so far, the cells where it differs. Clues that miss all of those cells
    /// allow it, which settles most questions without a search.
    rivals: Vec<Cells>,
}

impl Carving {
    fn new(solution: Grid, wanted: u32) -> Self {
        Self { solution, clues: Cells::ALL, wanted, rivals: Vec::new() }
    }

    fn is_done(&self) -> bool {
        self.clues.len() <= self.wanted
    }

    /// Blanks each clue that can be spared, in random order.
    fn carve(&mut self, dice: &mut Dice) {
        for clue in dice.shuffled(self.clues.iter()) {
            if !self.is_done() {
                self.exchange(clue, Cells::NONE);
            }
        }
    }

    /// Trades a random clue for a blank, if any will do.
    fn swap(&mut self, dice: &mut Dice) -> bool {
        let clue = dice.pick(&self.clues.iter().collect::<Vec<_>>());
        let blanks = dice.shuffled((Cells::ALL - self.clues).iter());
        let kept = self.clues - Cells::of(clue);
        // Only a saving: `exchange` would refuse the blanks that this leaves out.
        let allowed = self.rivals.iter().filter(|&&rival| (rival & kept).is_empty());
        let useful = allowed.fold(Cells::ALL, |useful, &rival| useful & rival);
        let mut blanks = blanks.into_iter().map(Cells::of).filter(|&blank| !(blank & useful).is_empty());
        blanks.any(|blank| self.exchange(clue, blank))
    }

    /// Drops one clue and adds others, unless that would allow a second solution.
    fn exchange(&mut self, dropped: Cell, added: Cells) -> bool {
        let clues = (self.clues - Cells::of(dropped)) | added;
        if self.rivals.iter().any(|&rival| (rival & clues).is_empty()) {
            return false;
        }
        // The old clues had one solution, so any other differs in the dropped cell.
        let mut board = Board::new(&self.solution.only(clues));
        board.forbid(dropped, self.solution[dropped]);
        match solutions(board).next().map(|rival| rival.grid()) {
            Some(rival) => {
                self.rivals.push(Cell::all().filter(|&cell| rival[cell] != self.solution[cell]).collect())
            }
            None => self.clues = clues,
        }
        self.clues == clues
    }
}
