//! One board under its settings, with the tables that estimate its positions.

pub(super) mod deadlock;
mod domain;
mod moves;
#[cfg(test)]
mod tests;
mod trace;

use std::sync::Arc;

use super::heuristics::heuristic::{Estimate, Kind};
use super::heuristics::lines::Lines;
use super::heuristics::no_xs::NoXs;
use super::heuristics::relaxed::Relaxed;
use super::rules::board::Board;
use super::rules::cells::Cells;
use super::rules::position::{Position, Push};
use super::settings::{Edges, Settings};
use crate::search::{Cost, Effort, Limit, Meter, Moves};

#[derive(Clone)]
pub(super) struct Graph {
    pub floor: Cells,
    pub settings: Settings,
    pub board: Board,
    pub two_os: bool,
    pub lines: Arc<Lines>,
    estimator: Estimator,
}

#[derive(Clone)]
enum Estimator {
    Blind,
    Relaxed(Relaxed),
    Boxed(Arc<Estimate>),
}

impl Graph {
    pub fn new(board: &Board, settings: &Settings, meter: &Meter) -> Result<Self, Limit> {
        let (floor, start) = (Cells(board.floor), board.start());
        let bare_floor = deadlock::bare_floor(floor, &start);
        let lines = Arc::new(Lines::new(bare_floor, meter)?);
        let estimator = match &settings.heuristic.kind {
            Kind::Blind => Estimator::Blind,
            Kind::Lines => Estimator::Boxed(Arc::new(lines.estimate())),
            Kind::Relaxed(kept) => Estimator::Relaxed(Relaxed::new(bare_floor, start, *kept, meter)?),
            Kind::Outside(prepare) => Estimator::Boxed(Arc::new(prepare(board))),
        };
        let two_os = start.os.len() == 2;
        Ok(Self { floor, settings: settings.clone(), board: board.clone(), two_os, lines, estimator })
    }

    /// The estimate's own table, if it has one.
    pub fn no_xs(&self, meter: &Meter) -> Result<Arc<NoXs>, Limit> {
        match &self.estimator {
            Estimator::Relaxed(tables) => Ok(tables.no_xs.clone()),
            _ => NoXs::new(deadlock::bare_floor(self.floor, &self.board.start()), meter).map(Arc::new),
        }
    }

    /// The same graph with the next pattern database, if that is likely to pay.
    pub fn with_next_table(&self, effort: Effort) -> Result<Option<Self>, Limit> {
        let Estimator::Relaxed(tables) = &self.estimator else { return Ok(None) };
        Ok(tables
            .sharper(effort)?
            .map(|tables| Self { estimator: Estimator::Relaxed(tables), ..self.clone() }))
    }

    /// Whether the estimate never falls along an edge by more than the edge costs.
    ///
    /// A consistent heuristic falls by at most 1 a key. That adds up over a walk or a macro, whose cost
    /// is its keys. It fails where an edge costs only its pushes.
    pub fn is_consistent(&self) -> bool {
        matches!(self.estimator, Estimator::Blind)
            || self.settings.edges != Edges::Regions && self.settings.heuristic.consistent
    }

    /// Lists the successors by these pushes. Estimates are only worked out as far as the search's cutoff.
    #[inline(always)]
    pub fn offer(&self, moves: &mut Moves<'_, Self>, position: &Position, pushes: &mut [Push]) {
        if let (Estimator::Relaxed(tables), true) = (&self.estimator, self.two_os) {
            for &push in tables.sift(position, pushes, moves.cutoff()) {
                moves.add_estimated(&position.after(push), push.keys.into(), push.left.into());
            }
            return;
        }
        for &mut push in pushes {
            let (next, cost) = (position.after(push), push.keys.into());
            let enough = moves.cutoff().saturating_sub(cost);
            if let Some(h) = if next.is_won() { Some(0) } else { self.estimate_up_to(&next, enough) } {
                moves.add_estimated(&next, cost, h);
            }
        }
    }

    #[inline(always)]
    pub fn estimate_up_to(&self, position: &Position, enough: Cost) -> Option<Cost> {
        match &self.estimator {
            Estimator::Relaxed(tables) if self.two_os => tables.of_two(position, enough),
            Estimator::Relaxed(tables) => tables.of_many(position, enough),
            Estimator::Blind => Some(0),
            Estimator::Boxed(estimate) => estimate(position),
        }
    }

    /// The position that stands for all those with the player in the same region: on a winning
    /// cell if the region has one, and otherwise on its lowest.
    #[inline(always)]
    pub fn representative(&self, position: Position) -> Position {
        let region = position.region(self.floor);
        let winning = region & position.os.completions();
        position.walked_to(if winning.any() { winning } else { region }.first())
    }
}
