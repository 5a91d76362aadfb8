//! The planes of one pair of Os while a table is filled, and the keys that leave the Os where they are.

use std::array::from_fn;

use super::layout::{Placing, WON};
use super::subsets::{LINE, PlaneRules};
use crate::puzzles::tic_tac_go::rules::{Cell, Cells, Direction};

pub(super) struct Group<'a> {
    planes: &'a mut [u8],
    placing: Placing,
    stride: usize,
    /// The player's cells whose planes have changed since the group was last settled.
    changed: Cells,
}

impl<'a> Group<'a> {
    /// The planes are all zero.
    pub fn new(planes: &'a mut [u8], placing: Placing, stride: usize) -> Self {
        Self { planes, placing, stride, changed: Cells::NONE }
    }

    pub fn mark_wins(&mut self, os: Cells, rules: &PlaneRules) {
        self.changed = os.completions() & self.players();
        for player in self.changed.iter() {
            let plane = self.plane(player);
            plane.fill(WON);
            for cell in (os | Cells::only(player)).iter() {
                plane.iter_mut().zip(rules.free(cell)).for_each(|(nearness, free)| *nearness &= free);
            }
        }
    }

    pub fn players(&self) -> Cells {
        self.placing.players
    }

    pub fn is_settled(&self) -> bool {
        !self.changed.any()
    }

    #[inline(always)]
    pub fn plane(&mut self, player: Cell) -> &mut [u8] {
        &mut self.planes[self.placing.rank(player) * self.stride..][..self.stride]
    }

    /// Offers the plane of another group, which the push of an O leads to.
    #[inline(always)]
    pub fn offer(&mut self, player: Cell, next: &[u8], rules: &PlaneRules) {
        if walk(self.plane(player), [next], rules.free(player)) {
            self.changed |= Cells::only(player);
        }
    }

    /// Relaxes walks and pushes of Xs until nothing changes, and returns the cells whose planes have.
    /// It sweeps down the board and up again, which carries a change a long way in one pass.
    #[inline(always)]
    pub fn settle(&mut self, rules: &PlaneRules) -> Cells {
        let (players, mut changed) = (self.players(), std::mem::take(&mut self.changed));
        let before = |cells: Cells, direction: Direction| cells.step(direction.opposite()) & players;
        // By direction: the cells whose neighbour that way has changed since they last looked at it.
        let mut stale = Direction::ALL.map(|direction| before(changed, direction));
        let (mut player, mut is_rising) = (0, true);
        loop {
            let waiting = stale[0] | stale[1] | stale[2] | stale[3];
            if !waiting.any() {
                return changed;
            }
            let (lower, higher) = (waiting.below(player), waiting - waiting.below(player));
            is_rising = if is_rising { higher.any() } else { !lower.any() };
            player = if is_rising { higher.first() } else { lower.last() };
            let here = Cells::only(player);
            let has_gained = self.look_round(player, &stale, rules);
            let gained = if has_gained { here } else { Cells::NONE };
            stale = from_fn(|way| (stale[way] - here) | before(gained, Direction::ALL[way]));
            changed |= gained;
        }
    }

    /// Relaxes the keys from one cell to its `stale` neighbours, and says whether its plane has gained.
    #[inline(always)]
    fn look_round(&mut self, player: Cell, stale: &[Cells; 4], rules: &PlaneRules) -> bool {
        let (placing, stride) = (self.placing, self.stride);
        let (lower, rest) = self.planes.split_at_mut(placing.rank(player) * stride);
        let (plane, higher) = rest.split_at_mut(stride);
        let (mut nexts, mut count, mut gain) = ([&[][..]; 4], 0, 0);
        for direction in Direction::ALL.into_iter().filter(|&way| stale[way as usize].has(player)) {
            let entered = direction.of(player);
            let start = placing.rank(entered) * stride;
            let next =
                if entered < player { &lower[start..] } else { &higher[start - lower.len() - stride..] };
            for &(before, after) in rules.pushes(entered, direction) {
                let known = &mut plane[usize::from(before)];
                let best = one_key_before(next[usize::from(after)]).max(*known);
                gain |= best ^ *known;
                *known = best;
            }
            (nexts[count], count) = (next, count + 1);
        }
        let free = rules.free(player);
        let has_walked = match nexts[..count] {
            [a] => walk(plane, [a], free),
            [a, b] => walk(plane, [a, b], free),
            [a, b, c] => walk(plane, [a, b, c], free),
            _ => walk(plane, nexts, free),
        };
        has_walked || gain != 0
    }
}

/// Offers each subset that leaves the player's cell `free` the same subset of the `nexts`, one key away.
/// Says whether any gained. A subset that blocks a key is no part of that plane, and offers nothing.
#[inline(always)]
fn walk<const N: usize>(plane: &mut [u8], nexts: [&[u8]; N], free: &[u8]) -> bool {
    let lines = plane.as_chunks_mut::<LINE>().0;
    let nexts = nexts.map(|next| &next.as_chunks::<LINE>().0[..lines.len()]);
    let mut gains = [0; LINE];
    for (at, free) in free.as_chunks::<LINE>().0[..lines.len()].iter().enumerate() {
        let (line, mut next) = (&mut lines[at], nexts[0][at]);
        for other in &nexts[1..] {
            next = from_fn(|i| next[i].max(other[at][i]));
        }
        let best: [u8; LINE] = from_fn(|i| line[i].max(one_key_before(next[i]) & free[i]));
        gains = from_fn(|i| gains[i] | (best[i] ^ line[i]));
        *line = best;
    }
    gains != [0; LINE]
}

/// Dead stays dead, and nothing else becomes so.
#[inline(always)]
fn one_key_before(nearness: u8) -> u8 {
    nearness - u8::from(nearness > 1)
}
