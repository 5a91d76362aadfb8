//! The successors of jump points. On most maps, each scan is made once and its result is kept.

use std::borrow::Cow;

use super::direction::{Direction, Directions};
use super::scan::{Stops, turns};
use super::steps::{Steps, cells};
use crate::puzzles::grid::map::{Cell, Map};

/// The lists of a larger map would take seconds to make, and hundreds of megabytes.
const MOST_CELLS: usize = 1 << 21;

/// Along a diagonal wall every cell is a jump point that sees all the others. So the lists are given up once the steps of
/// the scans and the words of the lists come to so many for each cell.
const WORK_PER_CELL: usize = 24;

pub(super) struct Jumps {
    pub stops: Stops,
    /// By a cell's number, the place of its entry in `lists`. It is empty if those are not kept.
    entries: Vec<u32>,
    /// An entry is five places, between which lie the successors for each straight direction of arrival.
    lists: Vec<u32>,
}

impl Jumps {
    pub fn new(map: &Map, steps: &Steps) -> Self {
        let mut jumps = Self::without_lists(map, steps);
        (jumps.entries, jumps.lists) = jumps.list_all(map, steps).unwrap_or_default();
        jumps
    }

    pub fn without_lists(map: &Map, steps: &Steps) -> Self {
        Self { stops: Stops::new(map, steps), entries: Vec::new(), lists: Vec::new() }
    }

    fn list_all(&self, map: &Map, steps: &Steps) -> Option<(Vec<u32>, Vec<u32>)> {
        if steps.numbers() > MOST_CELLS {
            return None;
        }
        // Cells that are no jump points share the first entry, whose lists are empty.
        let (mut entries, mut lists, mut scanned) = (vec![0; steps.numbers()], vec![0; 5], 0);
        for cell in cells(map) {
            let is_jump_point = |ahead: Direction| {
                steps.from(cell).has(ahead.turned(4)) && turns(steps, cell, ahead) != Directions::default()
            };
            if !Direction::STRAIGHT.into_iter().any(is_jump_point) {
                continue;
            } else if scanned + lists.len() > WORK_PER_CELL * steps.numbers() {
                return None;
            }
            let entry = lists.len();
            entries[steps.numbering.number(cell) as usize] = entry as u32;
            lists.extend([entry as u32 + 5; 5]);
            for (place, ahead) in (entry + 1..).zip(Direction::STRAIGHT) {
                if is_jump_point(ahead) {
                    scanned +=
                        self.stops.jump(steps, cell, onward(steps, cell, ahead), |to| lists.push(pack(to)));
                }
                lists[place] = lists.len() as u32;
            }
        }
        lists.shrink_to_fit();
        Some((entries, lists))
    }

    pub fn bytes(&self) -> usize {
        self.stops.bytes() + size_of_val(&self.entries[..]) + size_of_val(&self.lists[..])
    }

    /// The [packed](unpack) successors of a jump point that was reached from `parent`. Without one, as at the start, every direction is tried.
    #[inline(always)]
    pub fn after(&self, steps: &Steps, parent: Option<Cell>, cell: Cell) -> Cow<'_, [u32]> {
        let ahead = parent.map(|parent| Direction::arriving(parent, cell));
        let Some((ahead, &entry)) = ahead.zip(self.entries.get(steps.numbering.number(cell) as usize)) else {
            let mut found = Vec::with_capacity(32);
            let directions = ahead.map_or(Directions::ALL, |ahead| onward(steps, cell, ahead));
            self.stops.jump(steps, cell, directions, |to| found.push(pack(to)));
            return found.into();
        };
        let [first, end] = [0, 1].map(|next| self.lists[entry as usize + ahead.number() / 2 + next] as usize);
        self.lists[first..end].into()
    }
}

fn onward(steps: &Steps, cell: Cell, ahead: Direction) -> Directions {
    turns(steps, cell, ahead).with(ahead, true)
}

fn pack(cell: Cell) -> u32 {
    (cell.y << 16 | cell.x) as u32
}

#[inline(always)]
pub(super) fn unpack(cell: u32) -> Cell {
    Cell { x: (cell & 0xffff) as i32, y: (cell >> 16) as i32 }
}
