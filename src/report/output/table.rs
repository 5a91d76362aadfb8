//! A table, as the pages, LaTeX and the terminal share it.

use serde::Serialize;

use crate::report::comparison::names::Name;
use crate::report::comparison::standings::Mark;
use crate::report::statistics::estimate::Estimate;
use crate::results::{Metric, Quantity};

#[derive(Serialize)]
pub(crate) struct Table {
    /// What its cells are, if their headings do not say.
    pub title: String,
    /// The heading of the rows' names.
    pub corner: String,
    pub rows: Vec<Head>,
    pub columns: Vec<Column>,
}

/// What a row starts with.
#[derive(Serialize)]
pub(crate) struct Head {
    pub name: String,
    /// SVG, or nothing.
    pub marker: String,
    #[serde(skip)]
    pub written: Name,
}

impl Head {
    pub fn new(written: Name) -> Self {
        Self { name: written.plain(), marker: String::new(), written }
    }
}

#[derive(Serialize)]
pub(crate) struct Column {
    pub heading: String,
    pub cells: Vec<Cell>,
    #[serde(skip)]
    pub written: Name,
    /// What the cells measure, if their unit varies with their size.
    #[serde(skip)]
    pub metric: Option<Metric>,
}

impl Column {
    pub fn new(heading: &str, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::named(Name::label(heading.into()), None, cells)
    }

    pub fn named(written: Name, metric: Option<Metric>, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { heading: written.plain(), cells: cells.into_iter().collect(), written, metric }
    }
}

#[derive(Default, Serialize)]
pub(crate) struct Cell {
    pub text: String,
    /// In small print beside it.
    pub note: String,
    pub mark: Mark,
    #[serde(skip)]
    pub value: Option<f64>,
}

impl Cell {
    /// What starts the text of a figure that has no unanswered run, of a lower bound, of an upper one, and of neither.
    pub const SIGNS: [&str; 4] = ["", "≥", "≤", "≈"];

    pub fn new(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn or_dash(text: Option<String>) -> Self {
        text.map_or_else(|| Self { mark: Mark::Faint, ..Self::new("–".into()) }, Self::new)
    }

    pub fn count(count: usize) -> Self {
        Self { mark: if count == 0 { Mark::Faint } else { Mark::Plain }, ..Self::new(count.to_string()) }
    }

    pub fn figure(figure: Option<Estimate>, quantity: Quantity) -> Self {
        let text = figure.map(|Estimate { value, is_cut, is_lower_bound, .. }| {
            let sign = Self::SIGNS[if is_cut && !is_lower_bound { 3 } else { usize::from(is_cut) }];
            quantity
                .metric()
                .map_or_else(|| format!("{value:.3}"), |metric| format!("{sign}{}", metric.show(value)))
        });
        Self { value: figure.map(|figure| figure.value), ..Self::or_dash(text) }
    }
}
