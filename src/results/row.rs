//! A row of runs.csv.

use serde::Serialize;

use super::cell::{Cells, guard, millis, optional};
use super::table::Record;
use super::{Key, Outcome};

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
    pub length: Option<u32>,
    pub lower_bound: Option<u32>,
    pub h_initial: Option<u32>,
    pub expanded: u64,
    pub generated: u64,
    pub stored: u64,
    pub time_ms: f64,
    pub cpu_ms: f64,
    pub setup_ms: f64,
    pub first_ms: Option<f64>,
    pub peak_bytes: u64,
    /// `key=value` pairs separated by `; `.
    pub options: String,
    pub build: String,
    pub solution: String,
    pub note: String,
}

impl Row {
    /// Ends the `options` of a run that had a process of its own.
    pub(crate) const ISOLATED: &str = "; isolate=true";

    /// Starts the `options` of an outside program's run.
    pub(crate) const OUTSIDE: &str = "algorithm=command; command=";

    /// Such a run counts no nodes, and its `build` is the program's.
    pub(crate) fn is_outside(&self) -> bool {
        self.options.starts_with(Self::OUTSIDE)
    }

    /// Such a run's `peak_bytes` is resident memory.
    pub(crate) fn had_own_process(&self) -> bool {
        self.is_outside() || self.options.ends_with(Self::ISOLATED)
    }

    /// One of its node counts, unless nobody counted.
    pub(crate) fn counted(&self, nodes: u64) -> Option<u64> {
        (!self.is_outside()).then_some(nodes)
    }

    pub(crate) fn key(&self) -> Key<'_> {
        let Self { domain, dataset, instance, strategy, repeat, .. } = self;
        Key { domain, dataset, instance, strategy, repeat: *repeat }
    }

    /// `options` without the one that says where the search ran, which does not change it.
    pub(crate) fn search_options(&self) -> &str {
        self.options.trim_end_matches(Self::ISOLATED)
    }

    /// The value that the option `name` had in this run.
    pub(crate) fn option(&self, name: &str) -> Option<&str> {
        let mut pairs = self.options.split(';').filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim())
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
    ];

    fn to_cells(&self) -> Vec<String> {
        // A run keeps to one line, so that a cut can tear only the last line of the file.
        let one_line = |text: &str| guard(&text.replace(['\r', '\n'], " "));
        vec![
            guard(&self.domain),
            guard(&self.dataset),
            guard(&self.instance),
            guard(&self.strategy),
            self.repeat.to_string(),
            self.outcome.to_string(),
            self.optimal.to_string(),
            optional(self.length),
            optional(self.lower_bound),
            optional(self.h_initial),
            optional(self.counted(self.expanded)),
            optional(self.counted(self.generated)),
            optional(self.counted(self.stored)),
            millis(self.time_ms),
            millis(self.cpu_ms),
            millis(self.setup_ms),
            optional(self.first_ms.map(millis)),
            self.peak_bytes.to_string(),
            one_line(&self.options),
            one_line(&self.build),
            one_line(&self.solution),
            one_line(&self.note),
        ]
    }

    fn from_cells(cells: &Cells) -> Result<Self, String> {
        let options: String = cells.get("options")?;
        let is_outside = options.starts_with(Self::OUTSIDE);
        let nodes = |column| if is_outside { Ok(0) } else { cells.get(column) };
        let row = Self {
            domain: cells.get("domain")?,
            dataset: cells.get("dataset")?,
            instance: cells.get("instance")?,
            strategy: cells.get("strategy")?,
            repeat: cells.get("repeat")?,
            outcome: cells.get("outcome")?,
            optimal: cells.get("optimal")?,
            length: cells.optional("length")?,
            lower_bound: cells.optional("lower_bound")?,
            h_initial: cells.optional("h_initial")?,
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
        };
        match row.outcome {
            Outcome::Solved if row.length.is_none() => Err("the run is `solved` but has no `length`".into()),
            outcome if row.optimal && outcome != Outcome::Solved => {
                Err(format!("the run is `optimal` but its outcome is `{outcome}`"))
            }
            _ => Ok(row),
        }
    }
}
