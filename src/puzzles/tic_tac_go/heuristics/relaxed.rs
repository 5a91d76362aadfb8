//! The estimates that remove Xs, as a ladder from `no-xs` up to the largest table built so far.
//!
//! They are consistent. Each choice of two Os and of Xs to keep is a smaller game, in which a key of the
//! real one is a key too, so its exact distance falls by at most 1 a key. The same then holds of the
//! largest over the choices of Xs, of the least over the pairs of Os, and of that less a constant. Where a
//! table ends, a key leads to the value of the one below by construction, or from it to one that is no less. A table
//! is only ever replaced by one with all its placings, which is nowhere less, so that still holds of those built on it.

use std::sync::atomic::AtomicU64;
use std::sync::{Arc, OnceLock};

use super::no_xs::{NoXs, Reachable};
use super::pattern_database::{Below, Layout, PatternDatabase};
use crate::puzzles::tic_tac_go::rules::{Cells, Position, Push};
use crate::search::{Cost, Limit, Meter};

#[derive(Clone)]
pub(crate) struct Relaxed {
    pub no_xs: Arc<NoXs>,
    /// Each keeps one X more than the one before.
    pub(super) tables: Vec<Arc<PatternDatabase>>,
    placings: Arc<OnceLock<Vec<Reachable>>>,
    /// For the [ladder](super::ladder). It is shared, so that a step which the search has turned down is not built again.
    pub(super) next_budget: Arc<AtomicU64>,
    pub(super) start: Position,
    pub meter: Meter,
}

impl Relaxed {
    /// Keeps `kept` Xs, or all that can move. `floor` leaves out the frozen ones.
    pub fn new(floor: Cells, start: Position, kept: usize, meter: &Meter) -> Result<Self, Limit> {
        let (no_xs, (tables, placings, next_budget)) = (NoXs::shared(floor, meter)?, Default::default());
        let mut relaxed = Self { no_xs, tables, placings, next_budget, start, meter: meter.clone() };
        for layout in Vec::from_iter((1..=kept).map_while(|kept| relaxed.layout(kept, relaxed.placings()))) {
            relaxed.stack(layout, 1)?;
        }
        Ok(relaxed)
    }

    pub(super) fn placings(&self) -> &[Reachable] {
        self.placings.get_or_init(|| self.no_xs.placings(&self.start))
    }

    /// There is none if too few Xs can move.
    pub(super) fn layout(&self, kept: usize, placings: &[Reachable]) -> Option<Layout> {
        Layout::new(self.no_xs.floor(), self.start.xs, kept, placings)
    }

    /// Builds a table on the one that keeps an X fewer, in the place of any that keeps as many.
    pub(super) fn stack(&mut self, layout: Layout, threads: usize) -> Result<(), Limit> {
        let place = layout.kept() - 1;
        let below =
            self.tables[..place].last().cloned().map_or(Below::NoXs(self.no_xs.clone()), Below::Table);
        let table = Arc::new(PatternDatabase::new(layout, Some(below), threads, &self.meter)?);
        self.tables.splice(place..self.tables.len().min(place + 1), [table]);
        Ok(())
    }

    /// The estimate of a position that is not yet won, or any lower bound that reaches `enough`.
    #[inline(always)]
    pub fn estimate(&self, position: &Position, enough: Cost) -> Option<Cost> {
        if position.os.len() == 2 { self.of_two(position, enough) } else { self.of_many(position, enough) }
    }

    /// The estimate of a position with two Os, or any lower bound that reaches `enough`.
    #[inline(always)]
    pub fn of_two(&self, &Position { xs, os, player }: &Position, enough: Cost) -> Option<Cost> {
        let mut keys = self.no_xs.distance(os, player)?;
        for table in &self.tables {
            if keys >= enough {
                break;
            }
            keys = keys.max(table.distance(os, player, xs)?);
        }
        Some(keys)
    }

    /// Estimates the pushes from a position with two Os, and returns those that stay below `cutoff`. Each table
    /// sees all that the one before has left, so that the waits for memory overlap.
    #[inline(always)]
    pub fn sift<'p>(&self, position: &Position, pushes: &'p mut [Push], cutoff: Cost) -> &'p [Push] {
        let mut pushes = keep_below(
            cutoff,
            pushes,
            #[inline(always)]
            |push| {
                let next = position.after(push);
                self.no_xs.distance(next.os, next.player)
            },
        );
        let Some(lookup) = self.tables.first().map(|table| &table.lookup) else { return pushes };
        let xs = lookup.xs(position.xs);
        for table in &self.tables {
            pushes = keep_below(
                cutoff,
                pushes,
                #[inline(always)]
                |push| {
                    let next = position.after(push);
                    let xs = lookup.after_push(&xs, next.xs);
                    table.distance_among(next.os, next.player, &xs)
                },
            );
        }
        pushes
    }

    /// For a position that is not yet won and has more than two Os, of which all but two are removed.
    ///
    /// If the player completes the winning line, its other two Os need their distance at least.
    /// If a third O does, the player stood two cells from the gap before that last push, and could
    /// have filled it in two keys with the third O gone. So the best pair is at most one key over.
    #[inline(never)]
    pub fn of_many(&self, position: &Position, enough: Cost) -> Option<Cost> {
        let mut best = None;
        for os in position.os.twos() {
            let pair = Position { os, ..*position };
            let keys = self.of_two(&pair, best.unwrap_or(Cost::MAX).min(enough.saturating_add(1)));
            best = best.into_iter().chain(keys).min();
        }
        best.map(|keys| keys.max(2) - 1)
    }
}

/// Raises each push's bound to `distance`, and keeps the order of those that stay. No branch depends on which do.
#[inline(always)]
fn keep_below(cutoff: Cost, pushes: &mut [Push], distance: impl Fn(Push) -> Option<Cost>) -> &mut [Push] {
    let mut kept = 0;
    for index in 0..pushes.len() {
        let mut push = pushes[index];
        let keys = distance(push);
        push.left = push.left.max(keys.unwrap_or(0) as u8);
        pushes[kept] = push;
        kept += usize::from(keys.is_some() & (Cost::from(push.keys) + Cost::from(push.left) < cutoff));
    }
    &mut pushes[..kept]
}
