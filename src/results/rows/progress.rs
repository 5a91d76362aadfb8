//! A row of progress.csv.

use super::length::Length;
use crate::results::table::Record;
use crate::results::table::cell::Cells;
use crate::results::table::line::Line;
use crate::results::{Key, UserCells};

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
    pub length: Option<Length>,
    pub lower_bound: Option<Length>,
    pub generated: Option<u64>,
    pub user_cells: UserCells,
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
        "generated",
    ];
    const ADDED: usize = 1;

    fn write(&self, line: &mut Line) {
        [&self.domain, &self.dataset, &self.instance, &self.strategy].iter().for_each(|name| line.name(name));
        line.count(Some(self.repeat));
        line.millis(Some(self.time_ms));
        line.count(self.expanded);
        [self.length, self.lower_bound].into_iter().for_each(|length| line.length(length));
        line.count(self.generated);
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
            length: cells.length("length")?,
            lower_bound: cells.length("lower_bound")?,
            generated: cells.optional("generated")?,
            user_cells: cells.of_user(),
        })
    }

    fn user_cells(&self) -> &UserCells {
        &self.user_cells
    }
}
