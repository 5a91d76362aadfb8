//! From a path of sorted positions back to moves between the level's own tubes.

use std::iter;

use super::level::Rule;
use super::moves::{Edges, Mover};
use super::rack::{Rack, Tubes};

/// One of the player's moves.
pub(super) struct Step {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) colour: usize,
    /// Whether it takes the last ball of its run.
    pub(super) uncovers: bool,
    /// The position that it leads to, in the level's order of tubes.
    pub(super) tubes: Tubes,
}

/// The moves under `rule` that play out a path of `mover`'s graph from the start.
pub(super) fn steps(rack: &Rack, mover: Mover, rule: Rule, path: &[Tubes]) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut tubes = rack.start;
    for wanted in path.iter().skip(1) {
        // A path that leaves the graph is cut short here, and the replay refuses it.
        let Some(next) = follow(rack, mover, &tubes, wanted) else { break };
        let rooms = iter::zip(tubes, next).map(|(old, new)| (rack[old].room, rack[new].room));
        let Some(from) = rooms.clone().position(|(old, new)| new > old) else { break };
        let colour = rack[tubes[from]].colour();
        // A pour stops early only at a full tube, so the tubes that get filled come first.
        let mut targets: Vec<_> = rooms.enumerate().filter(|(_, (old, new))| new < old).collect();
        targets.sort_by_key(|&(_, (_, room))| room);
        for (to, (old, new)) in targets {
            let balls = if rule == Rule::Pour { old - new } else { 1 };
            while tubes[to] != next[to] {
                let uncovers = rack[tubes[from]].run == balls;
                rack.carry(&mut tubes, from, to, balls);
                steps.push(Step { from, to, colour, uncovers, tubes });
            }
        }
    }
    steps
}

/// The cheapest successor of `tubes` that the search knows as `wanted`.
fn follow(rack: &Rack, mover: Mover, tubes: &Tubes, wanted: &Tubes) -> Option<Tubes> {
    // The one way that a coarse graph lifts a run depends on the order of the tubes.
    let mover = if mover.edges == Edges::Coarse { Mover { edges: Edges::Lifts, ..mover } } else { mover };
    let mut found = None;
    mover.each(rack, tubes, |next, cost| {
        let placed = *next;
        mover.normalise(rack, next);
        if next == wanted && found.is_none_or(|(_, least)| cost < least) {
            found = Some((placed, cost));
        }
    });
    found.map(|(placed, _)| placed)
}
