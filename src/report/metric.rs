//! The quantities that strategies are compared on.

use super::text;
use crate::results::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Metric {
    Time,
    Expanded,
    Generated,
    Memory,
    Length,
}

impl Metric {
    pub const ALL: [Self; 5] = [Self::Time, Self::Expanded, Self::Generated, Self::Memory, Self::Length];

    /// Its column in runs.csv.
    pub fn column(self) -> &'static str {
        match self {
            Self::Time => "time_ms",
            Self::Expanded => "expanded",
            Self::Generated => "generated",
            Self::Memory => "peak_bytes",
            Self::Length => "length",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Time => "Time",
            Self::Expanded => "Nodes expanded",
            Self::Generated => "Nodes generated",
            Self::Memory => "Peak memory",
            Self::Length => "Solution length",
        }
    }

    pub fn of(self, row: &Row) -> Option<f64> {
        match self {
            Self::Time => Some(row.time_ms),
            Self::Expanded => row.counted(row.expanded).map(|nodes| nodes as f64),
            Self::Generated => row.counted(row.generated).map(|nodes| nodes as f64),
            Self::Memory => Some(row.peak_bytes as f64),
            Self::Length => row.length.map(f64::from),
        }
    }

    /// What a smaller value counts as in a geometric mean: a microsecond, or one of anything else.
    pub fn floor(self) -> f64 {
        if self == Self::Time { 0.001 } else { 1.0 }
    }

    pub fn counts_nodes(self) -> bool {
        matches!(self, Self::Expanded | Self::Generated)
    }

    /// A value with its unit, to three figures.
    pub fn show(self, value: f64) -> String {
        match self {
            Self::Time => text::time(value),
            Self::Expanded | Self::Generated => text::count(value),
            Self::Memory => text::bytes(value),
            Self::Length => text::figures(value),
        }
    }
}
