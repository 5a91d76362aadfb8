//! From a path of sorted positions back to moves between the level's own tubes.

use super::homes::{Homes, Moved};
use super::moves::{Edges, Mover};
use super::rack::{Rack, Role, Tubes};
use crate::puzzles::ball_sort::rules::level::Rule;
use crate::search::Cost;

/// Plays out a path of some graph from the start, in the level's order of tubes.
pub(crate) struct Playback<'a> {
    rack: &'a Rack,
    rule: Rule,
    tubes: Tubes,
    /// The player's moves, from one place to another.
    pub(crate) steps: Vec<(usize, usize)>,
    /// The positions at which the edges of the finer graph end, from the start on.
    pub(crate) stops: Vec<Tubes>,
}

impl<'a> Playback<'a> {
    /// Follows a path of `coarse`'s graph with the moves of `fine`'s, which may be the same.
    pub(crate) fn of(rack: &'a Rack, coarse: Mover, fine: Mover, path: &[Tubes]) -> Self {
        let mut playback =
            Self { rack, rule: fine.rule, tubes: rack.start, steps: Vec::new(), stops: vec![rack.start] };
        for wanted in path.iter().skip(1) {
            // A path that leaves the graph is cut short here, and the replay refuses it.
            let Some(edge) = follow(rack, coarse, &playback.tubes, wanted) else { break };
            playback.begin(&edge, fine);
            playback.send_home(&edge.end);
            playback.tubes = edge.end;
            playback.stops.push(edge.end);
        }
        playback
    }

    /// Plays the move or lift that an edge begins with.
    fn begin(&mut self, edge: &Edge, fine: Mover) {
        let (rack, Moved { from, to: last, .. }) = (self.rack, edge.moved);
        let stops_midway = !fine.lifts(rack, rack[self.tubes[from]].colour());
        // A pour stops early only at a full tube, so the tubes that get filled come first.
        for to in (0..rack.len).filter(|&to| to != from && to != last).chain([last]) {
            while self.tubes[to] != edge.after_move[to] {
                self.step(from, to);
                if stops_midway && self.tubes != edge.after_move {
                    self.stops.push(self.tubes);
                }
            }
        }
    }

    /// Plays the forced moves to the homes that the `end` of an edge has.
    fn send_home(&mut self, end: &Tubes) {
        let rack = self.rack;
        let home = |colour| {
            end.iter().position(|&tube| rack[tube].role == Role::Home && rack[tube].colour() == colour)
        };
        loop {
            let played = self.steps.len();
            for from in 0..rack.len {
                let top = rack[self.tubes[from]];
                if top.run == 0 || self.tubes[from] == end[from] {
                    continue;
                }
                if let Some(to) =
                    home(top.colour()).filter(|&to| to != from && !rack[self.tubes[to]].is_mixed())
                {
                    self.step(from, to);
                }
            }
            if self.steps.len() == played {
                return;
            }
        }
    }

    fn step(&mut self, from: usize, to: usize) {
        let most = if self.rule == Rule::Pour { self.rack[self.tubes[from]].run } else { 1 };
        let balls = most.min(self.rack[self.tubes[to]].room);
        self.rack.carry(&mut self.tubes, from, to, balls);
        self.steps.push((from, to));
    }
}

/// An edge, with tubes in their places.
struct Edge {
    moved: Moved,
    after_move: Tubes,
    end: Tubes,
    cost: Cost,
}

/// The cheapest edge from `tubes` to the position that the search knows as `wanted`.
fn follow(rack: &Rack, mover: Mover, tubes: &Tubes, wanted: &Tubes) -> Option<Edge> {
    // The one way that a coarse graph lifts a run depends on the order of the tubes.
    let mover = if mover.edges == Edges::Coarse { Mover { edges: Edges::Lifts, ..mover } } else { mover };
    let mut homes = Homes::of(rack, mover.rule, mover.homes, tubes);
    let mut found: Option<Edge> = None;
    mover.each_move(rack, tubes, |next, moved| {
        let after_move = *next;
        homes.settle(next, moved, &mut |next, cost| {
            let end = *next;
            mover.normalise(rack, next);
            if next == wanted && found.as_ref().is_none_or(|best| cost < best.cost) {
                found = Some(Edge { moved, after_move, end, cost });
            }
        });
    });
    found
}
