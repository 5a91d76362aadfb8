//! A row of progress.csv.

use super::length::Length;
use crate::results::table::cell::Cells;
use crate::results::table::line::Line;
use crate::results::table::{Record, columns};
use crate::results::{Key, UserCells};

columns! {
    /// The moment at which a run found a shorter solution or a higher bound.
    #[derive(Clone, Debug, Default, PartialEq)]
    struct Progress {
        domain: String = get,
        dataset: String = get,
        instance: String = get,
        strategy: String = get,
        repeat: u32 = get,
        time_ms: f64 = get,
        expanded: Option<u64> = optional,
        length: Option<Length> = length,
        lower_bound: Option<Length> = length,
        generated: Option<u64> = optional;
        pub user_cells: UserCells,
    }
}

impl Record for Progress {
    const COLUMNS: &[&str] = Self::NAMES;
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
        Self::read_columns(cells)
    }

    fn user_cells(&self) -> &UserCells {
        &self.user_cells
    }
}
