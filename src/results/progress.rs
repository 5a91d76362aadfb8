//! A row of progress.csv.

use super::Key;
use super::cell::{Cells, guard, millis, optional};
use super::table::Record;

/// The moment at which a run found a shorter solution or a higher bound.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub domain: String,
    pub dataset: String,
    pub instance: String,
    pub strategy: String,
    pub repeat: u32,
    pub time_ms: f64,
    pub expanded: Option<u64>,
    pub length: Option<u32>,
    pub lower_bound: Option<u32>,
}

impl Progress {
    pub(crate) fn key(&self) -> Key<'_> {
        let Self { domain, dataset, instance, strategy, repeat, .. } = self;
        Key { domain, dataset, instance, strategy, repeat: *repeat }
    }
}

impl Record for Progress {
    const COLUMNS: &[&str] = &[
        "domain",
        "dataset",
        "instance",
        "strategy",
        "repeat",
        "time_ms",
        "expanded",
        "length",
        "lower_bound",
    ];

    fn to_cells(&self) -> Vec<String> {
        vec![
            guard(&self.domain),
            guard(&self.dataset),
            guard(&self.instance),
            guard(&self.strategy),
            self.repeat.to_string(),
            millis(self.time_ms),
            optional(self.expanded),
            optional(self.length),
            optional(self.lower_bound),
        ]
    }

    fn from_cells(cells: &Cells) -> Result<Self, String> {
        Ok(Self {
            domain: cells.get("domain")?,
            dataset: cells.get("dataset")?,
            instance: cells.get("instance")?,
            strategy: cells.get("strategy")?,
            repeat: cells.get("repeat")?,
            time_ms: cells.get("time_ms")?,
            expanded: cells.optional("expanded")?,
            length: cells.optional("length")?,
            lower_bound: cells.optional("lower_bound")?,
        })
    }
}
