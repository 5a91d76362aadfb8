//! Fills a table backwards from the wins, a whole plane at a time.
//!
//! One key leads from a plane to another alike for nearly every subset of Xs, so relaxing that edge
//! is a vector operation. Edges are relaxed until nothing changes. The planes of one pair of Os lie
//! together and fit in the cache, so each pair is settled before the next.

use std::sync::{Mutex, MutexGuard};

use super::group::Group;
use super::layout::Layout;
use super::subsets::PlaneRules;
use crate::puzzles::tic_tac_go::rules::{Cell, Cells, Direction, first_pair};
use crate::search::{Limit, Meter, in_parallel, vectorised};

/// Writes the plane of a place that the table does not cover, or returns false if that place is dead.
pub(super) type Outside<'a> = dyn Fn(Cells, Cell, &mut [u8]) -> bool + Sync + 'a;

pub(super) fn fill(
    mut table: &mut [u8],
    layout: &Layout,
    rules: &PlaneRules,
    outside: &Outside<'_>,
    threads: usize,
    meter: &Meter,
) -> Result<(), Limit> {
    let (Layout { placings, order, .. }, stride) = (layout, layout.subsets.stride);
    let mut groups: Vec<Option<Mutex<Group<'_>>>> = placings.iter().map(|_| None).collect();
    for &os in order {
        let placing = placings[first_pair(os)];
        let planes =
            table.split_off_mut(..placing.players.len() * stride).expect("the table has every plane");
        groups[first_pair(os)] = Some(Mutex::new(Group::new(planes, placing, stride)));
    }
    let group = |os: Cells| groups[first_pair(os)].as_ref().map(lock);
    let unsettled = |os: &&Cells| group(**os).is_some_and(|group| !group.is_settled());
    let mut copies = vec![vec![0; stride]; threads];
    let pending = Mutex::new(order.iter());
    in_parallel(&mut copies, meter, |copy| {
        std::iter::from_fn(|| lock(&pending).next()).try_for_each(|&os| {
            let mut group = group(os).expect("it is in the order");
            group.mark_wins(os, rules);
            for direction in Direction::ALL {
                for o in (os & group.players().step(direction)).singles() {
                    let to = o.step(direction) & (layout.floor - os);
                    if to.any()
                        && groups[first_pair(os ^ o ^ to)].is_none()
                        && outside(os ^ o ^ to, o.first(), copy)
                    {
                        vectorised!(group.offer(direction.opposite().of(o.first()), copy, rules));
                    }
                }
            }
            meter.check_time()
        })
    })?;
    while order.iter().any(|os| unsettled(&os)) {
        let pending = Mutex::new(order.iter());
        in_parallel(&mut copies, meter, |copy| {
            for &os in std::iter::from_fn(|| lock(&pending).next()).filter(unsettled) {
                meter.check_time()?;
                let changed = group(os).map_or(Cells::NONE, |mut group| vectorised!(group.settle(rules)));
                for direction in Direction::ALL {
                    let back = direction.opposite();
                    // The player has just pushed an O from `entered`. One lock at a time cannot deadlock.
                    for entered in (changed & os.step(back)).iter() {
                        let here = Cells::only(entered);
                        copy.copy_from_slice(group(os).expect("it has changed").plane(entered));
                        if let Some(mut earlier) = group(os ^ here ^ here.step(direction))
                            && (here.step(back) & earlier.players()).any()
                        {
                            vectorised!(earlier.offer(back.of(entered), copy, rules));
                        }
                    }
                }
            }
            Ok(())
        })?;
    }
    Ok(())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("another thread has panicked")
}
