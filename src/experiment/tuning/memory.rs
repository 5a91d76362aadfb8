//! The memory that a member holds part of the way through its search. A row has only the peak at its end.
//!
//! The tables that members share are taken to be the least peak on the dataset, and a member at its first turn to hold
//! its own least peak there. From that it grows towards its peak on the instance.

use std::collections::HashMap;

use crate::results::Row;

/// Memory grows as this power of the expansions: ever more successors are duplicates, and containers double
/// before they need to. In runs of portfolios on three puzzles, 1 promised too much and 1/2 too little.
const GROWTH: f64 = 0.75;

/// One strategy's memory on one instance, in bytes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Footprint {
    /// The tables of the run's own graph, which a portfolio holds once for all its members.
    pub shared: f64,
    /// What it holds beside those as soon as it has begun, and after `expansions`.
    pub first: f64,
    pub last: f64,
    pub expansions: f64,
}

impl Footprint {
    /// Without what is shared.
    pub fn after(self, expansions: f64) -> f64 {
        let part = (expansions / self.expansions.max(1.0)).min(1.0);
        self.first + (self.last - self.first) * part.powf(GROWTH)
    }
}

/// The least peaks on one dataset. The easiest instance shows what a strategy needs to begin, and the leanest
/// strategy on it little more than the tables that all need.
pub(super) struct Floors<'a> {
    by_strategy: HashMap<&'a str, u64>,
    shared: u64,
}

impl<'a> Floors<'a> {
    pub fn of(rows: impl Iterator<Item = &'a Row>) -> Self {
        let mut by_strategy = HashMap::new();
        // A run that expanded nothing may have built nothing.
        for row in rows.filter(|row| row.expanded > 0) {
            let least = by_strategy.entry(row.strategy.as_str()).or_insert(row.peak_bytes);
            *least = row.peak_bytes.min(*least);
        }
        Self { shared: by_strategy.values().copied().min().unwrap_or(0), by_strategy }
    }

    /// A member that has its own graph builds all its tables beside the portfolio's.
    pub fn footprint(&self, row: &Row, has_own_graph: bool) -> Footprint {
        let least = self.by_strategy.get(row.strategy.as_str()).map_or(0, |&least| least.min(row.peak_bytes));
        let own = |bytes: u64| if has_own_graph { bytes } else { bytes.saturating_sub(self.shared) } as f64;
        Footprint {
            shared: self.shared as f64,
            first: own(least),
            last: own(row.peak_bytes),
            expansions: row.expanded as f64,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_all_runs_hold_counts_once_unless_a_member_has_its_own_graph() {
        let row = |strategy: &str, expanded, peak_bytes| Row {
            strategy: strategy.into(),
            expanded,
            peak_bytes,
            ..Row::default()
        };
        let rows = [row("lean", 0, 5), row("lean", 1, 100), row("rich", 1, 130), row("rich", 1600, 930)];
        let floors = Floors::of(rows.iter());
        let footprint = floors.footprint(&rows[3], false);
        assert_eq!(footprint.shared, 100.0);
        assert_eq!(
            [0.0, 100.0, 1600.0, 9999.0].map(|expansions| footprint.after(expansions)),
            [30.0, 130.0, 830.0, 830.0]
        );
        assert_eq!(floors.footprint(&rows[3], true).after(1600.0), 930.0);
    }
}
