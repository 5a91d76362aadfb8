//! From judged cells to a whole board, or to a grid with `?` where it is unsure.

use std::collections::HashMap;

use anyhow::{Context, Error, Result, anyhow, ensure};

use super::cell::{Cell, Kind};
use super::lattice::{Lattice, NO_BOARD, Place, SEVERAL_BOARDS};
use super::surroundings::{Extent, MAX_SIDE, survey};

/// The fewest cells that a board has each way, and the fewest tiles: those of a winning line.
const MIN_SIDE: i32 = 3;

/// `None` is a cell in doubt.
type Kinds = HashMap<Place, Option<Kind>>;

#[derive(Debug)]
pub(super) struct Grid {
    /// In the notation of boards.
    pub rows: Vec<String>,
    /// Cropped so tightly that further rows or columns would not show.
    pub may_be_cut: bool,
}

impl Grid {
    pub fn read(lattice: &Lattice) -> Result<Self> {
        let window = Extent { low: [-MAX_SIDE; 2], high: [MAX_SIDE; 2] };
        let mut kinds: Kinds =
            window.places().map(|place| (place, Cell::at(lattice, place).kind())).collect();
        let tiles = places(&kinds, |kind| kind != Kind::Wall);
        let extent = Extent::around(tiles.iter().copied());
        let extent = extent.filter(|_| tiles.len() >= MIN_SIDE as usize).context(NO_BOARD)?;
        ensure!(extent.fits_a_board(), SEVERAL_BOARDS);

        let (doubts, may_be_cut) = survey(lattice, extent);
        kinds = extent.places().map(|place| (place, kinds[&place])).collect();
        kinds.extend(doubts.into_iter().map(|place| (place, None)));
        if kinds.values().any(Option::is_none) {
            let cause = "the board is partly hidden, cut off or unclear, at the cells marked ?";
            return Err(doubtful(cause, &rows(&kinds)));
        }
        if places(&kinds, |kind| kind == Kind::Player).len() != 1 {
            let rings = places(&kinds, |kind| matches!(kind, Kind::O | Kind::Player));
            let suspects = if rings.is_empty() { tiles } else { rings };
            kinds.extend(suspects.into_iter().map(|place| (place, None)));
            let cause = "cannot tell which of the cells marked ? holds the player, the one O with eyes";
            return Err(doubtful(cause, &rows(&kinds)));
        }
        Ok(Self { rows: rows(&kinds), may_be_cut })
    }
}

fn doubtful(cause: &str, rows: &[String]) -> Error {
    let remedy = "Take another screenshot, or replace each ? (W wall, - floor, X, O, P player) in";
    anyhow!("{cause}:\n\n{}\n\n{remedy}\n  searchlab solve '{}'", rows.join("\n"), rows.join("/"))
}

fn places(kinds: &Kinds, test: fn(Kind) -> bool) -> Vec<Place> {
    kinds.iter().filter(|(_, kind)| kind.is_some_and(test)).map(|(&place, _)| place).collect()
}

/// Walls fill the gaps, and pad the grid to the size of the smallest board.
fn rows(kinds: &Kinds) -> Vec<String> {
    let extent = Extent::around(kinds.keys().copied()).expect("there are tiles");
    let Extent { low, high } = extent.with(extent.low.map(|i| i + MIN_SIDE - 1));
    let symbol =
        |place| kinds.get(&place).unwrap_or(&Some(Kind::Wall)).map_or('?', |kind| char::from(kind as u8));
    (low[1]..=high[1]).map(|y| (low[0]..=high[0]).map(|x| symbol([x, y])).collect()).collect()
}
