//! The rules of a path. They are checked within a run of microseconds, so nothing here allocates.

use super::map::{Cell, Map};
use super::query::Query;
use crate::input::quoted;
use crate::puzzles::Rejection;
use crate::search::{Cost, MAX_COST};

/// A move is the leg from one corner to the next.
pub(super) fn replay(query: &Query, solution: &str) -> Result<Cost, Rejection> {
    let (mut here, mut cost) = (query.start, 0);
    let units = query.units();
    for (number, word) in solution.split_ascii_whitespace().enumerate() {
        let Some(next) = corner(word) else {
            let cause =
                format!("{} is no cell; write x,y for each corner, with spaces between", quoted(word));
            return Err(Rejection::new(cause));
        };
        if number == 0 && next != here {
            return Err(Rejection::new(format!("it begins at {next}, and the start is {here}")));
        }
        let steps = leg(&query.map, here, next)
            .map_err(|fault| Rejection::at_move(number, format!("the leg from {here} to {next} {fault}")))?;
        let is_diagonal = here.x != next.x && here.y != next.y;
        cost += steps as u64 * u64::from(if is_diagonal { units.diagonal } else { units.straight });
        here = next;
    }
    if here != query.goal {
        return Err(Rejection::new(format!("it ends at {here}, and the goal is {}", query.goal)));
    }
    Ok(cost.min(MAX_COST.into()) as Cost)
}

/// The cells that a solution lists, up to anything else.
pub(super) fn corners(solution: &str) -> impl Iterator<Item = Cell> {
    solution.split_ascii_whitespace().map_while(corner)
}

fn corner(word: &str) -> Option<Cell> {
    let comma = word.bytes().position(|symbol| symbol == b',')?;
    Some(Cell { x: word[..comma].parse().ok()?, y: word[comma + 1..].parse().ok()? })
}

/// The number of steps from a free cell to another in a line, or what is wrong with that leg.
pub(super) fn leg(map: &Map, from: Cell, to: Cell) -> Result<usize, &'static str> {
    if !map.contains(to) {
        return Err("leaves the map");
    }
    let (across, down) = (to.x - from.x, to.y - from.y);
    let is_diagonal = across != 0 && down != 0;
    if is_diagonal && across.abs() != down.abs() {
        return Err("is neither straight nor diagonal");
    }
    let steps = across.abs().max(down.abs()) as usize;
    // As distances between the cells' places, row by row.
    let (sideways, vertical) = (across.signum() as isize, (down.signum() * map.width()) as isize);
    let (cells, first) = (map.cells(), (from.y * map.width() + from.x) as isize);
    let is_free_at_each_step = |offset: isize| {
        (0..steps as isize).all(|step| cells[(first + step * (sideways + vertical) + offset) as usize])
    };
    if !is_free_at_each_step(sideways + vertical) {
        Err("enters a blocked cell")
    } else if is_diagonal && !(is_free_at_each_step(sideways) && is_free_at_each_step(vertical)) {
        Err("cuts the corner of a blocked cell")
    } else {
        Ok(steps)
    }
}
