//! The pushes that take a lone box to each goal, with the player on a given side of it.
//!
//! Other boxes only get in the way, so these are lower bounds. While other boxes move, the player only walks, and
//! so stays on the same side of this one. A push of this box changes each distance by at most 1 downwards.

use crate::puzzles::sokoban::rules::{Cell, Floor};
use crate::search::{Lease, Limit, Meter};

/// The distance to a goal that cannot be reached. Real ones are lower, as a level has fewer sides of cells.
pub(crate) const NEVER: u16 = u16::MAX;

pub(crate) struct PushDistances {
    cells: usize,
    goals: usize,
    /// By the box's cell and the player's: the lowest direction in which there is a neighbour of the box that
    /// the player can walk to. That names the side.
    sides: Vec<u8>,
    /// By the box's cell, the side and the goal.
    pushes: Vec<u16>,
    _lease: Lease,
}

impl PushDistances {
    pub fn new(floor: &Floor, meter: &Meter) -> Result<Self, Limit> {
        let [cells, live, goals] = [floor.wall + 1, floor.live, floor.goals].map(usize::from);
        let _lease = meter.lease(live * (cells + 4 * goals * size_of::<u16>()))?;
        let mut table = Self {
            cells,
            goals,
            sides: vec![u8::MAX; live * cells],
            pushes: vec![NEVER; live * 4 * goals],
            _lease,
        };
        let mut open = Vec::new();
        for (cell, sides) in (0..).zip(table.sides.chunks_mut(cells)) {
            // This spares a large room a search for each of its cells.
            if let Some(side) = floor.only_side(cell) {
                sides.fill(side as u8);
            }
            (sides[usize::from(cell)], sides[cells - 1]) = (0, 0);
            for direction in 0..4 {
                open.push(floor.step(cell, direction));
                while let Some(next) = open.pop() {
                    if sides[usize::from(next)] == u8::MAX {
                        sides[usize::from(next)] = direction as u8;
                        open.extend(floor.beside[usize::from(next)]);
                    }
                }
            }
            if cell % 64 == 63 {
                meter.check_time()?;
            }
        }
        for goal in 0..floor.goals {
            table.pull_from(floor, goal);
            meter.check_time()?;
        }
        Ok(table)
    }

    /// By goal, for a box on a live cell.
    #[inline(always)]
    pub fn of(&self, cell: Cell, player: Cell) -> &[u16] {
        &self.pushes[self.place(cell, player) * self.goals..][..self.goals]
    }

    #[inline(always)]
    fn place(&self, cell: Cell, player: Cell) -> usize {
        4 * usize::from(cell) + usize::from(self.sides[usize::from(cell) * self.cells + usize::from(player)])
    }

    fn pull_from(&mut self, floor: &Floor, goal: Cell) {
        let mut queue: std::collections::VecDeque<_> =
            (0..4).map(|side| (4 * usize::from(goal) + side, 0)).collect();
        while let Some((place, pushes)) = queue.pop_front() {
            let known = &mut self.pushes[place * self.goals + usize::from(goal)];
            if *known != NEVER {
                continue;
            }
            *known = pushes;
            let cell = (place / 4) as Cell;
            for direction in 0..4 {
                let from = floor.step(cell, direction);
                let behind = floor.step(from, direction);
                if behind != floor.wall && self.place(cell, from) == place {
                    queue.push_back((self.place(from, behind), pushes + 1));
                }
            }
        }
    }
}
