//! Burns's format: the rows and columns, and then the cell of each tile at the start and at the goal.

use super::numbers::{checked, words};
use crate::input::{InputError, Record, Source};
use crate::puzzles::sliding_tile::tray::{SIDES, Tray};

const START: &str = "starting positions for each tile:";
const GOAL: &str = "goal positions:";

pub(super) fn is_one(source: &Source) -> bool {
    plain(source.head()).contains(START)
}

pub(super) fn read(source: &Source) -> Result<Record<Tray>, InputError> {
    let line = source.lines().next().map_or(1, |(line, _)| line);
    source.check_instance_size(line, source.text())?;
    let tray = tray(&plain(source.text()));
    tray.map(|tray| Record::new(line, tray)).map_err(|cause| source.error(line, cause))
}

/// The words outside comments, in lower case and on one line.
fn plain(text: &str) -> String {
    let words = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

fn tray(text: &str) -> Result<Tray, String> {
    let (size, lists) = text.split_once(START).unwrap_or_default();
    let (start, goal) =
        lists.split_once(GOAL).ok_or(format!("`{GOAL}` is missing; add it, and each tile's cell"))?;
    let size: Vec<_> = words(size).collect();
    let side = SIDES.into_iter().find(|side| size == [side.to_string(), side.to_string()]);
    let side = side.ok_or("the first line must give the rows and columns, from `3 3` to `5 5`")?;
    let tiles = |heading: &str, cells: &str| {
        let cells =
            checked(&words(cells).collect::<Vec<_>>()).ok().filter(|cells| cells.len() == side * side);
        let cells =
            cells.ok_or(format!("below `{heading}`, list each cell from 0 to {} once", side * side - 1))?;
        let mut tiles = vec![0; cells.len()];
        (0..).zip(cells).for_each(|(tile, cell)| tiles[usize::from(cell)] = tile);
        Ok::<_, String>(tiles)
    };
    Ok(Tray::new(tiles(START, start)?, tiles(GOAL, goal)?))
}
