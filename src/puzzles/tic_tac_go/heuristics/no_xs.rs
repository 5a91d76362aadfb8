//! The `no-xs` heuristic: the exact number of keys to a win with the movable Xs removed.
//!
//! It is admissible because removing an X spoils no solution: the same keys walk where they pushed
//! that X, every other push still has a free cell behind it, and no new line of Xs appears.

use std::sync::Arc;

use crate::puzzles::tic_tac_go::rules::{Cell, Cells, Direction, PAIRS, Position, first_pair};
use crate::search::{Cost, Lease, Limit, Meter};

/// A distance from which there is no win. Longer ones are stored as `DEAD - 1`, which is still a bound.
pub(crate) const DEAD: u8 = u8::MAX;

/// Keys to a win for two Os and the player, alone on the floor.
pub(crate) struct NoXs {
    floor: Cells,
    /// By pair of Os and then by the player's cell.
    distances: Vec<[u8; 64]>,
    _lease: Lease,
}

impl NoXs {
    /// The run's table, which is built if it has none.
    pub fn shared(floor: Cells, meter: &Meter) -> Result<Arc<Self>, Limit> {
        meter.table(|table: &Self| table.floor == floor, || Self::new(floor, meter))
    }

    /// Searches backwards from every won position. `floor` leaves out the frozen Xs.
    pub fn new(floor: Cells, meter: &Meter) -> Result<Self, Limit> {
        let _lease = meter.lease(PAIRS * 64)?;
        let mut distances = vec![[DEAD; 64]; PAIRS];
        let wins = floor.twos().map(|os| (os, os.completions() & floor));
        let mut layers = Layers::new(wins);
        let mut distance = 0;
        while let Some(layer) = layers.next() {
            for (os, players) in layer {
                let row = &mut distances[first_pair(os)];
                players.iter().for_each(|player| row[usize::from(player)] = distance);
                let free = floor - os;
                layers.reach(os, players.neighbours() & free);
                for back in Direction::ALL {
                    for entered in (players & os.step(back) & free.step(back.opposite())).singles() {
                        layers.reach(os ^ entered ^ entered.step(back.opposite()), entered.step(back));
                    }
                }
            }
            distance = (distance + 1).min(DEAD - 1);
        }
        Ok(Self { floor, distances, _lease })
    }

    pub fn floor(&self) -> Cells {
        self.floor
    }

    /// The keys to a win for two Os and the player.
    #[inline(always)]
    pub fn distance(&self, os: Cells, player: Cell) -> Option<Cost> {
        let distance = self.distances[first_pair(os)][usize::from(player & 63)];
        (distance != DEAD).then_some(distance.into())
    }

    /// The pairs of Os that can be reached and won from, nearest to a shortest way first.
    pub fn placings(&self, start: &Position) -> Vec<Reachable> {
        let mut placings: Vec<_> = vec![Reachable::default(); PAIRS];
        let mut layers = Layers::new(start.os.twos().map(|os| (os, Cells::only(start.player))));
        let mut played = 0;
        while let Some(layer) = layers.next() {
            for (os, reached) in layer {
                let (placing, mut players) = (&mut placings[first_pair(os)], Cells::NONE);
                for (player, left) in reached.iter().filter_map(|cell| Some((cell, self.distance(os, cell)?)))
                {
                    players |= Cells::only(player);
                    placing.add(os, player, played, left);
                }
                let free = self.floor - os;
                layers.reach(os, players.neighbours() & free);
                for direction in Direction::ALL {
                    for o in (players.step(direction) & os & free.step(direction.opposite())).singles() {
                        layers.reach(os ^ o ^ o.step(direction), o);
                    }
                }
            }
            played += 1;
        }
        placings.retain(|placing| placing.players.any());
        placings.sort_by_key(|placing| placing.through);
        placings
    }
}

/// A pair of Os with the cells that the player can have beside it, on the way from the start to a win.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reachable {
    pub os: Cells,
    pub players: Cells,
    /// The fewest keys of a solution that passes here, and of the rest of one.
    pub through: Cost,
    pub left: Cost,
}

impl Reachable {
    fn add(&mut self, os: Cells, player: Cell, played: Cost, left: Cost) {
        let (through, least) =
            if self.players.any() { (self.through, self.left) } else { (Cost::MAX, Cost::MAX) };
        let players = self.players | Cells::only(player);
        *self = Self { os, players, through: through.min(played + left), left: least.min(left) };
    }
}

/// Breadth-first search over places, with all of the player's cells for a pair of Os in one set.
struct Layers {
    /// By pair of Os: the player's cells reached so far, and those of them in the next layer.
    players: Vec<(Cells, Cells)>,
    next: Vec<Cells>,
}

impl Layers {
    fn new(first: impl Iterator<Item = (Cells, Cells)>) -> Self {
        let mut layers = Self { players: vec![Default::default(); PAIRS], next: Vec::new() };
        first.for_each(|(os, players)| layers.reach(os, players));
        layers
    }

    #[inline(always)]
    fn reach(&mut self, os: Cells, players: Cells) {
        let (reached, next) = &mut self.players[first_pair(os)];
        let new = players - *reached;
        if new.any() && !next.any() {
            self.next.push(os);
        }
        (*reached, *next) = (*reached | new, *next | new);
    }

    fn next(&mut self) -> Option<Vec<(Cells, Cells)>> {
        let layer = self.next.drain(..).map(|os| (os, std::mem::take(&mut self.players[first_pair(os)].1)));
        Some(layer.collect::<Vec<_>>()).filter(|layer| !layer.is_empty())
    }
}
