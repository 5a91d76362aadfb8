//! The estimates that remove Xs, as a ladder from `no-xs` up to the largest table built so far.

use std::sync::Arc;

use super::Position;
use super::cells::Cells;
use super::kept_xs::{KeptXs, Layout, plane_bytes};
use super::no_xs::NoXs;
use crate::search::{Cost, Effort, Limit, Meter};

/// For each rung, the bytes of table that one foreseen expansion pays for. The last takes many seconds
/// to fill and a forecast can be far too high, so it waits until the search has taken about as long.
const BYTES_PER_EXPANSION: [u64; 3] = [300, 200, 5];

#[derive(Clone)]
pub(super) struct Relaxed {
    no_xs: Arc<NoXs>,
    /// Each keeps one X more than the one before.
    tables: Vec<Arc<KeptXs>>,
    start: Position,
    meter: Meter,
}

impl Relaxed {
    /// Keeps `kept` Xs, or all that can move. `floor` leaves out the frozen ones.
    pub fn new(floor: Cells, start: Position, kept: usize, meter: &Meter) -> Result<Self, Limit> {
        let no_xs = Arc::new(NoXs::new(floor, meter)?);
        let layouts = (1..=kept).filter_map(|kept| Layout::new(&no_xs, &start, kept, Cost::MAX));
        let tables =
            layouts.map(|layout| KeptXs::new(layout, 1, meter).map(Arc::new)).collect::<Result<_, _>>()?;
        Ok(Self { no_xs, tables, start, meter: meter.clone() })
    }

    /// The next rung, if building it is likely to take less time than it saves.
    pub fn sharper(&self, effort: Effort) -> Result<Option<Self>, Limit> {
        let (kept, cells) = (self.tables.len() + 1, self.no_xs.floor().len());
        let Some(&price) = BYTES_PER_EXPANSION.get(kept - 1) else { return Ok(None) };
        let planes = self.tables.last().map_or(cells.pow(3) / 2, |table| table.planes());
        let bytes = (planes * plane_bytes(cells, kept)) as u64;
        if bytes > (effort.foreseen.saturating_mul(price)).min(effort.spare_bytes) {
            return Ok(None);
        }
        let Some(layout) = Layout::new(&self.no_xs, &self.start, kept, effort.cost_to_beat) else {
            return Ok(None);
        };
        let mut sharper = self.clone();
        sharper.tables.push(Arc::new(KeptXs::new(layout, effort.threads, &self.meter)?));
        Ok(Some(sharper))
    }

    /// The estimate of a position with two Os, or any lower bound that reaches `enough`.
    #[inline(always)]
    pub fn of_two(&self, &Position { xs, os, player }: &Position, enough: Cost) -> Option<Cost> {
        let mut keys = self.no_xs.distance(os, player)?;
        for table in &self.tables {
            if keys >= enough {
                break;
            }
            keys = table.distance(os, player, xs, enough)?;
        }
        Some(keys)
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
