//! The rules, played plainly. This shares no code with the search.

use super::tray::{Costs, Tray};
use crate::input::quoted;
use crate::puzzles::Rejection;
use crate::puzzles::keys::keys;
use crate::search::Cost;

/// Moves the blank, and returns the tile that it changed places with.
pub(super) fn play(tiles: &mut [u8], key: char) -> Result<u8, String> {
    let side = tiles.len().isqrt();
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap_or(0);
    let (row, column) = (blank / side, blank % side);
    let (row, column) = match key {
        'U' => (row.wrapping_sub(1), column),
        'D' => (row + 1, column),
        'L' => (row, column.wrapping_sub(1)),
        'R' => (row, column + 1),
        _ => {
            return Err(format!(
                "{} is no move; write U, D, L or R for the way that the blank goes",
                quoted(&key.to_string())
            ));
        }
    };
    if row >= side || column >= side {
        return Err(format!(
            "{key} takes the blank off the tray; a move is the way that the blank goes, not the tile"
        ));
    }
    tiles.swap(blank, row * side + column);
    Ok(tiles[blank])
}

pub(super) fn replay(tray: &Tray, costs: Costs, solution: &str) -> Result<Cost, Rejection> {
    let (mut tiles, mut total) = (tray.tiles().to_vec(), 0 as Cost);
    for (number, key) in (1..).zip(keys(solution)) {
        if tiles == tray.goal() {
            return Err(Rejection::at_move(number, "the tray is already in order"));
        }
        let tile = play(&mut tiles, key).map_err(|cause| Rejection::at_move(number, cause))?;
        total = total.saturating_add(price(costs, tile));
    }
    if tiles == tray.goal() { Ok(total) } else { Err(Rejection::new("the tiles end out of order")) }
}

pub(super) fn price(costs: Costs, tile: u8) -> Cost {
    if costs == Costs::Heavy { tile.into() } else { 1 }
}
