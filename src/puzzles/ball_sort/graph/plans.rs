//! Plans: which colour to finish next.

use super::rack::{Rack, Tubes};
use crate::puzzles::ball_sort::rules::level::Rule;
use crate::search::{Cost, Plan};

/// The unfinished colours, the nearest to finished first.
pub(crate) fn unfinished(rack: &Rack, rule: Rule, tubes: &Tubes) -> Vec<Plan> {
    let work = (0..rack.homes.len()).map(|colour| (work_left(rack, rule, tubes, colour), colour));
    let mut work: Vec<_> = work.filter(|&(moves, _)| moves > 0).collect();
    work.sort_unstable();
    work.into_iter().map(|(_, colour)| Plan(colour as u64)).collect()
}

/// Roughly the moves that would dig out and gather a colour; 0 exactly when it is finished.
pub(crate) fn work_left(rack: &Rack, rule: Rule, tubes: &Tubes, colour: usize) -> Cost {
    let (mut digging, mut part_filled) = (0, 0);
    for &tube in &tubes[..rack.len] {
        let (mut dug, mut needed) = (0, 0);
        for top in rack.runs(tube) {
            dug += if top.is_mixed() { rule.moves_for(top.run) } else { 0 };
            if top.colour() == colour {
                needed = dug;
                part_filled += Cost::from(!top.is_mixed() && top.room > 0);
            }
        }
        digging += needed;
    }
    digging + part_filled.saturating_sub(1)
}
