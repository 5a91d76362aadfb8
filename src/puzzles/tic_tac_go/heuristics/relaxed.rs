//! The estimates that remove Xs, as a ladder from `no-xs` up to the largest table built so far.
//!
//! They are consistent. Each choice of two Os and of Xs to keep is a smaller game, in which a key of the
//! real one is a key too, so its exact distance falls by at most 1 a key. The same then holds of the
//! largest over the choices of Xs, of the least over the pairs of Os, and of that less a constant. Where a
//! table ends, a key leads to the value of the one below by construction, or from it to one that is no less.

use std::sync::{Arc, OnceLock};

use super::no_xs::{NoXs, Reachable};
use super::pattern_database::{Layout, PatternDatabase, plane_bytes};
use crate::puzzles::tic_tac_go::rules::{Cells, Position, Push};
use crate::search::{Cost, Effort, Limit, Meter};

/// One step up the ladder.
struct Rung {
    kept: usize,
    /// The share of the placings of the Os that it covers, nearest to a shortest way first. On an open board,
    /// whose tables are large, a search seldom leaves the nearest third. That costs a proof a few percent more
    /// expansions than the whole table would.
    percent: usize,
    /// The bytes of table that one foreseen expansion pays for.
    price: u64,
}

/// The last rungs take seconds to fill and a forecast can be far too high, so they wait until the search has
/// taken about as long.
const LADDER: [Rung; 5] = [
    Rung { kept: 1, percent: 100, price: 300 },
    Rung { kept: 2, percent: 33, price: 70 },
    Rung { kept: 2, percent: 100, price: 8 },
    Rung { kept: 3, percent: 15, price: 8 },
    Rung { kept: 3, percent: 100, price: 4 },
];

/// No table covers fewer placings than a table of two Xs and this size. A board with so few placings is tight, and a solution may need any of them.
const SMALL_TABLE: usize = 30 << 20;

#[derive(Clone)]
pub(crate) struct Relaxed {
    pub no_xs: Arc<NoXs>,
    /// Each keeps one X more than the one before.
    tables: Vec<Arc<PatternDatabase>>,
    placings: Arc<OnceLock<Vec<Reachable>>>,
    start: Position,
    meter: Meter,
}

impl Relaxed {
    /// Keeps `kept` Xs, or all that can move. `floor` leaves out the frozen ones.
    pub fn new(floor: Cells, start: Position, kept: usize, meter: &Meter) -> Result<Self, Limit> {
        let no_xs = NoXs::shared(floor, meter)?;
        let mut relaxed =
            Self { no_xs, tables: Vec::new(), placings: Arc::default(), start, meter: meter.clone() };
        for kept in 1..=kept {
            relaxed = relaxed.with_table(kept, relaxed.placings().len(), 1)?.unwrap_or(relaxed);
        }
        Ok(relaxed)
    }

    /// The next rung, if building it is likely to take less time than it saves.
    pub fn sharper(&self, effort: Effort) -> Result<Option<Self>, Limit> {
        let cells = self.no_xs.floor().len();
        let affords = |rung: &Rung, planes: usize| {
            let bytes = (planes * plane_bytes(cells, rung.kept)) as u64;
            bytes <= effort.foreseen.saturating_mul(rung.price) && self.meter.can_spare(bytes)
        };
        // Even listing the placings is too dear for a short search.
        let Some(top) = self.tables.last() else {
            let is_worth_it = affords(&LADDER[0], cells.pow(3) / 2);
            return if is_worth_it {
                self.with_table(1, self.placings().len(), effort.threads)
            } else {
                Ok(None)
            };
        };
        // No solution that is short enough passes the others. With a third O removed, the win may come a key later.
        let useful = self.placings().partition_point(|placing| placing.through <= effort.cost_to_beat);
        let planes = |count: usize| self.placings()[..count].iter().map(|it| it.players.len()).sum::<usize>();
        let least = SMALL_TABLE / (cells * plane_bytes(cells, 2)).max(1);
        let count = |rung: &Rung| (self.placings().len() * rung.percent / 100).max(least).min(useful);
        let mut rungs = LADDER.iter().map(|rung| (rung, count(rung)));
        match rungs.find(|&(rung, count)| (rung.kept, count) > (top.kept(), top.placings() * 3 / 2)) {
            Some((rung, count)) if affords(rung, planes(count)) => {
                self.with_table(rung.kept, count, effort.threads)
            }
            _ => Ok(None),
        }
    }

    fn placings(&self) -> &[Reachable] {
        self.placings.get_or_init(|| self.no_xs.placings(&self.start))
    }

    /// With a table for the first `count` placings on top, unless too few Xs can move.
    fn with_table(&self, kept: usize, count: usize, threads: usize) -> Result<Option<Self>, Limit> {
        let layout = Layout::new(self.no_xs.floor(), self.start.xs, kept, &self.placings()[..count]);
        let Some(layout) = layout else { return Ok(None) };
        let mut tables = self.tables[..kept - 1].to_vec();
        tables.push(Arc::new(PatternDatabase::new(layout, tables.last().cloned(), threads, &self.meter)?));
        Ok(Some(Self { tables, ..self.clone() }))
    }

    /// The estimate of a position with two Os, or any lower bound that reaches `enough`.
    #[inline(always)]
    pub fn of_two(&self, &Position { xs, os, player }: &Position, enough: Cost) -> Option<Cost> {
        let mut keys = self.no_xs.distance(os, player)?;
        for table in &self.tables {
            if keys >= enough {
                break;
            }
            keys = keys.max(table.distance(os, player, xs, enough)?);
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
        for table in &self.tables {
            pushes = keep_below(
                cutoff,
                pushes,
                #[inline(always)]
                |push| {
                    let next = position.after(push);
                    table.distance(next.os, next.player, next.xs, cutoff - Cost::from(push.keys))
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
