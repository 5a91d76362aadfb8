//! Readies the tables that runs share before any of them begins, so that none is timed beside a build.

use std::collections::HashSet;

use anyhow::{Result, anyhow};

use super::plan::Task;
use crate::search::TableCost;

/// What [`ready_tables`] tells of its work.
pub(crate) enum TableEvent<'a> {
    /// By name. It may take seconds.
    Begun(&'a str),
    Ready(&'a TableCost),
}

pub(crate) fn ready_tables<'a>(
    tasks: impl Iterator<Item = Task<'a>>,
    mut watch: impl FnMut(TableEvent<'_>),
) -> Result<Vec<TableCost>> {
    let (mut known, mut costs) = (HashSet::new(), Vec::new());
    for table in tasks.flat_map(|task| task.solver.shared_tables(task.instance)) {
        if known.insert(table.name().to_owned()) {
            watch(TableEvent::Begun(table.name()));
            let (_, cost) = table
                .ready()
                .map_err(|_| anyhow!("there is not enough memory for the table {}", table.name()))?;
            cost.iter().for_each(|cost| watch(TableEvent::Ready(cost)));
            costs.extend(cost);
        }
    }
    Ok(costs)
}
