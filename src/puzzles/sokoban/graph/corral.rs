//! Corrals: parts of the floor that boxes fence off from the player.
//!
//! Take a set K of cells and boxes, with a box off the goals or an empty goal in it, such that:
//!
//! 1. each free cell of K has all its neighbours in K, so nothing enters K until one of its boxes moves; and
//! 2. each push of a box of K that could come first among them is either legal now and goes into K, or loses at
//!    once, by a dead cell or by a freeze among K's own boxes.
//!
//! Every solution pushes a box of K, and by 2 its first such push is legal now and goes into K. Play that push
//! first instead. It fills a cell that nothing earlier touched, by 1, and frees another, and the player can walk
//! back. So the same pushes still solve the level.
//!
//! Hence, if K has no such push, the level is lost: a *corral deadlock*, under either measure. Otherwise only those
//! pushes need be tried (*PI-corral pruning*). That keeps the fewest pushes but not the fewest moves, so it is
//! used only where pushes count. It depends on the position alone and only brings a push forward, and the other
//! prunings only drop lost positions, so by induction on the pushes left they hold together.

use super::freeze::freezes;
use crate::puzzles::sokoban::rules::{Cell, Cells, Rooms, opposite};

/// The boxes and cells of the corral with the fewest pushes into it, and their number, if there is such a corral.
pub(crate) fn tightest<const W: usize>(
    rooms: &Rooms<W>,
    boxes: Cells<W>,
    reach: Cells<W>,
) -> Option<(Cells<W>, u32)> {
    let (mut fenced, mut best) = (rooms.all - boxes - reach, None);
    while fenced.any() && best.is_none_or(|(_, pushes)| pushes > 0) {
        let room = rooms.reach(fenced.first(), boxes);
        fenced = fenced - room;
        let corral = grow(rooms, boxes, reach, room);
        best = best.into_iter().chain(corral).min_by_key(|&(_, pushes)| pushes);
    }
    best
}

/// Grows a room until it has whatever stands in the way of its boxes' pushes, and checks the conditions.
fn grow<const W: usize>(
    rooms: &Rooms<W>,
    boxes: Cells<W>,
    reach: Cells<W>,
    room: Cells<W>,
) -> Option<(Cells<W>, u32)> {
    let floor = &rooms.floor;
    // Where the player would stand, and where the box would go, for each push that is not onto a dead cell.
    let pushes = |cell: Cell| {
        let ends =
            (0..4).map(move |direction| (floor.step(cell, opposite(direction)), floor.step(cell, direction)));
        ends.filter(|&(stand, to)| stand != floor.wall && to < floor.live)
    };
    let (mut corral, mut new) = (room, room);
    while new.any() {
        let mut needed = rooms.around(new - boxes) & rooms.all;
        for (stand, to) in (new & boxes).iter().flat_map(pushes) {
            if !corral.has(stand) && !(corral & boxes).has(to) {
                needed.insert(if reach.has(stand) { to } else { stand });
            }
        }
        new = needed - reach - corral;
        corral = corral | new;
    }
    let (own, mut inward) = (corral & boxes, 0);
    if own == corral & rooms.goals {
        return None;
    }
    for cell in own.iter() {
        for (_, to) in pushes(cell).filter(|&(stand, to)| reach.has(stand) && !own.has(to)) {
            let mut after = own;
            after.remove(cell);
            after.insert(to);
            match (freezes(floor, after, to), corral.has(to)) {
                (true, _) => {}
                (false, true) => inward += 1,
                (false, false) => return None,
            }
        }
    }
    Some((corral, inward))
}
