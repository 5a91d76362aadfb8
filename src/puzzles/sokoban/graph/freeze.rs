//! Freeze deadlocks.
//!
//! Call a box *held* along an axis if one of its two neighbours there is a wall or a box of some set, or if both
//! are dead cells. If every box of the set is held along both axes, none can be the first of them to move, except
//! onto a dead cell. So if one of them is off the goals, the level is lost, under either measure.

use crate::puzzles::sokoban::rules::{Cell, Cells, Floor, opposite};

#[inline(always)]
fn is_held<const W: usize>(floor: &Floor, cell: Cell, set: &Cells<W>) -> bool {
    let beside = floor.beside[usize::from(cell)];
    let holds = |direction: usize| {
        let [a, b] = [beside[direction], beside[opposite(direction)]];
        a.max(b) == floor.wall || a.min(b) >= floor.live || set.has(a) || set.has(b)
    };
    holds(0) && holds(1)
}

/// The largest such set.
#[inline]
pub(crate) fn frozen<const W: usize>(floor: &Floor, mut boxes: Cells<W>) -> Cells<W> {
    loop {
        let before = boxes;
        for cell in before.iter() {
            if !is_held(floor, cell, &boxes) {
                boxes.remove(cell);
            }
        }
        if boxes == before {
            return boxes;
        }
    }
}

/// Whether the box that has just come to `pushed` makes a deadlock. One that it has no part in was there before.
#[inline(always)]
pub(crate) fn freezes<const W: usize>(floor: &Floor, boxes: Cells<W>, pushed: Cell) -> bool {
    is_held(floor, pushed, &boxes) && frozen(floor, boxes).iter().any(|cell| cell >= floor.goals)
}
