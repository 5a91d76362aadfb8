//! A stored board, with what the strategies made of it.

use std::cmp::Reverse;

use jiff::civil::Date;

use crate::harness::Outcome;
use crate::puzzles::tic_tac_go::Board;
use crate::results::{Counters, Length, Row};
use crate::search::Limits;

/// One board of the archive.
#[derive(Clone, Debug)]
pub(crate) struct Day {
    /// `20260608`, and `20260608-1a2b3c4d` for a superseded board. Without a date it is any text of the user's.
    pub id: String,
    /// `None` for an imported board whose id is no date.
    pub date: Option<Date>,
    pub title: Option<String>,
    pub board: Board,
    /// Whether other cells have since been stored under its plain id.
    pub is_superseded: bool,
    /// The file or address that it came from.
    pub origin: String,
    /// One for each strategy that has run on it, in order of name.
    pub results: Vec<StrategyResult>,
    /// Its row, which stays the same when its id changes.
    pub(super) key: i64,
}

/// The best run of one strategy on one board. The fields are those of runs.csv.
#[derive(Clone, Debug)]
pub(crate) struct StrategyResult {
    pub strategy: String,
    pub outcome: Outcome,
    pub optimal: bool,
    /// Its keys, which have been replayed.
    pub solution: Option<String>,
    pub lower_bound: Option<u32>,
    pub expanded: u64,
    pub time_ms: f64,
    pub peak_bytes: u64,
    pub evaluated: Option<u64>,
    pub reopened: Option<u64>,
    pub first_expanded: Option<u64>,
    pub suboptimality: Option<f64>,
    pub counters: Counters,
    /// Those of the strategy's latest run, whether or not that was its best.
    pub(super) limits: Limits,
}

impl Day {
    /// The shortest solution that any strategy found.
    pub(crate) fn solution(&self) -> Option<&str> {
        self.results.iter().min_by_key(|result| result.rank())?.solution.as_deref()
    }

    /// Whether no solution is shorter than [`Self::solution`]. The proof may be another strategy's.
    pub(crate) fn is_proven(&self) -> bool {
        self.solution().is_some_and(|keys| Some(keys.len() as u32) == self.lower_bound())
    }

    /// No solution is shorter than this.
    pub(crate) fn lower_bound(&self) -> Option<u32> {
        self.results.iter().filter_map(|result| result.lower_bound).max()
    }

    pub(crate) fn is_unsolvable(&self) -> bool {
        self.solution().is_none() && self.results.iter().any(|result| result.outcome == Outcome::Unsolvable)
    }
}

impl StrategyResult {
    pub(crate) fn length(&self) -> Option<u32> {
        self.solution.as_ref().map(|keys| keys.len() as u32)
    }

    /// As a row of runs.csv, with the columns that the archive keeps.
    pub(crate) fn row(&self) -> Row {
        Row {
            strategy: self.strategy.clone(),
            outcome: self.outcome,
            optimal: self.optimal,
            length: self.length().map(Length::from),
            lower_bound: self.lower_bound.map(Length::from),
            expanded: self.expanded,
            time_ms: self.time_ms,
            peak_bytes: self.peak_bytes,
            solution: self.solution.clone().unwrap_or_default(),
            evaluated: self.evaluated,
            reopened: self.reopened,
            first_expanded: self.first_expanded,
            suboptimality: self.suboptimality,
            counters: self.counters.clone(),
            ..Row::default()
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.optimal || self.outcome == Outcome::Unsolvable
    }

    /// Lower is better: a solution, a shorter one, a proof, a higher bound.
    pub(super) fn rank(&self) -> (u32, bool, Reverse<Option<u32>>) {
        (self.length().unwrap_or(u32::MAX), !self.is_settled(), Reverse(self.lower_bound))
    }
}
