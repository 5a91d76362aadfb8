//! What the player can walk to, and how far it is.

use super::delays::{Delays, Tables};
use crate::puzzles::tic_tac_go::rules::{Cells, Direction, Position};
use crate::search::Cost;

#[derive(Default)]
pub(super) struct Access {
    pub region: Cells,
    /// The pieces that can be pushed from the region, and the ways to push an O.
    pub pushable: Cells,
    pub o_pushes: usize,
    /// The walk to the nearest push, and to the nearest of a delaying X; 0 if there is none.
    pub walk_to_push: Cost,
    pub walk_to_delaying_x: Cost,
    /// How far the `one-x` bound falls by walking to where a push can be made.
    pub gain: Cost,
    /// The keys that the best such walk loses against that bound, up to 8.
    pub detour: Cost,
}

impl Access {
    #[inline]
    pub fn new(floor: Cells, tables: &Tables, position: &Position, delays: &Delays) -> Self {
        let mut access = Self { region: position.region(floor), detour: 8, ..Self::default() };
        let (mut stands, mut clearing) = (Cells::NONE, Cells::NONE);
        for direction in Direction::ALL {
            let these = position.stands(floor, direction) & access.region;
            stands |= these;
            clearing |= these & delays.delaying.step(direction.opposite());
            access.pushable |= these.step(direction);
            access.o_pushes += (these.step(direction) & position.os).len();
        }
        if !delays.os.any() {
            return Self { detour: 0, ..access };
        }
        let (mut to_push, mut to_clear, bound) = (None, None, delays.one_x_bound());
        for (walk, ring) in (0..).zip(Cells::only(position.player).rings(access.region)) {
            to_clear = to_clear.or((ring & clearing).any().then_some(walk));
            for stand in (ring & stands).iter() {
                let keys = tables.keys_with(delays.os, stand, delays.worst);
                to_push.get_or_insert(walk);
                access.gain = access.gain.max(bound.saturating_sub(keys));
                access.detour = access.detour.min((walk + keys).saturating_sub(bound));
            }
        }
        Self { walk_to_push: to_push.unwrap_or(0), walk_to_delaying_x: to_clear.unwrap_or(0), ..access }
    }
}
