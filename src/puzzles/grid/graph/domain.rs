//! A query as a graph, of all cells or of jump points.

use std::sync::Arc;

use super::direction::Direction;
use super::jumps::{Jumps, unpack};
use super::steps::Steps;
use crate::puzzles::grid::map::Cell;
use crate::puzzles::grid::units::Units;
use crate::search::{Action, Cost, Domain, Guarantees, Moves, Word, fail};

/// The most by which a length may differ from the true one. Scenarios round theirs by more.
const TOLERANCE: f64 = 0.004;

pub(super) struct Graph {
    pub(super) steps: Arc<Steps>,
    /// With the straight steps that lead to the goal in each direction.
    pub(super) jumps: Option<(Arc<Jumps>, [i32; 4])>,
    pub(super) start: Cell,
    pub(super) goal: Cell,
    pub(super) units: Units,
    /// Those that the estimate counts in.
    pub(super) estimated: Units,
}

impl Graph {
    pub(super) fn steps_to_go(&self, cell: &Cell) -> Option<Cost> {
        Some(cell.x.abs_diff(self.goal.x).max(cell.y.abs_diff(self.goal.y)))
    }

    /// Whether diagonal and then straight steps lead from a cell to the goal.
    #[inline(always)]
    fn sees_goal(&self, from: Cell, approaches: &[i32; 4]) -> bool {
        let (diagonal, straight) = leg(from, self.goal);
        straight <= approaches[Direction::arriving(from, self.goal).number() / 2] && {
            let ahead = Direction::leaving(from, self.goal);
            (0..diagonal).all(|step| self.steps.from(ahead.advance(from, step)).has(ahead))
        }
    }
}

/// The diagonal and the straight steps between two cells.
#[inline(always)]
fn leg(from: Cell, to: Cell) -> (i32, i32) {
    let (across, down) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    (across.min(down), (across - down).abs())
}

impl Domain for Graph {
    type State = Cell;

    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE.solvability(true).shortest(true).admissible(true).consistent(true)
    }

    #[inline(always)]
    fn key_words(&self) -> usize {
        1
    }

    #[inline(always)]
    fn pack(&self, cell: &Cell, key: &mut [Word]) {
        key[0] = self.steps.numbering.number(*cell);
    }

    #[inline(always)]
    fn unpack(&self, key: &[Word]) -> Cell {
        self.steps.numbering.cell(key[0])
    }

    fn start(&self) -> Cell {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, cell: &Cell) -> bool {
        *cell == self.goal
    }

    #[inline]
    fn successors(&self, &cell: &Cell, moves: &mut Moves<'_, Self>) {
        let parent = moves.parent();
        let Some((jumps, approaches)) = &self.jumps else {
            for ahead in parent.map_or_else(|| self.steps.from(cell), |parent| self.steps.after(parent, cell))
            {
                let (to, cost) = (
                    ahead.advance(cell, 1),
                    if ahead.is_diagonal() { self.units.diagonal } else { self.units.straight },
                );
                moves.by(ahead.number() as Action).add_estimated(
                    &to,
                    cost,
                    self.estimated.octile(to, self.goal),
                );
            }
            return;
        };
        if self.sees_goal(cell, approaches) {
            // No other way there is shorter.
            return moves.add_estimated(&self.goal, self.units.octile(cell, self.goal), 0);
        }
        for to in jumps.after(&self.steps, parent, cell).iter().copied().map(unpack) {
            moves.add_estimated(&to, self.units.octile(cell, to), self.estimated.octile(to, self.goal));
        }
    }

    fn estimate(&self, cell: &Cell) -> Option<Cost> {
        Some(self.estimated.octile(*cell, self.goal))
    }

    fn solution(&self, path: &[Cell]) -> String {
        let (mut text, mut heading, mut diagonals) = (String::with_capacity(256), None, 0);
        let mut write = |cell: Cell| {
            let mut digits = itoa::Buffer::new();
            text += digits.format(cell.x);
            text.push(',');
            text += digits.format(cell.y);
            text.push(' ');
        };
        for &[from, to] in path.array_windows() {
            let (diagonal, _) = leg(from, to);
            let bend = Direction::leaving(from, to).advance(from, diagonal);
            diagonals += diagonal as u32;
            for (from, to) in [(from, bend), (bend, to)].into_iter().filter(|(from, to)| from != to) {
                let ahead = Direction::leaving(from, to);
                if heading.replace(ahead) != Some(ahead) {
                    write(from);
                }
            }
        }
        path.last().copied().into_iter().for_each(write);
        if self.units.excess(diagonals) > TOLERANCE {
            fail(format_args!(
                "its path is so long that its {diagonals} diagonal steps cannot be counted to within {TOLERANCE}"
            ));
        }
        text.pop();
        text
    }
}
