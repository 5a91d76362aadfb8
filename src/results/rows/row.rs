//! A row of runs.csv.

use serde::Serialize;
use serde_json::json;

use super::length::Length;
use crate::harness::Outcome;
use crate::options::OptionColumn;
use crate::results::table::cell::{Cells, is_rounded};
use crate::results::table::line::Line;
use crate::results::table::{Record, columns};
use crate::results::{Counters, Key, Reported, UserCells};

columns! {
    /// One run. docs/results.md gives the meaning of each column.
    #[derive(Clone, Debug, Default, PartialEq, Serialize)]
    struct Row {
        domain: String = get,
        dataset: String = get,
        instance: String = get,
        strategy: String = get,
        repeat: u32 = get,
        outcome: Outcome = get,
        optimal: bool = get,
        length: Option<Length> = length,
        lower_bound: Option<Length> = length,
        h_initial: Option<Length> = length,
        expanded: u64,
        generated: u64,
        stored: u64,
        time_ms: f64 = get,
        cpu_ms: f64 = get,
        setup_ms: f64 = get,
        first_ms: Option<f64> = optional,
        peak_bytes: u64 = get,
        options: OptionColumn,
        build: String = get,
        solution: String = get,
        note: String = get,
        evaluated: Option<u64> = optional,
        reopened: Option<u64> = optional,
        first_expanded: Option<u64> = optional,
        suboptimality: Option<f64> = optional,
        counters: Counters = get,
        table_bytes: Option<u64> = optional,
        held_back_at: Option<u64> = optional;
        /// An outside program has these in place of `expanded` and `generated`.
        #[serde(skip)]
        pub reported: Reported,
        #[serde(skip)]
        pub user_cells: UserCells,
    }
}

impl Row {
    /// Such a run has only the node counts that it reported, and its `build` is the program's.
    pub(crate) fn is_outside(&self) -> bool {
        self.options.is_outside()
    }

    /// Such a run's `peak_bytes` is resident memory.
    pub(crate) fn had_own_process(&self) -> bool {
        self.is_outside() || self.options.is_isolated()
    }

    /// Whether more memory might have changed it. Rows from before `held_back_at` tell only by their outcome.
    pub(crate) fn was_short_of_memory(&self) -> bool {
        self.held_back_at.is_some() || self.outcome == Outcome::MemoryLimit
    }

    /// Whether the search went on after its first solution.
    pub(crate) fn goes_on(&self) -> bool {
        self.first_expanded.is_some_and(|first| first < self.expanded)
    }

    /// Its cells in the order of the columns, each under its own type.
    pub(crate) fn values(&self) -> Vec<serde_json::Value> {
        let mut cells = json!(self);
        [cells["expanded"], cells["generated"]] = self.nodes().map(|count| json!(count));
        cells["stored"] = json!((!self.is_outside()).then_some(self.stored));
        cells["counters"] = json!(self.counters.to_string());
        Self::NAMES.iter().map(|&name| cells[name].take()).collect()
    }

    /// Its `expanded` and `generated`, whoever counted them, or `None` where nobody did.
    pub(crate) fn nodes(&self) -> [Option<u64>; 2] {
        let Reported { expanded, generated } = self.reported;
        if self.is_outside() { [expanded, generated] } else { [Some(self.expanded), Some(self.generated)] }
    }
}

impl Record for Row {
    const COLUMNS: &[&str] = Self::NAMES;
    const ADDED: usize = 7;

    fn write(&self, line: &mut Line) {
        [&self.domain, &self.dataset, &self.instance, &self.strategy].iter().for_each(|name| line.name(name));
        line.count(Some(self.repeat));
        line.text(self.outcome.name());
        line.text(if self.optimal { "true" } else { "false" });
        [self.length, self.lower_bound, self.h_initial].into_iter().for_each(|length| line.length(length));
        self.nodes().into_iter().for_each(|nodes| line.count(nodes));
        line.count((!self.is_outside()).then_some(self.stored));
        [self.time_ms, self.cpu_ms, self.setup_ms].into_iter().for_each(|time| line.millis(Some(time)));
        line.millis(self.first_ms);
        line.count(Some(self.peak_bytes));
        [self.options.as_str(), &self.build, &self.solution, &self.note]
            .iter()
            .for_each(|text| line.text(text));
        [self.evaluated, self.reopened, self.first_expanded].into_iter().for_each(|count| line.count(count));
        match self.suboptimality {
            Some(1.0) => line.text("1"),
            factor => line.text(&factor.map_or_else(String::new, |factor| factor.to_string())),
        }
        line.text(&self.counters.to_string());
        [self.table_bytes, self.held_back_at].into_iter().for_each(|bytes| line.count(bytes));
    }

    fn from_cells(cells: &Cells) -> Result<Self, String> {
        let mut row = Self { options: cells.get::<String>("options")?.into(), ..Self::read_columns(cells)? };
        if !row.is_outside() {
            [row.expanded, row.generated, row.stored] =
                [cells.get("expanded")?, cells.get("generated")?, cells.get("stored")?];
        } else if cells.get::<String>("stored")?.trim().is_empty() {
            // No program reports `stored`, so in a row that has it the empty cells have been filled in.
            row.reported =
                Reported { expanded: cells.optional("expanded")?, generated: cells.optional("generated")? };
        }
        if let Some(factor) = row.suboptimality.filter(|&factor| factor < 1.0) {
            return Err(format!("`suboptimality` is {factor}, but no solution is shorter than the shortest"));
        }
        match row.outcome {
            Outcome::Solved if row.length.is_none() => Err("the run is `solved` but has no `length`".into()),
            Outcome::Solved if is_rounded(&row.solution) => Err(format!(
                "`solution` is {}, so a spreadsheet has rounded its digits; restore the file, or delete the row \
                 for `searchlab run` to redo it",
                row.solution
            )),
            outcome if row.optimal && outcome != Outcome::Solved => {
                Err(format!("the run is `optimal` but its outcome is `{outcome}`"))
            }
            _ => Ok(row),
        }
    }

    fn user_cells(&self) -> &UserCells {
        &self.user_cells
    }
}
