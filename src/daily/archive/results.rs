//! Storing and reading what each strategy found.

use std::time::Duration;

use anyhow::{Context, Result};
use rusqlite::{Transaction, params};

use super::Archive;
use crate::daily::{Day, StrategyResult};
use crate::harness::Outcome;
use crate::puzzles::Puzzle;
use crate::puzzles::tic_tac_go::{Board, TicTacGo};
use crate::results::{Counters, Length, Row};
use crate::search::Limits;

impl Archive {
    /// Keeps a run that was made within `limits`, unless its strategy has done as well before.
    pub(crate) fn record(&self, day: &Day, run: &Row, limits: Limits) -> Result<()> {
        let new = StrategyResult {
            strategy: run.strategy.clone(),
            outcome: run.outcome,
            optimal: run.optimal,
            solution: run.length.map(|_| run.solution.clone()),
            lower_bound: run.lower_bound.and_then(Length::whole),
            expanded: run.expanded,
            time_ms: run.time_ms,
            peak_bytes: run.peak_bytes,
            evaluated: run.evaluated,
            reopened: run.reopened,
            first_expanded: run.first_expanded,
            suboptimality: run.suboptimality,
            counters: run.counters.clone(),
            limits,
        };
        replay(&day.board, &new)?;
        self.write(|transaction| {
            let stored = read(transaction, day.key)?;
            let old = stored.iter().find(|old| old.strategy == new.strategy);
            // Of two runs that found nothing, the later one names the limit to raise.
            let is_stale = |old: &StrategyResult| old.rank() == new.rank() && !old.outcome.is_answered();
            if old.is_none_or(|old| new.rank() < old.rank() || is_stale(old)) {
                transaction.execute(
                    "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL)",
                    params![
                        day.key,
                        new.strategy,
                        new.outcome.name(),
                        new.optimal,
                        new.solution,
                        new.lower_bound,
                        integer(new.expanded),
                        new.time_ms,
                        integer(new.peak_bytes),
                        run.options.to_string(),
                        run.build,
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
pub(super) fn replay(board: &Board, result: &StrategyResult) -> Result<()> {
    let replayed = result.solution.as_ref().map(|keys| TicTacGo::default().replay(board, keys)).transpose();
    replayed.map(drop).with_context(|| format!("the solution of {} is wrong", result.strategy))
}

fn result(row: &rusqlite::Row) -> Result<StrategyResult> {
    let count = |column| row.get::<_, Option<i64>>(column).map(|count| count.map(i64::unsigned_abs));
    let outcome: String = row.get("outcome")?;
    let counters: Option<String> = row.get("counters")?;
    Ok(StrategyResult {
        strategy: row.get("strategy")?,
        outcome: Outcome::ALL.into_iter().find(|known| known.name() == outcome).context("unknown outcome")?,
        optimal: row.get("optimal")?,
        solution: row.get("solution")?,
        lower_bound: row.get("lower_bound")?,
        expanded: count("expanded")?.unwrap_or(0),
        time_ms: row.get("time_ms")?,
        peak_bytes: count("peak_bytes")?.unwrap_or(0),
        evaluated: count("evaluated")?,
        reopened: count("reopened")?,
        first_expanded: count("first_expanded")?,
        suboptimality: row.get("suboptimality")?,
        counters: Counters::read(&counters.unwrap_or_default()).context("unreadable counters")?,
        limits: Limits {
            time: count("time_limit_ns")?.map(Duration::from_nanos),
            expansions: count("expansion_limit")?,
            memory: count("memory_limit")?,
        },
    })
}

/// SQLite's integers are signed.
fn integer(count: impl TryInto<i64>) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}
