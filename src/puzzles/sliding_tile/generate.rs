//! Seeded trays: shuffled evenly, or by a random walk from the goal.

use std::collections::HashSet;

use super::position::CellList;
use super::tray::{SIDES, Tray, blank_first};
use crate::options::OptionError;
use crate::puzzles::{Dice, Generated};
use crate::search::Options;

/// After so many repeats in a row, there is taken to be no new tray left.
const REPEATS: usize = 1000;

/// Declares the generator's options, and makes `count` different trays, all solvable.
pub(super) fn generate(options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
    let side = options.number("side", 4, SIDES, "The cells along one edge")?;
    let moves = options.number(
        "walk",
        0,
        0..=100_000,
        "Random moves from the goal; 0 picks evenly among all solvable trays",
    )?;
    let (mut dice, mut made) =
        (Dice::new(seed ^ (side as u64) << 56), HashSet::from([blank_first(side * side)]));
    let kind = if moves == 0 { String::new() } else { format!("-walk{moves}") };
    Ok(Box::new((1..=count).map_while(move |number| {
        let mut trays = (0..REPEATS)
            .map(|_| if moves == 0 { shuffled(side, &mut dice) } else { walked(side, moves, &mut dice) });
        let tray = trays.find(|tray| tray.is_solvable() && made.insert(tray.tiles().to_vec()))?;
        Some(tray.to_json(&format!("{side}x{side}{kind}-s{seed}-{number:03}")))
    })))
}

pub(super) fn shuffled(side: usize, dice: &mut Dice) -> Tray {
    Tray::new(dice.shuffled(0..side.pow(2) as u8), blank_first(side * side))
}

/// The blank never steps straight back.
pub(super) fn walked(side: usize, moves: usize, dice: &mut Dice) -> Tray {
    let (mut tiles, mut blank, mut previous) = (blank_first(side * side), 0, 0);
    for _ in 0..moves {
        let next = dice.pick(&CellList::beside(side, blank, previous).collect::<Vec<_>>());
        tiles.swap(blank, next);
        (previous, blank) = (blank, next);
    }
    Tray::new(tiles, blank_first(side * side))
}
