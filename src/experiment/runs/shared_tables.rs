//! The tables that runs share: the room that they take, and their readying before any run begins, so that
//! none is timed beside a build.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};

use crate::experiment::Contender;
use crate::puzzles::Instance;
use crate::search::{SharedTable, TableCost, TableSize};

/// The tables of some runs, each once.
#[derive(Default)]
pub(crate) struct SharedTables {
    by_name: BTreeMap<String, Needed>,
    /// The most that one isolated run takes. Its process has a copy of its own.
    pub per_process: u64,
}

struct Needed {
    table: SharedTable,
    /// Whether a run in this process uses it.
    is_used_here: bool,
}

/// What [`SharedTables::ready`] tells of its work.
pub(crate) enum TableEvent<'a> {
    /// By name. It may take seconds.
    Begun(&'a str),
    Ready(&'a TableCost),
}

impl SharedTables {
    pub(crate) fn of<'a>(runs: impl Iterator<Item = (&'a Contender, &'a Instance)>) -> Self {
        let mut all = Self::default();
        for (solver, instance) in runs {
            let tables = solver.shared_tables(instance);
            if solver.has_own_process() {
                all.per_process = all.per_process.max(tables.iter().map(|table| table.size().kept).sum());
            }
            for table in tables {
                let needed = all.by_name.entry(table.name().into());
                needed.or_insert(Needed { table, is_used_here: false }).is_used_here |=
                    !solver.has_own_process();
            }
        }
        all
    }

    /// Of one copy of each.
    pub(crate) fn size(&self) -> TableSize {
        self.by_name.values().map(|needed| needed.table.size()).sum()
    }

    /// What they take while `jobs` runs go side by side.
    pub(crate) fn held(&self, jobs: usize) -> u64 {
        let here = self.by_name.values().filter(|needed| needed.is_used_here);
        here.map(|needed| needed.table.size().kept).sum::<u64>() + jobs as u64 * self.per_process
    }

    pub(crate) fn ready(&self, mut watch: impl FnMut(TableEvent<'_>)) -> Result<Vec<TableCost>> {
        let ready = |(name, needed): (&String, &Needed)| {
            watch(TableEvent::Begun(name));
            let readied = needed.table.ready();
            let (_, cost) =
                readied.map_err(|_| anyhow!("there is not enough memory for the table {name}"))?;
            // Other processes read it from the cache.
            if !needed.is_used_here {
                needed.table.release();
            }
            watch(TableEvent::Ready(&cost));
            Ok(cost)
        };
        self.by_name.iter().map(ready).collect()
    }
}
