//! Which tables to build as a search grows. This decides only the speed.
//!
//! Each step has a budget, by which every table covers the [heaviest placings](super::focus) that it can. A table with one
//! more X is some twenty times as large for each placing, so it comes when the budget covers a good part of the weight.

use std::sync::atomic::Ordering;

use super::focus::weighed;
use super::no_xs::Reachable;
use super::pattern_database::{MOST_KEPT, plane_bytes};
use super::relaxed::Relaxed;
use crate::puzzles::tic_tac_go::rules::Position;
use crate::search::{Cost, Effort, Limit, Word};

/// The bytes of each table that one foreseen expansion pays for. They take about half of its time to fill.
const PRICE: u64 = 150;
/// Filling a plane takes as long as filling this many more bytes would.
const PLANE_OVERHEAD: usize = 96;
/// A smaller budget would not pay for listing and weighing the placings.
const LEAST: u64 = 750_000;
/// Beyond this budget, memory counts for more than time, and a table grows only about as fast as the search's own states.
const LARGE: u64 = 72 << 20;
const FRUGALITY: u64 = 8;

/// The part of the weight that a new table must cover, and that leaves an old one no need to grow.
const WORTH_BUILDING: f32 = 0.55;
const ENOUGH: f32 = 0.97;

/// A search for any solution needs the first table whole, and gains little from the others, whose lookups slow it. So its
/// budget for each is so many quarters, and it keeps a later one only if that proves one in so many of its states dead.
const SEEKING: [u64; MOST_KEPT] = [14, 2, 1];
const FEW_DEAD: usize = 3;

impl Relaxed {
    /// With larger tables, once the search ahead pays for three times as much as at the last step.
    pub fn sharper(&self, effort: Effort<'_>) -> Result<Option<Self>, Limit> {
        let budget = effort.foreseen.saturating_mul(PRICE);
        let budget = budget.min(LARGE.max(budget / FRUGALITY));
        if budget < LEAST.max(self.next_budget.load(Ordering::Relaxed)) {
            return Ok(None);
        }
        let sharper = self.within(budget, effort)?;
        // A table that was built and not kept has been paid for all the same.
        let has_built = sharper.is_some() || effort.cost_to_beat == Cost::MAX && !self.tables.is_empty();
        self.next_budget.store(if has_built { budget * 3 } else { budget / 2 * 3 }, Ordering::Relaxed);
        Ok(sharper)
    }

    /// With each table that is worth building for so many bytes, if any is.
    pub fn within(&self, budget: u64, effort: Effort<'_>) -> Result<Option<Self>, Limit> {
        // No solution that is short enough passes the others. With a third O removed, the win may come a key later.
        let useful = self.placings().partition_point(|placing| placing.through <= effort.cost_to_beat);
        let sample = effort.sample.iter().map(|key| Position::unpack(key)).chain([self.start]);
        let weighed = weighed(&self.placings()[..useful], self.no_xs.floor(), sample);
        let (mut sharper, is_seeking) = (None::<Self>, effort.cost_to_beat == Cost::MAX);
        for kept in 1..=MOST_KEPT {
            let budget = if is_seeking { budget / 4 * SEEKING[kept - 1] } else { budget };
            let plane = plane_bytes(self.no_xs.floor().len(), kept) + PLANE_OVERHEAD;
            let totals = weighed.iter().scan(0, |bytes, (placing, _)| {
                *bytes += (placing.players.len() * plane) as u64;
                Some(*bytes)
            });
            let affordable = &weighed[..totals.take_while(|&bytes| bytes <= budget).count()];
            let old = self.tables.get(kept - 1);
            let is_old = |placing: &Reachable| old.is_some_and(|table| table.covers(placing.os));
            let had: f32 =
                weighed.iter().filter(|(placing, _)| is_old(placing)).map(|(_, weight)| weight).sum();
            let weight: f32 = affordable.iter().map(|(_, weight)| weight).sum();
            match old {
                None if is_seeking && kept == 1 && affordable.len() < useful => break,
                None if weight < WORTH_BUILDING => break,
                // The first table is small, and also sees the Xs that block the way far ahead.
                Some(table) if kept == 1 && affordable.len() <= table.placings() * 3 / 2 => continue,
                Some(_) if kept > 1 && (had >= ENOUGH || 1.0 - had < 2.5 * (1.0 - weight)) => continue,
                _ => {}
            }
            let added = affordable.iter().map(|(placing, _)| placing).filter(|placing| !is_old(placing));
            let chosen = self.placings().iter().filter(|placing| is_old(placing)).chain(added);
            let layout = self.layout(kept, &Vec::from_iter(chosen.copied()));
            let Some(layout) = layout.filter(|layout| self.meter.can_spare(layout.bytes() as u64)) else {
                break;
            };
            let mut stacked = sharper.as_ref().unwrap_or(self).clone();
            stacked.stack(layout, effort.threads)?;
            if is_seeking && kept > 1 && !stacked.finds_dead_ends(effort.sample) {
                break;
            }
            sharper = Some(stacked);
        }
        Ok(sharper)
    }

    fn finds_dead_ends(&self, sample: &[Vec<Word>]) -> bool {
        let is_dead = |key: &&Vec<Word>| self.of_many(&Position::unpack(key), Cost::MAX).is_none();
        sample.iter().filter(is_dead).count() * FEW_DEAD > sample.len()
    }
}
