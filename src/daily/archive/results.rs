//! Storing and reading what each strategy found.

use std::time::Duration;

use anyhow::{Context, Result};
use rusqlite::{Transaction, params};

use super::Archive;
use crate::daily::day::{keys, rank};
use crate::daily::{Day, StrategyResult};
use crate::harness::Outcome;
use crate::puzzles::Puzzle;
use crate::puzzles::tic_tac_go::{Board, TicTacGo};
use crate::results::{Counters, Length, Row};
use crate::search::{Cost, Limits};

impl Archive {
    /// Keeps a run that was made within `limits`, unless its strategy has done as well before.
    pub(crate) fn record(&self, day: &Day, new: &Row, limits: Limits) -> Result<()> {
        replay(&day.board, new)?;
        self.write(|transaction| {
            let stored = read(transaction, day.key)?;
            let old = stored.iter().map(|old| &old.run).find(|old| old.strategy == new.strategy);
            // Of two runs that found nothing, the later one names the limit to raise.
            let is_stale = |old: &Row| rank(old) == rank(new) && !old.outcome.is_answered();
            if old.is_none_or(|old| rank(new) < rank(old) || is_stale(old)) {
                transaction.execute(
                    "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL)",
                    params![
                        day.key,
                        new.strategy,
                        new.outcome.name(),
                        new.optimal,
                        keys(new),
                        new.lower_bound.and_then(Length::whole),
                        integer(new.expanded),
                        new.time_ms,
                        integer(new.peak_bytes),
                        new.options.to_string(),
                        new.build,
                    ],
                )?;
                transaction.execute_batch(include_str!("details.sql"))?;
                transaction.execute(
                    "REPLACE INTO details VALUES (?, ?, ?, ?, ?, ?, ?)",
                    params![
                        day.key,
                        new.strategy,
                        new.evaluated.map(integer),
                        new.reopened.map(integer),
                        new.first_expanded.map(integer),
                        new.suboptimality,
                        new.counters.to_string(),
                    ],
                )?;
            }
            transaction.execute(
                "UPDATE results SET time_limit_ns = ?, expansion_limit = ?, memory_limit = ?
                 WHERE board = ? AND strategy = ?",
                params![
                    limits.time.map(|time| integer(time.as_nanos())),
                    limits.expansions.map(integer),
                    limits.memory.map(integer),
                    day.key,
                    new.strategy,
                ],
            )?;
            Ok(())
        })
    }
}

pub(super) fn read(transaction: &Transaction, board: i64) -> Result<Vec<StrategyResult>> {
    let tables = if transaction.table_exists(None, "details")? {
        "results LEFT JOIN details USING (board, strategy)"
    } else {
        "results, (SELECT NULL evaluated, NULL reopened, NULL first_expanded, NULL suboptimality, NULL counters)"
    };
    let mut query =
        transaction.prepare(&format!("SELECT * FROM {tables} WHERE board = ? ORDER BY strategy"))?;
    query.query_and_then([board], result)?.collect()
}

/// A solution counts only once it is replayed, on its way in and on its way out.
pub(super) fn replay(board: &Board, run: &Row) -> Result<()> {
    let replayed = keys(run).map(|keys| TicTacGo::default().replay(board, keys)).transpose();
    replayed.map(drop).with_context(|| format!("the solution of {} is wrong", run.strategy))
}

fn result(row: &rusqlite::Row) -> Result<StrategyResult> {
    let count = |column| row.get::<_, Option<i64>>(column).map(|count| count.map(i64::unsigned_abs));
    let outcome: String = row.get("outcome")?;
    let counters: Option<String> = row.get("counters")?;
    let solution: Option<String> = row.get("solution")?;
    let run = Row {
        strategy: row.get("strategy")?,
        outcome: Outcome::ALL.into_iter().find(|known| known.name() == outcome).context("unknown outcome")?,
        optimal: row.get("optimal")?,
        length: solution.as_ref().map(|keys| Length::from(keys.len() as Cost)),
        solution: solution.unwrap_or_default(),
        lower_bound: row.get::<_, Option<Cost>>("lower_bound")?.map(Length::from),
        expanded: count("expanded")?.unwrap_or(0),
        time_ms: row.get("time_ms")?,
        peak_bytes: count("peak_bytes")?.unwrap_or(0),
        evaluated: count("evaluated")?,
        reopened: count("reopened")?,
        first_expanded: count("first_expanded")?,
        suboptimality: row.get("suboptimality")?,
        counters: Counters::read(&counters.unwrap_or_default()).context("unreadable counters")?,
        ..Row::default()
    };
    let limits = Limits {
        time: count("time_limit_ns")?.map(Duration::from_nanos),
        expansions: count("expansion_limit")?,
        memory: count("memory_limit")?,
    };
    Ok(StrategyResult { run, limits })
}

/// SQLite's integers are signed.
fn integer(count: impl TryInto<i64>) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}
