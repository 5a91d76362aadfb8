//! The quantities that strategies are compared on.

use serde::{Deserialize, Serialize};

use crate::results::Row;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Metric {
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
        match measure {
            Measure::Time => Self::Time,
            Measure::Expanded => Self::Expanded,
            Measure::Generated => Self::Generated,
        }
    }

    /// The effort until the first solution that goes with this effort. Only expansions are counted for nodes.
    pub fn to_first(self) -> Self {
        if self.counts_nodes() { Self::FirstExpanded } else { Self::FirstTime }
    }

    /// Its name within a heading.
    pub fn word(self) -> &'static str {
        self.names()[0]
    }

    /// Its column in runs.csv.
    pub fn column(self) -> &'static str {
        self.names()[1]
    }

    pub fn title(self) -> &'static str {
        self.names()[2]
    }

    fn names(self) -> [&'static str; 3] {
        match self {
            Self::Time => ["time", "time_ms", "Time"],
            Self::Expanded => ["expanded", "expanded", "Nodes expanded"],
            Self::Generated => ["generated", "generated", "Nodes generated"],
            Self::Memory => ["memory", "peak_bytes", "Peak memory"],
            Self::Length => ["length", "length", "Solution length"],
            Self::FirstTime => ["time to first", "first_ms", "Time to the first solution"],
            Self::FirstExpanded => {
                ["expanded to first", "first_expanded", "Nodes expanded to the first solution"]
            }
        }
    }

    pub fn of(self, row: &Row) -> Option<f64> {
        match self {
            Self::Time => Some(row.time_ms),
            Self::Expanded => row.nodes()[0].map(|nodes| nodes as f64),
            Self::Generated => row.nodes()[1].map(|nodes| nodes as f64),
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

    /// The same among these values. Costs may be fractions, and then a length of 0 counts as the least of the others.
    pub fn floor_among(self, values: &[f64]) -> f64 {
        let lengths = values.iter().copied().filter(|&value| self == Self::Length && value > 0.0);
        lengths.fold(self.floor(), f64::min)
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

/// The effort that speed-ups, tests and anytime plots use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Measure {
    #[default]
    Time,
    Expanded,
    Generated,
}

impl Measure {
    pub(crate) const NAMED: [(&str, Self); 3] =
        [("time", Self::Time), ("expanded", Self::Expanded), ("generated", Self::Generated)];

    pub(crate) fn is_time(&self) -> bool {
        *self == Self::Time
    }
}

/// What a plot can have on its y-axis.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Quantity {
    Solved,
    LengthRatio,
    #[serde(untagged)]
    Metric(Metric),
}

impl Quantity {
    pub(crate) const NAMED: [(&str, Self); 9] = [
        ("time", Self::Metric(Metric::Time)),
        ("expanded", Self::Metric(Metric::Expanded)),
        ("generated", Self::Metric(Metric::Generated)),
        ("memory", Self::Metric(Metric::Memory)),
        ("length", Self::Metric(Metric::Length)),
        ("first_time", Self::Metric(Metric::FirstTime)),
        ("first_expanded", Self::Metric(Metric::FirstExpanded)),
        ("solved", Self::Solved),
        ("length_ratio", Self::LengthRatio),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMED.iter().find(|named| named.1 == self).expect("every quantity is named").0
    }

    /// Only a solution has a length, so no mean of lengths can cover all instances.
    pub(crate) fn is_length(self) -> bool {
        matches!(self, Self::LengthRatio | Self::Metric(Metric::Length))
    }

    /// `None` for a quantity that is no column of runs.csv.
    pub(crate) fn metric(self) -> Option<Metric> {
        if let Self::Metric(metric) = self { Some(metric) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_measure_and_quantity_is_stored_as_its_name() {
        for (name, measure) in Measure::NAMED {
            assert_eq!(Metric::of_measure(measure).word(), name);
        }
        for quantity in
            Metric::ALL.map(Quantity::Metric).into_iter().chain([Quantity::Solved, Quantity::LengthRatio])
        {
            let stored = serde_json::to_value(quantity).unwrap();
            assert_eq!(stored, quantity.name());
            assert_eq!(serde_json::from_value::<Quantity>(stored).unwrap(), quantity);
        }
    }
}
