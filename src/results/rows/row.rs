//! A row of runs.csv.

use serde::Serialize;

use super::length::Length;
use crate::harness::Outcome;
use crate::options::OptionColumn;
use crate::results::table::Record;
use crate::results::table::cell::{Cells, is_rounded};
use crate::results::table::line::Line;
use crate::results::{Counters, Key, Reported, UserCells};

/// One run. docs/results.md gives the meaning of each column.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Row {
    pub domain: String,
    pub dataset: String,
    pub instance: String,
    pub strategy: String,
    pub repeat: u32,
    pub outcome: Outcome,
    pub optimal: bool,
    pub length: Option<Length>,
    pub lower_bound: Option<Length>,
    pub h_initial: Option<Length>,
    pub expanded: u64,
    pub generated: u64,
    pub stored: u64,
    pub time_ms: f64,
    pub cpu_ms: f64,
    pub setup_ms: f64,
    pub first_ms: Option<f64>,
    pub peak_bytes: u64,
    pub options: OptionColumn,
    pub build: String,
    pub solution: String,
    pub note: String,
    pub evaluated: Option<u64>,
    pub reopened: Option<u64>,
    pub first_expanded: Option<u64>,
    pub suboptimality: Option<f64>,
    pub counters: Counters,
    pub table_bytes: Option<u64>,
    pub held_back_at: Option<u64>,
    /// An outside program has these in place of `expanded` and `generated`.
    #[serde(skip)]
    pub reported: Reported,
    #[serde(skip)]
    pub user_cells: UserCells,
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

    /// Its `expanded` and `generated`, whoever counted them, or `None` where nobody did.
    pub(crate) fn nodes(&self) -> [Option<u64>; 2] {
        let Reported { expanded, generated } = self.reported;
        if self.is_outside() { [expanded, generated] } else { [Some(self.expanded), Some(self.generated)] }
    }

    pub(crate) fn key(&self) -> Key<'_> {
        let Self { domain, dataset, instance, strategy, repeat, .. } = self;
        Key { domain, dataset, instance, strategy, repeat: *repeat }
    }
}

impl Record for Row {
    const COLUMNS: &[&str] = &[
        "domain",
        "dataset",
        "instance",
        "strategy",
        "repeat",
        "outcome",
        "optimal",
        "length",
        "lower_bound",
        "h_initial",
        "expanded",
        "generated",
        "stored",
        "time_ms",
        "cpu_ms",
        "setup_ms",
        "first_ms",
        "peak_bytes",
        "options",
        "build",
        "solution",
        "note",
        "evaluated",
        "reopened",
        "first_expanded",
        "suboptimality",
        "counters",
        "table_bytes",
        "held_back_at",
    ];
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
        let options = OptionColumn::from(cells.get::<String>("options")?);
        let is_outside = options.is_outside();
        let nodes = |column| if is_outside { Ok(0) } else { cells.get(column) };
        // No program reports `stored`, so in a row that has it the empty cells have been filled in.
        let is_reported = is_outside && cells.get::<String>("stored")?.trim().is_empty();
        let reported = |column| if is_reported { cells.optional(column) } else { Ok(None) };
        let row = Self {
            domain: cells.get("domain")?,
            dataset: cells.get("dataset")?,
            instance: cells.get("instance")?,
            strategy: cells.get("strategy")?,
            repeat: cells.get("repeat")?,
            outcome: cells.get("outcome")?,
            optimal: cells.get("optimal")?,
            length: cells.length("length")?,
            lower_bound: cells.length("lower_bound")?,
            h_initial: cells.length("h_initial")?,
            expanded: nodes("expanded")?,
            generated: nodes("generated")?,
            stored: nodes("stored")?,
            time_ms: cells.get("time_ms")?,
            cpu_ms: cells.get("cpu_ms")?,
            setup_ms: cells.get("setup_ms")?,
            first_ms: cells.optional("first_ms")?,
            peak_bytes: cells.get("peak_bytes")?,
            options,
            build: cells.get("build")?,
            solution: cells.get("solution")?,
            note: cells.get("note")?,
            evaluated: cells.optional("evaluated")?,
            reopened: cells.optional("reopened")?,
            first_expanded: cells.optional("first_expanded")?,
            suboptimality: cells.optional("suboptimality")?,
            counters: cells.get("counters")?,
            table_bytes: cells.optional("table_bytes")?,
            held_back_at: cells.optional("held_back_at")?,
            reported: Reported { expanded: reported("expanded")?, generated: reported("generated")? },
            user_cells: cells.of_user(),
        };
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
