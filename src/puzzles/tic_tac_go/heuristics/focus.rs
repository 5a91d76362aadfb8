//! Which placings of the Os a search depends on most, so that a table can cover those alone. This decides only the speed.
//!
//! A search spends nearly all its time on a few placings, where it shuffles the Xs about. What holds it there are the Xs in
//! the way of the next few pushes of an O. So each state of a sample gives weight to its placing, and ever less to those further on.

use super::no_xs::Reachable;
use crate::puzzles::tic_tac_go::rules::{Cells, Direction, PAIRS, Position, first_pair};

/// The part of its weight that a placing hands on, so many times over.
const HANDED_ON: f32 = 0.55;
const PUSHES: usize = 16;
/// The share of a push that leads no nearer to a win, beside one that does.
const ASIDE: f32 = 0.2;

/// The placings with their shares of the weight, heaviest first, and otherwise in their order.
pub(super) fn weighed(
    placings: &[Reachable],
    floor: Cells,
    sample: impl Iterator<Item = Position>,
) -> Vec<(Reachable, f32)> {
    let mut places = vec![None; PAIRS];
    (0..).zip(placings).for_each(|(place, placing)| places[first_pair(placing.os)] = Some(place));
    let mut fresh = vec![0.0; placings.len()];
    let sampled = sample.flat_map(|position| position.os.twos());
    sampled.filter_map(|os| places[first_pair(os)]).for_each(|place: usize| fresh[place] += 1.0);
    let (mut weights, mut onward) = (fresh.clone(), Vec::new());
    for _ in 0..PUSHES {
        let handing = std::mem::replace(&mut fresh, vec![0.0; placings.len()]);
        for (from, weight) in placings.iter().zip(handing).filter(|&(_, weight)| weight > 1e-4) {
            let share = |place: usize| (place, if placings[place].left < from.left { 1.0 } else { ASIDE });
            onward.clear();
            onward.extend(pushed(from, floor).filter_map(|os| places[first_pair(os)]).map(share));
            let all: f32 = onward.iter().map(|(_, share)| share).sum();
            onward.iter().for_each(|&(place, share)| fresh[place] += HANDED_ON * weight * share / all);
        }
        weights.iter_mut().zip(&fresh).for_each(|(weight, fresh)| *weight += fresh);
    }
    let all = weights.iter().sum::<f32>().max(1.0);
    let mut weighed = Vec::from_iter(placings.iter().copied().zip(weights.iter().map(|weight| weight / all)));
    weighed.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    weighed
}

/// The placings that one push leads to.
fn pushed(&Reachable { os, players, .. }: &Reachable, floor: Cells) -> impl Iterator<Item = Cells> {
    Direction::ALL.into_iter().flat_map(move |way| {
        let movable = os & players.step(way) & (floor - os).step(way.opposite());
        movable.singles().map(move |o| os ^ o ^ o.step(way))
    })
}
