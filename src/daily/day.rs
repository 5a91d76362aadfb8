//! A stored board, with what the strategies made of it.

use std::cmp::Reverse;

use jiff::civil::Date;

use crate::harness::Outcome;
use crate::puzzles::tic_tac_go::Board;
use crate::results::{Length, Row};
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

/// What one strategy made of one board.
#[derive(Clone, Debug)]
pub(crate) struct StrategyResult {
    /// Its best run, with the columns that the archive keeps. A solution has been replayed.
    pub run: Row,
    /// Those of the strategy's latest run, whether or not that was its best.
    pub(super) limits: Limits,
}

impl Day {
    pub(crate) fn runs(&self) -> impl Iterator<Item = &Row> {
        self.results.iter().map(|result| &result.run)
    }

    /// The shortest solution that any strategy found.
    pub(crate) fn solution(&self) -> Option<&str> {
        keys(self.runs().min_by_key(|run| rank(run))?)
    }

    /// Whether no solution is shorter than [`Self::solution`]. The proof may be another strategy's.
    pub(crate) fn is_proven(&self) -> bool {
        let length = self.runs().filter_map(|run| run.length).min();
        length.is_some() && length == self.runs().filter_map(|run| run.lower_bound).max()
    }

    pub(crate) fn is_unsolvable(&self) -> bool {
        self.solution().is_none() && self.runs().any(|run| run.outcome == Outcome::Unsolvable)
    }
}

/// A run's solution, which is empty on a board that starts won.
pub(super) fn keys(run: &Row) -> Option<&str> {
    run.length.map(|_| &*run.solution)
}

pub(super) fn is_settled(run: &Row) -> bool {
    run.optimal || run.outcome == Outcome::Unsolvable
}

/// Lower is better: a solution, a shorter one, a proof, a higher bound.
pub(super) fn rank(run: &Row) -> (usize, bool, Reverse<Option<Length>>) {
    (keys(run).map_or(usize::MAX, str::len), !is_settled(run), Reverse(run.lower_bound))
}
