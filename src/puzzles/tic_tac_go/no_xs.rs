//! The `no-xs` heuristic: the exact number of keys to a win with the movable Xs removed.
//!
//! It is admissible because removing an X spoils no solution: the same keys walk where they pushed
//! that X, every other push still has a free cell behind it, and no new line of Xs appears.

use super::Position;
use super::cells::{Cell, Cells, Direction, PAIRS, first_pair, pair_index};
use crate::search::{Cost, Lease, Limit, Meter};

/// A distance from which there is no win. Longer ones are stored as `DEAD - 1`, which is still a bound.
pub(super) const DEAD: u8 = u8::MAX;

/// Keys to a win for two Os and the player, alone on the floor.
pub(super) struct NoXs {
    /// By pair of Os and then by the player's cell.
    distances: Vec<[u8; 64]>,
    _lease: Lease,
}

impl NoXs {
    /// Searches backwards from every won position. `floor` leaves out the frozen Xs.
    pub fn new(floor: Cells, meter: &Meter) -> Result<Self, Limit> {
        let _lease = meter.lease(PAIRS * 64)?;
        let mut distances = vec![[DEAD; 64]; PAIRS];
        let mut layer: Vec<(Cells, Cell)> = Vec::new();
        for (low, high) in floor.pairs() {
            let os = Cells::only(low) | Cells::only(high);
            for player in (os.completions() & floor).iter() {
                distances[pair_index(low, high)][usize::from(player)] = 0;
                layer.push((os, player));
            }
        }
        let (mut distance, mut next_layer) = (0, Vec::new());
        while !layer.is_empty() {
            distance = (distance + 1).min(DEAD - 1);
            for (os, player) in layer.drain(..) {
                let mut reach = |os: Cells, player: Cell| {
                    let known = &mut distances[first_pair(os)][usize::from(player & 63)];
                    if *known == DEAD {
                        *known = distance;
                        next_layer.push((os, player));
                    }
                };
                let here = Cells::only(player);
                for back in Direction::ALL {
                    if (here.step(back) & (floor - os)).any() {
                        reach(os, back.of(player));
                        let pushed = here.step(back.opposite()) & os;
                        if pushed.any() {
                            reach(os ^ pushed ^ here, back.of(player));
                        }
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next_layer);
        }
        Ok(Self { distances, _lease })
    }

    /// For a position with exactly two Os.
    #[inline(always)]
    pub fn of_two(&self, position: &Position) -> Option<Cost> {
        self.lookup(first_pair(position.os), position.player)
    }

    /// For a position that is not yet won and has more than two Os, of which all but two are removed.
    ///
    /// If the player completes the winning line, its other two Os need their distance at least.
    /// If a third O does, the player stood two cells from the gap before that last push, and could
    /// have filled it in two keys with the third O gone. So the best pair is at most one key over.
    pub fn of_many(&self, position: &Position) -> Option<Cost> {
        let distances =
            position.os.pairs().filter_map(|(low, high)| self.lookup(pair_index(low, high), position.player));
        distances.min().map(|keys| keys.max(2) - 1)
    }

    #[inline(always)]
    fn lookup(&self, pair: usize, player: Cell) -> Option<Cost> {
        let distance = self.distances[pair][usize::from(player & 63)];
        (distance != DEAD).then_some(distance.into())
    }
}
