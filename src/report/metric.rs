//! The quantities that strategies are compared on.

use crate::results::{Measure, Quantity, Row};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Metric {
    Time,
    Expanded,
    Generated,
    Memory,
    Length,
    FirstTime,
    FirstExpanded,
}

impl Metric {
    pub const ALL: [Self; 7] = [
        Self::Time,
        Self::Expanded,
        Self::Generated,
        Self::Memory,
        Self::Length,
        Self::FirstTime,
        Self::FirstExpanded,
    ];

    pub fn of_measure(measure: Measure) -> Self {
        Self::ALL[measure as usize]
    }

    /// `None` for a quantity that is no column of runs.csv.
    pub fn of_quantity(quantity: Quantity) -> Option<Self> {
        Self::ALL.get(quantity as usize).copied()
    }

    pub fn quantity(self) -> Quantity {
        Quantity::NAMED[self as usize].1
    }

    /// The effort until the first solution that goes with this effort. Only expansions are counted for nodes.
    pub fn to_first(self) -> Self {
        if self.counts_nodes() { Self::FirstExpanded } else { Self::FirstTime }
    }

    /// Its name within a heading.
    pub fn word(self) -> &'static str {
        ["time", "expanded", "generated", "memory", "length", "time to first", "expanded to first"]
            [self as usize]
    }

    /// Its column in runs.csv.
    pub fn column(self) -> &'static str {
        match self {
            Self::Time => "time_ms",
            Self::Expanded => "expanded",
            Self::Generated => "generated",
            Self::Memory => "peak_bytes",
            Self::Length => "length",
            Self::FirstTime => "first_ms",
            Self::FirstExpanded => "first_expanded",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Time => "Time",
            Self::Expanded => "Nodes expanded",
            Self::Generated => "Nodes generated",
            Self::Memory => "Peak memory",
            Self::Length => "Solution length",
            Self::FirstTime => "Time to the first solution",
            Self::FirstExpanded => "Nodes expanded to the first solution",
        }
    }

    pub fn of(self, row: &Row) -> Option<f64> {
        match self {
            Self::Time => Some(row.time_ms),
            Self::Expanded => row.counted(row.expanded).map(|nodes| nodes as f64),
            Self::Generated => row.counted(row.generated).map(|nodes| nodes as f64),
            Self::Memory => Some(row.peak_bytes as f64),
            Self::Length => row.length.map(f64::from),
            Self::FirstTime => row.first_ms,
            Self::FirstExpanded => row.first_expanded.map(|nodes| nodes as f64),
        }
    }

    /// What a smaller value counts as in a geometric mean: a microsecond, or one of anything else.
    pub fn floor(self) -> f64 {
        if matches!(self, Self::Time | Self::FirstTime) { 0.001 } else { 1.0 }
    }

    pub fn counts_nodes(self) -> bool {
        matches!(self, Self::Expanded | Self::Generated | Self::FirstExpanded)
    }

    /// A value with its unit, to three figures.
    pub fn show(self, value: f64) -> String {
        match self {
            Self::Time | Self::FirstTime => text::time(value),
            Self::Expanded | Self::Generated | Self::FirstExpanded => text::count(value),
            Self::Memory => text::bytes(value),
            Self::Length => text::figures(value),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn measures_and_quantities_are_in_the_order_of_the_metrics() {
        for (name, measure) in Measure::NAMED {
            assert_eq!(Metric::of_measure(measure).word(), name);
        }
        let metrics = Quantity::NAMED.map(|(name, quantity)| (name, Metric::of_quantity(quantity)));
        assert_eq!(
            metrics[5..8],
            [
                ("first_time", Some(Metric::FirstTime)),
                ("first_expanded", Some(Metric::FirstExpanded)),
                ("solved", None)
            ]
        );
    }
}
