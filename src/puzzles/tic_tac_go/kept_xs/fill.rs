//! Fills a table backwards from the wins, a whole plane at a time.
//!
//! One key leads from a plane to another alike for nearly every subset of Xs, so relaxing that edge
//! is a vector operation. Edges are relaxed until nothing changes. The planes of one pair of Os lie
//! together and fit in the cache, so each pair is settled before the next.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard};

use multiversion::multiversion;

use super::super::cells::{Cell, Cells, Direction, first_pair};
use super::subsets::{LINE, PlaneRules};
use super::{Placing, WON};
use crate::search::{Limit, Meter, side_by_side};

/// The planes of one pair of Os.
struct Group<'a> {
    planes: &'a mut [u8],
    placing: Placing,
    stride: usize,
    /// The player's cells whose planes have changed since their predecessors last saw them.
    changed: Cells,
}

/// `order` lists the pairs of Os that have planes, nearest to a win first, as they lie in `table`.
pub(super) fn fill(
    mut table: &mut [u8],
    placings: &[Placing],
    order: &[Cells],
    rules: &PlaneRules,
    threads: usize,
    meter: &Meter,
) -> Result<(), Limit> {
    let stride = rules.free(0).len();
    let mut groups: Vec<Option<Mutex<Group<'_>>>> = placings.iter().map(|_| None).collect();
    for &os in order {
        let placing = placings[first_pair(os)];
        let planes =
            table.split_off_mut(..placing.players.len() * stride).expect("the table has every plane");
        let mut group = Group { planes, placing, stride, changed: Cells::NONE };
        group.mark_wins(os, rules);
        groups[first_pair(os)] = Some(Mutex::new(group));
        meter.check_time()?;
    }
    let group = |os: Cells| groups[first_pair(os)].as_ref().map(lock);
    let unsettled = |os: &&Cells| group(**os).is_some_and(|group| group.changed.any());
    let mut copies = vec![vec![0; stride]; threads];
    while order.iter().any(|os| unsettled(&os)) {
        let pending = Mutex::new(order.iter());
        side_by_side(&mut copies, meter, |copy| {
            for &os in std::iter::from_fn(|| lock(&pending).next()).filter(unsettled) {
                meter.check_time()?;
                let changed = group(os).map_or(Cells::NONE, |mut group| settle(&mut group, rules));
                for direction in Direction::ALL {
                    let back = direction.opposite();
                    // The player has just pushed an O from `entered`. One lock at a time cannot deadlock.
                    for entered in (changed & os.step(back)).iter() {
                        let here = Cells::only(entered);
                        copy.copy_from_slice(group(os).expect("it has changed").plane(entered));
                        if let Some(mut earlier) = group(os ^ here ^ here.step(direction))
                            && (here.step(back) & earlier.placing.players).any()
                        {
                            earlier.offer(back.of(entered), copy, rules);
                        }
                    }
                }
            }
            Ok(())
        })?;
    }
    Ok(())
}

impl Group<'_> {
    #[inline(always)]
    fn span(&self, player: Cell) -> std::ops::Range<usize> {
        let start = self.placing.rank(player) * self.stride;
        start..start + self.stride
    }

    fn plane(&mut self, player: Cell) -> &mut [u8] {
        let span = self.span(player);
        &mut self.planes[span]
    }

    fn mark_wins(&mut self, os: Cells, rules: &PlaneRules) {
        self.changed = os.completions() & self.placing.players;
        for player in self.changed.iter() {
            let plane = self.plane(player);
            plane.fill(WON);
            for cell in (os | Cells::only(player)).iter() {
                plane.iter_mut().zip(rules.free(cell)).for_each(|(nearness, free)| *nearness &= free);
            }
        }
    }

    fn offer(&mut self, player: Cell, next: &[u8], rules: &PlaneRules) {
        if relax(self.plane(player), next, rules.free(player)) {
            self.changed |= Cells::only(player);
        }
    }
}

/// Relaxes the walks and pushes of Xs within a group. Returns the cells whose planes have changed.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+bmi2+popcnt", "x86_64+avx2+bmi2+popcnt"))]
fn settle(group: &mut Group<'_>, rules: &PlaneRules) -> Cells {
    let mut ever_changed = group.changed;
    let mut queue: VecDeque<Cell> = group.changed.iter().collect();
    while let Some(entered) = queue.pop_front() {
        group.changed = group.changed - Cells::only(entered);
        for direction in Direction::ALL {
            let left = Cells::only(entered).step(direction.opposite()) & group.placing.players;
            if !left.any() {
                continue;
            }
            let spans = [group.span(left.first()), group.span(entered)];
            let [plane, next] =
                group.planes.get_disjoint_mut(spans).expect("a key changes the player's cell");
            let mut gain = u8::from(relax(plane, next, rules.free(left.first())));
            for &(before, after) in rules.pushes(entered, direction) {
                let known = &mut plane[usize::from(before)];
                let best = one_key_before(next[usize::from(after)]).max(*known);
                gain |= best ^ *known;
                *known = best;
            }
            if gain != 0 && !(group.changed & left).any() {
                queue.push_back(left.first());
                group.changed |= left;
                ever_changed |= left;
            }
        }
    }
    ever_changed
}

/// Offers each subset that leaves the player's cell `free` the same subset of `next`, one key away.
/// Says whether any gained. A subset that blocks the key is no part of `next`, and offers nothing.
#[inline(always)]
fn relax(plane: &mut [u8], next: &[u8], free: &[u8]) -> bool {
    let mut gains = [0; LINE];
    let lines = plane.as_chunks_mut::<LINE>().0.iter_mut().zip(next.as_chunks::<LINE>().0);
    for ((line, next), free) in lines.zip(free.as_chunks::<LINE>().0) {
        let best: [u8; LINE] = std::array::from_fn(|i| line[i].max(one_key_before(next[i]) & free[i]));
        gains = std::array::from_fn(|i| gains[i] | (best[i] ^ line[i]));
        *line = best;
    }
    gains != [0; LINE]
}

/// Dead stays dead, and nothing else becomes so.
#[inline(always)]
fn one_key_before(nearness: u8) -> u8 {
    nearness - u8::from(nearness > 1)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("another thread has panicked")
}
