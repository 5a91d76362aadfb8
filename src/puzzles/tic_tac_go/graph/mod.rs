//! One board under its settings, with the tables that estimate its positions.

mod atoms;
pub(super) mod deadlock;
mod domain;
mod moves;
pub(super) mod refutation;
#[cfg(test)]
mod tests;
mod trace;

use std::sync::{Arc, Mutex, PoisonError};

use super::heuristics::lines::Lines;
use super::heuristics::relaxed::Relaxed;
use super::rules::{Board, Cells, Position, Push};
use super::settings::{Heuristic, Settings};
use crate::search::{Cost, Effort, Limit, Meter, Moves};
use refutation::{Refutation, Verdict};

#[derive(Clone)]
pub(super) struct Graph {
    pub floor: Cells,
    pub settings: Settings,
    pub board: Board,
    pub two_os: bool,
    pub lines: Arc<Lines>,
    estimator: Estimator,
    refutation: Arc<Mutex<Refutation>>,
}

#[derive(Clone)]
enum Estimator {
    /// With the budget for a table, should the search have an added heuristic and want a stronger one.
    Blind(Meter),
    Relaxed(Relaxed),
    Lines(Arc<Estimate>),
    /// The start is dead, and so is all that follows it.
    Refuted,
}

type Estimate = dyn Fn(&Position) -> Option<Cost> + Send + Sync;

/// The foreseen expansions that pay for the `no-xs` table.
const WORTH_A_TABLE: u64 = 2000;
/// Beyond so many, each foreseen expansion of a search without a solution pays for one of a [`Refutation`].
const WORTH_DOUBTING: u64 = 250;

impl Graph {
    pub fn new(board: &Board, settings: &Settings, meter: &Meter) -> Result<Self, Limit> {
        let (floor, start) = (Cells(board.floor), board.start());
        let bare_floor = deadlock::bare_floor(floor, &start);
        let lines = Arc::new(Lines::new(bare_floor, meter)?);
        let estimator = match settings.heuristic {
            Heuristic::Blind => Estimator::Blind(meter.clone()),
            Heuristic::Lines => Estimator::Lines(Arc::new(lines.estimate())),
            Heuristic::Relaxed(kept) => Estimator::Relaxed(Relaxed::new(bare_floor, start, kept, meter)?),
        };
        let two_os = start.os.len() == 2;
        let refutation = Arc::new(Mutex::new(Refutation::new(floor, start)));
        Ok(Self { floor, settings: *settings, board: board.clone(), two_os, lines, estimator, refutation })
    }

    /// The same graph with a refutation, or with the next table if that is likely to pay.
    pub fn sharper(&self, effort: Effort) -> Result<Option<Self>, Limit> {
        match &self.estimator {
            Estimator::Relaxed(tables) if self.is_refuted(tables, effort)? => {
                Ok(Some(Self { estimator: Estimator::Refuted, ..self.clone() }))
            }
            Estimator::Relaxed(tables) => Ok(tables
                .sharper(effort)?
                .map(|tables| Self { estimator: Estimator::Relaxed(tables), ..self.clone() })),
            Estimator::Blind(meter) if effort.has_added_heuristic && effort.foreseen >= WORTH_A_TABLE => {
                let settings = Settings { heuristic: Heuristic::Relaxed(0), ..self.settings };
                Self::new(&self.board, &settings, meter).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn is_refuted(&self, tables: &Relaxed, effort: Effort) -> Result<bool, Limit> {
        let mut refutation = self.refutation.lock().unwrap_or_else(PoisonError::into_inner);
        if effort.cost_to_beat != Cost::MAX {
            refutation.give_up();
        }
        Ok(refutation.resume(tables, effort.foreseen.saturating_sub(WORTH_DOUBTING))?
            == Some(Verdict::Refuted))
    }

    /// Lists the successors by these pushes. Estimates are only worked out as far as the search's cutoff.
    #[inline(always)]
    pub fn offer(&self, moves: &mut Moves<'_, Self>, position: &Position, pushes: &mut [Push]) {
        if let (Estimator::Relaxed(tables), true) = (&self.estimator, self.two_os) {
            for &push in tables.sift(position, pushes, moves.cutoff()) {
                moves.by(push.action()).add_estimated(
                    &position.after(push),
                    push.keys.into(),
                    push.left.into(),
                );
            }
            return;
        }
        for &mut push in pushes {
            let (next, cost) = (position.after(push), push.keys.into());
            let enough = moves.cutoff().saturating_sub(cost);
            if let Some(h) = if next.is_won() { Some(0) } else { self.estimate_up_to(&next, enough) } {
                moves.by(push.action()).add_estimated(&next, cost, h);
            }
        }
    }

    #[inline(always)]
    pub fn estimate_up_to(&self, position: &Position, enough: Cost) -> Option<Cost> {
        match &self.estimator {
            Estimator::Relaxed(tables) => tables.estimate(position, enough),
            Estimator::Blind(_) => Some(0),
            Estimator::Lines(estimate) => estimate(position),
            Estimator::Refuted => None,
        }
    }
}
