//! From a path in any of the search spaces back to single keys.

use crate::puzzles::tic_tac_go::rules::{Cell, Cells, Direction, Position};

/// One piece pushed in a straight line.
struct Shove {
    stand: Cell,
    direction: Direction,
    pushes: usize,
}

impl Shove {
    fn between(from: &Position, to: &Position) -> Option<Self> {
        let left = (from.pieces() - to.pieces()).iter().next()?;
        let entered = (to.pieces() - from.pieces()).first();
        let (direction, stride) = match (left / 8 == entered / 8, left < entered) {
            (true, true) => (Direction::Right, 1),
            (true, false) => (Direction::Left, 1),
            (false, true) => (Direction::Down, 8),
            (false, false) => (Direction::Up, 8),
        };
        Some(Self {
            stand: direction.opposite().of(left),
            direction,
            pushes: (left.abs_diff(entered) / stride).into(),
        })
    }
}

/// The keys along `path`. With `by_region`, its positions do not say exactly where the player is.
pub(crate) fn keys(floor: Cells, start: Position, path: &[Position], by_region: bool) -> String {
    if by_region {
        return keys(floor, start, &exact_path(floor, start, path), false);
    }
    let mut keys = String::new();
    for [from, to] in path.array_windows() {
        let shove = Shove::between(from, to);
        walk(floor, from, shove.as_ref().map_or(to.player, |shove| shove.stand), &mut keys);
        keys.extend(shove.iter().flat_map(|shove| std::iter::repeat_n(shove.direction.key(), shove.pushes)));
    }
    keys
}

/// Replays the pushes of a path of regions, and ends with the shortest walk to a win if one is needed.
fn exact_path(floor: Cells, start: Position, regions: &[Position]) -> Vec<Position> {
    let mut path = vec![start];
    for [from, to] in regions.array_windows() {
        let shove = Shove::between(from, to).expect("every edge between regions moves a piece");
        path.push(to.walked_to((0..shove.pushes).fold(shove.stand, |cell, _| shove.direction.of(cell))));
    }
    let last = path[path.len() - 1];
    if !last.is_won() {
        let rings = Cells::only(last.player).rings(floor - last.pieces());
        let nearest = rings.map(|ring| ring & last.os.completions()).find(|winning| winning.any());
        path.extend(nearest.map(|winning| last.walked_to(winning.first())));
    }
    path
}

/// Appends a shortest walk to `target`.
fn walk(floor: Cells, from: &Position, target: Cell, keys: &mut String) {
    let rings = Cells::only(target).rings(floor - from.pieces());
    let closer: Vec<Cells> = rings.take_while(|ring| !ring.has(from.player)).collect();
    let mut here = Cells::only(from.player);
    for &ring in closer.iter().rev() {
        let way = Direction::ALL.into_iter().find(|&direction| (here.step(direction) & ring).any());
        let direction = way.expect("the edges of a path can be walked");
        here = here.step(direction);
        keys.push(direction.key());
    }
}
